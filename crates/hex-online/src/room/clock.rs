//! Converts the server's time to the table's. The table's clock stands still at the start of each turn,
//! and until both players are seated and one has moved.

use std::time::Duration;

use hex_table::{Occupant, Table};

use super::{LogEntry, Room, RoomAction};

/// The start of each turn, which is not charged to the player because of the network's delay.
pub const LAG_ALLOWANCE: Duration = Duration::from_millis(400);

impl Room {
    /// When the mover's clock starts, by the server's.
    fn clock_start(&self) -> Option<u64> {
        let runs = self.table.clock_runs() && self.has_guest() && !self.table.game().moves().is_empty();
        runs.then_some(self.turn_began_on_server.saturating_add(LAG_ALLOWANCE.as_millis() as u64))
    }

    pub(super) fn table_time(&self, at: u64) -> Duration {
        let taken = self.clock_start().map_or(0, |start| at.saturating_sub(start));
        self.turn_began_on_table + Duration::from_millis(taken)
    }

    /// When the mover's time runs out, by the server's clock.
    pub fn deadline(&self) -> Option<u64> {
        let left = self.table.time_left(self.table.on_turn()?, self.turn_began_on_table)?;
        self.clock_start()?.checked_add(left.as_millis() as u64)
    }

    /// Ends the game if the mover's time has run out. Only the server does this.
    pub fn call_time(&mut self, now: u64) {
        if let Some(at) = self.deadline()
            && at <= now
            && let Some(seat) = self.table.on_turn()
        {
            self.apply(LogEntry { at, seat, action: RoomAction::CallTime })
                .expect("the deadline is the table's own");
        }
    }

    /// The latest game for a device whose own clock showed `local` when the server's showed `at`. With
    /// no such pair, the clocks stand still.
    pub fn seen_from(&self, occupants: [Occupant; 2], clock_sync: Option<(u64, Duration)>) -> Table {
        let runs_from = clock_sync
            .zip(self.clock_start())
            .map(|((at, local), start)| local + Duration::from_millis(start.saturating_sub(at)));
        self.table.seen_from(occupants, self.table_time(clock_sync.map_or(0, |(at, _)| at)), runs_from)
    }
}
