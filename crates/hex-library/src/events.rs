//! What the library has to tell.

use std::io;
use std::sync::Arc;

use hex_core::Orientation;
use hex_online::club::ClubLink;
use hex_online::{GameLink, LinkError, RoomId, TaskLink};
use hex_progress::SecondTry;
use hex_records::{Caveat, ReadError, Record};

use crate::{Backup, GameId, GameKey, ImportRequest, ProfileId, Unreadable};

pub enum LibraryEvent {
    /// What was stored has been read. It comes at the start, and again if that failed then.
    Opened,
    /// The settings are now those of a backup.
    SettingsRestored,
    /// The answer to [`Library::load`](crate::Library::load): whether the game can be read now.
    Loaded(GameId, bool),
    /// Something was done at a game's table, here or far away.
    Played(GameKey, hex_table::Event),
    /// A room has gone on to its next game.
    NextGame(RoomId),
    /// Another instance had moved first in a game by links, so what was done here has been dropped.
    Overtaken,
    /// The game is as another instance or device left it. Nodes of its old record mean nothing now.
    Replaced(GameId),
    /// Another instance changed this game too, so it goes on here under a new id.
    Copied {
        from: GameId,
        to: GameId,
    },
    /// The games so far, and the share of the file.
    ImportProgress(usize, f32),
    Imported(Box<ImportReport>),
    TaskLink(TaskLink),
    /// A link has added its moves to this game.
    Continued(GameId),
    FriendLink(Result<GameLink, LinkError>),
    ClubLink(Result<ClubLink, LinkError>),
    /// What was imported is a backup. Nothing of it is taken until it is restored.
    BackupFound(Arc<Backup>),
    /// The texts of the files.
    Exported(Vec<String>),
    BackupWritten(String),
    SecondTries(Vec<(GameId, SecondTry)>),
    Problem(Problem),
    /// What failed works again.
    Recovered(Concern),
}

/// What can fail again and again. It is reported once, and tried again with each change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Concern {
    Reading,
    Games,
    Settings,
    Progress,
    Seats,
    Memberships,
    Listing,
}

#[derive(Debug)]
pub enum Problem {
    Failing(Concern, io::Error),
    /// So many games are missing from the list. It concerns [`Concern::Listing`].
    Unlisted(usize),
    /// A file could not be understood, and has been moved out of the way.
    SetAside {
        key: String,
        new_key: String,
        cause: Unreadable,
    },
    /// With the file's name.
    NotOpened(String, io::Error),
    NotDeleted(io::Error),
    NotUndeleted(io::Error),
    NotExported(io::Error),
    /// With the file's name.
    BadBackup(String, Unreadable),
}

/// Why a record did not enter the library.
#[derive(Debug)]
pub enum ImportFault {
    /// With what can be saved of it.
    Unreadable(ReadError, Option<Box<Record>>),
    /// Its main line has more nodes than this.
    TooLong(usize),
    /// Once stored, it could not be read again.
    TooLarge,
    Damaged,
}

/// What came of the games of a file or a backup.
#[derive(Default)]
pub struct ImportReport {
    /// A backup has none.
    pub request: Option<ImportRequest>,
    pub added: usize,
    /// Those that were there already. Any moves or notes that they lacked have been merged in.
    pub known: usize,
    pub unreadable: usize,
    pub first_fault: Option<ImportFault>,
    /// The first game that is in the library now.
    pub first: Option<GameId>,
    /// Why a game could not be written, which ended the import.
    pub write_error: Option<io::Error>,
    pub is_stopped: bool,
    /// Whether a record says that it is of Go, as some engines' games of Hex do.
    pub has_go: bool,
    /// How a link wants its board turned.
    pub orientation: Option<Orientation>,
    /// What the readers assumed or passed over: the first of each kind, and every size.
    pub caveats: Vec<Caveat>,
    /// Every name in the games of which nobody has said who they are, with its games, the commonest first.
    pub names: Vec<(String, usize)>,
    /// The owners of the added games.
    pub owners: Vec<ProfileId>,
}

impl ImportReport {
    pub const fn count(&self) -> usize {
        self.added + self.known + self.unreadable
    }
}
