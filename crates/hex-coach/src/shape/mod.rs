//! The shapes that a strong player reads: templates, ladders, escapes and forks.
//!
//! The local solver proves each, and a shape is named only for a stone that makes it or spoils it.

mod blocking;
mod fork;
mod laddering;
mod template;

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::End;
use serde::{Deserialize, Serialize};

use crate::edge_rows::EdgeRows;
use crate::links::ColorLinks;
use crate::local::Reach;
use crate::{Idea, Ladder};
pub use fork::Fork;
pub(crate) use laddering::{escape, failing_ladder};
use template::Helpers;
pub use template::Template;

/// What a stone does in a local fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// It joins a group to its edge by this template.
    Template(Template),
    /// It makes two threats, and only one can be stopped.
    Fork(Fork),
    /// It is the escape of this ladder, which failed without it.
    Escape(Ladder),
    /// It is the first push of this ladder, which has an escape.
    Push(Ladder),
    /// It stops this ladder of the opponent's, which had an escape.
    StopsLadder(Ladder),
    /// It takes the last template away from a group of the opponent's, and this ladder, which is left, has no escape.
    LeavesLadder(Ladder),
    /// It spoils this template, which one more stone would have given a group of the opponent's. No other is left.
    StopsTemplate(Template),
    /// It has this template by itself, so that the group behind it only has to reach the stone.
    Outpost(Template),
}

impl Shape {
    /// The shape that is the point of a stone on `cell`, whose plain idea is `plain`. `before` are its owner's links.
    pub(crate) fn of(before: &ColorLinks, cell: Cell, plain: Idea) -> Option<Self> {
        let position = &before.position;
        if let Some(template) = template::made_by(before, cell, Helpers::None) {
            // That it decides the game says more.
            let is_decisive = matches!(plain, Idea::Secures(_));
            return (!is_decisive).then_some(Self::Template(template));
        }
        let helped = || match plain {
            Idea::Joins([_, End::Edge(_)]) => template::made_by(before, cell, Helpers::Allowed),
            _ => None,
        };
        let joining = laddering::push(before, cell)
            .map(Self::Push)
            .or_else(|| fork::made_by(before, cell).map(Self::Fork))
            .or_else(|| helped().map(Self::Template))
            .or_else(|| laddering::escape(before, cell).map(Self::Escape));
        // A stone between two others is there for them, whatever else it keeps from an edge.
        let is_between = matches!(plain, Idea::Joins(_) | Idea::Cuts([_, End::Cell(_)]) | Idea::Secures(_));
        if joining.is_some() || is_between {
            return joining;
        }
        blocking::made_by(position, cell, plain)
            .or_else(|| template::outpost(before, cell, plain).map(Self::Outpost))
    }

    /// Whose group it is about.
    pub const fn color(&self) -> Color {
        match self {
            Self::Template(template) | Self::StopsTemplate(template) | Self::Outpost(template) => {
                template.color
            }
            Self::Fork(fork) => fork.color,
            Self::Escape(ladder)
            | Self::Push(ladder)
            | Self::StopsLadder(ladder)
            | Self::LeavesLadder(ladder) => ladder.color,
        }
    }

    /// Whose stone makes it.
    pub const fn maker(&self) -> Color {
        match self {
            Self::StopsLadder(_) | Self::LeavesLadder(_) | Self::StopsTemplate(_) => self.color().opponent(),
            _ => self.color(),
        }
    }

    /// A stone of the group that it is about, and what the group is to be joined to.
    pub const fn ends(&self) -> (Cell, End) {
        match self {
            Self::Template(template) | Self::StopsTemplate(template) | Self::Outpost(template) => {
                (template.from, End::Edge(template.edge))
            }
            Self::Fork(fork) => (fork.from, fork.to),
            Self::Escape(ladder)
            | Self::Push(ladder)
            | Self::StopsLadder(ladder)
            | Self::LeavesLadder(ladder) => (ladder.from, End::Edge(ladder.edge)),
        }
    }

    /// Whether the same is not achieved in `other`, where some other stone has been played.
    pub(crate) fn is_missing_from(&self, other: &Position) -> bool {
        let (from, to) = self.ends();
        if other.stone_at(from).is_none() {
            return true;
        }
        let rows = match to {
            End::Edge(edge) => EdgeRows::of(other, self.color(), edge),
            End::Cell(stone) => {
                return fork::aim_between(other, from, stone).moving_second(other) == Reach::Cut;
            }
        };
        let is_loose = || rows.is_loose(other, from);
        let has_escape =
            || laddering::ladders_from(other, rows, from).any(|ladder| ladder.escape().is_some());
        match self {
            Self::Template(_) | Self::Fork(_) | Self::Push(_) => is_loose(),
            Self::Outpost(template) => {
                !template::has_one_near(other, rows, template.stone)
                    && rows.aim_from(from).moving_second(other).carrier().is_none()
            }
            Self::Escape(_) => !has_escape() && is_loose(),
            Self::StopsLadder(_) => has_escape(),
            Self::LeavesLadder(_) | Self::StopsTemplate(_) => {
                blocking::next_template(other, rows, from).is_some()
            }
        }
    }

    /// Whether a stone on `cell` takes part in the same fight.
    pub(crate) fn is_near(&self, cell: Cell) -> bool {
        let (from, _) = self.ends();
        from.distance(cell) <= 2 || self.cells().iter().any(|part| part.distance(cell) <= 1)
    }

    /// The empty cells that it needs, or for a ladder that fails, those that it runs through.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Template(template) | Self::StopsTemplate(template) | Self::Outpost(template) => {
                template.carrier
            }
            Self::Fork(fork) => fork.carrier,
            Self::Escape(ladder)
            | Self::Push(ladder)
            | Self::StopsLadder(ladder)
            | Self::LeavesLadder(ladder) => ladder.cells(),
        }
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(&self) -> &'static str {
        match self {
            Self::Template(template) | Self::StopsTemplate(template) | Self::Outpost(template) => {
                template.lesson()
            }
            Self::Fork(_) => "fork",
            Self::Escape(ladder)
            | Self::Push(ladder)
            | Self::StopsLadder(ladder)
            | Self::LeavesLadder(ladder) => ladder.lesson(),
        }
    }
}

/// The chains of `color` within `distance` of `cell`, each by its nearest stone, the nearest first.
fn groups_near(position: &Position, color: Color, cell: Cell, distance: usize) -> Vec<Cell> {
    let mut stones = position.stones(color) - cell.into();
    let mut groups = vec![];
    while let Some(stone) = stones.iter().min_by_key(|stone| stone.distance(cell))
        && stone.distance(cell) <= distance
    {
        groups.push(stone);
        stones = stones - CellSet::from(stone).flooded(&stones);
    }
    groups
}

/// Whether the opponent, moving first, can keep the stone from that edge.
fn is_loose(links: &ColorLinks, stone: Cell, edge: usize) -> bool {
    let rows = EdgeRows::of(&links.position, links.color, edge);
    !links.joins([End::Cell(stone), End::Edge(edge)]) && rows.is_loose(&links.position, stone)
}
