//! What the player has done, stored as `progress.ron`.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Resource;
use hex_coach::Puzzle;
use hex_core::Size;
use hex_engine::Level;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::puzzle_log::PuzzleLog;
use crate::session::{Computer, GameId};

/// This many like results in a row suggest another level.
const STREAK: usize = 3;

/// A finished game against the computer, outside training mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountedResult {
    pub against: Computer,
    pub size: Size,
    pub won: bool,
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    /// The game that Continue opens.
    pub(super) current_game: Option<GameId>,
    /// The games, and the latest games of matches, that have not been played to the end.
    pub(super) unfinished: BTreeSet<GameId>,
    pub(super) results: BTreeMap<GameId, CountedResult>,
    /// The ids of the lessons that have been finished.
    pub lessons: BTreeSet<String>,
    pub puzzles: PuzzleLog,
}

/// Something that the player has done. It is applied to the file as that is then, so two instances
/// lose nothing.
#[derive(Clone)]
pub enum Deed {
    FinishedLesson(String),
    TriedPuzzle {
        puzzle: Box<Puzzle>,
        solved: bool,
    },
    /// A proven mistake in one of the player's games.
    MadePuzzle(Box<Puzzle>),
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            current_game: None,
            unfinished: BTreeSet::new(),
            results: BTreeMap::new(),
            lessons: BTreeSet::new(),
            puzzles: PuzzleLog::default(),
        }
    }
}

impl Document for Progress {
    const KEY: &str = "progress.ron";
    const VERSION: u32 = 1;
}

impl Progress {
    pub(super) fn record(&mut self, deed: &Deed) {
        match deed {
            Deed::FinishedLesson(id) => drop(self.lessons.insert(id.clone())),
            Deed::TriedPuzzle { puzzle, solved } => self.puzzles.note_try(puzzle, *solved),
            Deed::MadePuzzle(puzzle) => self.puzzles.add_own(puzzle),
        }
    }

    /// Whether the player has yet to do anything.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// The unfinished game before `current`, or else the newest, so that going back visits each.
    pub fn unfinished_before(&self, current: &GameId) -> Option<&GameId> {
        self.unfinished.range(..current).next_back().or(self.unfinished.last()).filter(|&id| id != current)
    }

    /// A step up after a run of wins against `computer`, or down after a run of losses.
    pub fn suggested_level(&self, computer: Computer) -> Option<Level> {
        let latest = self.results.values().rev().take(STREAK).filter(|result| result.against == computer);
        let step = match latest.map(|result| result.won).collect::<Vec<_>>()[..] {
            [true, true, true] => 1,
            [false, false, false] => -1,
            _ => return None,
        };
        Level::new(computer.level.number().saturating_add_signed(step)).ok()
    }
}
