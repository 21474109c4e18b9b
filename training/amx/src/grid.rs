//! Where a square board's cells are in a plane of rows. One slot of zeros between two lines of the
//! board is the border of both, so a tap is one offset for all cells.

use bytemuck::Zeroable;

use crate::row::Bf16Row;
use crate::tiles::HEIGHT;

pub const TAPS: usize = 7;

pub struct Grid {
    pub side: usize,
    /// For each slot, all ones if it is a cell. There is a whole number of tiles.
    pub masks: Vec<u32>,
}

impl Grid {
    pub fn new(side: usize) -> Self {
        let mut grid = Self { side, masks: vec![] };
        let mut masks = vec![0; (side * grid.stride() - 1).next_multiple_of(HEIGHT)];
        for slot in grid.cells() {
            masks[slot] = u32::MAX;
        }
        grid.masks = masks;
        grid
    }

    const fn stride(&self) -> usize {
        self.side + 1
    }

    pub const fn slots(&self) -> usize {
        self.masks.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.side).flat_map(|line| line * self.stride()..line * self.stride() + self.side)
    }

    /// Room for the slots, and a margin on both sides.
    pub fn plane(&self) -> Vec<Bf16Row> {
        vec![Bf16Row::zeroed(); self.slots() + 2 * self.stride()]
    }

    /// A plane's slots.
    pub fn inside<'a>(&self, plane: &'a [Bf16Row]) -> &'a [Bf16Row] {
        &plane[self.stride()..][..self.slots()]
    }

    pub fn inside_mut<'a>(&self, plane: &'a mut [Bf16Row]) -> &'a mut [Bf16Row] {
        &mut plane[self.stride()..][..self.slots()]
    }

    /// The rows of a plane that slot 0 reads, in reading order.
    pub const fn taps(&self) -> [usize; TAPS] {
        let stride = self.stride();
        [0, 1, stride - 1, stride, stride + 1, 2 * stride - 1, 2 * stride]
    }
}
