//! What a seat can do, and what comes of it.

use std::time::Duration;

use hex_core::{Move, MoveError, Outcome};
use serde::{Deserialize, Serialize};

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A move by the seat on turn. Either seat may give up at any time.
    Play(Move),
    /// Goes back or forth to the position after this many moves, and deletes nothing.
    Seek(usize),
    /// Takes back the computer's resignation, and asks it not to resign again.
    PlayItOut,
    /// Goes back from practice to the end of the game that counted.
    EndPractice,
    /// Stops the clocks and the play, or lets them go on.
    Pause(bool),
    /// Stops the clocks and the computer until the position changes, or lets them go on.
    Hold(bool),
    /// Points out that the mover's time has run out.
    CallTime,
    /// Ends the match with no result, during a game or between two.
    Abandon,
}

impl Action {
    /// Whether it leads to another position, or to another result.
    pub const fn changes_the_game(self) -> bool {
        matches!(self, Self::Play(_) | Self::Seek(_) | Self::PlayItOut | Self::EndPractice | Self::CallTime)
    }
}

/// An action that was carried out. Applying a table's events to a copy of its start gives the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// Counted from one.
    pub number: usize,
    pub at: Duration,
    pub seat: Seat,
    pub action: Action,
    /// The number of moves before it.
    pub ply: usize,
    /// The result that it brought about.
    pub result: Option<Outcome>,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("it is the other player's turn")]
    NotOnTurn,
    #[error("the game is paused")]
    Paused,
    #[error("the match was abandoned")]
    Abandoned,
    #[error("one player cannot decide that alone")]
    NeedsConsent,
    #[error("the terms or the state of the game do not allow that")]
    NotNow,
}
