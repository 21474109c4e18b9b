use serde::{Deserialize, Serialize};

use crate::{Cell, Color, Size};

const ROOT_3: f32 = 1.732_050_8;

/// Cosines of 0°, 30°, … 330°, exact so that straight edges stay straight.
const COSINES: [f32; 12] = {
    let wide = ROOT_3 / 2.0;
    [1.0, wide, 0.5, 0.0, -0.5, -wide, -1.0, -wide, -0.5, 0.0, 0.5, wide]
};

/// How a board is turned. The default has level rows and `a1` at the upper left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orientation {
    /// Clockwise steps of 30°.
    pub turns: u8,
    /// Whether left and right are exchanged, before the turn.
    pub mirrored: bool,
}

/// Places a board on a plane: its middle at the origin, y downwards, and a cell's corners at
/// distance 1 from its centre.
///
/// ```
/// use hex_core::{Layout, Orientation, Size};
///
/// let layout = Layout::new(Size::STANDARD, Orientation::default());
/// let cell = "c7".parse()?;
/// assert_eq!(layout.cell_at(layout.center(cell)), Some(cell));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    orientation: Orientation,
}

impl Layout {
    /// The layout of a board of `size`.
    pub const fn new(size: Size, orientation: Orientation) -> Self {
        Self { size, orientation }
    }

    /// The point at a column and a row, which may be fractions or lie off the board.
    pub fn point(&self, col: f32, row: f32) -> [f32; 2] {
        let [mid_col, mid_row] = self.middle();
        let col = col - mid_col;
        let row = row - mid_row;
        let x = ROOT_3 * (col + row / 2.0) * self.flip();
        let y = 1.5 * row;
        let (cos, sin) = self.turn();
        [x * cos - y * sin, x * sin + y * cos]
    }

    /// The centre of a cell.
    pub fn center(&self, cell: Cell) -> [f32; 2] {
        self.point(cell.col() as f32, cell.row() as f32)
    }

    /// The cell that covers a point.
    pub fn cell_at(&self, [x, y]: [f32; 2]) -> Option<Cell> {
        let (cos, sin) = self.turn();
        let level_x = (x * cos + y * sin) * self.flip();
        let level_y = y * cos - x * sin;
        let [mid_col, mid_row] = self.middle();
        let col = level_x / ROOT_3 - level_y / 3.0 + mid_col;
        let row = level_y / 1.5 + mid_row;

        // Round in cube coordinates, then correct the one that moved furthest.
        let cube = [col, row, -col - row];
        let mut rounded = cube.map(f32::round);
        let moved = |axis: usize| (rounded[axis] - cube[axis]).abs();
        let worst = (0..3).max_by(|&a, &b| moved(a).total_cmp(&moved(b)))?;
        rounded[worst] -= rounded.iter().sum::<f32>();
        let [col, row, _] = rounded;
        let cell = Cell::new(col as usize, row as usize)?;
        (col >= 0.0 && row >= 0.0 && self.size.contains(cell)).then_some(cell)
    }

    /// The zigzags along the two edges of `color`, in [`Size::edges`]' order. Each runs from the
    /// middle of one corner cell's rim to the middle of the other's.
    pub fn edges(&self, color: Color) -> [Vec<[f32; 2]>; 2] {
        const THIRD: f32 = 1.0 / 3.0;
        let length = match color {
            Color::Black => self.size.width(),
            Color::White => self.size.height(),
        };
        let mut zigzag = vec![];
        for along in (0..length).map(|step| step as f32) {
            zigzag.extend([[along - THIRD, -THIRD], [along + THIRD, -2.0 * THIRD]]);
        }
        zigzag.push([length as f32 - 0.5, -0.5]);
        let near: Vec<_> = zigzag
            .into_iter()
            .map(|[along, across]| match color {
                Color::Black => self.point(along, across),
                Color::White => self.point(across, along),
            })
            .collect();
        let far = near.iter().map(|[x, y]| [-x, -y]).collect();
        [near, far]
    }

    fn middle(&self) -> [f32; 2] {
        [self.size.width(), self.size.height()].map(|side| (side - 1) as f32 / 2.0)
    }

    fn flip(&self) -> f32 {
        if self.orientation.mirrored { -1.0 } else { 1.0 }
    }

    fn turn(&self) -> (f32, f32) {
        let turns = usize::from(self.orientation.turns);
        (COSINES[turns % 12], COSINES[(turns + 9) % 12])
    }
}
