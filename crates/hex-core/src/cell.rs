use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Size;

/// A place on a board of up to 19 × 19, named by column letter and row number: `a1` to `s19`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell {
    pub(crate) row: u8,
    pub(crate) col: u8,
}

impl Cell {
    /// Column and row steps to the six neighbours, each one touching the next.
    pub const AROUND: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

    /// The cell at a column and a row counted from zero, if the largest board has it.
    #[inline]
    pub const fn new(col: usize, row: usize) -> Option<Self> {
        if col < Size::MAX_SIDE && row < Size::MAX_SIDE {
            Some(Self { row: row as u8, col: col as u8 })
        } else {
            None
        }
    }

    /// The column, counted from zero.
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The row, counted from zero.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The mirror image in the long diagonal.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    /// The cell that many columns and rows away, if the largest board has it.
    #[inline]
    pub fn offset(self, cols: i32, rows: i32) -> Option<Self> {
        Self::new(
            self.col().checked_add_signed(cols as isize)?,
            self.row().checked_add_signed(rows as isize)?,
        )
    }

    /// The cells that touch this one on a board of `size`.
    pub fn neighbors(self, size: Size) -> impl Iterator<Item = Self> {
        Self::AROUND
            .into_iter()
            .filter_map(move |(cols, rows)| self.offset(cols, rows))
            .filter(move |&cell| size.contains(cell))
    }

    /// The number of steps to `other` on an empty board.
    pub fn distance(self, other: Self) -> usize {
        let cols = self.col as isize - other.col as isize;
        let rows = self.row as isize - other.row as isize;
        (cols.unsigned_abs() + rows.unsigned_abs() + (cols + rows).unsigned_abs()) / 2
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.col), self.row + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no cell of the largest board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a cell: cells run from a1 to s19")]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row = text[1..].parse::<usize>().ok()?.checked_sub(1)?;
            Self::new(usize::from(letter.to_ascii_lowercase() - b'a'), row)
        };
        parse().ok_or_else(|| ParseCellError(text.chars().take(24).collect()))
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseCellError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

/// One value for each cell of the largest board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellMap<T>([[T; Size::MAX_SIDE]; Size::MAX_SIDE]);

impl<T: Copy> CellMap<T> {
    /// A map with `value` in every cell.
    pub const fn filled(value: T) -> Self {
        Self([[value; Size::MAX_SIDE]; Size::MAX_SIDE])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.row()][cell.col()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.row()][cell.col()]
    }
}
