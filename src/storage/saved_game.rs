//! A game as SGF. The main line ends at the current position, so any Hex program reads it; private
//! properties hold the rest.

use hex_coach::Judgement;
use hex_core::{Action, Color, Game, Move, NodeId, Size, Tree};
use hex_records::Record;
use serde::{Deserialize, Serialize};

use super::document::{Unreadable, check_version};
use crate::session::{Origin, Purpose, Seat, Session, Table};
use crate::settings::{NewGame, Opponent};
use crate::words::{seat_name, tr};

const VERSION: u32 = 1;
const VERSION_PROPERTY: &str = "HXV";
const STATE_PROPERTY: &str = "HXS";
const NAME_PROPERTIES: [(Color, &str); 2] = [(Color::Black, "PB"), (Color::White, "PW")];
/// Far more than a board has cells, and few enough to list.
const MOST_STEPS: usize = 2_000;

#[derive(Serialize, Deserialize)]
struct State {
    table: Table,
    undone: Vec<(Color, Move)>,
}

#[derive(Clone)]
pub struct SavedGame {
    pub tree: Tree,
    pub table: Table,
    undone: Vec<(Color, Move)>,
}

impl SavedGame {
    pub fn of(session: &Session) -> Self {
        let (game, table) = (session.game(), &session.table);
        let mut tree = game.record();
        let root = &mut tree[Tree::ROOT];
        root.set_property("AP", Some(concat!("Hex:", env!("CARGO_PKG_VERSION")).into()));
        if root.property("DT").is_none() {
            root.set_property("DT", table.id.date().map(String::from));
        }
        for (color, property) in NAME_PROPERTIES {
            root.set_property(property, Some(seat_name(table, session.seat_of(color))));
        }
        root.set_property("RE", table.abandoned.then(|| "Void".into()));
        note_clocks(&mut tree, session);
        Self { tree, table: table.clone(), undone: game.undone().collect() }
    }

    /// An empty board to analyse on.
    pub fn blank(size: Size, options: &NewGame) -> Self {
        let options = NewGame { names: Default::default(), opponent: Opponent::Human, ..options.clone() };
        Self {
            tree: Tree::new(size),
            table: Table { origin: Origin::Analysis, ..informal(&options) },
            undone: vec![],
        }
    }

    /// Reads a file of the game's own.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let tree = hex_records::read(text.as_bytes(), None).map_err(|_| Unreadable::Damaged)?.tree;
        Self::with_own_state(tree).map_err(|(fault, _)| fault)
    }

    fn with_own_state(tree: Tree) -> Result<Self, (Unreadable, Tree)> {
        let root = &tree[Tree::ROOT];
        let version =
            check_version(root.property(VERSION_PROPERTY).and_then(|version| version.parse().ok()), VERSION);
        let state = root.property(STATE_PROPERTY).and_then(|state| ron::from_str(state).ok());
        match version.and(state.ok_or(Unreadable::Damaged)) {
            Ok(State { table, undone }) => {
                let game = Self { tree, table, undone };
                if game.session(Purpose::Look).is_some() {
                    Ok(game)
                } else {
                    Err((Unreadable::Damaged, game.tree))
                }
            }
            Err(fault) => Err((fault, tree)),
        }
    }

    /// Takes up any record, with its own seats if it has them. Against the computer, the person gets
    /// the colour that is to move.
    pub fn from_record(record: Record, options: &NewGame) -> Result<Self, String> {
        let Record { tree, undone, .. } = record;
        if tree.line_from(Tree::ROOT).count() + undone.len() > MOST_STEPS {
            return Err(tr!("cause.too-long", steps = MOST_STEPS));
        }
        let mut game = match Self::with_own_state(tree) {
            Ok(own) => return Ok(own),
            Err((_, tree)) => Self { tree, table: informal(options), undone },
        };
        let session = game.session(Purpose::Play).ok_or_else(|| tr!("cause.damaged"))?;
        if game.table.computer().is_none() {
            game.table.origin = Origin::Imported { print: game.print(), you: None };
            for (color, property) in NAME_PROPERTIES {
                let name = game.tree[Tree::ROOT].property(property).unwrap_or_default();
                game.table.players[session.seat_of(color) as usize].name = name.into();
            }
        } else if !session.awaits_person() {
            game.table.opener = Seat::Two;
        }
        Ok(game)
    }

    pub fn session(&self, purpose: Purpose) -> Option<Session> {
        let mut tree = self.tree.clone();
        self.undone.iter().fold(tree.end(), |node, &(color, mv)| tree.add(node, Action::Move(color, mv)));
        let mut game = Game::resume(tree, self.table.rules).ok()?;
        game.seek(game.moves().len() - self.undone.len());
        let mut session = Session::new(purpose, self.table.clone(), game);
        // A clock does not start until the player is ready.
        session.is_paused = session.clock_runs();
        Some(session)
    }

    pub fn text(&self) -> String {
        let mut tree = self.tree.clone();
        let state = State { table: self.table.clone(), undone: self.undone.clone() };
        tree[Tree::ROOT].set_property(VERSION_PROPERTY, Some(VERSION.to_string()));
        tree[Tree::ROOT].set_property(STATE_PROPERTY, Some(ron::to_string(&state).expect("plain data")));
        hex_records::write_sgf(&tree)
    }

    /// The record without what only this game can read.
    pub fn public_tree(&self) -> Tree {
        let mut tree = self.tree.clone();
        let mut waiting = vec![Tree::ROOT];
        while let Some(id) = waiting.pop() {
            [VERSION_PROPERTY, STATE_PROPERTY, Judgement::PROPERTY]
                .into_iter()
                .for_each(|name| tree[id].set_property(name, None));
            waiting.extend(tree[id].children());
        }
        tree
    }

    /// A checksum of all that the record says, whichever program wrote it.
    pub fn print(&self) -> u32 {
        let mut tree = self.public_tree();
        tree[Tree::ROOT].set_property("AP", None);
        crc32fast::hash(hex_records::write_sgf(&tree).as_bytes())
    }
}

/// A game that was begun elsewhere counts for nothing here.
fn informal(options: &NewGame) -> Table {
    let options = NewGame { training: true, clock: None, handicap: 0, ..options.clone() };
    Table { coach: options.coach, ..Table::new(&options, Seat::One, 0) }
}

/// As PlayHex writes them.
fn note_clocks(tree: &mut Tree, session: &Session) {
    let Some(clock) = session.table.clock else { return };
    tree[Tree::ROOT].set_property("TM", Some((60 * u32::from(clock.minutes)).to_string()));
    tree[Tree::ROOT]
        .set_property("OT", (clock.increment > 0).then(|| format!("fischer {}", clock.increment)));
    let nodes: Vec<NodeId> =
        tree.line_from(Tree::ROOT).filter(|&id| tree[id].action().as_move().is_some()).collect();
    for ((moves, node), (seat, color, _)) in (1..).zip(nodes).zip(session.history()) {
        let left = session.time_after(seat, moves).map(|left| format!("{:.1}", left.as_secs_f32()));
        tree[node].set_property(if color == Color::Black { "BL" } else { "WL" }, left);
    }
}
