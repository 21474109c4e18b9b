//! The days by which things expire. They count only the time for which a server has run on this
//! database, so no date, however wrong, makes anything older.

use std::time::Duration;

use rusqlite::Result;

use super::RoomStore;

impl RoomStore {
    /// The number of this day. Store it with whatever is to expire, each time that it is used.
    pub fn today(&self) -> Result<i64> {
        self.one("SELECT milliseconds / 86400000 FROM calendar", [])
    }

    /// What was last used before this day has lain for all of `kept_days`. With 0, which keeps things for
    /// ever, it is None, and no day compares as less than that in SQL.
    pub fn first_day_kept(&self, kept_days: u16) -> Result<Option<i64>> {
        let today = self.today()?;
        Ok((kept_days > 0).then(|| today - i64::from(kept_days)))
    }

    pub fn advance_calendar(&self, elapsed: Duration) -> Result<()> {
        self.run("UPDATE calendar SET milliseconds = milliseconds + ?", [elapsed.as_millis() as i64])
            .map(drop)
    }
}
