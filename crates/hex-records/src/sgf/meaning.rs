//! From SGF's nodes to a checked Hex record.

use std::cell::LazyCell;

use hex_core::{
    Action, Cell, CellSet, Color, Ending, Move, NodeId, Outcome, Position, Property, Setup, Size, Swap, Tree,
};

use super::Dialect;
use super::syntax::RawNode;
use crate::error::FaultAt;
use crate::marks::MOST_ARROWS;
use crate::{Caveat, ReadFault, Record};

/// Where a line of the record has got to.
#[derive(Clone, Copy)]
struct LineEnd {
    node: NodeId,
    position: Position,
    moves: usize,
}

/// Cuts each line off before a node that is wrong. Returns the record and the first such fault.
pub(super) fn interpret(
    mut nodes: Vec<RawNode>,
    dialect: Dialect,
    takes_go: bool,
) -> Result<(Record, Option<FaultAt>), ReadFault> {
    let size = values_of(&nodes, "SZ").next().map_or(Ok(Size::STANDARD), str::parse);
    let other_size = values_of(&nodes, "SZ").find(|other| other.parse() != size);
    let mut caveats = Vec::from_iter(other_size.map(|other| Caveat::passed_over(&format!("SZ[{other}]"))));
    if nodes.iter().any(|node| values_of(std::slice::from_ref(node), "AR").count() > MOST_ARROWS) {
        caveats.push(Caveat::TooManyArrows);
    }
    let any_result =
        values_of(&nodes, "RE").find(|text| !names_no_winner(text)).map(|text| format!("RE[{text}]"));
    let root = nodes.first_mut().ok_or(ReadFault::Empty)?;
    let result = read_header(&mut root.properties, dialect, takes_go)?;
    let mut tree = Tree::new(size?);
    let mut line_end = Some(LineEnd { node: Tree::ROOT, position: Position::new(tree.size()), moves: 0 });
    let mut forks: Vec<(usize, Option<LineEnd>)> = vec![];
    let mut first_fault = None;
    for index in 0..nodes.len() {
        if let Some(parent) = nodes[index].parent.filter(|parent| parent + 1 != index) {
            while forks.pop_if(|(fork, _)| *fork != parent).is_some() {}
            line_end = forks.last().map_or(line_end, |(_, line_end)| *line_end);
        }
        let properties = std::mem::take(&mut nodes[index].properties);
        let next_mover = || next_mover(&nodes, index, dialect);
        if let Some(end) = &mut line_end
            && let Err(fault) = add_node(&mut tree, end, properties, index == 0, dialect, next_mover)
        {
            line_end = None;
            first_fault = first_fault.or(Some((fault, nodes[index].offset)));
        }
        if nodes[index].children > 1 {
            forks.push((index, line_end));
        }
    }
    let mut record = Record { caveats, ..tree.into() };
    match (result, any_result) {
        (Some(result), _) => record.state_result(result),
        (None, Some(text)) => record.pass_over_result(&text),
        (None, None) => {}
    }
    Ok((record, first_fault))
}

fn values_of<'a>(nodes: &'a [RawNode], name: &'a str) -> impl Iterator<Item = &'a str> {
    let properties =
        nodes.iter().flat_map(|node| &node.properties).filter(move |property| property.name == name);
    properties.flat_map(|property| &property.values).map(|value| value.trim())
}

/// Takes out the root properties that the tree itself stands for, and returns the stated result.
fn read_header(
    properties: &mut Vec<Property>,
    dialect: Dialect,
    takes_go: bool,
) -> Result<Option<Outcome>, ReadFault> {
    let value = |name: &str| properties.iter().find(|p| p.name == name).map(|p| p.values[0].trim());
    match value("GM") {
        Some("11") => {}
        Some("1") | None if takes_go => {}
        None if dialect != Dialect::Go => {}
        other => return Err(ReadFault::OtherGame(game_name(other.unwrap_or("1")))),
    }
    let result = value("RE").and_then(parse_result);
    properties.retain(|p| {
        !(["FF", "GM", "SZ", "CA"].contains(&p.name.as_str()) || p.name == "RE" && result.is_some())
    });
    Ok(result)
}

fn game_name(number: &str) -> String {
    let name = match number {
        "1" => "Go",
        "2" => "Othello",
        "3" => "chess",
        "4" => "Gomoku",
        "6" => "backgammon",
        "21" => "TwixT",
        _ => "another game",
    };
    format!("{name} (GM[{}])", number.chars().take(8).collect::<String>().escape_debug())
}

fn parse_color(text: &str) -> Option<Color> {
    match text.trim().to_ascii_lowercase().as_str() {
        "b" | "black" | "1" => Some(Color::Black),
        "w" | "white" | "2" => Some(Color::White),
        _ => None,
    }
}

/// Whether a result says that the game has no winner, or none that is known.
pub(crate) fn names_no_winner(result: &str) -> bool {
    ["", "?", "*", "0", "void", "draw", "unknown"].iter().any(|word| result.eq_ignore_ascii_case(word))
}

pub(crate) fn parse_result(text: &str) -> Option<Outcome> {
    let (winner, cause) = text.split_once('+').unwrap_or((text, ""));
    let ending = match cause.trim().chars().next().map(|c| c.to_ascii_uppercase()) {
        Some('R') => Ending::Resignation,
        Some('F') => Ending::Forfeit,
        Some('T') => Ending::Time,
        _ => Ending::Unstated,
    };
    Some(Outcome::new(parse_color(winner)?, ending))
}

pub(crate) fn parse_cell(text: &str) -> Result<Cell, ReadFault> {
    let cell = match *text.trim().as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(usize::from(col - b'a'), usize::from(row - b'a')),
        _ => text.trim().parse().ok(),
    };
    cell.ok_or_else(|| ReadFault::unexpected("a cell from a1 to s19", text))
}

/// Each value is a cell, or two corners of a block of cells.
pub(crate) fn parse_cells(values: &[impl AsRef<str>]) -> Result<CellSet, ReadFault> {
    let mut cells = CellSet::EMPTY;
    for value in values.iter().map(AsRef::as_ref).filter(|value| !value.is_empty()) {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let first = parse_cell(first)?;
        let last = parse_cell(last)?;
        for row in first.row().min(last.row())..=first.row().max(last.row()) {
            let cols = first.col().min(last.col())..=first.col().max(last.col());
            cells |= cols.filter_map(|col| Cell::new(col, row)).collect();
        }
    }
    Ok(cells)
}

/// What a value costs to hold and to draw: a block counts as its cells.
pub(super) fn weight(name: &str, value: &str) -> usize {
    let area = || {
        let (first, last) = value.split_once(':')?;
        let first = parse_cell(first).ok()?;
        let last = parse_cell(last).ok()?;
        Some((first.col().abs_diff(last.col()) + 1) * (first.row().abs_diff(last.row()) + 1))
    };
    if matches!(name, "AB" | "AW" | "AE" | "TR" | "SQ" | "CR" | "MA" | "SL") {
        area().unwrap_or(1)
    } else {
        1
    }
}

fn parse_move(property: &Property, dialect: Dialect) -> Option<Result<(Color, Move), ReadFault>> {
    let tagged = match property.name.as_str() {
        "B" => Color::Black,
        "W" => Color::White,
        _ => return None,
    };
    let color = if dialect == Dialect::LittleGolem { tagged.opponent() } else { tagged };
    let mv = only_value(property).and_then(|text| match text.trim() {
        // Go programs write a pass as "tt", a point outside a 19 × 19 board.
        "" | "tt" => Ok(Move::Pass),
        text => text.parse().or_else(|_| parse_cell(text).map(Move::Place)),
    });
    Some(mv.map(|mv| (color, mv)))
}

/// In `B[a1][b2]` the second value has lost its property.
fn only_value(property: &Property) -> Result<&str, ReadFault> {
    match property.values.get(1) {
        Some(further) => Err(ReadFault::unexpected("a property such as B[e5]", &format!("[{further}]"))),
        None => Ok(&property.values[0]),
    }
}

/// The colour that next takes a turn on the main line below a node.
fn next_mover(nodes: &[RawNode], index: usize, dialect: Dialect) -> Option<Color> {
    let line = (index + 1..nodes.len()).take_while(|&at| nodes[at].parent == Some(at - 1));
    let mut moves = line.flat_map(|at| &nodes[at].properties).filter_map(|p| parse_move(p, dialect)?.ok());
    moves.next().filter(|(color, mv)| mv.concession(*color).is_none()).map(|(color, _)| color)
}

/// An SGF node may hold a set-up and a move; each gets a node of its own.
fn add_node(
    tree: &mut Tree,
    line_end: &mut LineEnd,
    properties: Vec<Property>,
    is_root: bool,
    dialect: Dialect,
    next_mover: impl Fn() -> Option<Color>,
) -> Result<(), ReadFault> {
    let mut setup = Setup::default();
    let mut moves = vec![];
    let mut remarks = vec![];
    for property in properties {
        match (property.name.as_str(), parse_move(&property, dialect)) {
            (_, Some(mv)) => moves.push(mv?),
            ("AB", _) => setup.stones[Color::Black] |= parse_cells(&property.values)?,
            ("AW", _) => setup.stones[Color::White] |= parse_cells(&property.values)?,
            ("AE", _) => setup.cleared |= parse_cells(&property.values)?,
            ("PL", _) => {
                let text = only_value(&property)?;
                setup.to_move = Some(parse_color(text).ok_or_else(|| ReadFault::unexpected("B or W", text))?);
            }
            // They mean nothing past the root, and at the start of a variation they would begin a game.
            ("FF" | "GM", _) => {}
            _ => remarks.push(property),
        }
    }
    let parent = line_end.node;
    let next_mover = LazyCell::new(next_mover);
    if setup != Setup::default() {
        line_end.position.set_up(&setup).map_err(ReadFault::IllegalSetup)?;
        line_end.node = tree.add(line_end.node, Action::Setup(Box::new(setup)));
    }
    for (color, mut mv) in moves {
        // Old files write swap-pieces for a swap of sides; the next colour gives them away.
        if mv == Move::Swap(Swap::Pieces) && *next_mover == Some(color) {
            mv = Move::Swap(Swap::Sides);
        }
        line_end.moves += 1;
        line_end
            .position
            .play(color, mv)
            .map_err(|cause| ReadFault::IllegalMove { number: line_end.moves, cause })?;
        line_end.node = tree.add(line_end.node, Action::Move(color, mv));
    }
    if line_end.node == parent && !is_root {
        line_end.node = tree.add(parent, Action::None);
    }
    let holder = if is_root { Tree::ROOT } else { line_end.node };
    for property in remarks {
        tree[holder].add_property(property);
    }
    Ok(())
}
