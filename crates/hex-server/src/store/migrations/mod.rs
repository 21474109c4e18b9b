//! The database's versions.

use rusqlite::Connection;

use crate::StartError;

/// Each leads from the version that is its index to the next. A released one never changes.
const MIGRATIONS: [&str; 2] = [include_str!("1.sql"), include_str!("2.sql")];

/// The database's version, unless a later release wrote it.
pub fn version(database: &Connection) -> Result<u32, StartError> {
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version as usize > MIGRATIONS.len() { Err(StartError::Newer(version)) } else { Ok(version) }
}

pub fn upgrade(database: &mut Connection, from: u32) -> rusqlite::Result<()> {
    // Version 1 left what it deleted in the file's free space.
    if from == 1 {
        database.execute_batch("VACUUM")?;
    }
    for (version, migration) in (1_u32..).zip(MIGRATIONS).skip(from as usize) {
        let transaction = database.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}
