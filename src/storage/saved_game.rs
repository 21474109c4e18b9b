//! A session as SGF. The main line ends at the current position, so any Hex program reads it; two
//! private root properties hold the rest.

use hex_core::{Action, Color, Game, Move, Tree};
use hex_records::Record;
use serde::{Deserialize, Serialize};

use super::document::{Unreadable, check_version};
use super::progress::CountedResult;
use crate::session::{GameId, Purpose, Seat, Session, Table};
use crate::settings::NewGame;
use crate::words::{seat_name, tr};

const VERSION: u32 = 1;
const VERSION_PROPERTY: &str = "HXV";
const STATE_PROPERTY: &str = "HXS";
const NAME_PROPERTIES: [(Color, &str); 2] = [(Color::Black, "PB"), (Color::White, "PW")];

#[derive(Serialize, Deserialize)]
struct State {
    table: Table,
    undone: Vec<(Color, Move)>,
}

pub struct SavedGame {
    tree: Tree,
    state: State,
    pub result: Option<CountedResult>,
    pub is_unfinished: bool,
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
        let result =
            session.winner().zip(table.computer()).filter(|_| !table.training).map(|(winner, against)| {
                CountedResult { against, size: game.position().size(), won: table.is_person(winner) }
            });
        Self {
            tree,
            state: State { table: table.clone(), undone: game.undone().collect() },
            result,
            is_unfinished: session.is_unfinished(),
        }
    }

    pub const fn table(&mut self) -> &mut Table {
        &mut self.state.table
    }

    pub fn text(&mut self) -> String {
        let root = &mut self.tree[Tree::ROOT];
        root.set_property(VERSION_PROPERTY, Some(VERSION.to_string()));
        root.set_property(STATE_PROPERTY, Some(ron::to_string(&self.state).expect("plain data")));
        hex_records::write_sgf(&self.tree)
    }
}

fn own_state(tree: &Tree) -> Result<State, Unreadable> {
    let root = &tree[Tree::ROOT];
    check_version(root.property(VERSION_PROPERTY).and_then(|version| version.parse().ok()), VERSION)?;
    root.property(STATE_PROPERTY).and_then(|state| ron::from_str(state).ok()).ok_or(Unreadable::Damaged)
}

fn resume(mut tree: Tree, State { table, undone }: State) -> Option<Session> {
    undone.iter().fold(tree.end(), |node, &(color, mv)| tree.add(node, Action::Move(color, mv)));
    let mut game = Game::resume(tree, table.rules).ok()?;
    game.seek(game.moves().len() - undone.len());
    Some(Session::new(Purpose::Play, table, game))
}

/// Reads a file of the game's own.
pub fn parse(text: &str) -> Result<Session, Unreadable> {
    let tree = hex_records::read(text.as_bytes(), None).map_err(|_| Unreadable::Damaged)?.tree;
    let state = own_state(&tree)?;
    resume(tree, state).ok_or(Unreadable::Damaged)
}

/// Takes up any record as a copy, with its own seats if it has them. Against the computer, the
/// person gets the colour that is to move.
pub fn import(record: Record, options: &NewGame) -> Result<Session, String> {
    /// Far more than a board has cells, and few enough to list.
    const MOST_STEPS: usize = 2_000;
    let Record { tree, undone, .. } = record;
    if tree.line_from(Tree::ROOT).count() + undone.len() > MOST_STEPS {
        return Err(tr!("cause.too-long", steps = MOST_STEPS));
    }
    if let Ok(mut state) = own_state(&tree) {
        (state.table.id, state.table.abandoned) = (GameId::fresh(), false);
        return resume(tree, state).ok_or_else(|| tr!("cause.damaged"));
    }
    let names = NAME_PROPERTIES
        .map(|(color, property)| (color, tree[Tree::ROOT].property(property).map(String::from)));
    // A game that was begun elsewhere counts for nothing here.
    let table = Table::new(&NewGame { training: true, ..options.clone() }, Seat::One, 0);
    let mut session = resume(tree, State { table, undone }).ok_or_else(|| tr!("cause.damaged"))?;
    if session.table.computer().is_none() {
        for (color, name) in names {
            let seat = session.seat_of(color);
            session.table.players[seat as usize].name = name.unwrap_or_default();
        }
    } else if !session.awaits_person() {
        session.table.opener = Seat::Two;
    }
    Ok(session)
}
