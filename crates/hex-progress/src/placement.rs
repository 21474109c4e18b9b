//! A few puzzles that find the ratings of someone who already plays.

use hex_coach::{Motif, Puzzle, all_puzzles};
use hex_engine::Level;
use serde::{Deserialize, Serialize};

use crate::Rating;
use crate::puzzle_log::rating_at;

/// The level of the first puzzle.
const FIRST_LEVEL: f32 = 4.0;
/// How far each answer moves the level, up for a solve and down for a miss. No single slip decides.
const STEPS: [f32; Placement::PUZZLES] = [1.5, 1.5, 1.0, 1.0, 0.5, 0.5];
/// The side of the board at each level.
const SIDES: [usize; 10] = [5, 6, 7, 7, 8, 9, 9, 11, 11, 11];

/// The ratings that a profile starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Placed {
    pub playing: i32,
    pub puzzles: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    seed: u32,
    /// Whether each puzzle so far was solved.
    pub answers: Vec<bool>,
}

fn side_at(level: u8) -> usize {
    SIDES[usize::from(level) - 1]
}

impl Placement {
    pub const PUZZLES: usize = 6;

    pub const fn new(seed: u32) -> Self {
        Self { seed, answers: vec![] }
    }

    /// From 1 to 10, after that many of the answers.
    fn level_after(&self, count: usize) -> f32 {
        self.answers.iter().zip(STEPS).take(count).fold(FIRST_LEVEL, |level, (&solved, step)| {
            (level + if solved { step } else { -step }).clamp(1.0, Level::TOP.number().into())
        })
    }

    /// The one that is due; none after the last.
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if self.answers.len() >= Self::PUZZLES {
            return None;
        }
        let mut asked: Vec<&Puzzle> = vec![];
        for count in 0..=self.answers.len() {
            let level = self.level_after(count).round() as u8;
            let fitting =
                all_puzzles().filter(|puzzle| puzzle.motif != Motif::Finish && !asked.contains(puzzle));
            let nearest = fitting.min_by_key(|puzzle| {
                let level_gap = puzzle.level.map(|it| it.number().abs_diff(level));
                (
                    level_gap,
                    puzzle.position.size().width().abs_diff(side_at(level)),
                    puzzle.shuffled(self.seed),
                )
            });
            asked.push(nearest?);
        }
        asked.pop()
    }

    /// None before the last answer.
    pub fn result(&self) -> Option<Placed> {
        if self.answers.len() < Self::PUZZLES {
            return None;
        }
        let level = self.level_after(Self::PUZZLES);
        let around = [level.floor() as u8, level.ceil() as u8];
        // A puzzle says that there is a win, and a game does not, so a player plays a level lower.
        let playing = |number: u8| Some(Rating::of_level(Level::new((number - 1).max(1)).ok()?).points());
        Some(Placed {
            playing: playing(around[0])?.midpoint(playing(around[1])?),
            puzzles: around.map(|number| rating_at(number.into(), side_at(number))).into_iter().sum::<i32>()
                / 2,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// For someone who solves every puzzle up to that level.
    fn place(seed: u32, skill: u8) -> (Placed, HashSet<u64>) {
        let mut placement = Placement::new(seed);
        let mut asked = HashSet::new();
        while let Some(puzzle) = placement.puzzle() {
            assert_eq!(placement.result(), None);
            asked.insert(puzzle.key());
            placement.answers.push(puzzle.level.unwrap().number() <= skill);
        }
        (placement.result().unwrap(), asked)
    }

    #[test]
    fn a_better_solver_gets_higher_ratings_near_their_level_from_six_different_puzzles() {
        let placed: Vec<_> = (0..=10).map(|skill| place(7, skill)).collect();
        assert!(placed.iter().all(|(_, asked)| asked.len() == Placement::PUZZLES));
        assert!(
            placed.is_sorted_by_key(|(it, _)| it.playing) && placed.is_sorted_by_key(|(it, _)| it.puzzles)
        );
        assert_eq!(placed[0].0, Placed { playing: 400, puzzles: 550 });
        assert_eq!(placed[10].0, Placed { playing: 2100, puzzles: 2050 });
        for skill in 1..=10 {
            let own = rating_at(skill.into(), side_at(skill));
            assert!(placed[usize::from(skill)].0.puzzles.abs_diff(own) <= 200, "{skill}");
        }
        assert_ne!(place(8, 5).1, placed[5].1);
    }
}
