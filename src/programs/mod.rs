//! The other Hex programs on this computer: adding them, trying them, and choosing the judge. It is for the
//! desktop only, and its form is the one place where a command is set.

mod form;
mod list;
mod trials;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::step::Step;
use crate::engine::Engine;
use crate::kit::Layer;
use crate::library::Library;

const DIALOG_WIDTH: f32 = 560.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<trials::Trials>()
        .add_systems(Update, (tell_engine, trials::follow).chain().in_set(Step::Collect))
        .add_systems(EguiPrimaryContextPass, (list::draw, form::draw).in_set(Layer::Dialogs));
}

fn tell_engine(library: Res<Library>, mut engine: ResMut<Engine>) {
    engine.follow_programs(library.programs());
}
