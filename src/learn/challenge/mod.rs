//! A rival's challenge on the board.

mod play;
mod screen;
mod wording;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use hex_coach::{Finding, Solution};
use hex_progress::ChallengeGame;
pub use wording::{challenge_star_goals, twist_words};

use crate::base::screens::Screen;
use crate::base::step::Step;
use crate::engine::EngineQuery;
use crate::kit::Layer;

pub fn plugin(app: &mut App) {
    let on_show = || in_state(Screen::Exercise);
    app.add_observer(play::choose_move)
        .add_observer(play::play_move)
        .add_observer(play::hint_or_undo)
        .add_systems(Update, play::open.in_set(Step::Navigate))
        .add_systems(Update, play::consult_engine.in_set(Step::Consult).run_if(on_show()))
        .add_systems(Update, play::show_on_board.in_set(Step::React).run_if(on_show()))
        .add_systems(EguiPrimaryContextPass, screen::draw.in_set(Layer::Screens));
}

#[derive(Component)]
pub struct ChallengeScreen {
    pub game: ChallengeGame,
    seed: u64,
    /// When the player last moved.
    moved_at: Duration,
    /// About the rival's reply, or about the player's hint.
    query: EngineQuery,
}

impl ChallengeScreen {
    /// What the solver has found for a hint, once it has finished.
    fn hint(&self) -> Option<Solution> {
        match self.query.findings() {
            [Finding::Solve(solution)] if !self.query.is_working() => Some(*solution),
            _ => None,
        }
    }
}
