//! The database: its file, its transactions, and what the queries in this folder share.

mod migrations;
mod rooms;

use std::fs::{self, File};
use std::path::Path;

pub use rooms::StoredRoom;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, OpenFlags, Result};
use serde::de::DeserializeOwned;

use crate::StartError;

const FILE: &str = "hex.sqlite";
const DAY: i64 = 24 * 60 * 60;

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
        let version = migrations::version(&database)?;
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000;",
        )?;
        migrations::upgrade(&mut database, version)?;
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

    pub fn clock(&self) -> Result<u64> {
        self.one("SELECT now FROM clock", []).map(i64::cast_unsigned)
    }

    pub fn set_clock(&self, now: u64) -> Result<()> {
        self.run("UPDATE clock SET now = ?", [now.cast_signed()]).map(drop)
    }
}
