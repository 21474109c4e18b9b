//! The journey, the course, the puzzles and second tries. A task on the board, with an opponent that
//! answers, is an exercise.

mod challenge;
mod drills;
mod drills_page;
mod exercise;
mod journey_page;
mod map;
mod marks;
mod offers;
mod placement;
mod play;
mod profiles;
mod progress_page;
mod puzzles_page;
mod run;
mod screen;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
#[cfg(not(target_family = "wasm"))]
pub use challenge::ChallengeScreen;
use drills_page::DrillsPage;
pub use exercise::Exercise;
use journey_page::JourneyPage;
use progress_page::ProgressPage;
use puzzles_page::PuzzlesPage;

use crate::base::navigation::{Bookmark, Go};
use crate::base::screens::{Screen, Screens};
use crate::base::step::Step;
use crate::coach::CoachRequests;
use crate::kit::Layer;
use crate::session::Hint;

pub fn plugin(app: &mut App) {
    app.add_plugins(challenge::plugin)
        .add_observer(play::choose_move)
        .add_observer(play::play_move)
        .add_observer(play::hint_or_undo)
        .add_observer(play::run_command)
        .add_systems(Update, open.in_set(Step::Navigate))
        .add_systems(Update, run::keep_time.in_set(Step::Apply).run_if(in_state(Screen::Exercise)))
        .add_systems(Update, play::await_response.in_set(CoachRequests).run_if(in_state(Screen::Exercise)))
        .add_systems(
            Update,
            (drills::keep_record, placement::conclude).in_set(Step::React).run_if(in_state(Screen::Exercise)),
        )
        .add_systems(EguiPrimaryContextPass, drills_page::draw.in_set(Layer::Screens))
        .add_systems(Update, play::show_on_board.in_set(Step::React).run_if(in_state(Screen::Exercise)))
        .add_systems(
            EguiPrimaryContextPass,
            (screen::draw, puzzles_page::draw, journey_page::draw, progress_page::draw)
                .in_set(Layer::Screens),
        );
}

fn open(mut requests: MessageReader<Go>, mut screens: Screens) {
    for request in requests.read() {
        match request {
            Go::Puzzles => {
                screens.open(Screen::Page, (PuzzlesPage::default(), Bookmark(Some(Go::Puzzles))));
            }
            Go::Drills => {
                screens.open(Screen::Subpage, (DrillsPage, Bookmark(Some(Go::Drills))));
            }
            Go::Placement => {
                if let Some(exercise) = placement::first_task().and_then(Exercise::new) {
                    screens.open(Screen::Exercise, exercise);
                }
            }
            Go::Progress => {
                screens.open(Screen::Page, (ProgressPage, Bookmark(Some(Go::Progress))));
            }
            Go::Journey => {
                screens.close_all();
                screens.open(Screen::Page, (JourneyPage::default(), Bookmark(Some(Go::Journey))));
            }
            Go::Exercise(assignment, state) => {
                let Some(mut exercise) = Exercise::new(assignment.clone()) else { continue };
                let hint_steps = state.as_ref().map_or(0, |state| state.hint_steps);
                if let Some(state) = state {
                    exercise.restore((**state).clone());
                }
                let screen = screens.open(Screen::Exercise, exercise);
                if hint_steps > 0 {
                    screens.commands.entity(screen).insert(Hint(hint_steps));
                }
            }
            _ => {}
        }
    }
}
