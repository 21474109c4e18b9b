use std::array;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// One more than a board needs, so that the rows fill whole vector registers.
const ROWS: usize = Size::MAX_SIDE + 1;

/// A set of cells, a bit each. `|`, `&` and `-` are union, intersection and difference.
///
/// ```
/// use hex_core::{CellSet, Color, Size};
///
/// let [[top, _], [left, _]] = Color::BOTH.map(|color| Size::STANDARD.edges(color));
/// assert_eq!(top & left, CellSet::from("a1".parse::<hex_core::Cell>()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Cell>", into = "Vec<Cell>")]
pub struct CellSet([u32; ROWS]);

impl CellSet {
    /// The set with no cell.
    pub const EMPTY: Self = Self([0; ROWS]);

    #[inline]
    pub(crate) fn rectangle(cols: Range<usize>, rows: Range<usize>) -> Self {
        let bits = (1 << cols.end) - (1 << cols.start);
        Self(array::from_fn(|row| if rows.contains(&row) { bits } else { 0 }))
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.col & 1 == 1
    }

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.col;
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.row()] &= !(1 << cell.col);
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether the set has no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// The cells, row by row.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut rows = self.0;
        let mut row = 0;
        std::iter::from_fn(move || {
            while *rows.get(row)? == 0 {
                row += 1;
            }
            let col = rows[row].trailing_zeros() as u8;
            rows[row] &= rows[row] - 1;
            Some(Cell { row: row as u8, col })
        })
    }

    /// Each row that a board can have, with a bit for each column. The first column is the lowest bit.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = u32> {
        self.0[..Size::MAX_SIDE].iter().copied()
    }

    /// The cells of `within` that are in this set or touch it.
    #[inline]
    #[must_use]
    pub fn grown(&self, within: &Self) -> Self {
        let mut padded = [0; ROWS + 2];
        padded[1..=ROWS].copy_from_slice(&self.0);
        Self(array::from_fn(|row| {
            let above = padded[row];
            let here = padded[row + 1];
            let below = padded[row + 2];
            (above | here | below | (above | here) >> 1 | (here | below) << 1) & within.0[row]
        }))
    }

    /// The cells of `within` that a path inside `within` joins to a cell of this set.
    #[inline]
    #[must_use]
    pub fn flooded(&self, within: &Self) -> Self {
        let mut reached = *self & *within;
        loop {
            let next = reached.grown(within);
            if (next - reached).is_empty() {
                return reached;
            }
            reached = next;
        }
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl From<Vec<Cell>> for CellSet {
    fn from(cells: Vec<Cell>) -> Self {
        Self::from_iter(cells)
    }
}

impl From<CellSet> for Vec<Cell> {
    fn from(set: CellSet) -> Self {
        set.iter().collect()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
