//! The database's file: making one, refusing one that is not whole, and copying one.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::migrations;
use crate::StartError;

const FILE: &str = "hex.sqlite";
const LOG: &str = "hex.sqlite-wal";

fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Makes a database, unless the folder has one or the log of one.
pub fn create(folder: &Path) -> Result<(), StartError> {
    let path = folder.join(FILE);
    if path.try_exists()? {
        return Ok(());
    }
    if length(&folder.join(LOG)) > 0 {
        return Err(StartError::NotWhole(path, format!("it is missing, and {LOG} is still there")));
    }
    write_whole(&path, |draft| {
        let mut database = Connection::open(draft)?;
        // A draft that fails is thrown away, so it needs no journal.
        database.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
        migrations::upgrade(&mut database, 0)
    })
}

/// Opens the database in `folder`, and returns it with its version.
pub fn open(folder: &Path) -> Result<(Connection, u32), StartError> {
    let path = folder.join(FILE);
    let not_whole = |reason: &str| StartError::NotWhole(path.clone(), reason.into());
    let bytes = fs::metadata(&path).map_err(|error| StartError::Folder(path.clone(), error))?.len();
    // SQLite would take it for a new database, and delete its log.
    if bytes == 0 {
        return Err(not_whole("it is empty"));
    }
    let has_log = length(&folder.join(LOG)) > 0;
    let database = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // SQLite notices missing pages once it reads the schema, but not a missing part of the last one.
    let query = "SELECT page_size FROM pragma_page_size, sqlite_schema WHERE name = 'rooms'";
    let page_bytes: u32 = database.query_row(query, [], |row| row.get(0)).map_err(|error| {
        match (&error, error.sqlite_error_code()) {
            (rusqlite::Error::QueryReturnedNoRows, _) => not_whole("it has no table of games"),
            (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => not_whole(&error.to_string()),
            _ => error.into(),
        }
    })?;
    if !has_log && bytes % u64::from(page_bytes) != 0 {
        return Err(not_whole("it is cut short"));
    }
    let version = migrations::version(&database)?;
    Ok((database, version))
}

/// Copies the database in `folder` to a new file. A server may be running on it meanwhile.
pub fn back_up(folder: &Path, file: &Path) -> Result<(), StartError> {
    let (database, _) = open(folder)?;
    write_whole(file, |draft| database.execute("VACUUM INTO ?", [draft.to_string_lossy()]).map(drop))
}

/// The new file gets its name only once all of it is on disk.
fn write_whole(file: &Path, write: impl FnOnce(&Path) -> rusqlite::Result<()>) -> Result<(), StartError> {
    let failed = |cause: &dyn ToString| StartError::NotWritten(file.into(), cause.to_string());
    if file.try_exists().map_err(|it| failed(&it))? {
        return Err(failed(&"it exists already"));
    }
    let folder = std::path::absolute(file)?.parent().map(PathBuf::from).unwrap_or_default();
    // A folder, so that SQLite's journal goes with the draft.
    let drafts =
        tempfile::Builder::new().prefix(".hex-draft").tempdir_in(folder).map_err(|it| failed(&it))?;
    let draft = drafts.path().join(FILE);
    write(&draft).map_err(|it| failed(&it))?;
    fs::File::options().write(true).open(&draft).and_then(|it| it.sync_all()).map_err(|it| failed(&it))?;
    fs::rename(&draft, file).map_err(|it| failed(&it))
}
