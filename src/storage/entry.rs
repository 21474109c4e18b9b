//! What the library lists of a game.

use hex_coach::Judgement;
use hex_core::{ByColor, Color, Position, Tree};
use hex_engine::Level;
use serde::{Deserialize, Serialize};

use super::SavedGame;
use crate::session::{GameId, Origin, Purpose};
use crate::words::seat_name;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    /// The file's stamp when this was made.
    pub(super) stamp: String,
    pub names: ByColor<String>,
    pub date: String,
    pub event: String,
    pub position: Position,
    pub moves: usize,
    pub winner: Option<Color>,
    /// The level that the player met, and whether they won, in a game that counts.
    pub counted: Option<(Level, bool)>,
    pub can_continue: bool,
    pub is_abandoned: bool,
    pub is_reviewed: bool,
    pub origin: Origin,
    /// A checksum of the record as it is now.
    print: u32,
}

impl Entry {
    pub(super) fn of(game: &SavedGame, id: GameId, stamp: String) -> Option<Self> {
        let (session, table, tree) = (game.session(Purpose::Play)?, &game.table, &game.tree);
        let root = &tree[Tree::ROOT];
        Some(Self {
            date: root.property("DT").or(id.date()).unwrap_or_default().chars().take(24).collect(),
            event: root.property("EV").or(root.property("GN")).unwrap_or_default().chars().take(80).collect(),
            id,
            stamp,
            names: ByColor::from_fn(|color| {
                seat_name(table, session.seat_of(color)).chars().take(80).collect()
            }),
            position: *session.game().position(),
            moves: session.game().moves().len(),
            winner: session.game().outcome().map(|outcome| outcome.winner),
            counted: super::counted_result(&session).map(|result| (result.against.level, result.won)),
            can_continue: session.match_winner().is_none() && table.origin != Origin::Analysis,
            is_abandoned: table.abandoned,
            is_reviewed: tree
                .line_from(Tree::ROOT)
                .any(|id| tree[id].property(Judgement::PROPERTY).is_some()),
            origin: table.origin,
            print: game.print(),
        })
    }

    /// What another copy of this game would have: of the record as it is now, and as it came.
    pub(super) fn identities(&self) -> impl Iterator<Item = (Position, usize, u32)> + use<> {
        let original = if let Origin::Imported { print, .. } = self.origin { Some(print) } else { None };
        let (position, moves) = (self.position, self.moves);
        [self.print].into_iter().chain(original).map(move |print| (position, moves, print))
    }
}
