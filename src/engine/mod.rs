//! The connection to the engine. Systems never search: they send questions and read the answers.

#[cfg(not(target_family = "wasm"))]
mod judge;
mod link;
#[cfg_attr(target_family = "wasm", path = "no_programs.rs")]
mod programs;
mod query;

use std::time::Duration;

use bevy::prelude::*;
use hex_core::Move;
pub use link::Engine;
pub use programs::ProgramMove;
#[cfg(not(target_family = "wasm"))]
pub use programs::program_failure;
pub use query::EngineQuery;

use crate::base::step::Step;

/// The player is told of another program's start once it has taken this long.
pub const NOTICEABLE_START: Duration = Duration::from_secs(2);

/// What another program has made of its turn so far.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser runs no programs"))]
pub enum ProgramNews {
    /// Its start has begun, or has ended.
    Starting(bool),
    Move(Move),
    /// It has proven that it wins, and names no move.
    HasWon,
    /// In the player's words.
    Failed(String),
}

pub fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(
        Update,
        (judge::follow_hearings, judge::tell_of_slow_start)
            .chain()
            .in_set(Step::Pick)
            .after(link::route_messages),
    )
    .add_systems(Update, judge::stay_awake.in_set(Step::Animate));
    app.add_systems(Update, link::route_messages.in_set(Step::Pick))
        .add_systems(Update, link::cancel_abandoned.in_set(Step::Animate));
}
