//! The rooms' rows. A room is its terms and its log, so nothing stored can disagree with the rules.

use hex_online::{LogEntry, Room, RoomId, TokenHash};
use rusqlite::types::Type;
use rusqlite::{Error, OptionalExtension, Result, params};

use super::{DAY, RoomStore, from_json, to_json};

/// The part of a room's row that changes.
#[derive(Clone, Copy, PartialEq)]
struct RoomRow {
    maker: TokenHash,
    guest: Option<TokenHash>,
    changed: i64,
    deadline: Option<u64>,
}

/// A room, and what the database has of it.
pub struct StoredRoom {
    pub room: Room,
    /// The hashes of the seats' tokens.
    pub seats: [Option<TokenHash>; 2],
    key: i64,
    /// The number of log entries that are on disk.
    entries: usize,
    row: RoomRow,
}

impl RoomStore {
    pub(super) fn ids(&self, query: &str, values: impl rusqlite::Params) -> Result<Vec<RoomId>> {
        let mut query = self.database.prepare_cached(query)?;
        let ids = query.query_map(values, |row| row.get(0))?.collect::<Result<Vec<String>>>()?;
        Ok(ids.into_iter().filter_map(|id| id.try_into().ok()).collect())
    }

    pub fn has_running_clock(&self) -> Result<bool> {
        self.one("SELECT EXISTS (SELECT 1 FROM rooms WHERE deadline IS NOT NULL)", [])
    }

    pub fn out_of_time(&self, now: u64) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM rooms WHERE deadline <= ?", [now.cast_signed()])
    }

    pub fn games_today(&self, address: &str, unix: i64) -> Result<u32> {
        self.one("SELECT count(*) FROM rooms WHERE address = ? AND made > ?", params![address, unix - DAY])
    }

    /// Deletes the invitations and the games that are older than so many days, and returns their ids.
    pub fn sweep(&self, unix: i64, invitation_days: u16, game_days: u16) -> Result<Vec<RoomId>> {
        let before = |days: u16| [unix - DAY * i64::from(days)];
        self.run("UPDATE rooms SET address = NULL WHERE address IS NOT NULL AND made <= ?", before(1))?;
        let untaken = "DELETE FROM rooms WHERE guest IS NULL AND made < ? RETURNING id";
        let idle = "DELETE FROM rooms WHERE changed < ? - 86400 RETURNING id";
        Ok([self.ids(untaken, before(invitation_days))?, self.ids(idle, before(game_days))?].concat())
    }

    pub fn add(
        &self,
        id: &RoomId,
        room: Room,
        maker: TokenHash,
        address: &str,
        unix: i64,
    ) -> Result<StoredRoom> {
        let row = RoomRow { maker, guest: None, changed: unix - unix % DAY, deadline: None };
        self.run(
            "INSERT INTO rooms (id, charter, maker, made, changed, address) VALUES (?, ?, ?, ?, ?, ?)",
            params![id.as_str(), to_json(room.terms()), maker, unix, row.changed, address],
        )?;
        Ok(StoredRoom {
            room,
            seats: [Some(maker), None],
            key: self.database.last_insert_rowid(),
            entries: 0,
            row,
        })
    }

    pub fn load(&self, id: &RoomId) -> Result<Option<StoredRoom>> {
        let query = "SELECT key, charter, maker, guest, changed, deadline FROM rooms WHERE id = ?";
        let found = self.database.prepare_cached(query)?.query_row([id.as_str()], |row| {
            let deadline = row.get::<_, Option<i64>>(5)?.map(i64::cast_unsigned);
            let changing = RoomRow { maker: row.get(2)?, guest: row.get(3)?, changed: row.get(4)?, deadline };
            Ok((row.get::<_, i64>(0)?, from_json(row.get(1)?)?, changing))
        });
        let Some((key, terms, row)) = found.optional()? else { return Ok(None) };
        let mut query =
            self.database.prepare_cached("SELECT entry FROM entries WHERE room = ? ORDER BY number")?;
        let log = query.query_map([key], |row| from_json(row.get(0)?))?.collect::<Result<Vec<LogEntry>>>()?;
        let room = Room::replay(terms, log)
            .map_err(|cause| Error::FromSqlConversionFailure(0, Type::Text, cause.into()))?;
        Ok(Some(StoredRoom {
            entries: room.log().len(),
            room,
            seats: [Some(row.maker), row.guest],
            key,
            row,
        }))
    }

    /// Writes what is new, which may be nothing.
    pub fn save(&self, stored: &mut StoredRoom, unix: i64) -> Result<()> {
        let log = stored.room.log();
        let [maker, guest] = stored.seats;
        for (number, entry) in (1_i64..).zip(log).skip(stored.entries) {
            self.run("INSERT INTO entries VALUES (?, ?, ?)", params![stored.key, number, to_json(entry)])?;
        }
        let changed = if stored.entries < log.len() { unix - unix % DAY } else { stored.row.changed };
        let row = RoomRow {
            maker: maker.unwrap_or(stored.row.maker),
            guest,
            changed,
            deadline: stored.room.deadline(),
        };
        let deadline = row.deadline.map(u64::cast_signed);
        // Naming a column rewrites its indexes, and most moves change only the deadline.
        if (RoomRow { deadline: row.deadline, ..stored.row }) != row {
            let update = "UPDATE rooms SET maker = ?, guest = ?, changed = ?, deadline = ? WHERE key = ?";
            self.run(update, params![row.maker, guest, changed, deadline, stored.key])?;
        } else if stored.row != row {
            self.run("UPDATE rooms SET deadline = ? WHERE key = ?", params![deadline, stored.key])?;
        }
        stored.entries = log.len();
        stored.row = row;
        Ok(())
    }
}
