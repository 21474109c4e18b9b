use hex_core::{Game, Move, MoveError, Position, Swap};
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
        Self { position, swap: if possible { swap } else { None } }
    }

    /// What the mover of `game` faces.
    pub fn in_game(game: &Game) -> Self {
        Self::new(*game.position(), game.swap_ahead())
    }

    /// The position, whose colour on turn is the one that asks.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// What the other player faces after `mv`.
    pub fn after(&self, mv: Move) -> Result<Self, MoveError> {
        let mut position = self.position;
        position.play(position.to_move(), mv)?;
        let is_opening = self.position.occupied().is_empty() && mv.cell().is_some();
        Ok(Self::new(position, if is_opening { self.swap } else { None }))
    }

    /// Whether the swap is still to be decided, by this move or the next.
    pub const fn swap_pending(&self) -> bool {
        self.swap.is_some()
    }

    /// The swap that the mover may play.
    pub fn swap_on_offer(&self) -> Option<Swap> {
        if self.swap_pending() && !self.position.occupied().is_empty() { self.swap } else { None }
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
    /// Whether a player could see the verdict on the board, so that resigning would make sense.
    #[serde(default, rename = "is_plain")]
    pub is_obvious: bool,
}

impl Decision {
    pub(crate) fn proven(mv: Move, verdict: Verdict) -> Self {
        Self {
            mv,
            win_chance: if verdict == Verdict::Win { 1.0 } else { 0.0 },
            verdict: Some(verdict),
            simulations: 0,
            playouts: 0,
            is_obvious: true,
        }
    }
}

/// A move that the search has looked at, with the play that it expects to follow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrincipalVariation {
    /// The move, and the replies. It is never empty.
    pub moves: Vec<Move>,
    /// The mover's chance of winning after it, from 0 to 1.
    pub win_chance: f32,
    /// The result for the mover, where it is proven.
    pub verdict: Option<Verdict>,
    /// How many simulations began with the move. One that was proven or looked up may have had none.
    pub visits: u32,
}

/// A [`Question`] about a position that already has a winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the game is over")]
pub struct GameOver;
