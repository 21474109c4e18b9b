//! The server's clock. It counts only the time in which a move could have been made: it stands while
//! the server is down or suspended, and while its disk cannot be written. It never reads the date, so a
//! wrong one costs nobody a game.

use std::time::Duration;

/// A deadline within this time is near. No live clock begins with more.
pub const NEAR_MS: u64 = 5 * 60 * 60 * 1_000;
/// After a start, a game whose deadline is near waits at most this long for its mover to connect.
pub const WAIT_MS: u64 = 15_000;
/// How often this clock is saved while any deadline is near. A crash gives back about this much time.
const SAVE_INTERVAL_MS: u64 = 1_000;
/// The same while all are far, so that a game over days does not keep the disk busy.
const SLOW_SAVE_INTERVAL_MS: u64 = 60_000;
/// The most that it runs on when a save is due.
const MOST_OVERDUE_MS: u64 = 1_000;
const LONGEST_STEP_MS: u64 = 2_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct ServerTime {
    /// Since the server started.
    pub uptime: Duration,
    /// In seconds since 1970.
    pub unix: i64,
}

pub struct ServerClock {
    now: u64,
    written: u64,
    time: ServerTime,
    /// The soonest of any game's.
    pub next_deadline: Option<u64>,
}

impl ServerClock {
    pub fn resume(written: u64) -> Self {
        Self { now: written, written, time: ServerTime::default(), next_deadline: Some(written) }
    }

    pub const fn now(&self) -> u64 {
        self.now
    }

    pub const fn time(&self) -> ServerTime {
        self.time
    }

    pub fn advance(&mut self, time: ServerTime) {
        let step = time.uptime.as_millis().saturating_sub(self.time.uptime.as_millis()) as u64;
        let limit = self.next_save().map_or(u64::MAX, |due| due + MOST_OVERDUE_MS);
        self.now = (self.now + step.min(LONGEST_STEP_MS)).min(limit).max(self.now);
        self.time = time;
    }

    fn next_save(&self) -> Option<u64> {
        let is_near = self.next_deadline? <= self.now + NEAR_MS;
        Some(self.written + if is_near { SAVE_INTERVAL_MS } else { SLOW_SAVE_INTERVAL_MS })
    }

    pub fn is_due(&self) -> bool {
        self.next_save().is_some_and(|due| self.now >= due)
    }

    pub const fn confirm(&mut self) {
        self.written = self.now;
    }
}
