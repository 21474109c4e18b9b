use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Cell, Color, ParseCellError, Size, Swap};

/// What a player does. It prints and parses as in SGF and HTP: `e5`, `swap-sides`, `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// Puts a stone on an empty cell.
    Place(Cell),
    /// Takes over the first move.
    Swap(Swap),
    /// Leaves the board as it is.
    Pass,
    /// Gives up.
    Resign,
    /// Loses by an outside rule, such as absence.
    Forfeit,
}

impl Move {
    /// The cell that gets a stone, for a plain move.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Swap(_) | Self::Pass | Self::Resign | Self::Forfeit => None,
        }
    }

    /// The result, if `color` gives the game away by this move.
    pub const fn concession(self, color: Color) -> Option<Outcome> {
        match self {
            Self::Resign => Some(Outcome::new(color.opponent(), Ending::Resignation)),
            Self::Forfeit => Some(Outcome::new(color.opponent(), Ending::Forfeit)),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Swap(Swap::Sides) => f.pad("swap-sides"),
            Self::Swap(Swap::Pieces) => f.pad("swap-pieces"),
            Self::Pass => f.pad("pass"),
            Self::Resign => f.pad("resign"),
            Self::Forfeit => f.pad("forfeit"),
        }
    }
}

/// Reads either letter case. A bare `swap` is swap-pieces.
impl FromStr for Move {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.to_ascii_lowercase().as_str() {
            "swap-sides" => Self::Swap(Swap::Sides),
            "swap-pieces" | "swap" => Self::Swap(Swap::Pieces),
            "pass" => Self::Pass,
            "resign" => Self::Resign,
            "forfeit" => Self::Forfeit,
            _ => Self::Place(text.parse()?),
        })
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The board has no such cell.
    #[error("{0} is off the {1} board")]
    OffBoard(Cell, Size),
    /// The cell has a stone.
    #[error("{0} is already occupied")]
    Occupied(Cell),
    /// The rules or the position allow no swap of this kind.
    #[error("a swap is only possible in answer to the first stone, on a square board")]
    NoSwap,
    /// The rules allow no pass.
    #[error("these rules do not allow a pass")]
    NoPass,
    /// Both players have just passed.
    #[error("a third pass in a row is not allowed")]
    ThirdPass,
    /// The game has a winner.
    #[error("the game is over")]
    GameOver,
}

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The winning colour, as the stones stand on the board.
    pub winner: Color,
    /// How the game ended.
    pub ending: Ending,
}

impl Outcome {
    /// Pairs a winner with an ending.
    pub const fn new(winner: Color, ending: Ending) -> Self {
        Self { winner, ending }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// A chain joins the winner's edges.
    Connection,
    /// The loser gave up.
    Resignation,
    /// The loser forfeited.
    Forfeit,
    /// The loser's time ran out.
    Time,
    /// A record names the winner and no cause.
    Unstated,
}
