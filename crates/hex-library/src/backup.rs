//! Everything as one file: the stored files' texts, in JSON. Each keeps its own version, so a backup is
//! read by the same code as a data folder.

use std::io;

use serde::{Deserialize, Serialize};

use crate::document::{Document, check_version};
use crate::memberships::Memberships;
use crate::online::Seats;
use crate::{ProfileId, Progress, Settings, Unreadable};

pub const MAX_BACKUP_BYTES: usize = 512 << 20;
const VERSION: u32 = 1;
/// The first field's name, which tells a backup from a record.
const SIGNATURE: &str = "\"hex_backup\"";
const WARNING: &str = "PRIVATE. Whoever has this file can take your place in online games and clubs. Do not share it or post it.";

#[derive(Serialize, Deserialize)]
struct BackupFile {
    hex_backup: u32,
    warning: String,
    progress: String,
    /// A backup of one profile has none.
    settings: Option<String>,
    seats: String,
    /// Earlier releases wrote none.
    clubs: Option<String>,
    games: Vec<String>,
}

pub struct Backup {
    pub(crate) progress: Progress,
    pub(crate) settings: Option<Settings>,
    pub(crate) seats: Seats,
    pub(crate) memberships: Memberships,
    pub(crate) games: Vec<String>,
}

/// Whether a file that begins with these bytes is a backup.
pub fn is_backup(bytes: &[u8]) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(256)]);
    start.trim_start().strip_prefix('{').is_some_and(|fields| fields.trim_start().starts_with(SIGNATURE))
}

impl Backup {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            hex_backup: u32,
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let version = serde_json::from_str::<Versioned>(&text).ok().map(|file| file.hex_backup);
        check_version(version, VERSION)?;
        let file: BackupFile = serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?;
        let mut progress = Progress::parse(&file.progress)?;
        progress.other_ids.remove(&ProfileId::FIRST);
        progress.profiles.remove(&ProfileId::FIRST);
        Ok(Self {
            progress,
            settings: file.settings.as_deref().map(Settings::parse).transpose()?,
            seats: Seats::parse(&file.seats)?,
            memberships: file.clubs.as_deref().map(Memberships::parse).transpose()?.unwrap_or_default(),
            games: file.games,
        })
    }

    /// Refuses to give a text that would be too long to restore.
    pub(crate) fn into_text(self) -> io::Result<String> {
        let text = serde_json::to_string_pretty(&BackupFile {
            hex_backup: VERSION,
            warning: WARNING.into(),
            progress: self.progress.to_text(),
            settings: self.settings.as_ref().map(Settings::to_text),
            seats: self.seats.to_text(),
            clubs: Some(self.memberships.to_text()),
            games: self.games,
        })?;
        if text.len() <= MAX_BACKUP_BYTES { Ok(text) } else { Err(io::ErrorKind::FileTooLarge.into()) }
    }

    /// The people in it.
    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    pub const fn game_count(&self) -> usize {
        self.games.len()
    }
}
