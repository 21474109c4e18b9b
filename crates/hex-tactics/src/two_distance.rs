use std::hint::select_unpredictable;

use hex_core::{Cell, CellSet, Color, Position, Size};

use crate::routes::cells_next_to_edge;

/// The grid has a wall all round, so that every cell has six neighbours.
const STRIDE: usize = Size::MAX_SIDE + 1;
/// A power of two above the walled grid's area, which lets a mask stand in for bounds checks.
const SLOTS: usize = 512;
const STEPS: [usize; 6] = [1, STRIDE, STRIDE - 1, SLOTS - 1, SLOTS - STRIDE, SLOTS - STRIDE + 1];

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
        let mut grid = [CLOSED; SLOTS];
        let mut is_stone = [false; SLOTS];
        for cell in empty.iter() {
            grid[slot(cell)] = UNREACHED;
        }
        for at in position.stones(color).iter().map(slot) {
            grid[at] = UNREACHED;
            is_stone[at] = true;
        }
        let from_edge =
            |edge| breadth_first_search(grid, &is_stone, cells_next_to_edge(position, color, edge, &empty));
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

/// A slot holds the first cell that has reached it, or one of these.
const UNREACHED: u16 = 0;
const CLOSED: u16 = u16::MAX;

#[inline]
fn slot(cell: Cell) -> usize {
    ((cell.row() + 1) * STRIDE + cell.col() + 1) % SLOTS
}

/// Breadth-first search in which a slot closes once two different empty cells have reached it. A
/// branch here would be unpredictable, so a slot is always written to both lists, and only then counted.
fn breadth_first_search(mut grid: [u16; SLOTS], is_stone: &[bool; SLOTS], touching: CellSet) -> [u8; SLOTS] {
    let mut distance = [TwoDistance::FAR; SLOTS];
    let mut queue = [0_u16; SLOTS];
    let mut stack = [0_u16; SLOTS];
    let mut head = 0;
    let mut tail = 0;
    for at in touching.iter().map(slot) {
        grid[at] = CLOSED;
        queue[tail] = at as u16;
        tail += 1;
    }
    let mut steps = 1;
    let mut layer_end = tail;
    while head < tail {
        let source = queue[head % SLOTS];
        distance[usize::from(source) % SLOTS] = steps;
        stack[0] = source;
        let mut pending = 1;
        while pending > 0 {
            pending -= 1;
            let from = usize::from(stack[pending % SLOTS]);
            for step in STEPS {
                let at = (from + step) % SLOTS;
                let before = grid[at];
                let is_first = before == UNREACHED;
                let is_new = (before != source) & (before != CLOSED);
                grid[at] = select_unpredictable(is_first | (before == source), source, CLOSED);
                queue[tail % SLOTS] = at as u16;
                stack[pending % SLOTS] = at as u16;
                tail += usize::from(is_new & !is_first & !is_stone[at]);
                pending += usize::from(is_new & is_stone[at]);
            }
        }
        head += 1;
        let ends_layer = head == layer_end;
        steps = select_unpredictable(ends_layer, (steps + 1).min(TwoDistance::FAR), steps);
        layer_end = select_unpredictable(ends_layer, tail, layer_end);
    }
    distance
}
