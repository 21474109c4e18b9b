//! What a device should hold.

use std::collections::BTreeMap;

use hex_core::{Move, Outcome};
use hex_library::{GameId, LibraryGame, ProfileId};
use hex_progress::CountedResult;

use crate::device::comment_at;

/// A comment, or a variation if its text is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub path: Vec<Move>,
    pub text: String,
}

impl Note {
    pub fn is_in(&self, game: &LibraryGame) -> bool {
        comment_at(game, &self.path).is_some_and(|comment| comment.contains(&self.text))
    }
}

/// What was played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub moves: Vec<Move>,
    pub outcome: Option<Outcome>,
}

impl Line {
    pub fn of(game: &hex_core::Game) -> Self {
        Self { moves: game.moves().iter().map(|(_, mv)| *mv).collect(), outcome: game.outcome() }
    }

    /// Whether `other` is this line, or goes on from it.
    pub fn leads_to(&self, other: &Self) -> bool {
        self == other || self.outcome.is_none() && other.moves.starts_with(&self.moves)
    }

    pub fn has_parted_from(&self, other: &Self) -> bool {
        !self.leads_to(other) && !other.leads_to(self)
    }
}

#[derive(Clone, Debug)]
pub struct ExpectedGame {
    pub owner: ProfileId,
    pub seated: Vec<ProfileId>,
    pub has_computer: bool,
    pub follows_a_game: bool,
    pub line: Line,
    pub notes: Vec<Note>,
}

impl ExpectedGame {
    pub const fn is_final(&self) -> bool {
        self.has_computer && self.line.outcome.is_some()
    }

    /// A game with nothing in it need not be listed, exported or kept.
    pub fn has_content(&self) -> bool {
        self.line != Line::default() || self.follows_a_game || !self.notes.is_empty()
    }

    /// A bare variation that has been played is a variation no longer, and Undo may take it back.
    pub fn set_line(&mut self, line: Line) {
        self.notes.retain(|note| !note.text.is_empty() || !line.moves.starts_with(&note.path));
        self.line = line;
    }
}

pub type Games = BTreeMap<GameId, ExpectedGame>;
/// By the original game's id, each with its number among the endings on both devices.
pub type Results = BTreeMap<String, (usize, CountedResult)>;

pub struct Expected {
    pub games: Games,
    pub profiles: BTreeMap<ProfileId, Results>,
    pub active: ProfileId,
    /// The latest last.
    pub deleted: Vec<Deleted>,
}

pub struct Deleted {
    pub id: GameId,
    pub game: ExpectedGame,
    /// The games that stayed.
    pub others: Vec<GameId>,
}

impl Expected {
    pub fn of_one(id: ProfileId) -> Self {
        Self { games: Games::new(), profiles: [(id, Results::new())].into(), active: id, deleted: vec![] }
    }

    /// Of two results of one game, the first stays.
    pub fn merge_profiles(&mut self, profiles: &BTreeMap<ProfileId, Results>) {
        for (id, results) in profiles {
            let own = self.profiles.entry(*id).or_default();
            for (game, result) in results {
                if own.get(game).is_none_or(|known| result.0 < known.0) {
                    own.insert(game.clone(), *result);
                }
            }
        }
    }
}

/// A backup, or an export if it has no profiles.
#[derive(Clone)]
pub struct SavedFile {
    pub text: String,
    pub games: Games,
    pub profiles: BTreeMap<ProfileId, Results>,
}
