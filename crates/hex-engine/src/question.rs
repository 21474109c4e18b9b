use hex_core::{Game, Move, Position, Swap};
use serde::{Deserialize, Serialize};

/// A position to find a move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    position: Position,
    swap: Option<Swap>,
}

impl Question {
    /// `swap` is the swap that is still to be decided. It counts only on a square board that is
    /// empty, or holds one stone of the mover's opponent.
    pub fn new(position: Position, swap: Option<Swap>) -> Self {
        let opening = position.size().is_square() && position.occupied().is_empty();
        let possible = opening || position.swappable_stone(position.to_move()).is_some();
        Self { position, swap: swap.filter(|_| possible) }
    }

    /// What the mover of `game` faces.
    pub fn in_game(game: &Game) -> Self {
        Self::new(*game.position(), game.swap_ahead())
    }

    /// The position, whose colour on turn is the one that asks.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) const fn swap_pending(&self) -> bool {
        self.swap.is_some()
    }

    pub(crate) fn swap_on_offer(&self) -> Option<Swap> {
        self.swap.filter(|_| !self.position.occupied().is_empty())
    }

    /// Plays one of the search's own candidates. The other player is then to move, whichever
    /// colour that is.
    #[inline]
    pub(crate) fn play(&mut self, mv: Move) {
        if self.swap_on_offer().is_some() {
            self.swap = None;
        }
        self.position.play(self.position.to_move(), mv).expect("candidates are legal");
    }
}

/// A proven result, for the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The mover wins against every defence.
    Win,
    /// The mover loses against best play.
    Loss,
}

/// The engine's answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Decision {
    /// A placement or a swap. A lost position still gets one: resigning is up to the caller.
    pub mv: Move,
    /// The mover's chance of winning, from 0 to 1.
    pub win_chance: f32,
    /// The result, where the search has proven it.
    pub verdict: Option<Verdict>,
    /// How many leaves this search visited.
    pub simulations: u32,
    /// How many random games it played to the end.
    pub playouts: u64,
}

/// A [`Question`] about a position that already has a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the game is over")]
#[non_exhaustive]
pub struct GameOver;
