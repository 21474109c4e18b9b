//! What the library lists of a game.

use hex_core::{Color, Move, Position, Tree};
use hex_engine::Level;
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use super::StoneOrder;
use crate::{GameInfo, LibraryGame, Origin, ReviewSummary};

const LONGEST_TEXT: usize = 80;
const OPENING_MOVES: usize = 3;
const LONGEST_DATE: usize = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IndexEntry {
    pub info: GameInfo,
    /// The file's stamp when this was made.
    pub(crate) stamp: String,
    /// The seat that has Black at the end.
    pub black: Seat,
    pub opener: Seat,
    /// As the record has it; empty if it has none.
    pub date: String,
    pub event: String,
    /// Empty if it has none.
    pub title: String,
    /// The first few moves, and the last if it is not among them. They tell games without names apart.
    pub opening: Vec<Move>,
    pub last_move: Option<Move>,
    pub position: Position,
    pub moves: usize,
    pub winner: Option<Seat>,
    /// In a match, each seat's games so far, this one included.
    pub score: Option<[usize; 2]>,
    /// The level that the owner met, and whether they won, in a game that counts.
    pub counted: Option<(Level, bool)>,
    pub help_costs_a_star: bool,
    /// Whether it is a strict game that has not ended.
    forbids_help: bool,
    pub can_continue: bool,
    pub is_abandoned: bool,
    pub(crate) stone_order: StoneOrder,
    /// For each seat, once the game has been reviewed.
    pub summaries: Option<[ReviewSummary; 2]>,
    has_notes: bool,
    /// Of the record as it is now.
    checksum: u32,
}

/// What two files of one game have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    /// The position, the number of moves, and the record's checksum.
    Record(Box<Position>, usize, u32),
    /// The id of the original.
    Id(String),
    /// The checksum of the record that both were imported from.
    Source(u32),
    /// The seed that both have from their room.
    Room(u64),
    /// The position of a game in which help is forbidden, or costs a star.
    Guarded(Box<Position>),
}

fn shortened(text: &str, length: usize) -> String {
    text.chars().take(length).collect()
}

impl IndexEntry {
    pub fn of(game: &LibraryGame) -> Self {
        let table = game.table();
        let root = &game.record()[Tree::ROOT];
        let mut info = game.info.clone();
        for player in &mut info.players.0 {
            player.name = shortened(&player.name, LONGEST_TEXT);
        }
        // The day of an import says nothing about the game.
        let begun = if matches!(info.origin, Origin::Imported { .. }) { None } else { info.id.date() };
        let moves = table.played().moves().iter().filter(|(color, mv)| mv.concession(*color).is_none());
        let mut moves = moves.map(|&(_, mv)| mv);
        Self {
            stamp: String::new(),
            date: shortened(root.property("DT").or(begun).unwrap_or_default(), LONGEST_DATE),
            event: shortened(root.property("EV").unwrap_or_default(), LONGEST_TEXT),
            title: shortened(game.title(), LONGEST_TEXT),
            opening: moves.by_ref().take(OPENING_MOVES).collect(),
            last_move: moves.next_back(),
            black: table.seating().seat_with(Color::Black, table.played().sides_swapped()),
            opener: table.seating().opener,
            position: *table.played().position(),
            moves: game.move_count(),
            winner: table.result(),
            score: (table.terms().best_of > 1).then(|| Seat::BOTH.map(|seat| table.score(seat))),
            counted: game.to_result().map(|result| (result.against.level, result.won)),
            help_costs_a_star: game.help_costs_a_star(),
            forbids_help: table.forbids_help(),
            can_continue: table.match_winner().is_none() && info.origin != Origin::Analysis,
            is_abandoned: table.state().abandoned,
            stone_order: StoneOrder::of(game.record()),
            summaries: game.review_summaries(),
            has_notes: game.has_notes(),
            checksum: game.checksum(),
            info,
        }
    }

    /// As against an analysis.
    pub fn is_a_game(&self) -> bool {
        self.info.origin != Origin::Analysis
    }

    /// Whether there is anything to list: a move, a result, a note, a name, or an earlier game of its match.
    pub(crate) fn is_begun(&self) -> bool {
        let is_played = self.moves > 0 || self.winner.is_some() || !self.info.earlier.is_empty();
        is_played || self.has_notes || !self.title.is_empty() || self.info.origin != Origin::Played
    }

    /// What another program's copy of this game would have.
    pub(crate) fn record_identity(&self) -> Identity {
        Identity::Record(self.position.into(), self.moves, self.checksum)
    }

    /// For nothing but moves, as in a link: what the game that they were copied from would have, if it is
    /// one that guards against help.
    pub(crate) fn guarded_identity(&self) -> Option<Identity> {
        let is_bare = self.moves > 0 && !self.has_notes && !self.info.players.has_names();
        is_bare.then(|| Identity::Guarded(self.position.into()))
    }

    /// What this program's copies would have, whatever has been added to them.
    pub(crate) fn own_identities(&self) -> Vec<Identity> {
        let mut identities = vec![Identity::Id(self.info.id.original().into())];
        if let Origin::Imported { checksum, .. } = self.info.origin {
            identities.push(Identity::Source(checksum));
        } else if self.info.seed != 0 && self.info.players.0.iter().any(|player| player.is_remote) {
            identities.push(Identity::Room(self.info.seed));
        }
        identities
    }

    /// Those of every kind, with the record as it is now and as it came.
    pub(crate) fn identities(&self) -> Vec<Identity> {
        let mut identities = self.own_identities();
        identities.push(self.record_identity());
        if self.forbids_help || self.help_costs_a_star {
            identities.push(Identity::Guarded(self.position.into()));
        }
        if let Origin::Imported { checksum, .. } = self.info.origin {
            identities.push(Identity::Record(self.position.into(), self.moves, checksum));
        }
        identities
    }
}
