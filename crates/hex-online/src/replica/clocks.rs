//! What a device knows of the clocks. They are read from the server's log, so a move that is still on
//! its way changes neither.

use std::time::Duration;

use hex_table::{Occupant, Seat};

use super::Replica;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockReading {
    Exact(Duration),
    /// The player's own clock while the connection is cut. It has more if the server is down.
    AtLeast(Duration),
    Unknown,
}

impl ClockReading {
    pub const fn time(self) -> Option<Duration> {
        match self {
            Self::Exact(time) | Self::AtLeast(time) => Some(time),
            Self::Unknown => None,
        }
    }
}

impl Replica {
    /// A seat's clock at `now`, by this device's time. None if the game has no clocks.
    pub fn clock(&self, seat: Seat, now: Duration) -> Option<ClockReading> {
        let clock_sync = self.connection.clock_sync;
        let room = self.room.as_ref()?;
        let table = room.seen_from([Occupant::Local; 2], clock_sync);
        let left = table.time_left(seat, now)?;
        let mover = table.on_turn();
        Some(if self.is_live() || mover.is_none() {
            ClockReading::Exact(left)
        } else if clock_sync.is_none() || mover != self.seat {
            // Any time may have passed, or the mover may have moved.
            ClockReading::Unknown
        } else if mover == Some(seat) && room.deadline().is_some() {
            ClockReading::AtLeast(left)
        } else if self.connection.may_have_moved {
            ClockReading::Unknown
        } else {
            ClockReading::Exact(left)
        })
    }
}
