//! Writing what has changed. A save starts as soon as its change is made, skips to the newest state, and
//! reads nothing first. What cannot be written is tried again with the next job.

use std::collections::HashMap;
use std::io;

use async_channel::{Receiver, Sender};
use futures_lite::future::zip;
use hex_progress::ProfileChange;

use super::delete::DeletedFile;
use super::document_file::DocumentFile;
use super::{Failures, Job, LongJob, Replies, Reply, Request, Snapshot};
use crate::memberships::Memberships;
use crate::online::Seats;
use crate::progress::ProgressChange;
use crate::{Concern, GameId, LibraryGame, Problem, Programs, Progress, Settings, Storage, Version};

/// Saves and loads, in order. Long work goes on to the [`ImportWorker`](crate::ImportWorker), so no save
/// waits for it.
pub struct SaveWorker<S> {
    pub(super) storage: S,
    pub(super) replies: Replies,
    jobs: Receiver<Job>,
    pub(super) long_jobs: Sender<LongJob>,
    pub(super) games: GameFiles,
    pub(super) progress: DocumentFile<Progress>,
    pub(super) settings: DocumentFile<Settings>,
    pub(super) seats: DocumentFile<Seats>,
    pub(super) memberships: DocumentFile<Memberships>,
    /// How many changes to the seats have come since the library was last told them.
    pub(super) untold_seats: usize,
    pub(super) programs: DocumentFile<Programs>,
    pub(super) failures: Failures,
}

#[derive(Default)]
pub(super) struct GameFiles {
    /// The latest last.
    unsaved: Vec<UnsavedGame>,
    /// The version of its file that each of the library's games stems from.
    pub versions: HashMap<GameId, Version>,
    /// The games that go on under another id, which the library may not have heard yet.
    copies: HashMap<GameId, GameId>,
    /// The games that this run has deleted, the latest last.
    pub deleted: Vec<DeletedFile>,
}

struct UnsavedGame {
    snapshot: Snapshot,
    /// Whether it is to be written only if its id is free.
    only_if_new: bool,
}

impl<S: Storage> SaveWorker<S> {
    pub(crate) fn new(storage: S, jobs: Receiver<Job>, long_jobs: Sender<LongJob>, replies: Replies) -> Self {
        Self {
            storage,
            replies,
            jobs,
            long_jobs,
            games: GameFiles::default(),
            progress: DocumentFile::new(),
            settings: DocumentFile::new(),
            seats: DocumentFile::new(),
            memberships: DocumentFile::new(),
            untold_seats: 0,
            programs: DocumentFile::new(),
            failures: Failures::default(),
        }
    }

    /// Ends once the library has been dropped, and its last change written.
    pub async fn run(mut self) {
        while let Ok(first) = self.jobs.recv().await {
            let mut jobs = vec![first];
            jobs.extend(std::iter::from_fn(|| self.jobs.try_recv().ok()));
            let short_jobs = jobs.iter().filter(|job| !job.is_long()).count();
            let requests: Vec<_> = jobs.into_iter().filter_map(|job| self.note(job)).collect();
            let must_reopen = self.failures.has(Concern::Reading);
            self.save_all().await;
            if must_reopen {
                self.open().await;
            }
            for request in requests {
                self.answer(request).await;
            }
            self.replies.send(Reply::JobsDone(short_jobs));
        }
    }

    /// Keeps a change until it has been written, and hands a request back.
    fn note(&mut self, job: Job) -> Option<Request> {
        match job {
            Job::SaveGame(snapshot) => self.games.note(snapshot),
            Job::SaveGameIfNew(snapshot) => {
                self.games.unsaved.push(UnsavedGame { snapshot, only_if_new: true })
            }
            Job::Track(id, version) => {
                self.games.copies.remove(&id);
                if let Some(version) = version {
                    self.games.versions.insert(id, version);
                }
            }
            Job::Progress(change) => self.progress.changes.push(change),
            Job::Settings(change) => self.settings.changes.push(*change),
            Job::Membership(change) => self.memberships.changes.push(change),
            Job::Seat(change) => {
                self.seats.changes.push(change);
                self.untold_seats += 1;
            }
            Job::Program(change) => self.programs.changes.push(change),
            Job::Request(request) => return Some(request),
        }
        None
    }

    /// In a browser all the writes set out together. Files are written in turn, and there a result goes
    /// first: a kill may then cost the last move, but not what it earned.
    async fn save_all(&mut self) {
        let Self { storage, replies, .. } = self;
        let is_result =
            |change: &_| matches!(change, ProgressChange::Profile(_, ProfileChange::EndedGame(..)));
        let has_result = self.progress.changes.iter().any(is_result);
        let games = self.games.save(storage, replies);
        let progress = self.progress.save(storage, replies);
        let games_and_progress = async {
            if has_result {
                let (progress, games) = zip(progress, games).await;
                (games, progress)
            } else {
                zip(games, progress).await
            }
        };
        let others = zip(self.seats.save(storage, replies), self.settings.save(storage, replies));
        let others = zip(others, self.memberships.save(storage, replies));
        let ((games, progress), ((seats, settings), memberships)) = zip(games_and_progress, others).await;
        let programs = self.programs.save(storage, replies).await;

        if let Ok(saved @ 1..) = progress {
            self.replies.send(Reply::Progress(self.progress.stored().into(), saved));
        }
        if self.untold_seats > 0 {
            self.tell_seats();
        }
        // One warning is enough for a move, though it changes both.
        if games.is_ok() || progress.is_ok() {
            self.note_failure(Concern::Progress, progress.err());
        }
        self.note_failure(Concern::Games, games.err());
        self.note_failure(Concern::Seats, seats.err());
        self.note_failure(Concern::Memberships, memberships.err());
        self.note_failure(Concern::Settings, settings.and(programs).err());
    }

    pub(super) fn note_failure(&mut self, concern: Concern, error: Option<io::Error>) {
        self.failures.update(concern, error.map(|error| Problem::Failing(concern, error)), &self.replies);
    }
}

impl Job {
    /// Whether it ends with [`Reply::LongJobDone`].
    pub(crate) const fn is_long(&self) -> bool {
        matches!(self, Self::Request(Request::Long(_) | Request::Backup(_)))
    }
}

impl GameFiles {
    fn note(&mut self, snapshot: Snapshot) {
        self.forget(&snapshot.game.info.id);
        self.unsaved.push(UnsavedGame { snapshot, only_if_new: false });
    }

    pub fn forget(&mut self, id: &GameId) {
        self.unsaved.retain(|unsaved| unsaved.snapshot.game.info.id != *id);
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Snapshot> {
        self.unsaved.iter().map(|unsaved| &unsaved.snapshot)
    }

    async fn save(&mut self, storage: &impl Storage, replies: &Replies) -> io::Result<()> {
        let mut outcome = Ok(());
        for unsaved in std::mem::take(&mut self.unsaved) {
            let written = if unsaved.only_if_new {
                write_if_new(storage, &unsaved.snapshot).await
            } else {
                self.write(storage, &unsaved.snapshot, replies).await
            };
            if written.is_err() {
                outcome = written;
                self.unsaved.push(unsaved);
            }
        }
        outcome
    }

    /// A game that another instance has changed meanwhile goes on as a copy.
    async fn write(
        &mut self,
        storage: &impl Storage,
        snapshot: &Snapshot,
        replies: &Replies,
    ) -> io::Result<()> {
        let mut id = snapshot.game.info.id.clone();
        loop {
            while let Some(copy) = self.copies.get(&id) {
                id = copy.clone();
            }
            let text = snapshot.text_as(&id)?;
            if let Some(version) = storage.write(&id.storage_key(), &text, self.versions.get(&id)).await? {
                self.versions.insert(id, version);
                return Ok(());
            }
            let copy = id.fresh_copy();
            self.copies.insert(id.clone(), copy.clone());
            replies.send(Reply::Copied(id.clone(), copy));
        }
    }
}

async fn write_if_new(storage: &impl Storage, snapshot: &Snapshot) -> io::Result<()> {
    let id = &snapshot.game.info.id;
    storage.write(&id.storage_key(), &snapshot.text_as(id)?, None).await.map(drop)
}

impl Snapshot {
    fn text_as(&self, id: &GameId) -> io::Result<String> {
        if *id == self.game.info.id {
            return self.game.to_text(self.taken_at);
        }
        let mut copy = LibraryGame::clone(&self.game);
        copy.info.id = id.clone();
        copy.to_text(self.taken_at)
    }
}
