//! A game under review, or a position under analysis. The record is the library's: a study is a place
//! in it, and what the engine has to say there.

mod analysis_card;
mod ask;
mod ask_card;
mod column;
mod commands;
mod consult;
mod controls;
mod dialogs;
mod dock;
mod explorer;
mod focus;
mod graph;
mod notes;
mod opening;
mod play_on;
mod present;
mod review;
mod review_cards;
mod screen;
mod state;
mod tool;
mod tools;
mod tree;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
#[cfg(not(target_family = "wasm"))]
pub use state::Study;

use crate::base::screens::Screen;
use crate::base::step::Step;
use crate::coach::CoachRequests;
use crate::kit::Layer;

pub fn plugin(app: &mut App) {
    let on_show = (present::show_on_board, explorer::follow).run_if(in_state(Screen::Study));
    let consult = (review::follow, review::make_puzzles, consult::analyse);
    app.add_observer(commands::run_command)
        .add_observer(commands::take_intent)
        .add_systems(Update, commands::browse.in_set(Step::Collect).run_if(in_state(Screen::Study)))
        .add_systems(Update, opening::follow_replaced.before(Step::Collect).after(Step::Pick))
        .add_systems(Update, (opening::open, dialogs::open_form).in_set(Step::Navigate))
        .add_systems(Update, consult.chain().in_set(CoachRequests))
        .add_systems(Update, (on_show, opening::update_bookmark).in_set(Step::React))
        .add_systems(
            EguiPrimaryContextPass,
            (screen::draw.in_set(Layer::Screens), dialogs::choose_board.in_set(Layer::Dialogs)),
        );
}
