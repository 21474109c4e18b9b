//! A stone that pushes a ladder of its own colour, or escapes one.

use hex_core::{Cell, CellSet, Position};

use super::is_loose;
use crate::Ladder;
use crate::edge_rows::EdgeRows;
use crate::ladder::LadderStart;
use crate::links::ColorLinks;
use crate::local::Reach;
use crate::moment::with_stone;

/// A failing ladder that is shorter only runs into a corner, and is not what the attacker has in mind.
const FEWEST_RUNGS: usize = 4;

pub(super) fn is_long(ladder: &Ladder) -> bool {
    ladder.rungs().len() >= FEWEST_RUNGS
}

/// The ladders of which `cell` is the next push, from a group that can be cut off.
fn pushed_at(before: &ColorLinks, cell: Cell) -> impl Iterator<Item = Ladder> {
    let starts = LadderStart::all(&before.position, before.color).into_iter();
    let ladders = starts.filter(move |start| start.push == cell).filter_map(|it| it.read(&before.position));
    ladders.filter(|ladder| is_loose(before, ladder.from, ladder.edge))
}

/// The ladder with an escape that a stone on `cell` pushes.
pub(super) fn push(before: &ColorLinks, cell: Cell) -> Option<Ladder> {
    pushed_at(before, cell).find(|ladder| ladder.escape().is_some())
}

/// The ladder that a stone on `cell` pushes in vain: once it is blocked, the group is cut off from the edge.
pub(crate) fn failing_ladder(before: &ColorLinks, cell: Cell) -> Option<Ladder> {
    let after = with_stone(&before.position, before.color, cell);
    pushed_at(before, cell).filter(is_long).find(|ladder| {
        let aim = EdgeRows::of(&after, ladder.color, ladder.edge).aim_from(cell);
        let blocked = with_stone(&after, ladder.color.opponent(), ladder.block);
        ladder.escape().is_none() && aim.moving_first(&blocked) == Reach::Cut
    })
}

/// The ladder that a stone on `cell` escapes, from a group that had no other way to its edge.
pub(crate) fn escape(before: &ColorLinks, cell: Cell) -> Option<Ladder> {
    let position = &before.position;
    let after = with_stone(position, before.color, cell);
    let starts = LadderStart::all(&after, before.color).into_iter().filter(|it| it.path().contains(cell));
    let mut escaped = starts.filter(|start| start.from != cell).filter_map(|start| {
        let ladder = start.read(&after).filter(|ladder| ladder.escape() == Some(cell))?;
        let had_a_way = start.rows.aim_from(start.from).moving_first(position).carrier().is_some();
        (!had_a_way && is_loose(before, ladder.from, ladder.edge)).then_some(ladder)
    });
    escaped.next()
}

/// The ladders that the group at `from` could begin along an edge.
pub(super) fn ladders_from(position: &Position, rows: EdgeRows, from: Cell) -> impl Iterator<Item = Ladder> {
    let group = CellSet::from(from).flooded(&position.stones(rows.color));
    let starts = LadderStart::along(position, rows).into_iter();
    starts.filter(move |start| group.contains(start.from)).filter_map(|start| start.read(position))
}
