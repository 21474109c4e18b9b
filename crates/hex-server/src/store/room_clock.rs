//! Each room's own clock. It is the server's, less the time that the room has waited for a mover to come
//! back after a start. So a wait needs no entry in the log.

use rusqlite::Result;

use super::RoomStore;

/// In milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomClock {
    /// How far it is behind the server's, counting the whole of a wait that is under way.
    pub(super) behind: u64,
    /// What it showed when the latest wait began.
    pub(super) stood_at: u64,
}

impl RoomClock {
    pub fn now(self, server_now: u64) -> u64 {
        server_now.saturating_sub(self.behind).max(self.stood_at)
    }

    /// When it will show this time, by the server's clock.
    pub const fn on_server(self, at: u64) -> u64 {
        at + self.behind
    }

    /// How long it still stands, if it does.
    pub fn wait(self, server_now: u64) -> Option<u64> {
        self.on_server(self.stood_at).checked_sub(server_now).filter(|&wait| wait > 0)
    }

    pub fn end_wait(&mut self, server_now: u64) {
        self.behind -= self.wait(server_now).unwrap_or(0).min(self.behind);
    }
}

impl RoomStore {
    /// The soonest that any game's time runs out, by the server's clock.
    pub fn next_deadline(&self) -> Result<Option<u64>> {
        let soonest: Option<i64> =
            self.one("SELECT min(deadline) FROM rooms WHERE deadline IS NOT NULL", [])?;
        Ok(soonest.map(i64::cast_unsigned))
    }

    /// Stops the clock of each room whose deadline is up to `horizon` away, for `wait` from `now`. No room
    /// may be in memory.
    pub fn begin_waits(&self, now: u64, wait: u64, horizon: u64) -> Result<()> {
        let update = "UPDATE rooms SET
                stood_at = max(?1 - behind, stood_at),
                behind = ?1 + ?2 - max(?1 - behind, stood_at),
                deadline = deadline - behind + ?1 + ?2 - max(?1 - behind, stood_at)
            WHERE deadline <= ?1 + ?3";
        self.run(update, [now, wait, horizon].map(u64::cast_signed)).map(drop)
    }
}
