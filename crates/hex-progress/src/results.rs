//! Results against the computer, and the level that they suggest.

use hex_core::Size;
use hex_engine::{EvaluatorKind, Level};
use serde::{Deserialize, Serialize};

/// This many like results in a row suggest another level.
const STREAK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub evaluator: EvaluatorKind,
}

/// A finished game against the computer, on even terms and outside training mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountedResult {
    pub against: Computer,
    pub size: Size,
    pub won: bool,
}

/// A step up after a run of wins against `computer`, or down after a run of losses.
pub fn suggested_level<'a>(
    newest_first: impl Iterator<Item = &'a CountedResult>,
    computer: Computer,
) -> Option<Level> {
    let latest = newest_first.take(STREAK).filter(|result| result.against == computer);
    let step = match latest.map(|result| result.won).collect::<Vec<_>>()[..] {
        [true, true, true] => 1,
        [false, false, false] => -1,
        _ => return None,
    };
    Level::new(computer.level.number().saturating_add_signed(step)).ok()
}
