//! A run of ever harder puzzles against the clock.

use std::sync::LazyLock;

use hex_coach::{Puzzle, puzzles};
use serde::{Deserialize, Serialize};

use crate::puzzle_log::rating_of;

/// Each puzzle of a run is one of the next so many in order of difficulty.
const STRIDE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    seed: u32,
    pub solved: u8,
    pub misses: u8,
    pub seconds_left: u16,
}

impl Run {
    pub const SECONDS: u16 = 180;
    pub const MOST_MISSES: u8 = 3;

    pub const fn new(seed: u32) -> Self {
        Self { seed, solved: 0, misses: 0, seconds_left: Self::SECONDS }
    }

    /// The one that is due; none once the run is over.
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        static BY_DIFFICULTY: LazyLock<Vec<&Puzzle>> = LazyLock::new(|| {
            let mut all: Vec<_> = puzzles().iter().collect();
            all.sort_by_key(|puzzle| rating_of(puzzle));
            all
        });
        if self.seconds_left == 0 || self.misses >= Self::MOST_MISSES {
            return None;
        }
        let tries = usize::from(self.solved) + usize::from(self.misses);
        let choice = BY_DIFFICULTY.chunks(STRIDE).nth(tries)?;
        choice.iter().copied().max_by_key(|puzzle| puzzle.shuffled(self.seed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_gets_harder_differs_from_the_last_and_ends_with_the_third_miss() {
        let run = |seed| Vec::from_iter((0..).map_while(|solved| Run { solved, ..Run::new(seed) }.puzzle()));
        assert!(run(1).len() == 40 && run(1).is_sorted_by_key(|puzzle| rating_of(puzzle)));
        assert!(run(1).iter().zip(run(2)).filter(|(one, other)| **one == *other).count() < 20);
        assert_eq!([2, 3].map(|misses| Run { misses, ..Run::new(1) }.puzzle().is_some()), [true, false]);
    }
}
