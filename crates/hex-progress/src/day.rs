//! One day of one person: its goals, and what has been done towards them.

use std::collections::BTreeMap;

use hex_engine::Level;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{DailyGoal, Difficulty, Merit, ProfileChange, Stop, puzzle_of_the_day};

/// Something that a goal may ask for. Noting one twice adds nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    FinishedGame,
    Beat(Level, Merit),
    /// It meets no goal, but it begins the day, whose goals must not follow the rating down.
    Lost,
    FinishedStop,
    /// With the puzzle's key, as in the next two.
    SawHint(u64),
    Missed(u64),
    Solved(u64),
    Scored(u8),
}

impl Deed {
    /// Those that a change to a profile amounts to.
    pub fn of(change: &ProfileChange) -> Vec<Self> {
        match change {
            ProfileChange::Finished(..) => vec![Self::FinishedStop],
            ProfileChange::SawHint(puzzle, _) => vec![Self::SawHint(puzzle.key())],
            ProfileChange::Tried(puzzle, true) => vec![Self::Solved(puzzle.key())],
            ProfileChange::Tried(puzzle, false) => vec![Self::Missed(puzzle.key())],
            ProfileChange::SolvedAfterAMiss(puzzle) => vec![Self::Solved(puzzle.key())],
            ProfileChange::Scored(score) => vec![Self::Scored(*score)],
            ProfileChange::EndedGame(_, result) if !result.won => vec![Self::Lost],
            ProfileChange::EndedGame(_, result) => {
                let mut deeds = vec![Self::FinishedGame, Self::Beat(result.against.level, result.merit)];
                if Stop::for_game(result.against.level, result.size.width()).is_some() {
                    deeds.push(Self::FinishedStop);
                }
                deeds
            }
            _ => vec![],
        }
    }

    pub(crate) const fn puzzle_key(self) -> Option<u64> {
        match self {
            Self::SawHint(key) | Self::Missed(key) | Self::Solved(key) => Some(key),
            _ => None,
        }
    }
}

/// How a puzzle has gone. Once it is solved, looking at it again changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleResult {
    pub is_solved: bool,
    pub merit: Merit,
}

impl PuzzleResult {
    fn merge(&mut self, other: Self) {
        let rank = |it: Self| (it.is_solved, it.merit.stars(), it.merit.had_help);
        if !self.is_solved && !other.is_solved {
            self.merit.had_help |= other.merit.had_help;
            self.merit.had_second_try |= other.merit.had_second_try;
        } else if rank(other) > rank(*self) {
            *self = other;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    pub goals: [DailyGoal; 3],
    #[serde(default)]
    done: Done,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Done {
    has_game: bool,
    has_stop: bool,
    /// The strongest rival that was beaten, and the strongest with all three stars.
    beaten: Option<Level>,
    beaten_unaided: Option<Level>,
    best_run: u8,
    /// By their keys.
    puzzles: BTreeMap<u64, PuzzleResult>,
}

impl Day {
    pub(crate) fn new(date: Date, goals: [DailyGoal; 3]) -> Self {
        Self { date, goals, done: Done::default() }
    }

    pub fn result(&self, difficulty: Difficulty) -> PuzzleResult {
        self.done.puzzles.get(&puzzle_of_the_day(self.date, difficulty).key()).copied().unwrap_or_default()
    }

    pub fn has_solved_a_daily_puzzle(&self) -> bool {
        Difficulty::BOTH.into_iter().any(|difficulty| self.result(difficulty).is_solved)
    }

    /// How many of a goal's steps are done.
    pub fn steps_of(&self, goal: DailyGoal) -> u8 {
        let done = &self.done;
        let solved = done.puzzles.values().filter(|result| result.is_solved);
        let steps = match goal {
            DailyGoal::FinishGame => done.has_game.into(),
            DailyGoal::Beat(level) => (done.beaten >= Some(level)).into(),
            DailyGoal::BeatUnaided(level) => (done.beaten_unaided >= Some(level)).into(),
            DailyGoal::DailyPuzzle(difficulty) => self.result(difficulty).is_solved.into(),
            DailyGoal::JourneyStop => done.has_stop.into(),
            DailyGoal::Solve(_) => solved.count(),
            DailyGoal::SolveUnaided(_) => solved.filter(|result| result.merit == Merit::default()).count(),
            DailyGoal::Score(_) => done.best_run.into(),
        };
        steps.min(goal.target().into()) as u8
    }

    pub fn is_met(&self, goal: DailyGoal) -> bool {
        self.steps_of(goal) == goal.target()
    }

    pub fn goals_met(&self) -> u8 {
        self.goals.into_iter().map(|goal| u8::from(self.is_met(goal))).sum()
    }

    pub(crate) fn note(&mut self, deed: Deed) {
        let done = &mut self.done;
        let mut note_puzzle = |key, change: fn(&mut PuzzleResult)| {
            let result = done.puzzles.entry(key).or_default();
            if !result.is_solved {
                change(result);
            }
        };
        match deed {
            Deed::FinishedGame => done.has_game = true,
            Deed::Beat(level, merit) => {
                done.beaten = done.beaten.max(Some(level));
                if merit == Merit::default() {
                    done.beaten_unaided = done.beaten_unaided.max(Some(level));
                }
            }
            Deed::Lost => {}
            Deed::FinishedStop => done.has_stop = true,
            Deed::SawHint(key) => note_puzzle(key, |result| result.merit.had_help = true),
            Deed::Missed(key) => note_puzzle(key, |result| result.merit.had_second_try = true),
            Deed::Solved(key) => note_puzzle(key, |result| result.is_solved = true),
            Deed::Scored(score) => done.best_run = done.best_run.max(score),
        }
    }

    /// Takes in the same day from elsewhere. Where the two were given different goals, one that is met stays.
    pub(crate) fn merge(&mut self, other: &Self) {
        let done = &mut self.done;
        done.has_game |= other.done.has_game;
        done.has_stop |= other.done.has_stop;
        done.beaten = done.beaten.max(other.done.beaten);
        done.beaten_unaided = done.beaten_unaided.max(other.done.beaten_unaided);
        done.best_run = done.best_run.max(other.done.best_run);
        for (&key, &result) in &other.done.puzzles {
            done.puzzles.entry(key).or_default().merge(result);
        }
        self.goals = std::array::from_fn(|place| {
            std::cmp::max_by_key(self.goals[place], other.goals[place], |&goal| (self.is_met(goal), goal))
        });
    }
}
