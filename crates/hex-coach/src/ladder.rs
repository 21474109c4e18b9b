//! Plays a ladder out, and proves how it ends.

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::End;
use serde::{Deserialize, Serialize};

use crate::edge_rows::{EdgeRows, Heading, LADDER_ROWS};
use crate::links::short_step;
use crate::local::{Aim, Reach};
use crate::moment::{Moment, with_stone, without_stone};

/// A stone this many rows above a ladder can still be its escape.
const ESCAPE_ABOVE: usize = 2;

/// What decides a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LadderEnd {
    /// It connects, thanks to this stone of the attacker's.
    Escape(Cell),
    /// It runs into this stone of the defender's.
    Blocker(Cell),
    /// It runs into the side of the board.
    Side,
}

/// A chase along an edge, in which each push threatens to connect and is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// The attacker.
    pub color: Color,
    /// The edge that it runs along, as in [`End::Edge`].
    pub edge: usize,
    /// The row of the pushes, counted from 1 on the edge.
    pub row: u8,
    /// The attacker's stone that it starts from.
    pub from: Cell,
    /// The first push and the last.
    pub pushes: [Cell; 2],
    /// The block of the first push.
    pub block: Cell,
    /// What decides it.
    pub end: LadderEnd,
    /// The empty cells that an escaped ladder needs. A ladder that fails has none.
    pub carrier: CellSet,
}

impl Ladder {
    /// The ladders that `color` could begin or push on with its next stone, each with a proof of how it ends.
    /// One that fails does so in its own rows and around the stones that wait for it. A break may still connect.
    ///
    /// ```
    /// use hex_coach::{Ladder, LadderEnd};
    /// use hex_core::Color;
    ///
    /// let tree = hex_records::read(b"#9,b8a9h8b9", None)?.tree;
    /// let ladders = Ladder::all(&tree.position_at(tree.end())?, Color::Black);
    /// assert_eq!(ladders[0].end, LadderEnd::Escape("h8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(position: &Position, color: Color) -> Vec<Self> {
        LadderStart::all(position, color).iter().filter_map(|start| start.read(position)).collect()
    }

    /// Either colour's ladders, the nearest to the last stone first. That stone may be a push that has yet
    /// to be blocked.
    pub fn under_way(moment: &Moment) -> Vec<Self> {
        let position = moment.position();
        let mut ladders: Vec<_> =
            Color::BOTH.into_iter().flat_map(|color| Self::all(position, color)).collect();
        let Some((last, color)) = moment.last().and_then(|last| Some((last, position.stone_at(last)?)))
        else {
            return ladders;
        };
        let before = without_stone(position, last);
        let pushed = LadderStart::all(&before, color).into_iter().filter(|start| start.push == last);
        ladders.extend(pushed.filter_map(|start| start.read(&before)));
        ladders.sort_by_key(|ladder| ladder.pushes[0].distance(last));
        ladders
    }

    /// The stones of its rungs that `position` lacks, in the order of play.
    pub fn stones_to_come(&self, position: &Position) -> Vec<(Cell, Color)> {
        let stones = self
            .rungs()
            .into_iter()
            .flat_map(|[push, block]| [(push, self.color), (block, self.color.opponent())]);
        stones.filter(|&(cell, _)| position.stone_at(cell).is_none()).collect()
    }

    /// Each push with its block, in the order of play.
    pub fn rungs(&self) -> Vec<[Cell; 2]> {
        let [first, last] = self.pushes;
        let cols = (last.col() as i32 - first.col() as i32).signum();
        let rows = (last.row() as i32 - first.row() as i32).signum();
        let rung = |count: i32| {
            Some([first.offset(count * cols, count * rows)?, self.block.offset(count * cols, count * rows)?])
        };
        (0..=first.distance(last) as i32).map_while(rung).collect()
    }

    /// The stone that makes it connect, if one does.
    pub const fn escape(&self) -> Option<Cell> {
        if let LadderEnd::Escape(stone) = self.end { Some(stone) } else { None }
    }

    /// The cells of its rungs and of its carrier.
    pub fn cells(&self) -> CellSet {
        self.rungs().into_iter().flatten().collect::<CellSet>() | self.carrier
    }

    /// The id of the lesson that teaches its kind.
    pub const fn lesson(&self) -> &'static str {
        match (self.row, self.end) {
            (3.., _) => "high-ladder",
            (_, LadderEnd::Escape(_)) => "escape",
            _ => "ladder",
        }
    }
}

/// Where a ladder could begin, before anything is proven of it.
#[derive(Clone, Copy)]
pub(crate) struct LadderStart {
    pub rows: EdgeRows,
    heading: Heading,
    pub from: Cell,
    pub push: Cell,
    block: Cell,
    /// The two cells between `from` and `push`, if those are a bridge apart.
    bridge: CellSet,
}

impl LadderStart {
    pub fn all(position: &Position, color: Color) -> Vec<Self> {
        EdgeRows::both(position, color).into_iter().flat_map(|rows| Self::along(position, rows)).collect()
    }

    pub fn along(position: &Position, rows: EdgeRows) -> Vec<Self> {
        let cells = (rows.up_to(LADDER_ROWS) - rows.up_to(1)) & position.empty_cells();
        let mut starts = vec![];
        for heading in rows.headings() {
            starts.extend(cells.iter().filter_map(|push| Self::at(position, rows, heading, push)));
        }
        starts
    }

    /// A push has the defender under it on one side, and threatens to step down on the other.
    fn at(position: &Position, rows: EdgeRows, heading: Heading, push: Cell) -> Option<Self> {
        let empty = position.empty_cells();
        let block = rows.step(push, heading.down).filter(|&block| empty.contains(block))?;
        let behind = rows.step(push, heading.down_behind())?;
        if position.stone_at(behind) != Some(rows.color.opponent()) {
            return None;
        }
        let loose = position.stones(rows.color) - position.anchored(rows.color)[rows.edge];
        let start = |from: Cell| {
            let bridge = short_step(position, from, push)?;
            let is_behind = rows.row_of(from) >= rows.row_of(push) && rows.lead(heading, push, from) <= 0;
            is_behind.then_some(Self { rows, heading, from, push, block, bridge })
        };
        loose.iter().filter_map(start).min_by_key(|start| start.bridge.len())
    }

    fn row(&self) -> usize {
        self.rows.row_of(self.push)
    }

    /// The cells ahead in which a stone has a say in how it ends.
    pub fn path(&self) -> CellSet {
        let is_ahead = |&cell: &Cell| {
            let rows_above = self.rows.row_of(cell).saturating_sub(self.row()) as i32;
            self.rows.lead(self.heading, self.push, cell) > rows_above
        };
        self.rows.up_to(self.row() + ESCAPE_ABOVE).iter().filter(is_ahead).collect()
    }

    /// The attacker's stones that wait in its path.
    fn waiting(&self, position: &Position) -> CellSet {
        let own = position.stones(self.rows.color);
        (self.path() & own) - CellSet::from(self.from).flooded(&own)
    }

    /// Its own rows, and the room that the waiting stones need.
    fn region(&self, position: &Position) -> CellSet {
        let path = self.path();
        let near_a_stone = self.waiting(position).grown(&path).grown(&path);
        let row_above = self.rows.up_to(self.row() + 1) & near_a_stone;
        let beside_a_stone = self.waiting(position).grown(&path);
        let under = self.rows.up_to(self.row() - 1).iter();
        let under: CellSet =
            under.filter(|&cell| self.rows.lead(self.heading, self.push, cell) >= -1).collect();
        (self.rows.up_to(self.row()) & path) | row_above | beside_a_stone | under
    }

    /// Whether the push connects, within `region`.
    fn reach(&self, position: &Position, region: CellSet) -> Reach {
        let pushed = with_stone(position, self.rows.color, self.push);
        Aim { from: self.push, to: End::Edge(self.rows.edge), region: region - self.bridge }
            .moving_second(&pushed)
    }

    /// Whether the push would connect if it were not blocked.
    fn is_a_threat(&self, position: &Position) -> bool {
        let unblocked = with_stone(position, self.rows.color, self.block);
        let below = self.rows.up_to(self.row() - 1) & self.region(position);
        self.reach(&unblocked, below).carrier().is_some()
    }

    /// None if it is no ladder after all, or if the proof takes too long.
    pub fn read(&self, position: &Position) -> Option<Ladder> {
        let course = self.course();
        let is_free = |rung: &&[Cell; 2]| rung.iter().all(|&cell| position.stone_at(cell).is_none());
        let [last, _] = *course.iter().take_while(is_free).last()?;
        if last == self.push || !self.is_a_threat(position) {
            return None;
        }
        let region = self.region(position);
        let mut ladder = Ladder {
            color: self.rows.color,
            edge: self.rows.edge,
            row: self.row() as u8,
            from: self.from,
            pushes: [self.push, last],
            block: self.block,
            end: LadderEnd::Side,
            carrier: CellSet::EMPTY,
        };
        match self.reach(position, region) {
            Reach::Unknown => return None,
            Reach::Cut => {
                let defenders = position.stones(self.rows.color.opponent());
                let blocker = course.into_iter().flatten().find(|&cell| defenders.contains(cell));
                ladder.end = blocker.map_or(LadderEnd::Side, LadderEnd::Blocker);
            }
            Reach::Joined { carrier, .. } => {
                let escape = self.escape(position, region, carrier)?;
                let is_short_of_it = |rung: &[Cell; 2]| self.rows.lead(self.heading, rung[0], escape) >= 2;
                ladder.pushes[1] = ladder.rungs().into_iter().take_while(is_short_of_it).last()?[0];
                ladder.end = LadderEnd::Escape(escape);
                ladder.carrier = carrier | self.bridge | self.push.into();
            }
        }
        Some(ladder)
    }

    /// Each push with its block, up to the side of the board, whatever stands there.
    fn course(&self) -> Vec<[Cell; 2]> {
        let pushes = std::iter::successors(Some(self.push), |&push| self.rows.step(push, self.heading.along));
        pushes.map_while(|push| Some([push, self.rows.step(push, self.heading.down)?])).collect()
    }

    /// The nearest waiting stone without which the ladder fails.
    fn escape(&self, position: &Position, region: CellSet, carrier: CellSet) -> Option<Cell> {
        let waiting = self.waiting(position);
        let lead = |stone: &Cell| self.rows.lead(self.heading, self.push, *stone);
        let mut used = Vec::from(carrier.grown(&waiting).flooded(&waiting));
        used.sort_by_key(lead);
        used.into_iter().find(|&stone| self.reach(&without_stone(position, stone), region) == Reach::Cut)
    }
}
