//! What a player has learned, and what should come next.
//!
//! ```
//! let mut log = hex_progress::PuzzleLog::default();
//! let puzzle = log.next(None).unwrap().clone();
//! let rating = log.rating;
//! log.note_try(&puzzle, true);
//! assert!(log.rating > rating && log.next(None) != Some(&puzzle));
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
