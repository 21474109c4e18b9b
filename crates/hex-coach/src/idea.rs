//! What a move does.

use hex_core::{Cell, CellSet, Color, Move, Position};
use hex_tactics::{End, Routes, winning_cells};
use serde::{Deserialize, Serialize};

use crate::links::{BothLinks, ColorLinks};
use crate::{Intrusion, Link, Moment, Shape};

/// The plainest true thing to say for a move. Each is a fact, but for `Swaps`, `Balances` and `Opinion`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// It completes the chain.
    Wins,
    /// It stops a win in one.
    Blocks,
    /// It answers an intrusion.
    Keeps(Intrusion),
    /// It joins the edges by a connection that nothing can break, with this carrier.
    Secures(CellSet),
    /// It is among these cells, outside which every move loses.
    Parries(CellSet),
    /// It joins two of the mover's ends.
    Joins([End; 2]),
    /// It takes the cell where the opponent would join two ends.
    Cuts([End; 2]),
    /// It leaves the mover this many stones to go, one fewer, and lengthens the opponent's route.
    Gains(usize),
    /// It lengthens the opponent's route to this many stones.
    Hinders(usize),
    /// It leaves the mover this many stones to go, one fewer.
    Advances(usize),
    /// It takes over a strong first move.
    Swaps,
    /// It is an opening that the opponent would neither like to swap nor to leave.
    Balances,
    /// The engine likes it, and nothing simpler says why.
    Opinion,
    /// It threatens to join the edges for good, with a stone on this cell.
    Prepares(Cell),
    /// It makes this link, to another stone or to an edge.
    Reaches(Link),
    /// It leaves this many stones missing between two of the mover's ends, one fewer.
    Narrows([End; 2], usize),
    /// It stands on a shortest way between two of the opponent's ends.
    Obstructs([End; 2]),
    /// It breaks this link of the opponent's, unless it is answered.
    Intrudes(Link),
    /// It is the mover's first stone, in the middle third of the board.
    TakesTheMiddle,
    /// It makes this shape, or stops the opponent's.
    Shape(Shape),
}

pub(crate) fn stones_needed(position: &Position, color: Color) -> usize {
    Routes::of(position, color).map_or(usize::MAX, |routes| routes.length)
}

impl Idea {
    /// A must-play region that is larger tells a player little.
    pub(crate) const SMALL_REGION: usize = 8;

    /// What `mv` does at `moment`.
    pub fn of(moment: &Moment, mv: Move) -> Self {
        let links = BothLinks::around(moment.position(), &[Some(mv)]);
        let plain = Self::plain_with(&links, moment, mv);
        plain.shape_behind(&links, mv).map_or(plain, Self::Shape)
    }

    /// The same, but never a [`Shape`].
    pub fn plain(moment: &Moment, mv: Move) -> Self {
        Self::plain_with(&BothLinks::around(moment.position(), &[Some(mv)]), moment, mv)
    }

    /// The shape that says more of `mv` than this, its plain idea.
    pub(crate) fn shape_behind(self, links: &BothLinks, mv: Move) -> Option<Shape> {
        let cell = mv.cell().filter(|&cell| links.position.empty_cells().contains(cell))?;
        match self {
            Self::Wins | Self::Blocks | Self::Keeps(_) | Self::Balances => None,
            _ => Shape::of(links.own(), cell, self),
        }
    }

    pub(crate) fn plain_with(links: &BothLinks, moment: &Moment, mv: Move) -> Self {
        let position = moment.position();
        let own = position.to_move();
        let other = position.to_move().opponent();
        let cell = match mv {
            Move::Swap(_) => return Self::Swaps,
            _ if moment.question.swap_pending() && position.occupied().is_empty() => return Self::Balances,
            Move::Place(cell) if position.empty_cells().contains(cell) => cell,
            _ => return Self::Opinion,
        };
        if winning_cells(position, own).contains(cell) {
            return Self::Wins;
        }
        let before = links.own();
        let after = before.with_stone(cell);
        let intrusions = moment.last().map(|stone| before.intrusions(stone)).unwrap_or_default();
        let keeps =
            |intrusion: &Intrusion| intrusion.link.carrier.contains(cell) && after.joins(intrusion.link.ends);
        if let Some(intrusion) = intrusions.into_iter().find(keeps) {
            return Self::Keeps(Intrusion { answer: cell, ..intrusion });
        }
        if winning_cells(position, other).contains(cell) {
            return Self::Blocks;
        }
        if let Some(across) = after.connections.across() {
            return Self::Secures(across.carrier());
        }
        let theirs = links.theirs();
        if let Some(region) = theirs.connections.must_play()
            && region.contains(cell)
            && region.len() <= Self::SMALL_REGION
        {
            return Self::Parries(region);
        }
        before
            .newly_joined(&after, cell)
            .map(Self::Joins)
            .or_else(|| theirs.newly_joined(&theirs.with_stone(cell), cell).map(Self::Cuts))
            .or_else(|| Self::of_quiet_move(cell, before, &after, theirs))
            .unwrap_or(Self::Opinion)
    }

    /// The idea of a move that answers no threat. `before` and `after` are the mover's links around the stone.
    fn of_quiet_move(
        cell: Cell,
        before: &ColorLinks,
        after: &ColorLinks,
        theirs: &ColorLinks,
    ) -> Option<Self> {
        let position = &before.position;
        let size = before.position.size();
        let is_first = position.stones(before.color).is_empty();
        let is_central = |place: usize, side: usize| (side / 3..side - side / 3).contains(&place);
        if is_first && is_central(cell.col(), size.width()) && is_central(cell.row(), size.height()) {
            return Some(Self::TakesTheMiddle);
        }
        let [own, other] = [before.color, theirs.color].map(|color| stones_needed(&after.position, color));
        // Any first stone shortens its route, which is no reason for one cell or another.
        let advances = own < stones_needed(position, before.color) && !is_first;
        let hinders = other > stones_needed(position, theirs.color);
        let threat = || after.connections.threats().next()?.key().map(Self::Prepares);
        let link = || after.links().into_iter().find(|link| link.ends.contains(&End::Cell(cell)));
        let new_link =
            || link().filter(|link| after.chain(End::Cell(cell)).len() == 1 || !before.joins(link.ends));
        let gap = || {
            let own = before.gap_through(cell).filter(|gap| gap.width > 1);
            let narrows = own.map(|gap| (gap.width, Self::Narrows(gap.ends, gap.width - 1)));
            let obstructs = theirs.gap_through(cell).map(|gap| (gap.width, Self::Obstructs(gap.ends)));
            narrows.into_iter().chain(obstructs).min_by_key(|(width, _)| *width).map(|(_, idea)| idea)
        };
        let intrusion = || theirs.in_position(&after.position).intrusions(cell).first().map(|it| it.link);
        if advances && hinders {
            return Some(Self::Gains(own));
        }
        if let Some(threat) = threat()
            && before.connections.must_play().is_none()
        {
            return Some(threat);
        }
        if hinders {
            return Some(Self::Hinders(other));
        }
        if advances && let Some(link) = new_link() {
            return Some(Self::Reaches(link));
        }
        gap()
            .or_else(|| intrusion().map(Self::Intrudes))
            .or_else(|| new_link().map(Self::Reaches))
            .or_else(|| advances.then_some(Self::Advances(own)))
    }

    /// The cells to draw with it.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Keeps(intrusion) => intrusion.link.carrier,
            Self::Secures(cells) | Self::Parries(cells) => *cells,
            Self::Reaches(link) | Self::Intrudes(link) => link.carrier,
            Self::Prepares(cell) => (*cell).into(),
            Self::Shape(shape) => shape.cells(),
            _ => CellSet::EMPTY,
        }
    }
}

/// A hint, to be given in steps: the idea, the area, the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// What the move does.
    pub idea: Idea,
    /// Some empty cells, with the move's among them.
    pub area: CellSet,
    /// The move.
    pub mv: Move,
    /// Whether it is proven to win.
    pub wins: bool,
}

impl Advice {
    pub(crate) fn new(moment: &Moment, mv: Move, wins: bool) -> Self {
        let position = moment.position();
        // Around a neighbour, so that the middle of the area does not give the move away.
        let around =
            |cell: Cell| CellSet::from(cell).grown(&position.size().cells()) & position.empty_cells();
        let area =
            mv.cell().and_then(|cell| cell.neighbors(position.size()).map(around).max_by_key(CellSet::len));
        Self { idea: Idea::of(moment, mv), area: area.unwrap_or_default(), mv, wins }
    }
}
