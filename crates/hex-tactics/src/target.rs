//! What a group can be asked to reach.

use std::fmt;
use std::str::FromStr;

use hex_core::{Cell, CellSet, Color, Size};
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

    /// The side across the board from it.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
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

impl Target {
    /// The side, if it is one.
    pub const fn side(self) -> Option<Side> {
        if let Self::Side(side) = self { Some(side) } else { None }
    }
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
    type Err = ParseTargetError;

    fn from_str(text: &str) -> Result<Self, ParseTargetError> {
        let mut sides = Color::BOTH.into_iter().flat_map(Side::of);
        match sides.find(|side| text.eq_ignore_ascii_case(side.name())) {
            Some(side) => Ok(Self::Side(side)),
            None => text.parse().map(Self::Stone).map_err(|_| ParseTargetError),
        }
    }
}

/// A text that names no [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell such as c3, or top, bottom, left or right")]
pub struct ParseTargetError;
