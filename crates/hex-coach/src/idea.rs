//! What a move does.

use hex_core::{Cell, CellSet, Color, Move, Position};
use hex_tactics::{End, Routes, winning_cells};
use serde::{Deserialize, Serialize};

use crate::links::Web;
use crate::moment::with_stone;
use crate::{Intrusion, Moment};

/// The plainest true thing to say for a move. Each is a fact, but for the last three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
}

pub(crate) fn needs(position: &Position, color: Color) -> usize {
    Routes::of(position, color).map_or(usize::MAX, |routes| routes.length)
}

impl Idea {
    /// A must-play region that is larger tells a player little.
    pub(crate) const SMALL_REGION: usize = 8;

    /// What `mv` does at `moment`.
    pub fn of(moment: &Moment, mv: Move) -> Self {
        let position = moment.position();
        let (own, other) = (position.to_move(), position.to_move().opponent());
        let cell = match mv {
            Move::Swap(_) => return Self::Swaps,
            _ if moment.question.swap_pending() && position.occupied().is_empty() => return Self::Balances,
            Move::Place(cell) if position.empty_cells().contains(cell) => cell,
            _ => return Self::Opinion,
        };
        if winning_cells(position, own).contains(cell) {
            return Self::Wins;
        }
        let before = Web::of(position, own);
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
        let theirs = Web::of(position, other);
        let region = theirs.connections.must_play().filter(|region| region.contains(cell));
        (region.filter(|region| region.len() <= Self::SMALL_REGION).map(Self::Parries))
            .or_else(|| before.newly_joined(&after, cell).map(Self::Joins))
            .or_else(|| theirs.newly_joined(&theirs.with_stone(cell), cell).map(Self::Cuts))
            .unwrap_or_else(|| Self::in_the_race(position, cell))
    }

    fn in_the_race(position: &Position, cell: Cell) -> Self {
        let (own, other) = (position.to_move(), position.to_move().opponent());
        let after = with_stone(position, own, cell);
        // Any first stone shortens its route, which is no reason for one cell or another.
        let advances = needs(&after, own) < needs(position, own) && !position.stones(own).is_empty();
        match (advances, needs(&after, other) > needs(position, other)) {
            (true, true) => Self::Gains(needs(&after, own)),
            (true, false) => Self::Advances(needs(&after, own)),
            (false, true) => Self::Hinders(needs(&after, other)),
            (false, false) => Self::Opinion,
        }
    }

    /// The cells to draw with it.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Keeps(intrusion) => intrusion.link.carrier,
            Self::Secures(cells) | Self::Parries(cells) => *cells,
            _ => CellSet::EMPTY,
        }
    }
}

/// A hint, to be given in steps: the idea, the area, the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
