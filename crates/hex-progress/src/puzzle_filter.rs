//! Which puzzles a player asks for.

use hex_coach::{Motif, Puzzle};
use serde::{Deserialize, Serialize};

/// Each part that is none lets every puzzle through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleFilter {
    /// The least side of the board, and the greatest.
    pub sides: Option<[u8; 2]>,
    /// The lowest level and the highest. A puzzle from one's own game has none.
    pub levels: Option<[u8; 2]>,
    pub motif: Option<Motif>,
}

impl PuzzleFilter {
    pub const ANY: Self = Self { sides: None, levels: None, motif: None };

    pub fn accepts(self, puzzle: &Puzzle) -> bool {
        let is_within = |limits: Option<[u8; 2]>, value: Option<u8>| {
            limits.is_none_or(|[least, most]| value.is_some_and(|value| (least..=most).contains(&value)))
        };
        self.motif.is_none_or(|motif| motif == puzzle.motif)
            && is_within(self.sides, puzzle.position.size().width().try_into().ok())
            && is_within(self.levels, puzzle.level.map(|level| level.number()))
    }
}
