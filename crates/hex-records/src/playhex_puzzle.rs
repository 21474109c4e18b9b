//! PlayHex's puzzles. The main line ends at the puzzle's position, and its answers are variations.

use hex_core::{Action, CellSet, Color, Move, NodeId, Position, Setup, Size, Tree};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::main_line::end_main_line_at;
use crate::playhex::{parse, parse_color};
use crate::sgf::parse_cell;
use crate::{Caveat, Damaged, ReadFault, Record};

/// PlayHex allows 512 moves, each with 512 letters.
const LONGEST_PUZZLE: usize = 2 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Puzzle {
    title: Option<String>,
    description: Option<String>,
    boardsize: usize,
    red_stones: Option<Cells>,
    blue_stones: Option<Cells>,
    disabled_cells: Option<Cells>,
    edge_connections: Option<Vec<IgnoredAny>>,
    player_color: PlayerColor,
    computer_plays_first: Option<bool>,
    #[serde(default)]
    tree: Answer,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Cells {
    Text(String),
    List(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum PlayerColor {
    Name(String),
    Index(usize),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Answer {
    #[serde(rename = "move")]
    cell: Option<String>,
    /// The reply to any move that is not listed.
    #[serde(rename = "else")]
    reply_to_others: Option<String>,
    message: Option<String>,
    result: Option<String>,
    children: Vec<Answer>,
    /// Exchanges that may be played at any time from here on.
    parallel: Vec<Answer>,
}

pub(crate) fn is_puzzle(object: &str) -> bool {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Stones {
        red_stones: Option<IgnoredAny>,
        blue_stones: Option<IgnoredAny>,
    }
    parse(object).is_ok_and(|stones: Stones| stones.red_stones.or(stones.blue_stones).is_some())
}

fn cell_set(cells: Option<&Cells>) -> Result<CellSet, ReadFault> {
    match cells {
        None => Ok(CellSet::EMPTY),
        Some(Cells::Text(text)) => text.replace(',', " ").split_whitespace().map(parse_cell).collect(),
        Some(Cells::List(names)) => names.iter().map(|name| parse_cell(name)).collect(),
    }
}

impl Puzzle {
    fn setup(&self) -> Result<Setup, ReadFault> {
        if !cell_set(self.disabled_cells.as_ref())?.is_empty() {
            return Err(ReadFault::PartOfBoard);
        }
        let player = match &self.player_color {
            PlayerColor::Name(name) => parse_color(name),
            PlayerColor::Index(index) => Color::BOTH.get(*index).copied(),
        };
        let player =
            player.ok_or_else(|| ReadFault::NotPlayHex("`playerColor` is not red or blue".into()))?;
        let mover = if self.computer_plays_first == Some(true) { player.opponent() } else { player };
        let mut setup = Setup { to_move: Some(mover), ..Setup::default() };
        setup.stones[Color::Black] = cell_set(self.red_stones.as_ref())?;
        setup.stones[Color::White] = cell_set(self.blue_stones.as_ref())?;
        Ok(setup)
    }
}

pub(crate) fn read(object: &str) -> Result<Record, Damaged> {
    if object.len() > LONGEST_PUZZLE {
        return Err(ReadFault::NotPlayHex("the puzzle is longer than 2 MB".into()).into());
    }
    let puzzle: Puzzle = parse(object)?;
    let size = Size::square(puzzle.boardsize).map_err(ReadFault::from)?;
    let (mut record, node) = Record::of_setup(size, puzzle.setup()?)?;
    if puzzle.edge_connections.is_some_and(|connections| !connections.is_empty()) {
        record.caveats.push(Caveat::passed_over("edgeConnections"));
    }
    let tree = &mut record.tree;
    tree[Tree::ROOT].set_property("GN", puzzle.title);
    let words: Vec<_> = puzzle.description.iter().chain(&puzzle.tree.message).cloned().collect();
    tree[node].set_property("C", (!words.is_empty()).then(|| words.join("\n\n")));

    let position = tree.position_at(node).map_err(ReadFault::IllegalSetup)?;
    let added = add_answers(tree, LineEnd { node, position, moves: 0 }, &puzzle.tree);
    end_main_line_at(tree, node);
    match added {
        Ok(()) => Ok(record),
        Err(fault) => Err(Damaged::new(fault.into(), record)),
    }
}

#[derive(Clone, Copy)]
struct LineEnd {
    node: NodeId,
    position: Position,
    moves: usize,
}

impl LineEnd {
    fn play(&mut self, tree: &mut Tree, mv: Move) -> Result<(), ReadFault> {
        let color = self.position.to_move();
        self.moves += 1;
        self.position
            .play(color, mv)
            .map_err(|cause| ReadFault::IllegalMove { number: self.moves, cause })?;
        self.node = tree.add(self.node, Action::Move(color, mv));
        Ok(())
    }
}

/// The JSON parser has limited the depth already.
fn add_answers(tree: &mut Tree, from: LineEnd, parent: &Answer) -> Result<(), ReadFault> {
    for answer in parent.children.iter().chain(&parent.parallel) {
        let mut end = from;
        if answer.reply_to_others.is_some() {
            // A pass stands for a move anywhere else.
            end.play(tree, Move::Pass)?;
        }
        if let Some(name) = answer.cell.as_ref().or(answer.reply_to_others.as_ref()) {
            end.play(tree, Move::Place(parse_cell(name)?))?;
            // PlayHex's verdict becomes a sign, which needs no language.
            let verdict = match answer.result.as_deref() {
                Some("solved") => Some("!"),
                Some("failed") => Some("?"),
                _ => None,
            };
            tree[end.node].set_property("C", answer.message.clone());
            tree[end.node].set_property("LB", verdict.map(|sign| format!("{name}:{sign}")));
        }
        add_answers(tree, end, answer)?;
    }
    Ok(())
}
