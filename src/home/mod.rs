//! The first screen.

mod demo;
mod screen;
mod starts;
mod waiting;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use demo::Demo;

use crate::base::step::Step;
use crate::base::trail::{Kind, Screens};
use crate::kit::Layer;
use crate::store::Opened;

pub fn plugin(app: &mut App) {
    app.init_resource::<waiting::Waiting>()
        .add_systems(
            Update,
            (open.in_set(Step::Navigate), (demo::replay, waiting::follow).in_set(Step::React)),
        )
        .add_systems(EguiPrimaryContextPass, screen::draw.in_set(Layer::Screens));
}

/// It waits for the settings, so that it does not flash up in the wrong theme.
fn open(mut opened: MessageReader<Opened>, shown: Query<(), With<Demo>>, mut screens: Screens) {
    if opened.read().count() > 0 && shown.is_empty() {
        screens.open(Kind::Home, Demo::new());
    }
}
