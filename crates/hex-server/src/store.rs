//! The database. A room is its terms and its log, so nothing stored can disagree with the rules.

use std::fs::{self, File};
use std::path::Path;

use hex_online::{LogEntry, Room, RoomId, TokenHash};
use rusqlite::types::Type;
use rusqlite::{Connection, Error, OpenFlags, OptionalExtension, Result, params};
use serde::de::DeserializeOwned;

use crate::StartError;

const FILE: &str = "hex.sqlite";
const DAY: i64 = 24 * 60 * 60;

/// Each leads from the version that is its index to the next. A released one never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        charter TEXT NOT NULL,
        maker BLOB NOT NULL,        -- the digests of the seats' tokens
        guest BLOB,
        made INTEGER NOT NULL,      -- in seconds since 1970
        changed INTEGER NOT NULL,   -- the same, to the day
        address TEXT,               -- the maker's, for one day
        deadline INTEGER            -- by the server's clock
    ) STRICT;
    CREATE INDEX by_address ON rooms (address, made) WHERE address IS NOT NULL;
    CREATE INDEX by_change ON rooms (changed);
    CREATE INDEX by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
    CREATE INDEX invitations ON rooms (made) WHERE guest IS NULL;
    CREATE TABLE entries (
        room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (room, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE clock (now INTEGER NOT NULL) STRICT;
    INSERT INTO clock VALUES (0);
"];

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

pub struct RoomStore {
    database: Connection,
    /// Keeps a second server off the folder.
    _lock: Option<File>,
}

fn from_json<T: DeserializeOwned>(text: String) -> Result<T> {
    serde_json::from_str(&text).map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

/// Copies the database in `folder` to a new file. A server may be running on it meanwhile.
pub fn back_up(folder: &Path, file: &Path) -> Result<(), StartError> {
    let database = Connection::open_with_flags(folder.join(FILE), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    database.execute("VACUUM INTO ?", [file.to_string_lossy()])?;
    Ok(())
}

impl RoomStore {
    pub fn open(folder: &Path) -> Result<Self, StartError> {
        let folder_error = |error| StartError::Folder(folder.into(), error);
        fs::create_dir_all(folder).map_err(folder_error)?;
        let lock = File::create(folder.join("lock")).map_err(folder_error)?;
        lock.try_lock().map_err(|_| StartError::InUse(folder.into()))?;
        Self::prepare(Connection::open(folder.join(FILE))?, Some(lock))
    }

    #[cfg(test)]
    pub fn in_memory() -> Result<Self, StartError> {
        Self::prepare(Connection::open_in_memory()?, None)
    }

    fn prepare(mut database: Connection, lock: Option<File>) -> Result<Self, StartError> {
        let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let pending = MIGRATIONS.get(version as usize..).ok_or(StartError::Newer(version))?;
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000;",
        )?;
        for (version, migration) in (version + 1..).zip(pending) {
            let transaction = database.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()?;
        }
        database.set_prepared_statement_cache_capacity(32);
        Ok(Self { database, _lock: lock })
    }

    fn run(&self, statement: &str, values: impl rusqlite::Params) -> Result<usize> {
        self.database.prepare_cached(statement)?.execute(values)
    }

    fn one<T: rusqlite::types::FromSql>(&self, query: &str, values: impl rusqlite::Params) -> Result<T> {
        self.database.prepare_cached(query)?.query_row(values, |row| row.get(0))
    }

    fn ids(&self, query: &str, values: impl rusqlite::Params) -> Result<Vec<RoomId>> {
        let mut query = self.database.prepare_cached(query)?;
        let ids = query.query_map(values, |row| row.get(0))?.collect::<Result<Vec<String>>>()?;
        Ok(ids.into_iter().filter_map(|id| id.try_into().ok()).collect())
    }

    pub fn begin(&self) -> Result<()> {
        self.run("BEGIN", []).map(drop)
    }

    /// Whether anything has been written since [`RoomStore::begin`].
    pub fn is_written(&self) -> Result<bool> {
        Ok(self.database.transaction_state(None::<&str>)? == rusqlite::TransactionState::Write)
    }

    /// Returns once all of it is on disk.
    pub fn commit(&self) -> Result<()> {
        self.run("COMMIT", []).map(drop)
    }

    /// Ignores errors, since SQLite rolls back by itself after some failures.
    pub fn roll_back(&self) {
        self.run("ROLLBACK", []).ok();
        // With a full disk, this lets the write-ahead log's space be used again.
        self.database.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").ok();
    }

    pub fn clock(&self) -> Result<u64> {
        self.one("SELECT now FROM clock", []).map(i64::cast_unsigned)
    }

    pub fn set_clock(&self, now: u64) -> Result<()> {
        self.run("UPDATE clock SET now = ?", [now.cast_signed()]).map(drop)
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
