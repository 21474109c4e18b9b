//! Games in progress. An [`Intent`] is the only thing that changes one.

mod demo;
mod intent;
mod lifecycle;
mod moves;
mod present;
mod state;
mod table;

use bevy::prelude::*;
pub use intent::{Happened, Intent, Intents};
use rand::rngs::Xoshiro256PlusPlus;
pub use state::{Hint, Purpose, Session, Stamp};
pub use table::{Computer, GameId, Seat, Table};

use crate::Step;

/// Marks the one session that is on the screen and takes intents.
#[derive(Component)]
pub struct Active;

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
        moves::hint,
        moves::check_win,
        lifecycle::start_game,
        lifecycle::change_session,
    );
    app.init_resource::<Intents>()
        .init_resource::<intent::Current>()
        .add_message::<Happened>()
        .add_systems(Update, (present::take_board_input, demo::replay).in_set(Step::Collect))
        .add_systems(Update, apply.chain().in_set(Step::Apply))
        .add_systems(Update, (present::show_on_board, present::explain_refusals).in_set(Step::React))
        .add_systems(PostUpdate, intent::stay_awake.after(crate::ui::Drawn));
}
