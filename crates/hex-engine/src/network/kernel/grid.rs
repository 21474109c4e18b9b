//! Where a board's cells are in a buffer of activations.

/// A board with a border of one cell.
#[derive(Default)]
pub(in crate::network) struct Grid {
    width: usize,
    height: usize,
    cells: Vec<usize>,
    tiles: Vec<Tile>,
}

/// Two cells by two, which the vector kernels compute together.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// The first slot of the four by four that it reads.
    pub corner: usize,
    /// How many of its columns and rows are on the board.
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        let stride = width + 2;
        let cells = (1..=height).flat_map(|row| (1..=width).map(move |col| row * stride + col));
        let tiles = (0..height).step_by(2).flat_map(|row| {
            (0..width).step_by(2).map(move |col| Tile {
                corner: row * stride + col,
                columns: (width - col).min(2),
                rows: (height - row).min(2),
            })
        });
        Self { width, height, cells: cells.collect(), tiles: tiles.collect() }
    }

    pub const fn shape(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// With a row and a slot to spare, for the tiles that hang over an odd side.
    pub const fn slots(&self) -> usize {
        self.stride() * (self.height + 3) + 1
    }

    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    pub(super) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(super) const fn stride(&self) -> usize {
        self.width + 2
    }
}
