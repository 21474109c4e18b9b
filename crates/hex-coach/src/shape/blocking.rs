//! A stone that keeps a group of the opponent's from its edge.

use hex_core::{Cell, CellSet, Position};
use hex_tactics::End;

use super::laddering::{is_long, ladders_from};
use super::template::Helpers;
use super::{Shape, Template, groups_near};
use crate::edge_rows::EdgeRows;
use crate::moment::with_stone;
use crate::{Idea, Ladder};

/// A stone that is further from a group is not played against it, unless it is in the path of its ladder.
const FURTHEST: usize = 3;
/// From a higher row, no one stone makes a template.
const HIGHEST_ROW: usize = 6;

/// A stone, and the group and edge that it may be played against.
struct Block<'a> {
    before: &'a Position,
    after: &'a Position,
    cell: Cell,
    rows: EdgeRows,
    from: Cell,
}

/// What the mover's stone on `cell`, whose plain idea is `plain`, does to a group of the opponent's.
pub(super) fn made_by(position: &Position, cell: Cell, plain: Idea) -> Option<Shape> {
    let after = with_stone(position, position.to_move(), cell);
    for rows in EdgeRows::both(position, position.to_move().opponent()) {
        for from in groups_near(position, rows.color, cell, usize::MAX) {
            let block = Block { before: position, after: &after, cell, rows, from };
            if rows.row_of(from).max(rows.row_of(cell)) <= HIGHEST_ROW
                && let Some(shape) = block.shape(plain)
            {
                return Some(shape);
            }
        }
    }
    None
}

impl Block<'_> {
    fn shape(&self, plain: Idea) -> Option<Shape> {
        let aim = self.rows.aim_from(self.from);
        let is_stopped = || aim.moving_first(self.after).carrier().is_none();
        let mut ladders = ladders_from(self.before, self.rows, self.from);
        if let Some(ladder) = ladders.find(|ladder| ladder.carrier.contains(self.cell))
            && ladders_from(self.after, self.rows, self.from).all(|left| left.escape().is_none())
            && is_stopped()
        {
            return Some(Shape::StopsLadder(ladder));
        }
        if self.from.distance(self.cell) > FURTHEST
            || self.rows.row_of(self.cell) > self.rows.row_of(self.from)
        {
            return None;
        }
        let template = next_template(self.before, self.rows, self.from)?;
        if next_template(self.after, self.rows, self.from).is_some() {
            return None;
        }
        if is_stopped() {
            return Some(self.ladder_left().map_or(Shape::StopsTemplate(template), Shape::LeavesLadder));
        }
        // The group has a longer way, so the template is the point only of a stone that does nothing else.
        let edge = End::Edge(self.rows.edge);
        let is_only_a_block = matches!(plain, Idea::Cuts([_, to]) | Idea::Obstructs([_, to]) if to == edge);
        let was_loose = || aim.moving_second(self.before).carrier().is_none();
        (is_only_a_block && was_loose()).then_some(Shape::StopsTemplate(template))
    }

    /// The lowest ladder that the group can begin after the block, if none has an escape.
    fn ladder_left(&self) -> Option<Ladder> {
        let ladders: Vec<_> = ladders_from(self.after, self.rows, self.from).collect();
        if ladders.iter().any(|ladder| ladder.escape().is_some()) {
            return None;
        }
        let long = ladders.into_iter().filter(is_long);
        long.min_by_key(|ladder| ladder.row)
    }
}

/// The smallest template that one more stone would give the group at `from`.
pub(super) fn next_template(position: &Position, rows: EdgeRows, from: Cell) -> Option<Template> {
    let group = CellSet::from(from).flooded(&position.stones(rows.color));
    let empty = position.empty_cells();
    let templates = group.grown(&empty).grown(&empty).iter().filter_map(|key| {
        group.iter().find_map(|from| Template::at(position, rows, from, key, Helpers::None))
    });
    templates.min_by_key(|template| template.carrier.len())
}
