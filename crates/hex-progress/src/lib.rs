//! What a player has learned, and what should come next.
//!
//! ```
//! use hex_progress::{Profile, ProfileChange};
//!
//! let mut profile = Profile::default();
//! let puzzle = profile.puzzles.next(None).unwrap().clone();
//! let rating = profile.puzzles.rating;
//! profile.record(&ProfileChange::Tried(puzzle.clone().into(), true));
//! assert!(profile.puzzles.rating > rating);
//! assert_ne!(profile.puzzles.next(None), Some(&puzzle));
//! ```

#![allow(missing_docs, reason = "most names say enough")]

mod daily;
mod day;
mod day_log;
mod exercise;
mod goals;
mod journey;
mod merit;
mod profile;
mod puzzle_log;
mod results;
mod run;
mod streak;
mod terms;

pub use daily::{Difficulty, puzzle_of_the_day};
pub use day::{Day, Deed, PuzzleResult};
pub use exercise::{Assignment, ExerciseState, SecondTry, Series, StopProgress};
pub use goals::DailyGoal;
pub use journey::{Activity, Challenge, Stop, journey};
pub use merit::Merit;
pub use profile::{Profile, ProfileChange};
pub use puzzle_log::{PuzzleLog, Stake};
pub use results::{Computer, CountedResult, Rating};
pub use run::Run;
pub use streak::Streak;
pub use terms::{Term, TermDiagram, Vocabulary};
