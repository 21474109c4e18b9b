//! For this workspace alone, with no promise to later releases: what a player has learned, and what
//! should come next.
//!
//! ```
//! let mut log = hex_progress::PuzzleLog::default();
//! let (puzzle, rating) = (log.next(None).unwrap().clone(), log.rating);
//! log.note_try(&puzzle, true);
//! assert!(log.rating > rating && log.next(None) != Some(&puzzle));
//! ```

#![allow(missing_docs, reason = "the items are hidden, and most names say enough")]

mod puzzle_log;
mod results;

#[doc(hidden)]
pub use {
    puzzle_log::{PuzzleLog, puzzle_of_the_day},
    results::{Computer, CountedResult, suggested_level},
};
