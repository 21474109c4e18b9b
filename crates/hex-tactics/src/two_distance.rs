use std::sync::LazyLock;

use hex_core::{Cell, CellSet, Color, Position, Size};

use crate::bits::{Bits, MAX_WORDS};
use crate::routes::cells_next_to_edge;

const SLOTS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// It is denser than a `CellSet`, so a union takes fewer instructions.
type Slots = Bits<MAX_WORDS>;

static NEIGHBORS: LazyLock<Vec<Slots>> = LazyLock::new(|| {
    let largest = Size::square(Size::MAX_SIDE).expect("it is a size");
    largest.cells().iter().map(|cell| slots_of(cell.neighbors(largest).collect())).collect()
});

/// How far each empty cell is from the edges of one colour, against resistance.
///
/// The opponent is taken to block the best way each time, so a cell is one further than its
/// *second* nearest neighbour. A bridge then costs no more than a solid link, while a gap of one
/// cell counts as a real weakness. Stones of the colour pass distance on for free.
#[derive(Clone, Debug)]
pub struct TwoDistance {
    from_edges: [[u8; SLOTS]; 2],
    best: u8,
}

impl TwoDistance {
    /// The distance of a cell that the opponent can keep from the edge, and of an occupied one.
    pub const FAR: u8 = 100;

    /// Measures `position` for `color`.
    pub fn of(position: &Position, color: Color) -> Self {
        let empty = position.empty_cells();
        let neighbors = neighbors_through_chains(position, color);
        let open = slots_of(empty);
        let from_edge = |edge| {
            breadth_first_search(
                &neighbors,
                open,
                slots_of(cells_next_to_edge(position, color, edge, &empty)),
            )
        };
        let from_edges = position.size().edges(color).map(from_edge);
        let best = from_edges[0].iter().zip(&from_edges[1]).map(|(near, far)| near + far).min();
        Self { from_edges, best: best.unwrap_or(2 * Self::FAR) }
    }

    /// The distances from `cell` to the two edges; 1 for a cell that touches the edge.
    #[inline]
    pub fn to_edges(&self, cell: Cell) -> [u8; 2] {
        [0, 1].map(|edge| self.from_edges[edge][slot(cell)])
    }

    /// The length of the best way from edge to edge; 2 when one stone completes it.
    pub const fn best(&self) -> u8 {
        self.best
    }

    /// How much longer than the best way the one through `cell` is.
    #[inline]
    pub fn slack(&self, cell: Cell) -> u8 {
        let [near, far] = self.to_edges(cell);
        near + far - self.best
    }
}

#[inline]
fn slot(cell: Cell) -> usize {
    cell.row() * Size::MAX_SIDE + cell.col()
}

#[inline]
fn slots_of(cells: CellSet) -> Slots {
    let mut words = [0; MAX_WORDS];
    for (row, bits) in cells.rows().enumerate() {
        let first = row * Size::MAX_SIDE;
        let shifted = u128::from(bits) << (first % 64);
        words[first / 64] |= shifted as u64;
        if let Some(next) = words.get_mut(first / 64 + 1) {
            *next |= (shifted >> 64) as u64;
        }
    }
    Bits(words)
}

/// For each empty cell, its neighbours and all that border a chain of `color` which it borders too.
fn neighbors_through_chains(position: &Position, color: Color) -> Vec<Slots> {
    let direct = &NEIGHBORS[..position.size().height() * Size::MAX_SIDE];
    let empty = slots_of(position.empty_cells());
    let mut neighbors = direct.to_vec();
    let stones = slots_of(position.stones(color));
    let mut left = stones;
    for first in stones.iter() {
        if !left.contains(first) {
            continue;
        }
        let mut around = direct[first];
        while around.intersects(left) {
            let new = around & left;
            left = left - new;
            around |= new.iter().map(|stone| direct[stone]).collect();
        }
        for cell in (around & empty).iter() {
            neighbors[cell] |= around;
        }
    }
    neighbors
}

/// A cell of `open` joins the next layer once two different cells have reached it.
fn breadth_first_search(neighbors: &[Slots], mut open: Slots, mut layer: Slots) -> [u8; SLOTS] {
    let mut distance = [TwoDistance::FAR; SLOTS];
    let mut once = Slots::EMPTY;
    let mut twice = Slots::EMPTY;
    for steps in 1..TwoDistance::FAR {
        for cell in layer.iter() {
            distance[cell] = steps;
            twice |= once & neighbors[cell];
            once |= neighbors[cell];
        }
        open = open - layer;
        layer = open & twice;
        if layer.is_empty() {
            break;
        }
    }
    distance
}
