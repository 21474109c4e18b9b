//! The one thing to learn from a lost game that has no marked move, as when it was lost from the start.

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::winning_cells;

use crate::Turn;

/// So many blocks in a row are a habit, and so many steps that each touch the chain.
const HABIT: usize = 3;

/// What can be seen in the loser's moves without the engine. Each is a fact, and blames no one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeaway {
    /// This cell would have won at once.
    MissedWin(Cell),
    /// These stones, played in a row, each touched the opponent's latest.
    Chased(CellSet),
    /// The opponent took both of these cells, which were a bridge.
    LostBridge([Cell; 2]),
    /// The first stone was on the rim.
    BeganAtTheRim(Cell),
    /// These stones, played in a row, each touched one of the player's own.
    Crawled(CellSet),
    /// The opponent was simply quicker across.
    Outpaced,
    /// The game ended before the opponent had connected.
    Unfinished,
}

/// A stone of the loser's, with the position before it and the opponent's latest stone.
struct Step<'a> {
    before: &'a Position,
    last: Option<Cell>,
    cell: Cell,
}

impl Takeaway {
    /// `turns` are the loser's alone, and `end` is the last position.
    pub fn of(turns: &[Turn], end: &Position) -> Self {
        let steps: Vec<_> = turns
            .iter()
            .filter_map(|Turn { moment, mv }| {
                Some(Step { before: moment.position(), last: moment.last(), cell: mv.cell()? })
            })
            .collect();
        let missed_win = || steps.iter().find_map(|it| winning_cells(it.before, it.color()).iter().next());
        let chased = || longest_run(&steps, |it| it.last.is_some_and(|last| last.distance(it.cell) == 1));
        let crawled = || longest_run(&steps, |it| !it.own_neighbors(it.cell).is_empty());
        let at_the_rim = || steps.first().filter(|it| it.cell.neighbors(end.size()).count() < 6);
        (missed_win().map(Self::MissedWin))
            .or_else(|| chased().map(Self::Chased))
            .or_else(|| steps.iter().find_map(|it| it.lost_bridge(end)).map(Self::LostBridge))
            .or_else(|| at_the_rim().map(|it| Self::BeganAtTheRim(it.cell)))
            .or_else(|| crawled().map(Self::Crawled))
            .unwrap_or(if end.winner().is_some() { Self::Outpaced } else { Self::Unfinished })
    }

    /// The id of the lesson on it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Self::MissedWin(_) => "edges",
            Self::Chased(_) => "distance",
            Self::LostBridge(_) => "intrusion",
            Self::BeganAtTheRim(_) => "middle",
            Self::Crawled(_) => "wide",
            Self::Outpaced => "ahead",
            Self::Unfinished => "behind",
        }
    }

    /// The cells that it speaks of.
    pub fn cells(self) -> CellSet {
        match self {
            Self::MissedWin(cell) | Self::BeganAtTheRim(cell) => cell.into(),
            Self::Chased(cells) | Self::Crawled(cells) => cells,
            Self::LostBridge(cells) => cells.into_iter().collect(),
            Self::Outpaced | Self::Unfinished => CellSet::EMPTY,
        }
    }
}

fn longest_run(steps: &[Step], belongs: impl Fn(&Step) -> bool) -> Option<CellSet> {
    let run = steps.split(|step| !belongs(step)).max_by_key(|run| run.len())?;
    (run.len() >= HABIT).then(|| run.iter().map(|step| step.cell).collect())
}

impl Step<'_> {
    fn color(&self) -> Color {
        self.before.to_move()
    }

    fn own_neighbors(&self, cell: Cell) -> CellSet {
        cell.neighbors(self.before.size()).collect::<CellSet>() & self.before.stones(self.color())
    }

    /// The opponent had just entered a bridge, and got its other cell too.
    fn lost_bridge(&self, end: &Position) -> Option<[Cell; 2]> {
        let intrusion = self.last?;
        let is_lost = |&other: &Cell| {
            let ends = self.own_neighbors(intrusion) & self.own_neighbors(other);
            let is_cut = |stone| !(ends - CellSet::from(stone).flooded(&end.stones(self.color()))).is_empty();
            self.before.stone_at(other).is_none()
                && end.stone_at(other) == Some(self.color().opponent())
                && ends.iter().any(is_cut)
        };
        intrusion.neighbors(end.size()).find(is_lost).map(|other| [intrusion, other])
    }
}
