use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Color};

/// A board's columns and rows, each from 1 to 19.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
pub struct Size {
    width: u8,
    height: u8,
}

/// A board size that cannot be read, or is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a board size: each side must be from 1 to 19")]
pub struct SizeError(String);

impl SizeError {
    /// The start of what was given as a size.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = 19;

    /// 11 × 11, which every format assumes when it names no size.
    pub const STANDARD: Self = Self { width: 11, height: 11 };

    /// A board of `width` columns and `height` rows.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError(format!("{width}x{height}")))
        }
    }

    /// A board with equal sides.
    pub fn square(side: usize) -> Result<Self, SizeError> {
        Self::new(side, side)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether both sides are equal, as a swap needs.
    pub const fn is_square(self) -> bool {
        self.width == self.height
    }

    /// Whether the board has this cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.col < self.width && cell.row < self.height
    }

    /// Every cell of the board.
    pub fn cells(self) -> CellSet {
        CellSet::rectangle(0..self.width(), 0..self.height())
    }

    /// The cells along each of the two edges of `color`; the edge through `a1` comes first.
    pub fn edges(self, color: Color) -> [CellSet; 2] {
        let width = self.width();
        let height = self.height();
        match color {
            Color::Black => [0, height - 1].map(|row| CellSet::rectangle(0..width, row..row + 1)),
            Color::White => [0, width - 1].map(|col| CellSet::rectangle(col..col + 1, 0..height)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Reads `11`, or columns and rows as `7x6`, `7×6` or `7:6`.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
        let parse = || Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok();
        parse().ok_or_else(|| SizeError(text.chars().take(24).collect()))
    }
}

impl TryFrom<(usize, usize)> for Size {
    type Error = SizeError;

    fn try_from((width, height): (usize, usize)) -> Result<Self, SizeError> {
        Self::new(width, height)
    }
}

impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.width(), size.height())
    }
}
