//! Who sits where.

use hex_core::Color;
use serde::{Deserialize, Serialize};

/// A place at the table. It is not a colour: a swap of sides exchanges the seats' colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Where a seat's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this device.
    Local,
    Computer,
    /// A person elsewhere.
    Remote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub occupants: [Occupant; 2],
    /// The seat that begins with Black.
    pub opener: Seat,
}

impl Seating {
    pub const fn occupant(&self, seat: Seat) -> Occupant {
        self.occupants[seat as usize]
    }

    pub fn seat_with(&self, color: Color, sides_swapped: bool) -> Seat {
        if (color == Color::Black) != sides_swapped { self.opener } else { self.opener.other() }
    }

    pub fn color_of(&self, seat: Seat, sides_swapped: bool) -> Color {
        if self.seat_with(Color::Black, sides_swapped) == seat { Color::Black } else { Color::White }
    }
}
