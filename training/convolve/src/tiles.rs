//! A batch of square boards, cut into tiles of two cells by two.

use std::array::from_fn;

use crate::vector::{Group, LANES, Lanes, prefetch};

/// A tile, with the cells that it reads.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub board: usize,
    area: usize,
    /// Four by four, counted within the board. One that is off the board is `area`.
    around: &'a [[usize; 4]; 4],
}

impl Tile<'_> {
    /// Half a group of the `N` by `N` cells around the tile's middle. A cell has `groups` in `cells`.
    #[inline(always)]
    pub fn read<const N: usize>(
        &self,
        (cells, groups): (&[Group], usize),
        group: usize,
        half: usize,
    ) -> [[Lanes; N]; N] {
        static OFF_BOARD: Group = Group([0; LANES]);
        let board = &cells[self.board * self.area * groups..][..self.area * groups];
        if half == 0 {
            for cell in [1, 2].map(|row| self.around[row][1]) {
                let next_board = ((self.board + 1) * self.area + cell) * groups + group;
                prefetch(cells, next_board);
                prefetch(cells, next_board + groups);
            }
        }
        let margin = 2 - N / 2;
        let mut read = [[Lanes::default(); N]; N];
        for (lanes, around) in read.iter_mut().zip(&self.around[margin..]) {
            for (lanes, cell) in lanes.iter_mut().zip(&around[margin..]) {
                *lanes = board.get(cell * groups + group).unwrap_or(&OFF_BOARD).half(half);
            }
        }
        read
    }

    /// One of the tile's own cells, counted within the batch, if it is on the board.
    #[inline(always)]
    pub fn cell(&self, row: usize, col: usize) -> Option<usize> {
        let cell = self.around[row + 1][col + 1];
        (cell < self.area).then_some(self.board * self.area + cell)
    }
}

pub struct Tiling {
    area: usize,
    boards: usize,
    of_one_board: Vec<[[usize; 4]; 4]>,
}

impl Tiling {
    pub fn new(side: usize, boards: usize) -> Self {
        let area = side * side;
        let line = |padded: usize| padded.checked_sub(1).filter(|&line| line < side);
        let cell = |row, col| line(row).zip(line(col)).map_or(area, |(row, col)| row * side + col);
        let corners = (0..side).step_by(2).flat_map(|row| (0..side).step_by(2).map(move |col| (row, col)));
        let around = |(row, col)| from_fn(|down| from_fn(|across| cell(row + down, col + across)));
        Self { area, boards, of_one_board: corners.map(around).collect() }
    }

    /// Visits all tiles, `N` at a time. The last batch is made up with tiles that lie off the board.
    #[inline(always)]
    pub fn for_each_batch<const N: usize>(&self, mut visit: impl FnMut(&[Tile; N])) {
        const NOWHERE: Tile = Tile { board: 0, area: 0, around: &[[0; 4]; 4] };
        let mut batch = [NOWHERE; N];
        let mut filled = 0;
        for board in 0..self.boards {
            for around in &self.of_one_board {
                batch[filled] = Tile { board, area: self.area, around };
                filled = (filled + 1) % N;
                if filled == 0 {
                    visit(&batch);
                }
            }
        }
        if filled > 0 {
            batch[filled..].fill(NOWHERE);
            visit(&batch);
        }
    }
}
