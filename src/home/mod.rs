//! The first screen.

mod demo;
mod link_cards;
mod play_card;
mod screen;
mod waiting;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use demo::Demo;

use crate::base::screens::{Screen, Screens};
use crate::base::step::Step;
use crate::kit::Layer;
use crate::library::Library;

pub fn plugin(app: &mut App) {
    // It waits for the settings, so that it does not flash up in the wrong theme.
    let is_ready = |library: Res<Library>, home: Query<&Demo>| library.is_open() && home.is_empty();
    app.add_systems(Update, open.in_set(Step::Navigate).run_if(is_ready))
        .add_systems(
            Update,
            (demo::replay, waiting::load_games).in_set(Step::React).run_if(in_state(Screen::Home)),
        )
        .add_systems(EguiPrimaryContextPass, screen::draw.in_set(Layer::Screens));
}

fn open(mut screens: Screens) {
    screens.open(Screen::Home, Demo::new());
}
