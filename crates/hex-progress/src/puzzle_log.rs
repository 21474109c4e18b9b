//! The player's record with puzzles, and which one comes next.

use std::collections::BTreeMap;

use hex_coach::{Motif, Puzzle, puzzles};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const FIRST_RATING: i32 = 800;
/// A failed puzzle comes back after this many others.
const REST: u32 = 4;
/// Every so many puzzles, one is from the player's own games.
const OWN_EVERY: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Try {
    solved: bool,
    /// Its place among all of the player's tries.
    number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleLog {
    pub rating: i32,
    tries: u32,
    /// The latest try at each puzzle, by its key.
    latest: BTreeMap<u64, Try>,
    pub own: Vec<Puzzle>,
}

impl Default for PuzzleLog {
    fn default() -> Self {
        Self { rating: FIRST_RATING, tries: 0, latest: BTreeMap::new(), own: vec![] }
    }
}

fn rating_of(puzzle: &Puzzle) -> Option<i32> {
    puzzle
        .level
        .map(|level| 400 + 150 * i32::from(level.number()) + 25 * (puzzle.position.size().width() as i32 - 5))
}

impl PuzzleLog {
    /// Only a first try at a measured puzzle moves the rating, by Elo's rule.
    pub fn note_try(&mut self, puzzle: &Puzzle, solved: bool) {
        self.tries += 1;
        let is_first = self.latest.insert(puzzle.key(), Try { solved, number: self.tries }).is_none();
        if let Some(rating) = rating_of(puzzle).filter(|_| is_first) {
            let expected = 1.0 / (1.0 + 10_f32.powf((rating - self.rating) as f32 / 400.0));
            let weight = if self.tries <= 10 { 100.0 } else { 40.0 };
            self.rating += (weight * (f32::from(solved) - expected)).round() as i32;
        }
    }

    pub fn add_own(&mut self, puzzle: &Puzzle) {
        if self.own.iter().all(|other| other.key() != puzzle.key()) {
            self.own.push(puzzle.clone());
        }
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.latest.get(&puzzle.key()).is_some_and(|latest| latest.solved)
    }

    pub fn solved_count(&self) -> usize {
        self.latest.values().filter(|latest| latest.solved).count()
    }

    /// A failed one that is due, or else the new one nearest to the rating, or else the stalest.
    pub fn next_among<'a>(&self, puzzles: impl Iterator<Item = &'a Puzzle>) -> Option<&'a Puzzle> {
        puzzles.min_by_key(|puzzle| match self.latest.get(&puzzle.key()) {
            Some(latest) if !latest.solved && self.tries >= latest.number + REST => (0, latest.number),
            None => (1, rating_of(puzzle).map_or(0, |rating| rating.abs_diff(self.rating))),
            Some(latest) => (2, latest.number),
        })
    }

    pub fn next(&self, motif: Option<Motif>) -> Option<&Puzzle> {
        let own = self
            .own
            .iter()
            .filter(|puzzle| self.tries % OWN_EVERY == OWN_EVERY - 1 && !self.is_solved(puzzle));
        self.next_among(own.chain(puzzles()).filter(|puzzle| motif.is_none_or(|motif| motif == puzzle.motif)))
    }
}

/// Every puzzle of a middle level has its day before any comes again.
pub fn puzzle_of_the_day(day: Date) -> Option<&'static Puzzle> {
    let is_middling = |puzzle: &&Puzzle| puzzle.level.is_some_and(|level| (3..=7).contains(&level.number()));
    let fitting: Vec<_> = puzzles().iter().filter(is_middling).collect();
    let days = day.duration_since(Date::ZERO).as_hours() as usize / 24;
    fitting.get(days.checked_rem(fitting.len())?).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn try_next(log: &mut PuzzleLog, solved: bool) -> Puzzle {
        let puzzle = log.next(None).unwrap().clone();
        log.note_try(&puzzle, solved);
        puzzle
    }

    #[test]
    fn success_brings_harder_puzzles_and_a_failed_one_comes_back() {
        let mut log = PuzzleLog::default();
        let failed = try_next(&mut log, false);
        assert!(log.rating < FIRST_RATING);
        let later: Vec<_> = (0..20).map(|_| try_next(&mut log, true)).collect();
        assert_eq!(later.iter().position(|puzzle| *puzzle == failed), Some(REST as usize));
        assert!(rating_of(&later[19]) > rating_of(&later[0]).map(|rating| rating + 300));
    }

    #[test]
    fn each_day_has_another_puzzle() {
        let days = Date::constant(2027, 2, 20).series(jiff::Span::new().days(1)).take(60);
        let keys: std::collections::HashSet<_> =
            days.map(|day| puzzle_of_the_day(day).unwrap().key()).collect();
        assert_eq!(keys.len(), 60);
    }
}
