//! A game as SGF. The main line is what was played, so any Hex program reads it; private properties hold
//! the rest.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use hex_core::{Action, Color, Game, Move, Outcome, Rules, Tree};
use hex_progress::Merit;
use hex_table::{Clock, Seat, Table, TableState, Terms};
use serde::{Deserialize, Serialize};

use super::{GameInfo, LibraryGame, NamedAt, Origin, Players, UndoneJudgements, main_line};
use crate::document::{Unreadable, check_version};
use crate::{GameId, Preset, ProfileId};

const VERSION: u32 = 2;
pub(super) const VERSION_PROPERTY: &str = "HXV";
pub(super) const STATE_PROPERTY: &str = "HXS";
/// A shorter text is within every limit of the reader.
const SURELY_READABLE: usize = 500_000;

#[derive(Serialize, Deserialize)]
struct State {
    #[serde(rename = "table")]
    header: Header,
    /// The moves that Redo would bring back.
    undone: Vec<(Color, Move)>,
    #[serde(default, skip_serializing_if = "UndoneJudgements::is_empty")]
    undone_judgements: UndoneJudgements,
    /// In version 1: the undone moves are in the record, and begin with the end marker's next sibling.
    #[serde(rename = "goes_on", default, skip_serializing)]
    undone_are_in_record: bool,
    /// The result that the undone moves lead to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result_ahead: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    practice: Option<Practice>,
}

/// The position on the table, where that is not the end of a final game.
#[derive(Serialize, Deserialize)]
struct Practice {
    /// How many of the game's moves it begins with.
    shared: usize,
    moves: Vec<(Color, Move)>,
}

/// A [`GameInfo`], [`Terms`] and a [`TableState`], which describe the fields.
#[derive(Serialize, Deserialize)]
struct Header {
    id: GameId,
    players: Players,
    opener: Seat,
    preset: Preset,
    rules: Rules,
    training: bool,
    strict: bool,
    best_of: u8,
    earlier: Vec<(GameId, Seat)>,
    played_out: bool,
    abandoned: bool,
    seed: u64,
    #[serde(default)]
    origin: Origin,
    #[serde(default)]
    coach: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    helped: Option<Seat>,
    #[serde(default)]
    handicap: u8,
    #[serde(default)]
    clock: Option<Clock>,
    #[serde(default)]
    times: Vec<u32>,
    #[serde(default)]
    thinking: Duration,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    thinking_at_undo: BTreeMap<usize, Duration>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_guided: bool,
    #[serde(rename = "profile", default)]
    owner: ProfileId,
    #[serde(default = "Merit::least")]
    merit: Merit,
    #[serde(default)]
    ended: i64,
    #[serde(default, skip_serializing_if = "NamedAt::is_never")]
    named_at: NamedAt,
}

impl Header {
    fn of(LibraryGame { info, table, .. }: &LibraryGame, now: Duration) -> Self {
        let terms = table.terms();
        let state = table.state();
        Self {
            id: info.id.clone(),
            players: info.players.clone(),
            opener: table.seating().opener,
            preset: info.preset,
            rules: terms.rules,
            training: info.training,
            strict: terms.strict,
            best_of: terms.best_of,
            earlier: info.earlier.iter().cloned().zip(state.winners.iter().copied()).collect(),
            played_out: state.played_out,
            abandoned: state.abandoned,
            seed: info.seed,
            origin: info.origin,
            coach: info.coach,
            helped: info.helped,
            handicap: terms.handicap,
            clock: terms.clock,
            times: state.times.clone(),
            thinking: table.thinking(now),
            thinking_at_undo: state.thinking_at_undo.clone(),
            is_guided: info.is_guided,
            owner: info.owner,
            merit: info.merit,
            ended: info.ended,
            named_at: info.named_at,
        }
    }

    fn into_game(self, record: Tree, game: Game, undone_judgements: UndoneJudgements) -> LibraryGame {
        let Self { rules, strict, best_of, handicap, clock, .. } = self;
        let terms = Terms { rules, strict, best_of, handicap, clock };
        let (earlier, winners) = self.earlier.into_iter().unzip();
        let Self { times, thinking, thinking_at_undo, played_out, abandoned, .. } = self;
        let state = TableState { winners, times, thinking, thinking_at_undo, played_out, abandoned };
        let table = Table::resume(game, terms, self.players.seating(self.opener), state);
        let info = GameInfo {
            id: self.id,
            owner: self.owner,
            players: self.players,
            preset: self.preset,
            training: self.training,
            earlier,
            seed: self.seed,
            origin: self.origin,
            coach: self.coach,
            helped: self.helped,
            is_guided: self.is_guided,
            merit: self.merit,
            ended: self.ended,
            named_at: self.named_at,
        };
        LibraryGame { info, table, record, undone_judgements }
    }
}

impl Practice {
    fn of(table: &Table) -> Self {
        let moves = table.game().moves();
        let shared = moves.iter().zip(table.played().moves()).take_while(|(one, other)| one == other).count();
        Self { shared, moves: moves[shared..].into() }
    }

    /// Its bare line, which branches off that of the game that was `played`.
    fn line(&self, mut played: Game) -> Tree {
        played.seek(self.shared);
        let mut line = played.record();
        line.state_result(None);
        let mut node = line.end();
        for &(color, mv) in &self.moves {
            node = line.add(node, Action::Move(color, mv));
        }
        line
    }
}

fn moves_after_end_marker(record: &Tree) -> Vec<(Color, Move)> {
    let Some(parent) = record[record.end()].parent() else { return vec![] };
    let Some(&first) = record[parent].children().get(1) else { return vec![] };
    record.line_from(first).filter_map(|id| record[id].action().as_move()).collect()
}

impl LibraryGame {
    pub(crate) fn parse(text: &str) -> Result<Self, Unreadable> {
        let record = hex_records::read(text.as_bytes(), None).map_err(|_| Unreadable::Damaged)?;
        Self::from_own_record(&record.tree)
    }

    pub(crate) fn from_own_record(tree: &Tree) -> Result<Self, Unreadable> {
        let root = &tree[Tree::ROOT];
        check_version(root.property(VERSION_PROPERTY).and_then(|version| version.parse().ok()), VERSION)?;
        let state = root.property(STATE_PROPERTY).and_then(|state| ron::from_str(state).ok());
        let State { header, mut undone, undone_judgements, undone_are_in_record, result_ahead, practice } =
            state.ok_or(Unreadable::Damaged)?;
        let mut record = tree.clone();
        record[Tree::ROOT].set_property(VERSION_PROPERTY, None);
        record[Tree::ROOT].set_property(STATE_PROPERTY, None);
        if undone_are_in_record {
            undone = moves_after_end_marker(&record);
        }

        let rules = header.rules;
        let on_table = |mut line: Tree| {
            if result_ahead.is_some() {
                line.state_result(result_ahead);
            }
            main_line::with_redo(line, &undone, rules).ok_or(Unreadable::Damaged)
        };
        let played = main_line::bare(&record);
        let Some(practice) = practice else {
            return Ok(header.into_game(record, on_table(played)?, undone_judgements));
        };
        let played = Game::resume(played, rules).map_err(|_| Unreadable::Damaged)?;
        let mut game = header.into_game(record, played.clone(), undone_judgements);
        game.table.resume_practice(on_table(practice.line(played))?);
        Ok(game)
    }

    /// With the clocks as they stand at `now`. Refuses to give a text that could not be read again.
    pub(crate) fn to_text(&self, now: Duration) -> io::Result<String> {
        let game = self.table.game();
        let line = game.tree();
        let state = State {
            header: Header::of(self, now),
            undone: game.undone().collect(),
            undone_judgements: self.undone_judgements.clone(),
            undone_are_in_record: false,
            result_ahead: if game.cursor() == line.end() { None } else { line.outcome_at(line.end()) },
            practice: self.table.is_practice().then(|| Practice::of(&self.table)),
        };
        let mut tree = self.record.clone();
        tree[Tree::ROOT].set_property(VERSION_PROPERTY, Some(VERSION.to_string()));
        tree[Tree::ROOT].set_property(STATE_PROPERTY, Some(ron::to_string(&state).expect("plain data")));
        let text = hex_records::write_sgf(&tree);
        let is_readable = text.len() < SURELY_READABLE || hex_records::read(text.as_bytes(), None).is_ok();
        if is_readable { Ok(text) } else { Err(io::ErrorKind::FileTooLarge.into()) }
    }
}
