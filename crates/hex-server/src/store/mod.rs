//! The database: its file, its transactions, and what the queries in this folder share.

mod calendar;
mod clubs;
mod conditional;
mod file;
mod migrations;
mod push;
mod room_clock;
mod rooms;

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

pub use file::back_up;
pub use rooms::{Loaded, StoredRoom};
use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result};
use serde::de::DeserializeOwned;

use crate::StartError;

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

impl RoomStore {
    pub fn open(folder: &Path) -> Result<Self, StartError> {
        let folder_error = |error| StartError::Folder(folder.into(), error);
        fs::create_dir_all(folder).map_err(folder_error)?;
        let lock = File::create(folder.join("lock")).map_err(folder_error)?;
        lock.try_lock().map_err(|_| StartError::InUse(folder.into()))?;
        file::create(folder)?;
        let (database, version) = file::open(folder)?;
        Self::prepare(database, version, Some(lock))
    }

    #[cfg(test)]
    pub fn in_memory() -> Result<Self, StartError> {
        Self::prepare(Connection::open_in_memory()?, 0, None)
    }

    #[cfg(test)]
    pub fn execute(&self, statements: &str) {
        self.database.execute_batch(statements).unwrap();
    }

    #[cfg(test)]
    pub fn skip_syncs(&self) {
        self.database.execute_batch("PRAGMA synchronous = OFF").unwrap();
    }

    fn prepare(mut database: Connection, version: u32, lock: Option<File>) -> Result<Self, StartError> {
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000; PRAGMA secure_delete = ON;",
        )?;
        migrations::upgrade(&mut database, version)?;
        // Every game would wait with it, if it waited for a backup to finish.
        database.busy_timeout(Duration::ZERO)?;
        database.set_prepared_statement_cache_capacity(128);
        Ok(Self { database, _lock: lock })
    }

    fn run(&self, statement: &str, values: impl rusqlite::Params) -> Result<usize> {
        self.database.prepare_cached(statement)?.execute(values)
    }

    fn one<T: rusqlite::types::FromSql>(&self, query: &str, values: impl rusqlite::Params) -> Result<T> {
        self.database.prepare_cached(query)?.query_row(values, |row| row.get(0))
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

    /// Empties the write-ahead log, which still has what was deleted. It cannot while a backup is being made.
    pub fn erase_log(&self) {
        self.database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
    }

    /// The file never shrinks, but the space of what was deleted is used again.
    pub fn bytes_in_use(&self) -> Result<u64> {
        let pragma = |name| self.one(name, []).map(i64::cast_unsigned);
        Ok((pragma("PRAGMA page_count")? - pragma("PRAGMA freelist_count")?) * pragma("PRAGMA page_size")?)
    }

    pub fn clock(&self) -> Result<u64> {
        self.one("SELECT now FROM clock", []).map(i64::cast_unsigned)
    }

    pub fn set_clock(&self, now: u64) -> Result<()> {
        self.run("UPDATE clock SET now = ?", [now.cast_signed()]).map(drop)
    }
}
