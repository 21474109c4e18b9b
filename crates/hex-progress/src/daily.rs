//! The day's two puzzles. They follow from the date alone, so they are the same for everybody.

use std::sync::LazyLock;

use hex_coach::{Motif, Puzzle, puzzles};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Hard,
}

impl Difficulty {
    pub const BOTH: [Self; 2] = [Self::Easy, Self::Hard];

    /// Which of the day's puzzles this is, if it is one.
    pub fn of(key: u64, date: Date) -> Option<Self> {
        Self::BOTH.into_iter().find(|&difficulty| puzzle_of_the_day(date, difficulty).key() == key)
    }

    fn suits(self, puzzle: &Puzzle) -> bool {
        let Some(level) = puzzle.level.map(hex_engine::Level::number) else { return false };
        let side = puzzle.position.size().width();
        match self {
            _ if puzzle.motif == Motif::Finish => false,
            // A person needs stones to go by, whatever the engine makes of an open board.
            Self::Easy if puzzle.motif == Motif::Quiet || puzzle.position.occupied().len() < 7 => false,
            Self::Easy => level <= 2 && side <= 7 || level == 3 && side == 5,
            Self::Hard => level >= 5 && side >= 7,
        }
    }
}

/// Goes up by one with each day.
pub(crate) fn day_number(date: Date) -> usize {
    date.duration_since(Date::MIN).as_hours() as usize / 24
}

/// Every puzzle that suits has its day before any comes again.
pub fn puzzle_of_the_day(date: Date, difficulty: Difficulty) -> &'static Puzzle {
    static POOLS: LazyLock<[Vec<&Puzzle>; 2]> = LazyLock::new(|| {
        Difficulty::BOTH.map(|difficulty| {
            let mut pool: Vec<_> = puzzles().iter().filter(|puzzle| difficulty.suits(puzzle)).collect();
            // The keys are hashes, so this shuffles them.
            pool.sort_by_cached_key(|puzzle| puzzle.key());
            pool
        })
    });
    let pool = &POOLS[difficulty as usize];
    pool[day_number(date) % pool.len()]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::civil::date;

    use super::*;

    #[test]
    fn no_puzzle_comes_twice_in_four_months_and_the_hard_one_is_harder() {
        let mut seen = BTreeSet::new();
        for day in date(2027, 2, 20).series(jiff::Span::new().days(1)).take(123) {
            let [easy, hard] = Difficulty::BOTH.map(|difficulty| puzzle_of_the_day(day, difficulty));
            assert!(easy.level < hard.level);
            assert!(seen.insert(easy.key()) && seen.insert(hard.key()), "on {day}");
        }
    }
}
