//! The player's record with puzzles, and which one comes next.

use std::collections::BTreeMap;

use hex_coach::{Motif, Puzzle, all_puzzles};
use serde::{Deserialize, Serialize};

use crate::{Placement, PuzzleFilter};

const FIRST_RATING: i32 = 350;
/// The most that one puzzle moves the rating.
const WEIGHT: f32 = 40.0;
/// In the first tries a solve earns up to this, so that the puzzles soon fit. A miss costs no more than later.
const EARLY_WEIGHT: f32 = 160.0;
const EARLY_TRIES: u32 = 10;
/// A failed puzzle comes back after this many others.
const REST: u32 = 4;
/// Every so many puzzles, one is from the player's own games.
const OWN_EVERY: u32 = 5;
/// A newcomer's boards grow by one after so many puzzles.
const TRIES_A_SIDE: u32 = 4;
const SMALLEST_SIDE: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Try {
    /// With the first move.
    solved: bool,
    /// Its place among all of the player's tries.
    number: u32,
    /// Whether it was solved after a miss, or in an earlier try.
    #[serde(rename = "mended")]
    solved_otherwise: bool,
    /// What it did to the rating.
    change: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleLog {
    pub rating: i32,
    tries: u32,
    /// Whether a placement gave the rating, so that the boards need not grow from the smallest.
    is_placed: bool,
    /// The latest try at each puzzle, by its key.
    latest: BTreeMap<u64, Try>,
    /// The steps of a hint that have been seen, for the puzzles that have not been tried yet.
    hints: BTreeMap<u64, u8>,
    pub own: Vec<Puzzle>,
}

impl Default for PuzzleLog {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            tries: 0,
            is_placed: false,
            latest: BTreeMap::new(),
            hints: BTreeMap::new(),
            own: vec![],
        }
    }
}

/// What a first try can do to the rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    whole_gain: i32,
    hint_steps: u8,
    pub loss: i32,
}

impl Stake {
    /// Each step of a hint takes an equal share of the gain.
    pub const HINT_STEPS: u8 = 3;

    pub fn gain(self) -> i32 {
        self.whole_gain * i32::from(Self::HINT_STEPS.saturating_sub(self.hint_steps))
            / i32::from(Self::HINT_STEPS)
    }

    /// What seeing a hint up to that step would take from the gain.
    pub fn price_of(self, step: u8) -> i32 {
        self.gain() - Self { hint_steps: step.max(self.hint_steps), ..self }.gain()
    }
}

pub(crate) fn rating_of(puzzle: &Puzzle) -> Option<i32> {
    let measured = puzzle.level?.number().into();
    let level = if puzzle.motif == Motif::Finish { -1 } else { measured };
    Some(rating_at(level, puzzle.position.size().width()))
}

pub(crate) const fn rating_at(level: i32, side: usize) -> i32 {
    400 + 150 * level + 25 * (side as i32 - 5)
}

impl PuzzleLog {
    /// Only a first try at a measured puzzle moves the rating, by Elo's rule.
    pub fn stake(&self, puzzle: &Puzzle) -> Option<Stake> {
        if self.latest.contains_key(&puzzle.key()) {
            return None;
        }
        let rating = rating_of(puzzle)?;
        let expected = 1.0 / (1.0 + 10_f32.powf((rating - self.rating) as f32 / 400.0));
        let weight = if self.tries < EARLY_TRIES { EARLY_WEIGHT } else { WEIGHT };
        Some(Stake {
            whole_gain: (weight * (1.0 - expected)).round() as i32,
            hint_steps: self.hints.get(&puzzle.key()).copied().unwrap_or(0),
            loss: ((WEIGHT * expected).round() as i32).min(self.rating),
        })
    }

    pub(crate) fn place_at(&mut self, rating: i32) {
        self.rating = rating;
        self.tries += Placement::PUZZLES as u32;
        self.is_placed = true;
    }

    pub(crate) fn note_hint(&mut self, puzzle: &Puzzle, step: u8) {
        if let Some(stake) = self.stake(puzzle) {
            self.hints.insert(puzzle.key(), step.max(stake.hint_steps));
        }
    }

    pub(crate) fn note_try(&mut self, puzzle: &Puzzle, solved: bool) {
        let change = self.stake(puzzle).map_or(0, |stake| if solved { stake.gain() } else { -stake.loss });
        self.tries += 1;
        self.rating += change;
        self.hints.remove(&puzzle.key());
        let latest = Try { solved, number: self.tries, solved_otherwise: self.is_solved(puzzle), change };
        self.latest.insert(puzzle.key(), latest);
    }

    /// It counts as solved from now on, and still comes back.
    pub(crate) fn note_solved_after_a_miss(&mut self, puzzle: &Puzzle) {
        self.latest.entry(puzzle.key()).and_modify(|latest| latest.solved_otherwise = true);
    }

    /// Takes in the same person's log from elsewhere. The rating is that of the side with more tries.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.tries > self.tries {
            self.tries = other.tries;
            self.rating = other.rating;
        }
        self.is_placed |= other.is_placed;
        for (&key, theirs) in &other.latest {
            let own = self.latest.entry(key).or_insert(*theirs);
            own.solved_otherwise |= theirs.solved_otherwise || theirs.solved && !own.solved;
        }
        for (&key, &steps) in &other.hints {
            let own = self.hints.entry(key).or_default();
            *own = steps.max(*own);
        }
        self.hints.retain(|key, _| !self.latest.contains_key(key));
        for puzzle in &other.own {
            self.add_own(puzzle);
        }
    }

    /// What the latest try did to the rating.
    pub fn change(&self, puzzle: &Puzzle) -> i32 {
        self.latest.get(&puzzle.key()).map_or(0, |latest| latest.change)
    }

    pub(crate) fn add_own(&mut self, puzzle: &Puzzle) {
        if self.own.iter().all(|other| other.key() != puzzle.key()) {
            self.own.push(puzzle.clone());
        }
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.latest.get(&puzzle.key()).is_some_and(|latest| latest.solved || latest.solved_otherwise)
    }

    pub fn solved_count(&self) -> usize {
        self.latest.values().filter(|latest| latest.solved || latest.solved_otherwise).count()
    }

    /// A failed one that is due, or else the new one nearest to the rating, or else the stalest.
    pub fn next_among<'a>(&self, puzzles: impl Iterator<Item = &'a Puzzle>) -> Option<&'a Puzzle> {
        let is_too_large = |puzzle: &Puzzle| {
            !self.is_placed
                && puzzle.position.size().width() as u32 > SMALLEST_SIDE + self.tries / TRIES_A_SIDE
        };
        puzzles.min_by_key(|puzzle| match self.latest.get(&puzzle.key()) {
            Some(latest) if !latest.solved && self.tries >= latest.number + REST => (0, latest.number),
            None => (
                1 + u8::from(is_too_large(puzzle)),
                rating_of(puzzle).map_or(0, |rating| rating.abs_diff(self.rating)),
            ),
            Some(latest) => (3, latest.number),
        })
    }

    pub fn next(&self, filter: PuzzleFilter) -> Option<&Puzzle> {
        let is_own_due = self.tries % OWN_EVERY == OWN_EVERY - 1;
        let own = self.own.iter().filter(|puzzle| is_own_due && !self.is_solved(puzzle));
        self.next_among(own.chain(all_puzzles()).filter(|puzzle| filter.accepts(puzzle)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn try_next(log: &mut PuzzleLog, solved: bool) -> Puzzle {
        let puzzle = log.next(PuzzleFilter::ANY).unwrap().clone();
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
    fn no_miss_costs_more_than_forty_points_not_even_the_first() {
        for rating in [0, FIRST_RATING, 1500, 2500] {
            let log = PuzzleLog { rating, ..PuzzleLog::default() };
            assert!(
                all_puzzles().all(|puzzle| (0..=rating.min(40)).contains(&log.stake(puzzle).unwrap().loss))
            );
        }
        let mut log = PuzzleLog::default();
        try_next(&mut log, false);
        assert_eq!(FIRST_RATING - log.rating, 26);
    }

    #[test]
    fn a_filter_chooses_by_size_level_and_theme_together() {
        let log = PuzzleLog::default();
        let filter =
            PuzzleFilter { sides: Some([13, 13]), levels: Some([8, 10]), motif: Some(Motif::Template) };
        let puzzle = log.next(filter).unwrap();
        assert_eq!((puzzle.position.size().width(), puzzle.motif), (13, Motif::Template));
        assert!(puzzle.level.unwrap().number() >= 8);
        assert_eq!(log.next(PuzzleFilter { motif: Some(Motif::Finish), ..filter }), None);
    }

    #[test]
    fn a_newcomer_begins_with_one_stone_to_go_on_the_smallest_board() {
        let mut log = PuzzleLog::default();
        let first = [(); 3].map(|()| try_next(&mut log, true));
        assert_eq!(first[0].motif, Motif::Finish);
        assert!(
            first
                .iter()
                .all(|puzzle| puzzle.position.size().width() == 5 && puzzle.level.unwrap().number() <= 2)
        );
    }

    #[test]
    fn a_hint_costs_its_price_once_and_a_solve_never_loses_points() {
        let mut log = PuzzleLog::default();
        let puzzle = log.next(PuzzleFilter::ANY).unwrap().clone();
        let stake = log.stake(&puzzle).unwrap();
        for step in [1, 2, 1] {
            log.note_hint(&puzzle, step);
        }
        let paid = log.stake(&puzzle).unwrap();
        assert_eq!(
            (paid.gain(), paid.price_of(2), paid.price_of(3)),
            (stake.gain() - stake.price_of(2), 0, paid.gain())
        );
        log.note_try(&puzzle, true);
        assert_eq!((log.rating - FIRST_RATING, log.change(&puzzle)), (stake.gain() / 3, stake.gain() / 3));
    }
}
