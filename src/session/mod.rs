//! How a game is played. A move goes through these files in turn:
//!
//! | File | Does |
//! |---|---|
//! | `input.rs` | turns a click or a typed cell into an [`Intent`] for the screen on show |
//! | `moves.rs` | checks it, and once it is confirmed plays it in the library |
//! | `confirm.rs` | holds it back until it is confirmed, for lessons and puzzles too |
//! | `online.rs` | keeps it as a premove, if it is the turn of a friend far away |
//! | `events.rs` | hears from the library what was played, here or far away |
//! | `stones.rs` | puts the stone on its cell, carries out a swap, and marks a winning chain |

mod clock;
mod confirm;
mod events;
mod help;
mod input;
mod intent;
mod moves;
mod online;
mod state;
mod stones;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use clock::{Hidden, SHORT_TIME};
pub use confirm::{Confirmation, MoveChosen, MoveConfirmed, PendingMove, PositionChanged};
pub use events::Happened;
pub use help::{HINT_STEPS, HelpGate, HelpRequest, Hint};
pub use intent::{Intent, IntentEvent};
pub use moves::SessionCommands;
pub use state::{FreshMove, GameScreen, PositionId, Replay, Session, Sessions};

use crate::base::step::Step;
use crate::board::CellStep;
use crate::kit::Layer;

pub fn plugin(app: &mut App) {
    app.init_resource::<help::AgreedHelp>()
        .add_message::<Happened>()
        .add_message::<Hidden>()
        .add_observer(moves::choose_move)
        .add_observer(confirm::hold_or_confirm)
        .add_observer(confirm::settle_pending_move)
        .add_observer(moves::play_move)
        .add_observer(moves::command_table)
        .add_observer(online::cancel_premove)
        .add_observer(help::give_help)
        .add_observer(events::report)
        .add_observer(confirm::forget_old_position)
        .add_observer(clock::pause_when_left)
        .add_systems(
            Update,
            (clock::pause_when_hidden, input::take_board_input).chain().in_set(Step::Collect),
        )
        .add_systems(Update, clock::call_time.in_set(Step::Apply))
        .add_systems(Update, input::explain_refusals.in_set(Step::React))
        .add_systems(Update, (stones::swap, stones::place_stone).chain().in_set(CellStep::Play))
        .add_systems(Update, stones::check_win.in_set(CellStep::Judge))
        .add_systems(Update, clock::keep_running.in_set(Step::Animate))
        .add_systems(EguiPrimaryContextPass, help::ask.in_set(Layer::Dialogs));
}
