//! Games in progress. An [`Intent`] is the only thing that changes one.

mod clock;
mod demo;
mod handicap;
mod intent;
mod lifecycle;
mod moves;
mod present;
mod state;
mod table;

use bevy::prelude::*;
pub use clock::{Hidden, SHORT_TIME};
pub use intent::{Current, Happened, Intent, Intents};
use rand::rngs::Xoshiro256PlusPlus;
pub use state::{Purpose, Session, Stamp};
pub use table::{Computer, GameId, Origin, Seat, Table};

use crate::Step;
use crate::screens::Active;

/// What runs after this set sees the intent of this pass, unless a session has taken it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Applied;

/// Draws lots, and seeds the computer. `--seed` fixes it.
#[derive(Resource)]
pub struct Chance(pub Xoshiro256PlusPlus);

pub fn plugin(app: &mut App) {
    let apply = (
        intent::take_next,
        moves::confirm_move,
        moves::place_stone,
        moves::swap,
        moves::pass_or_resign,
        moves::navigate,
        moves::ask_coach,
        clock::pause_or_end,
        moves::check_win,
        lifecycle::start_game,
        lifecycle::change_session,
    );
    app.init_resource::<Intents>()
        .init_resource::<intent::Current>()
        .add_message::<Happened>()
        .add_message::<Hidden>()
        .init_resource::<clock::Running>()
        .add_systems(Update, clock::tick.in_set(Step::Pick))
        .add_systems(Update, (present::take_board_input, demo::replay).in_set(Step::Collect))
        .add_systems(Update, apply.chain().in_set(Step::Apply).in_set(Applied))
        .add_systems(
            Update,
            (clock::keep_running, present::show_on_board, present::explain_refusals).in_set(Step::React),
        )
        .add_systems(PostUpdate, intent::stay_awake.after(crate::ui::Drawn));
}
