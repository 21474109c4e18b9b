//! A stone that threatens to make one connection in two separate ways.

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::End;
use serde::{Deserialize, Serialize};

use super::groups_near;
use super::template::{Helpers, carrier_of};
use crate::edge_rows::EdgeRows;
use crate::links::{ColorLinks, short_step};
use crate::local::{Aim, Reach};
use crate::moment::with_stone;

/// The furthest group that a fork is looked for to.
const FURTHEST: usize = 4;
/// And the highest row from which one to the edge is.
const HIGHEST_ROW: usize = 5;
/// How many more steps a way between two stones may take than the straight one.
const DETOUR: usize = 4;

/// Two threats to join the same ends, of which the opponent can stop only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fork {
    /// Whose it is.
    pub color: Color,
    /// A stone of the group that it joins.
    pub from: Cell,
    /// What it joins that group to.
    pub to: End,
    /// The stone that would carry out each threat.
    pub threats: [Cell; 2],
    /// The empty cells that the whole connection needs.
    pub carrier: CellSet,
}

/// To join two stones, by the cells that lie little out of the way between them.
pub(super) fn aim_between(position: &Position, from: Cell, to: Cell) -> Aim {
    let longest = from.distance(to) + DETOUR;
    let is_on_the_way = |cell: &Cell| cell.distance(from) + cell.distance(to) <= longest;
    Aim { from, to: End::Cell(to), region: position.empty_cells().iter().filter(is_on_the_way).collect() }
}

/// The keys of two threats that have only `shared` cells in common, and the cells of the whole connection.
fn two_threats(position: &Position, aim: Aim, stone: Cell, shared: CellSet) -> Option<([Cell; 2], CellSet)> {
    let carrier = aim.moving_second(position).carrier()?;
    let threat = |blocked: CellSet| match (Aim { region: carrier - blocked, ..aim }).moving_first(position) {
        Reach::Joined { carrier, key: Some(key) } if !shared.contains(key) => Some((key, carrier - shared)),
        _ => None,
    };
    // Tries the way round each block beside the stone, until one leaves room for a second way.
    CellSet::from(stone).grown(&(carrier - shared)).iter().find_map(|block| {
        let (first, first_cells) = threat(block.into())?;
        let (second, _) = threat(first_cells)?;
        Some(([first, second], carrier))
    })
}

/// The fork by which a stone on `cell` joins a group that could have been cut off. The stone is plainly tied to
/// one end, and has its two threats towards the other.
pub(super) fn made_by(before: &ColorLinks, cell: Cell) -> Option<Fork> {
    let position = &before.position;
    let color = before.color;
    let after = with_stone(position, color, cell);
    let mut tied = vec![];
    let mut far = vec![];
    for group in groups_near(position, color, cell, FURTHEST) {
        let chain = before.chain(End::Cell(group));
        let steps =
            chain.iter().filter_map(|stone| Some((End::Cell(stone), short_step(position, stone, cell)?)));
        match steps.min_by_key(|(_, between)| between.len()) {
            Some(step) => tied.push(step),
            None => far.push(End::Cell(group)),
        }
    }
    for rows in EdgeRows::both(position, color) {
        match carrier_of(&after, rows, cell, CellSet::EMPTY, Helpers::None) {
            Some(template) => tied.push((End::Edge(rows.edge), template)),
            None if (2..=HIGHEST_ROW).contains(&rows.row_of(cell)) => far.push(End::Edge(rows.edge)),
            None => {}
        }
    }
    for far_end in far {
        for &(near_end, shared) in &tied {
            let aim = match (near_end, far_end) {
                (End::Cell(from), End::Cell(to)) => aim_between(position, from, to),
                (End::Cell(from), End::Edge(edge)) | (End::Edge(edge), End::Cell(from)) => {
                    EdgeRows::of(position, color, edge).aim_from(from)
                }
                _ => continue,
            };
            if !are_joined(before, aim)
                && let Some((threats, carrier)) = two_threats(&after, aim, cell, shared)
                && aim.moving_second(position) == Reach::Cut
            {
                return Some(Fork { color, from: aim.from, to: aim.to, threats, carrier });
            }
        }
    }
    None
}

/// Two groups that reach the same edge are as good as joined.
fn are_joined(links: &ColorLinks, aim: Aim) -> bool {
    let ends = [End::Cell(aim.from), aim.to];
    links.joins(ends) || (0..2).any(|edge| ends.iter().all(|&end| links.joins([end, End::Edge(edge)])))
}
