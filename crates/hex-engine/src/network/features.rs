//! The network's input: the board with a border, as seen by a mover who joins top and bottom.

use hex_core::{Cell, Color, Position};
use hex_tactics::TwoDistance;

/// The number of inputs for each cell. A byte of 255 stands for just under 1.
pub const PLANES: usize = 16;

// The first eight planes come in pairs, for a side's two edges, which a half turn exchanges.
// Each of these is followed by the same for the opponent.
/// Stones that are joined to an edge. The border counts as such stones.
const ANCHORED: usize = 0;
/// How near an empty cell is to an edge, by two-distance.
const NEARNESS: usize = 4;
const STONE: usize = 9;
/// How near an empty cell is to the side's best way across.
const ON_ROUTE: usize = 11;
/// How short that way is; the same in every cell.
const ROUTE_LENGTH: usize = 13;

const EMPTY: usize = 8;
/// How much shorter the mover's way is than the opponent's; the same in every cell.
const LEAD: usize = 15;

/// A position as the network sees it.
pub struct NetworkInput<'a> {
    pub(super) position: &'a Position,
    half_turn: bool,
    /// The number of columns, without the border.
    pub width: usize,
    /// The number of rows, without the border.
    pub height: usize,
}

impl<'a> NetworkInput<'a> {
    /// The view of `position`, turned by 180° if asked.
    pub fn new(position: &'a Position, half_turn: bool) -> Self {
        let mut width = position.size().width();
        let mut height = position.size().height();
        if position.to_move() == Color::White {
            std::mem::swap(&mut width, &mut height);
        }
        Self { position, half_turn, width, height }
    }

    fn coordinates(&self, cell: Cell) -> (usize, usize) {
        let cell = if self.position.to_move() == Color::Black { cell } else { cell.transposed() };
        let col = cell.col();
        let row = cell.row();
        if self.half_turn { (self.width - 1 - col, self.height - 1 - row) } else { (col, row) }
    }

    /// Where `cell` is among the outputs.
    pub fn index(&self, cell: Cell) -> usize {
        let (col, row) = self.coordinates(cell);
        row * self.width + col
    }

    /// The inputs, row by row, border included.
    pub fn planes(&self) -> Vec<[u8; PLANES]> {
        let position = self.position;
        let stride = self.width + 2;
        let mut grid = vec![[0; PLANES]; stride * (self.height + 2)];
        let slot = |cell| {
            let (col, row) = self.coordinates(cell);
            (row + 1) * stride + col + 1
        };
        let colors = [position.to_move(), position.to_move().opponent()];
        let distances = colors.map(|color| TwoDistance::of(position, color));
        let pair = |side: usize, edge: usize| 2 * side + (edge ^ usize::from(self.half_turn));

        let mut everywhere = [0; PLANES];
        let [own, theirs] = [0, 1].map(|side| distances[side].best());
        everywhere[ROUTE_LENGTH..][..2].copy_from_slice(&[own, theirs].map(|best| nearness(best - 2, 8)));
        everywhere[LEAD] = (128 + 20 * (i32::from(theirs) - i32::from(own)).clamp(-6, 6)) as u8;
        for row in 1..=self.height {
            grid[row * stride + 1..][..self.width].fill(everywhere);
        }

        for (side, color) in colors.into_iter().enumerate() {
            for cell in position.stones(color).iter() {
                grid[slot(cell)][STONE + side] = u8::MAX;
            }
            for (edge, stones) in position.anchored(color).into_iter().enumerate() {
                for cell in stones.iter() {
                    grid[slot(cell)][ANCHORED + pair(side, edge)] = u8::MAX;
                }
            }
        }
        for cell in position.empty_cells().iter() {
            let planes = &mut grid[slot(cell)];
            planes[EMPTY] = u8::MAX;
            for (side, distance) in distances.iter().enumerate() {
                let to_edges = distance.to_edges(cell);
                for (edge, steps) in to_edges.into_iter().enumerate() {
                    planes[NEARNESS + pair(side, edge)] = nearness(steps - 1, 6);
                }
                if !to_edges.contains(&TwoDistance::FAR) {
                    planes[ON_ROUTE + side] = nearness(distance.slack(cell), 2);
                }
            }
        }

        let mut border = |slot: usize, side: usize, edge: usize| {
            grid[slot][STONE + side] = u8::MAX;
            grid[slot][ANCHORED + 2 * side + edge] = u8::MAX;
        };
        for edge in 0..2 {
            for col in 1..=self.width {
                border(edge * (self.height + 1) * stride + col, 0, edge);
            }
            for row in 1..=self.height {
                border(row * stride + edge * (self.width + 1), 1, edge);
            }
        }
        grid
    }
}

/// 255 at no distance, half of that at `half`, and 0 out of reach.
#[inline]
fn nearness(distance: u8, half: u16) -> u8 {
    if distance + 2 >= TwoDistance::FAR { 0 } else { (255 * half / (half + u16::from(distance))) as u8 }
}
