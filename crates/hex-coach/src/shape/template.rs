//! A stone that joins a group to its edge by a template.

use hex_core::{Cell, CellSet, Color, Position, Setup};
use hex_tactics::End;
use serde::{Deserialize, Serialize};

use super::{groups_near, is_loose};
use crate::edge_rows::EdgeRows;
use crate::links::{ColorLinks, short_step};
use crate::local::Aim;
use crate::moment::with_stone;
use crate::{Idea, Link};

/// The templates of higher rows fill half a board.
const HIGHEST_ROW: usize = 4;
/// A stone that is further from a group does not wait for it.
const OUTPOST_DISTANCE: usize = 5;

/// A stone that reaches its edge whatever the opponent does, through the cells in front of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Template {
    /// Whose it is.
    pub color: Color,
    /// The edge, as in [`End::Edge`].
    pub edge: usize,
    /// The template's stone.
    pub stone: Cell,
    /// That stone's row, counted from 1 on the edge.
    pub row: u8,
    /// A stone of the group that it serves.
    pub from: Cell,
    /// The empty cells that it needs, with those of a bridge to that group.
    pub carrier: CellSet,
}

/// Whether a template may use other chains of its colour that stand in it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Helpers {
    None,
    Allowed,
}

impl Template {
    /// The template that a stone on `stone` would give the group at `from`.
    pub(super) fn at(
        position: &Position,
        rows: EdgeRows,
        from: Cell,
        stone: Cell,
        helpers: Helpers,
    ) -> Option<Self> {
        let row = rows.row_of(stone);
        if row > rows.row_of(from) {
            return None;
        }
        let bridge = short_step(position, from, stone)?;
        let carrier =
            carrier_of(&with_stone(position, rows.color, stone), rows, stone, bridge, helpers)? | bridge;
        Some(Self { color: rows.color, edge: rows.edge, stone, row: row as u8, from, carrier })
    }

    pub(super) const fn lesson(&self) -> &'static str {
        match self.row {
            2 => "second-row",
            3 => "ziggurat",
            _ => "fourth-row",
        }
    }
}

/// The cells of a template for the stone on `stone`, which needs none of those `taken`.
pub(super) fn carrier_of(
    position: &Position,
    rows: EdgeRows,
    stone: Cell,
    taken: CellSet,
    helpers: Helpers,
) -> Option<CellSet> {
    let row = rows.row_of(stone);
    if !(2..=HIGHEST_ROW).contains(&row) {
        return None;
    }
    let own = position.stones(rows.color);
    let near = rows.cone(stone, row);
    let mut others = own - CellSet::from(stone).flooded(&own);
    if helpers == Helpers::Allowed {
        others = others - near;
    }
    let mut alone = *position;
    alone.set_up(&Setup { cleared: others, ..Setup::default() }).ok()?;
    let aim = Aim { from: stone, to: End::Edge(rows.edge), region: near - others - taken };
    aim.moving_second(&alone).carrier().filter(|carrier| !carrier.is_empty())
}

/// The template by which a stone on `cell` joins a group that could have been cut off.
pub(super) fn made_by(before: &ColorLinks, cell: Cell, helpers: Helpers) -> Option<Template> {
    let position = &before.position;
    for from in groups_near(position, before.color, cell, 2) {
        for rows in EdgeRows::both(position, before.color) {
            if let Some(template) = Template::at(position, rows, from, cell, helpers)
                && is_loose(before, from, rows.edge)
            {
                return Some(template);
            }
        }
    }
    None
}

/// The template of a stone on `cell` that stands by itself, ahead of a group that is making for that edge.
pub(super) fn outpost(before: &ColorLinks, cell: Cell, plain: Idea) -> Option<Template> {
    let position = &before.position;
    let after = with_stone(position, before.color, cell);
    for rows in EdgeRows::both(position, before.color) {
        let is_bound_there = match plain {
            Idea::Narrows([_, to], _) | Idea::Reaches(Link { ends: [_, to], .. }) => {
                to == End::Edge(rows.edge)
            }
            Idea::Prepares(_) | Idea::Gains(_) | Idea::Advances(_) => true,
            _ => false,
        };
        let row = rows.row_of(cell);
        let groups = groups_near(position, before.color, cell, OUTPOST_DISTANCE);
        let is_tied = |stone: Cell| before.joins([End::Cell(stone), End::Edge(rows.edge)]);
        if is_bound_there
            && row > 2
            && let Some(&from) = groups.iter().find(|&&stone| rows.row_of(stone) > row)
            && short_step(position, from, cell).is_none()
            && !is_tied(from)
            && !has_one_near(position, rows, cell)
            && let Some(carrier) = carrier_of(&after, rows, cell, CellSet::EMPTY, Helpers::None)
        {
            return Some(Template {
                color: rows.color,
                edge: rows.edge,
                stone: cell,
                row: row as u8,
                from,
                carrier,
            });
        }
    }
    None
}

/// Whether a stone on `cell`, or one within a bridge of it, has a template.
pub(super) fn has_one_near(position: &Position, rows: EdgeRows, cell: Cell) -> bool {
    let mut near = position.stones(rows.color).iter().filter(|stone| stone.distance(cell) <= 2);
    near.any(|stone| carrier_of(position, rows, stone, CellSet::EMPTY, Helpers::None).is_some())
}
