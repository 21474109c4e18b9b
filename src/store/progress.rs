//! What the player has done, stored as `progress.ron`.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Message, Resource};
use hex_coach::Puzzle;
use hex_engine::Level;
use hex_progress::{Computer, CountedResult, PuzzleLog};
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::base::game_id::GameId;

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
#[derive(Message, Clone)]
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

    /// The counted wins against a level, and how many of the latest games against it were wins.
    pub fn wins_against(&self, level: Level) -> (usize, usize) {
        let results = || self.results.values().rev().filter(|result| result.against.level == level);
        (results().filter(|result| result.won).count(), results().take_while(|result| result.won).count())
    }

    /// The games that have not been played to the end, the newest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &GameId> {
        self.unfinished.iter().rev()
    }

    pub fn suggested_level(&self, computer: Computer) -> Option<Level> {
        hex_progress::suggested_level(self.results.values().rev(), computer)
    }
}
