//! The rooms' rows. A room is its terms and its log, so nothing stored can disagree with the rules.

use hex_online::{ConditionalMoves, LogEntry, Room, RoomId, TokenHash};
use hex_table::Seat;
use rusqlite::types::Type;
use rusqlite::{Error, OptionalExtension, Result, params};

use super::room_clock::RoomClock;
use super::{RoomStore, from_json, to_json};

/// The part of a room's row that changes.
#[derive(Clone, Copy, PartialEq)]
struct RoomRow {
    maker: TokenHash,
    guest: Option<TokenHash>,
    /// The calendar's day of the last entry.
    changed: i64,
    deadline: Option<u64>,
    clock: RoomClock,
}

/// A room, and what the database has of it.
pub struct StoredRoom {
    pub room: Room,
    /// The hashes of the seats' tokens.
    pub seats: [Option<TokenHash>; 2],
    pub clock: RoomClock,
    pub conditional: [ConditionalMoves; 2],
    key: i64,
    /// The number of log entries that are on disk.
    entries: usize,
    row: RoomRow,
    conditional_on_disk: [ConditionalMoves; 2],
}

/// What reading a room came to.
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum Loaded {
    Missing,
    /// The room as it was after the entries that have been read.
    Partly(Room),
    Whole(StoredRoom),
    /// Its own rows make no sense, for this reason.
    Damaged(String),
}

/// A step of expiry ends once it has deleted this many rows.
const EXPIRY_STEP_ROWS: u64 = 500;

fn damage(cause: impl ToString) -> Error {
    Error::FromSqlConversionFailure(0, Type::Text, cause.to_string().into())
}

impl RoomStore {
    pub(super) fn ids(&self, query: &str, values: impl rusqlite::Params) -> Result<Vec<RoomId>> {
        let mut query = self.database.prepare_cached(query)?;
        let ids =
            query.query_map(values, |row| Ok(row.get::<_, String>(0).ok()))?.collect::<Result<Vec<_>>>()?;
        Ok(ids.into_iter().filter_map(|id| id?.try_into().ok()).collect())
    }

    pub fn out_of_time(&self, now: u64) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM rooms WHERE deadline <= ?", [now.cast_signed()])
    }

    /// Deletes a few of the invitations and games that have lain for so many days, and returns their ids. A
    /// game whose clock runs is kept.
    pub fn expire_some_rooms(&self, invitation_days: u16, game_days: u16) -> Result<Vec<RoomId>> {
        let untaken = "DELETE FROM rooms WHERE key =
            (SELECT key FROM rooms WHERE changed < ? AND guest IS NULL LIMIT 1) RETURNING id";
        let idle = "DELETE FROM rooms WHERE key =
            (SELECT key FROM rooms WHERE changed < ? AND guest IS NOT NULL AND deadline IS NULL LIMIT 1)
            RETURNING id";
        let last_row = self.database.total_changes() + EXPIRY_STEP_ROWS;
        let mut expired = vec![];
        for (statement, kept_days) in [(untaken, invitation_days), (idle, game_days)] {
            let first_day = self.first_day_kept(kept_days)?;
            while self.database.total_changes() < last_row
                && let Some(id) = self.ids(statement, [first_day])?.pop()
            {
                expired.push(id);
            }
        }
        Ok(expired)
    }

    pub fn add(&self, id: &RoomId, room: Room, maker: TokenHash, unix: i64) -> Result<StoredRoom> {
        let row = RoomRow {
            maker,
            guest: None,
            changed: self.today()?,
            deadline: None,
            clock: RoomClock::default(),
        };
        self.run(
            "INSERT INTO rooms (id, charter, maker, made, changed) VALUES (?, ?, ?, ?, ?)",
            params![id.as_str(), to_json(room.terms()), maker, unix, row.changed],
        )?;
        Ok(StoredRoom {
            room,
            seats: [Some(maker), None],
            key: self.database.last_insert_rowid(),
            entries: 0,
            clock: row.clock,
            conditional: Default::default(),
            conditional_on_disk: Default::default(),
            row,
        })
    }

    /// Reads so many entries of a room, after those that `so_far` has.
    pub fn load(&self, id: &RoomId, so_far: Option<Room>, most_entries: usize) -> Result<Loaded> {
        match self.read(id, so_far, most_entries) {
            Err(Error::FromSqlConversionFailure(.., cause)) => Ok(Loaded::Damaged(cause.to_string())),
            Err(cause @ (Error::InvalidColumnType(..) | Error::Utf8Error(..))) => {
                Ok(Loaded::Damaged(cause.to_string()))
            }
            result => result,
        }
    }

    /// Returns whether the log has ended.
    fn replay(&self, key: i64, room: &mut Room, most_entries: usize) -> Result<bool> {
        let query = "SELECT number, entry FROM entries WHERE room = ? AND number > ? ORDER BY number";
        let mut query = self.database.prepare_cached(query)?;
        let mut rows = query.query([key, room.log().len() as i64])?;
        for _ in 0..most_entries {
            let Some(row) = rows.next()? else { return Ok(true) };
            let number = room.log().len() as i64 + 1;
            if row.get::<_, i64>(0)? != number {
                return Err(damage(format_args!("entry {number} is missing")));
            }
            room.apply(from_json::<LogEntry>(row.get(1)?)?).map_err(damage)?;
        }
        Ok(rows.next()?.is_none())
    }

    fn read(&self, id: &RoomId, so_far: Option<Room>, most_entries: usize) -> Result<Loaded> {
        let query =
            "SELECT key, charter, maker, guest, changed, deadline, behind, stood_at FROM rooms WHERE id = ?";
        let found = self.database.prepare_cached(query)?.query_row([id.as_str()], |row| {
            let deadline = row.get::<_, Option<i64>>(5)?.map(i64::cast_unsigned);
            let time = |column| row.get(column).map(i64::cast_unsigned);
            let clock = RoomClock { behind: time(6)?, stood_at: time(7)? };
            let changing =
                RoomRow { maker: row.get(2)?, guest: row.get(3)?, changed: row.get(4)?, deadline, clock };
            Ok((row.get::<_, i64>(0)?, from_json(row.get(1)?)?, changing))
        });
        let Some((key, terms, row)) = found.optional()? else { return Ok(Loaded::Missing) };
        let mut room = so_far.map_or_else(|| Room::new(terms), Ok).map_err(damage)?;
        if !self.replay(key, &mut room, most_entries)? {
            return Ok(Loaded::Partly(room));
        }
        let conditional = self.conditional_moves(key)?;
        Ok(Loaded::Whole(StoredRoom {
            clock: row.clock,
            conditional_on_disk: conditional.clone(),
            conditional,
            entries: room.log().len(),
            room,
            seats: [Some(row.maker), row.guest],
            key,
            row,
        }))
    }

    /// Writes what is new, which may be nothing.
    pub fn save(&self, stored: &mut StoredRoom) -> Result<()> {
        let log = stored.room.log();
        let [maker, guest] = stored.seats;
        for (number, entry) in (1_i64..).zip(log).skip(stored.entries) {
            self.run("INSERT INTO entries VALUES (?, ?, ?)", params![stored.key, number, to_json(entry)])?;
        }
        let changed = if stored.entries < log.len() { self.today()? } else { stored.row.changed };
        let row = RoomRow {
            maker: maker.unwrap_or(stored.row.maker),
            guest,
            changed,
            deadline: stored.room.deadline().map(|at| stored.clock.on_server(at)),
            clock: stored.clock,
        };
        let deadline = row.deadline.map(u64::cast_signed);
        // Naming a column rewrites its indexes, and most moves change only the deadline.
        if (RoomRow { deadline: row.deadline, ..stored.row }) != row {
            let update =
                "UPDATE rooms SET maker = ?, guest = ?, changed = ?, deadline = ?, behind = ? WHERE key = ?";
            self.run(
                update,
                params![row.maker, guest, changed, deadline, row.clock.behind.cast_signed(), stored.key],
            )?;
        } else if stored.row != row {
            self.run("UPDATE rooms SET deadline = ? WHERE key = ?", params![deadline, stored.key])?;
        }
        for seat in Seat::BOTH {
            let moves = &stored.conditional[seat as usize];
            if *moves != stored.conditional_on_disk[seat as usize] {
                self.set_conditional_moves(stored.key, seat, moves)?;
                stored.conditional_on_disk[seat as usize] = moves.clone();
            }
        }
        stored.entries = log.len();
        stored.row = row;
        Ok(())
    }
}
