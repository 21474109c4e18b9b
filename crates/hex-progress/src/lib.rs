//! What a player has learned, and what should come next.
//!
//! ```
//! use hex_progress::{Profile, ProfileChange, PuzzleFilter};
//!
//! let mut profile = Profile::default();
//! let puzzle = profile.puzzles.next(PuzzleFilter::ANY).unwrap().clone();
//! let rating = profile.puzzles.rating;
//! profile.record(&ProfileChange::Tried(puzzle.clone().into(), true));
//! assert!(profile.puzzles.rating > rating);
//! assert_ne!(profile.puzzles.next(PuzzleFilter::ANY), Some(&puzzle));
//! ```

#![allow(missing_docs, reason = "most names say enough")]

mod challenge;
mod challenge_game;
mod class_task;
mod daily;
mod day;
mod day_log;
mod diagram;
mod drill_log;
mod exercise;
mod goals;
mod journey;
mod merit;
mod placement;
mod profile;
mod puzzle_filter;
mod puzzle_log;
mod results;
mod run;
mod streak;
mod terms;

pub use challenge::{Challenge, Twist, challenges};
pub use challenge_game::{ChallengeEnd, ChallengeGame, ChallengeState};
pub use class_task::{ClassTask, NoSuchTask, THEMES};
pub use daily::{Difficulty, puzzle_of_the_day};
pub use day::{Day, Deed, PuzzleResult};
pub use drill_log::{DrillLog, DrillProgress, DrillStanding};
pub use exercise::{Assignment, ExerciseState, SecondTry, Series, StopProgress};
pub use goals::DailyGoal;
pub use journey::{Activity, JourneyGame, Stop, journey};
pub use merit::Merit;
pub use placement::{Placed, Placement};
pub use profile::{Profile, ProfileChange};
pub use puzzle_filter::PuzzleFilter;
pub use puzzle_log::{PuzzleLog, Stake};
pub use results::{Computer, CountedResult, Rating};
pub use run::Run;
pub use streak::Streak;
pub use terms::{Term, TermDiagram, Vocabulary};
