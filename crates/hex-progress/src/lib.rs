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
mod exercise;
mod journey;
mod merit;
mod profile;
mod puzzle_log;
mod results;
mod run;
mod terms;

pub use daily::{Streak, puzzle_of_the_day};
pub use exercise::{Assignment, ExerciseState, SecondTry, Series, StopProgress};
pub use journey::{Activity, Challenge, Stop, journey};
pub use merit::Merit;
pub use profile::{Profile, ProfileChange};
pub use puzzle_log::{PuzzleLog, Stake};
pub use results::{Computer, CountedResult, Rating};
pub use run::Run;
pub use terms::{Term, TermDiagram, Vocabulary};
