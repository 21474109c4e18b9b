//! The server's clock. It counts only the time in which a move could have been made: it stands while
//! the server is down or suspended, and while its disk cannot be written.

use std::time::Duration;

/// How often this clock is saved while any game's clock runs. A crash gives back at most this much time.
const SAVE_INTERVAL_MS: u64 = 1_000;
/// The most that it runs ahead of its saved value, and the most that it advances in one step.
const MOST_AHEAD_MS: u64 = 2_000;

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
    /// Whether any game's clock runs.
    pub is_any_game_running: bool,
}

impl ServerClock {
    pub fn resume(written: u64) -> Self {
        Self { now: written, written, time: ServerTime::default(), is_any_game_running: true }
    }

    pub const fn now(&self) -> u64 {
        self.now
    }

    pub const fn time(&self) -> ServerTime {
        self.time
    }

    pub fn advance(&mut self, time: ServerTime) {
        let step = time.uptime.as_millis().saturating_sub(self.time.uptime.as_millis()) as u64;
        let limit = if self.is_any_game_running { self.written } else { self.now } + MOST_AHEAD_MS;
        self.now = (self.now + step).min(limit).max(self.now);
        self.time = time;
    }

    pub const fn is_due(&self) -> bool {
        self.is_any_game_running && self.now >= self.written + SAVE_INTERVAL_MS
    }

    pub const fn confirm(&mut self) {
        self.written = self.now;
    }
}
