//! A local question: whether a group reaches a side of the board, or another group.

use std::fmt;
use std::str::FromStr;

use hex_core::{Cell, CellSet, Color, Position, Size};
use serde::{Deserialize, Serialize};

/// A side of the board, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// Row 1.
    Top,
    /// The last row.
    Bottom,
    /// Column a.
    Left,
    /// The last column.
    Right,
}

impl Side {
    /// The two that `color` wants to join, in [`Size::edges`]' order.
    pub const fn of(color: Color) -> [Self; 2] {
        match color {
            Color::Black => [Self::Top, Self::Bottom],
            Color::White => [Self::Left, Self::Right],
        }
    }

    /// The cells along it.
    pub fn cells(self, size: Size) -> CellSet {
        match self {
            Self::Top => size.edges(Color::Black)[0],
            Self::Bottom => size.edges(Color::Black)[1],
            Self::Left => size.edges(Color::White)[0],
            Self::Right => size.edges(Color::White)[1],
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// What a group should reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// Another stone of its colour.
    Stone(Cell),
    /// Any cell along a side.
    Side(Side),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(cell) => cell.fmt(f),
            Self::Side(side) => f.write_str(side.name()),
        }
    }
}

impl FromStr for Target {
    type Err = LocalError;

    fn from_str(text: &str) -> Result<Self, LocalError> {
        let mut sides = Color::BOTH.into_iter().flat_map(Side::of);
        match sides.find(|side| text.eq_ignore_ascii_case(side.name())) {
            Some(side) => Ok(Self::Side(side)),
            None => text.parse().map(Self::Stone).map_err(|_| LocalError::NotATarget),
        }
    }
}

/// Why a local question cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LocalError {
    /// A text that names no target.
    #[error("expected a cell such as c3, or top, bottom, left or right")]
    NotATarget,
    /// A cell that the board does not have.
    #[error("{0} is off the {1} board")]
    OffBoard(Cell, Size),
    /// An empty cell.
    #[error("there is no stone on {0}")]
    NoStone(Cell),
    /// Stones of two colours.
    #[error("the stones on {0} and {1} differ in colour")]
    ColorsDiffer(Cell, Cell),
}

/// Whether a stone can be joined to a target by a chain of its colour. Only stones count: two groups
/// are not joined by touching the same edge. Whose turn it is, and who wins the game, make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalQuestion {
    pub(super) position: Position,
    pub(super) owner: Color,
    pub(super) from: Cell,
    pub(super) to: Target,
    /// The empty cells that may be used.
    pub(super) region: CellSet,
}

impl LocalQuestion {
    /// The question on the whole board.
    pub fn new(position: &Position, from: Cell, to: Target) -> Result<Self, LocalError> {
        let color_at = |cell: Cell| {
            if !position.size().contains(cell) {
                return Err(LocalError::OffBoard(cell, position.size()));
            }
            position.stone_at(cell).ok_or(LocalError::NoStone(cell))
        };
        let owner = color_at(from)?;
        if let Target::Stone(other) = to
            && color_at(other)? != owner
        {
            return Err(LocalError::ColorsDiffer(from, other));
        }
        Ok(Self { position: *position, owner, from, to, region: position.empty_cells() })
    }

    /// The same, as if the opponent had every empty cell outside `region`.
    #[must_use]
    pub fn within(self, region: CellSet) -> Self {
        Self { region: self.region & region, ..self }
    }

    /// The colour of the group.
    pub const fn owner(&self) -> Color {
        self.owner
    }

    /// The cells of which the group has to reach one.
    pub(super) fn goal(&self) -> CellSet {
        match self.to {
            Target::Stone(cell) => cell.into(),
            Target::Side(side) => side.cells(self.position.size()),
        }
    }
}
