//! The connections that a player would name: bridges, edge templates and their small relatives.

use std::cell::OnceCell;

use hex_core::{Cell, CellSet, Color, Move, Position, Setup};
use hex_tactics::{Connections, End};
use serde::{Deserialize, Serialize};

use crate::moment::{with_stone, without_stone};

/// The fourth-row template has 19 cells. Larger carriers are not ones that a person sees.
const LARGEST_TO_EDGE: usize = 19;
const LARGEST_BETWEEN_STONES: usize = 5;
/// The search's time grows with the cube of the empty cells. A move is explained from this many, which is all of 13 × 13.
const MOST_CELLS: usize = 169;

/// Two ends that stay joined even if the opponent moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// Whose they are.
    pub color: Color,
    /// Each is an edge, or its chain's nearest stone. An edge comes second.
    pub ends: [End; 2],
    /// The empty cells that it needs.
    pub carrier: CellSet,
}

impl Link {
    /// Whether it is a choice of just two cells.
    pub fn is_bridge(&self) -> bool {
        self.carrier.len() == 2
    }

    /// If it is an edge template, the id of the lesson on those of its size.
    pub(crate) fn template_lesson(&self) -> Option<&'static str> {
        match (self.ends[1], self.carrier.len()) {
            (End::Cell(_), _) => None,
            (_, ..8) => Some("second-row"),
            (_, 8..12) => Some("ziggurat"),
            _ => Some("fourth-row"),
        }
    }
}

/// An opponent's stone in a link, which breaks it unless it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intrusion {
    /// The link as it was.
    pub link: Link,
    /// The opponent's stone.
    pub stone: Cell,
    /// A reply that keeps the ends joined.
    pub answer: Cell,
}

/// The cells that keep two stones together: none if they touch, and two if they make a bridge.
pub(crate) fn short_step(position: &Position, one: Cell, other: Cell) -> Option<CellSet> {
    let around = |cell: Cell| CellSet::from(cell).grown(&position.empty_cells());
    match one.distance(other) {
        1 => Some(CellSet::EMPTY),
        2 => Some(around(one) & around(other)).filter(|between| between.len() == 2),
        _ => None,
    }
}

/// One colour's connections in a position.
pub(crate) struct ColorLinks {
    pub position: Position,
    pub color: Color,
    pub connections: Connections,
    /// The cells that the connections may not use.
    left_out: CellSet,
}

impl ColorLinks {
    pub fn of(position: &Position, color: Color) -> Self {
        Self::leaving_out(position, color, CellSet::EMPTY)
    }

    fn leaving_out(position: &Position, color: Color, left_out: CellSet) -> Self {
        let mut walls = Setup::default();
        walls.stones[color.opponent()] = left_out & position.empty_cells();
        let mut walled = *position;
        walled.set_up(&walls).expect("empty cells are on the board");
        Self { position: *position, color, connections: Connections::of(&walled, color), left_out }
    }

    /// The same colour's connections in another position.
    pub fn in_position(&self, position: &Position) -> Self {
        Self::leaving_out(position, self.color, self.left_out)
    }

    pub fn with_stone(&self, cell: Cell) -> Self {
        self.in_position(&with_stone(&self.position, self.color, cell))
    }

    /// The stones that an end stands for.
    pub fn chain(&self, end: End) -> CellSet {
        let anchored = self.position.anchored(self.color);
        match end {
            End::Edge(edge) => anchored[edge],
            End::Cell(cell) => (anchored.into_iter().find(|stones| stones.contains(cell)))
                .unwrap_or_else(|| CellSet::from(cell).flooded(&self.position.stones(self.color))),
        }
    }

    /// Whether two ends are joined, solidly or virtually.
    pub fn joins(&self, [one, other]: [End; 2]) -> bool {
        one == other
            || !(self.chain(one) & self.chain(other)).is_empty()
            || self.connections.between(one, other).is_some()
    }

    /// An end as it looks from `cells`: the edge if they reach it, or else the nearest stone.
    pub fn seen_from(&self, end: End, cells: CellSet) -> End {
        if matches!(end, End::Edge(edge) if !(self.position.size().edges(self.color)[edge] & cells).is_empty())
        {
            return end;
        }
        let remoteness = |stone: &Cell| cells.iter().map(|cell| cell.distance(*stone)).sum::<usize>();
        self.chain(end).iter().min_by_key(remoteness).map_or(end, End::Cell)
    }

    /// The small links, the smallest first.
    pub fn links(&self) -> Vec<Link> {
        let named = self.connections.links().map(|(ends, connection)| {
            let carrier = connection.carrier();
            let mut ends = ends.map(|end| self.seen_from(end, carrier));
            ends.sort_by_key(|end| matches!(end, End::Edge(_)));
            Link { color: self.color, ends, carrier }
        });
        let largest = |link: &Link| match link.ends {
            [End::Cell(_), End::Cell(_)] => LARGEST_BETWEEN_STONES,
            [End::Cell(_), End::Edge(_)] => LARGEST_TO_EDGE,
            [End::Edge(_), _] => 0,
        };
        let mut links: Vec<_> = named.filter(|link| link.carrier.len() <= largest(link)).collect();
        links.sort_by_key(|link| link.carrier.len());
        links
    }

    /// The same, less those whose ends smaller ones join already.
    pub fn needed_links(&self) -> Vec<Link> {
        let mut groups: Vec<Vec<End>> = vec![];
        let identity = |end| match self
            .position
            .anchored(self.color)
            .iter()
            .position(|&it| !it.is_empty() && it == self.chain(end))
        {
            Some(edge) => End::Edge(edge),
            None => self.chain(end).iter().next().map_or(end, End::Cell),
        };
        let mut links = self.links();
        links.retain(|link| {
            let ends = link.ends.map(identity);
            let touched: Vec<_> =
                groups.extract_if(.., |group| ends.iter().any(|end| group.contains(end))).collect();
            let is_new = !touched.iter().any(|group| ends.iter().all(|end| group.contains(end)));
            groups.push(touched.into_iter().flatten().chain(ends).collect());
            is_new
        });
        links
    }

    /// The links that the opponent's `stone` has just put in doubt, the smallest first.
    pub fn intrusions(&self, stone: Cell) -> Vec<Intrusion> {
        if self.position.stone_at(stone) != Some(self.color.opponent()) {
            return vec![];
        }
        let earlier = self.in_position(&without_stone(&self.position, stone));
        let broken =
            earlier.links().into_iter().filter(|link| link.carrier.contains(stone) && !self.joins(link.ends));
        let answered = |link: Link| {
            let (answer, _) = earlier.connections.between(link.ends[0], link.ends[1])?.answer(stone)?;
            Some(Intrusion { link, stone, answer })
        };
        broken.filter_map(answered).collect()
    }

    /// Two ends that are apart here, and that a stone on `cell` joins. `after` has that stone.
    pub fn newly_joined(&self, after: &Self, cell: Cell) -> Option<[End; 2]> {
        let size = self.position.size();
        let own = |stone: &Cell| self.position.stone_at(*stone) == Some(self.color);
        let edges = (0..2).filter(|&edge| size.edges(self.color)[edge].contains(cell)).map(End::Edge);
        let linked = after.links().into_iter().filter_map(|link| match link.ends {
            [near, far] | [far, near] if near == End::Cell(cell) => Some(far),
            _ => None,
        });
        let mut ends: Vec<_> =
            cell.neighbors(size).filter(own).map(End::Cell).chain(linked).chain(edges).collect();
        ends.sort_by_key(|end| matches!(end, End::Edge(_)));
        let pairs = (0..ends.len()).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
        let mut pairs = pairs
            .map(|pair| pair.map(|index| ends[index]))
            .filter(|[first, _]| matches!(first, End::Cell(_)));
        pairs.find(|&pair| !self.joins(pair) && after.joins(pair))
    }
}

/// Both colours' connections in a position, each found when it is first needed.
pub(crate) struct BothLinks {
    pub position: Position,
    left_out: CellSet,
    own: OnceCell<ColorLinks>,
    theirs: OnceCell<ColorLinks>,
}

impl BothLinks {
    /// On a large board, only the connections around `moves` are found.
    pub fn around(position: &Position, moves: &[Option<Move>]) -> Self {
        let centres: Vec<Cell> = moves.iter().filter_map(|mv| mv.and_then(Move::cell)).collect();
        let mut cells = Vec::from(position.empty_cells());
        cells.sort_by_key(|cell| centres.iter().map(|centre| centre.distance(*cell)).min());
        let left_out = cells.into_iter().skip(MOST_CELLS).collect();
        Self { position: *position, left_out, own: OnceCell::new(), theirs: OnceCell::new() }
    }

    /// The mover's.
    pub fn own(&self) -> &ColorLinks {
        let color = self.position.to_move();
        self.own.get_or_init(|| ColorLinks::leaving_out(&self.position, color, self.left_out))
    }

    /// The opponent's.
    pub fn theirs(&self) -> &ColorLinks {
        let color = self.position.to_move().opponent();
        self.theirs.get_or_init(|| ColorLinks::leaving_out(&self.position, color, self.left_out))
    }
}
