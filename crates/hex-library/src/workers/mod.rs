//! The two workers that read and write, what they are asked, and what they answer.

mod delete;
mod document_file;
mod export;
mod import;
mod index;
mod requests;
mod save;

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use async_channel::Sender;
use hex_core::{Size, Tree};
pub use index::ImportWorker;
pub use save::SaveWorker;

use crate::memberships::{MembershipChange, Memberships};
use crate::online::{SeatChange, Seats};
use crate::progress::{GameStatus, ProgressChange};
use crate::settings::SettingsChange;
use crate::{
    Backup, Concern, GameId, IndexEntry, LibraryEvent, LibraryGame, NewGame, Problem, ProfileId,
    ProgramChange, Programs, Progress, Settings, Storage, Version,
};

/// A file or a text to take in: records, a link, or a backup.
#[derive(Clone)]
pub struct ImportRequest {
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// The board of a move list.
    pub list_size: Option<Size>,
    /// Whether a record of Go is read as one of Hex.
    pub takes_go: bool,
    /// The terms for a record that has none of its own.
    pub options: NewGame,
    /// Whether it is to be played on, and not reviewed. The library only hands this back.
    pub is_for_play: bool,
}

/// A game as it was at one moment.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub game: Arc<LibraryGame>,
    /// By the table's clock.
    pub taken_at: Duration,
}

pub(crate) enum Job {
    SaveGame(Snapshot),
    /// Leaves the game that has this id, if there is one.
    SaveGameIfNew(Snapshot),
    /// The library's game now stems from this version of its file.
    Track(GameId, Option<Version>),
    Progress(ProgressChange),
    Settings(Box<SettingsChange>),
    Seat(SeatChange),
    Membership(MembershipChange),
    Program(ProgramChange),
    Request(Request),
}

/// What is done once every earlier change has been written.
pub(crate) enum Request {
    Open,
    /// Reads the seats again.
    Seats,
    Load(GameId),
    Delete(GameId),
    /// Deletes a game with nothing in it, for good.
    Discard(GameId),
    UndoDelete,
    Backup(Option<ProfileId>),
    Long(LongJob),
}

/// Work that may take minutes.
pub(crate) enum LongJob {
    List,
    Import(Box<ImportRequest>, ProfileId, StopFlag),
    Restore(Arc<Backup>, StopFlag),
    /// With the first profile's id.
    ExportAll(ProfileId),
    Backup(Box<export::BackupDraft>),
    /// Fetches marked moves, by their games and their numbers.
    SecondTries(Vec<(GameId, u16)>),
}

pub(crate) type StopFlag = Arc<AtomicBool>;

pub(crate) struct LoadedGame {
    pub game: Arc<LibraryGame>,
    /// None if it could not be saved yet.
    pub version: Option<Version>,
    /// Whether another instance has written it since this one last read or wrote it.
    pub is_changed_elsewhere: bool,
}

pub(crate) enum Reply {
    Event(LibraryEvent),
    /// With the game that Continue opens.
    Opened(Box<Settings>, Option<LoadedGame>),
    /// As it is stored, with so many more of the library's changes in it.
    Progress(Box<Progress>, usize),
    Memberships(Memberships),
    /// With so many more of the library's changes applied to it.
    Seats(Seats, usize),
    Programs(Programs),
    Loaded(GameId, Option<LoadedGame>),
    /// Its file is gone.
    Missing(GameId),
    Copied(GameId, GameId),
    /// Whether it was done.
    Deleted(bool),
    /// The id under which the game is back, if it is.
    Undeleted(Option<GameId>),
    /// A game has been added, and not listed.
    IndexStale,
    /// The newest first.
    Index(Vec<IndexEntry>),
    /// An import has brought more of the game with this id.
    Merge(GameId, Box<LibraryGame>),
    /// An import has come to a game that cannot be written yet.
    Unwritten(Box<LibraryGame>),
    /// A backup has added this game.
    Restored(GameStatus),
    /// A link goes on from the game with this id.
    Continue(GameId, Box<Tree>),
    /// So many of the short jobs are done.
    JobsDone(usize),
    LongJobDone,
}

/// A browser's database answers many questions together much sooner than one after another.
const READS_AT_ONCE: usize = 25;

/// None if it is missing or cannot be read. A file may have been renamed, and its name is what counts.
async fn read_game(storage: &impl Storage, id: &GameId) -> Option<LibraryGame> {
    let stored = storage.read(&id.storage_key()).await.ok()??;
    let mut game = LibraryGame::parse(&stored.text).ok()?;
    game.info.id = id.clone();
    Some(game)
}

/// Adds a game. If its id is taken, it gets that of a copy.
async fn write_under_free_id(storage: &impl Storage, game: &mut LibraryGame) -> io::Result<()> {
    loop {
        let text = game.to_text(Duration::ZERO)?;
        if storage.write(&game.info.id.storage_key(), &text, None).await?.is_some() {
            return Ok(());
        }
        game.info.id = game.info.id.fresh_copy();
    }
}

/// How a worker answers the library.
#[derive(Clone)]
pub(crate) struct Replies(pub Sender<Reply>);

impl Replies {
    fn send(&self, reply: Reply) {
        self.0.try_send(reply).ok();
    }

    fn tell(&self, event: LibraryEvent) {
        self.send(Reply::Event(event));
    }

    fn report(&self, problem: Problem) {
        self.tell(LibraryEvent::Problem(problem));
    }

    /// Whether the library has been dropped, as when the window closes.
    fn is_closed(&self) -> bool {
        self.0.is_closed()
    }
}

/// What is failing at present, so that a full disk is reported once and not at every move.
#[derive(Default)]
struct Failures(HashMap<Concern, String>);

impl Failures {
    fn has(&self, concern: Concern) -> bool {
        self.0.contains_key(&concern)
    }

    /// Reports a problem that is new, and withdraws one that is over.
    fn update(&mut self, concern: Concern, problem: Option<Problem>, replies: &Replies) {
        let description = problem.as_ref().map(|problem| match problem {
            // An error's details may name a temporary file, and differ each time.
            Problem::Failing(_, error) => error.kind().to_string(),
            other => format!("{other:?}"),
        });
        if self.0.get(&concern) == description.as_ref() {
            return;
        }
        if self.0.remove(&concern).is_some() {
            replies.tell(LibraryEvent::Recovered(concern));
        }
        if let Some((problem, description)) = problem.zip(description) {
            self.0.insert(concern, description);
            replies.report(problem);
        }
    }
}
