//! The owner of it all. Each file of this folder adds the commands for one subject.

mod clubs;
mod days;
mod games;
mod kept_profiles;
mod notes;
mod play;
mod profiles;
mod room_games;
mod rooms;
mod seats;
mod transfer;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use async_channel::{Receiver, Sender};
use games::{AfterLoad, Deletion, OpenGame};
use hex_core::MoveError;
use hex_online::{OnlineError, RoomId};
use hex_table::Refusal;
use rooms::OpenRoom;

use crate::document::Document;
use crate::memberships::Memberships;
use crate::progress::ProgressChange;
use crate::settings::SettingsChange;
use crate::workers::{Job, Replies, Reply, Request, StopFlag};
use crate::{
    GameId, ImportWorker, IndexEntry, LibraryEvent, PlayerLabel, ProfileId, ProgramChange, Programs,
    Progress, SaveWorker, Settings, Storage,
};

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CommandError {
    #[error("that game has not been loaded")]
    NotOpen,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Online(#[from] OnlineError),
}

impl From<MoveError> for CommandError {
    fn from(error: MoveError) -> Self {
        Self::Refused(error.into())
    }
}

pub struct Library {
    games: BTreeMap<GameId, OpenGame>,
    /// The game that Continue leads to. Another instance may have made another the stored one.
    current: Option<GameId>,
    /// The games that were loaded last, the latest last. They stay open until a screen has taken them up.
    recent: VecDeque<GameId>,
    /// What to do with each game that is being loaded, in order.
    loading: VecDeque<AfterLoad>,
    /// The latest last.
    deleted: Vec<Deletion>,
    /// The deletions, and the undoings of them, that the worker has yet to confirm.
    deleting: VecDeque<Deletion>,
    rooms: BTreeMap<RoomId, OpenRoom>,
    /// The room of each change to the seats that the worker has yet to answer.
    unsaved_seats: VecDeque<RoomId>,
    memberships: Memberships,

    /// What is done counts towards the goals of this date.
    today: Option<jiff::civil::Date>,
    progress: Progress,
    /// The changes in `progress` that are not known to be stored yet.
    unsaved_progress: VecDeque<ProgressChange>,
    settings: Settings,
    programs: Programs,
    /// The newest first; none until they have been listed.
    index: Option<Vec<IndexEntry>>,
    index_edition: u32,
    is_index_stale: bool,

    jobs: Sender<Job>,
    replies: Receiver<Reply>,
    short_jobs: usize,
    long_jobs: usize,
    /// Shared with the imports that have been asked for since the last stop.
    stop_flag: StopFlag,
    events: Vec<LibraryEvent>,
    is_open: bool,
    /// Counts the changes to games.
    revision: u64,
    /// By the tables' clock.
    now: Duration,
    last_save: Duration,
    name_for_records: fn(&PlayerLabel) -> String,
}

impl Library {
    /// `name_for_records` words a player for other programs. Nothing is read or written until the two
    /// workers run.
    pub fn open<S: Storage>(
        storage: S,
        name_for_records: fn(&PlayerLabel) -> String,
    ) -> (Self, SaveWorker<S>, ImportWorker<S>) {
        let (jobs, job_queue) = async_channel::unbounded();
        let (long_jobs, long_job_queue) = async_channel::unbounded();
        let (reply_sender, replies) = async_channel::unbounded();
        let reply_sender = Replies(reply_sender);
        let saves = SaveWorker::new(storage.clone(), job_queue, long_jobs, reply_sender.clone());
        let imports = ImportWorker::new(storage, long_job_queue, reply_sender);
        let mut library = Self {
            games: BTreeMap::new(),
            current: None,
            recent: VecDeque::new(),
            loading: VecDeque::new(),
            deleted: vec![],
            deleting: VecDeque::new(),
            rooms: BTreeMap::new(),
            memberships: Memberships::default(),
            unsaved_seats: VecDeque::new(),
            today: None,
            progress: Progress::of_one(ProfileId::FIRST),
            unsaved_progress: VecDeque::new(),
            settings: Settings::default(),
            programs: Programs::default(),
            index: None,
            index_edition: 0,
            is_index_stale: false,
            jobs,
            replies,
            short_jobs: 0,
            long_jobs: 0,
            stop_flag: StopFlag::default(),
            events: vec![],
            is_open: false,
            revision: 0,
            now: Duration::ZERO,
            last_save: Duration::ZERO,
            name_for_records,
        };
        library.request(Request::Open);
        (library, saves, imports)
    }

    /// Takes in what the workers have done, and says whether there was anything. `now` is the time by
    /// the tables' clock.
    pub fn poll(&mut self, now: Duration) -> bool {
        self.now = now;
        let mut has_news = false;
        while let Ok(reply) = self.replies.try_recv() {
            self.take_reply(reply);
            has_news = true;
        }
        self.save_running_clock();
        has_news
    }

    /// What has happened since the last call, by a command or by the workers.
    pub fn take_events(&mut self) -> Vec<LibraryEvent> {
        std::mem::take(&mut self.events)
    }

    pub const fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Whether what was stored has been read, or has failed to be.
    pub const fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether a worker has something left to do.
    pub const fn is_busy(&self) -> bool {
        self.short_jobs + self.long_jobs > 0
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Stores just the fields that differ between the two, so that what holds for one run alone, or
    /// what another instance has set, stays as it is.
    pub fn change_settings(&mut self, before: Settings, after: Settings) {
        let change = SettingsChange { before, after };
        self.settings.apply(&change);
        self.send(Job::Settings(change.into()));
    }

    pub const fn programs(&self) -> &Programs {
        &self.programs
    }

    /// Only for what the player has typed or chosen at this device.
    pub fn change_programs(&mut self, change: ProgramChange) {
        self.programs.apply(&change);
        self.send(Job::Program(change));
    }

    fn send(&mut self, job: Job) {
        let pending = if job.is_long() { &mut self.long_jobs } else { &mut self.short_jobs };
        if self.jobs.try_send(job).is_ok() {
            *pending += 1;
        }
    }

    fn request(&mut self, request: Request) {
        self.send(Job::Request(request));
    }

    fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Event(event) => self.events.push(event),
            Reply::IndexStale => self.is_index_stale = true,
            Reply::Opened(settings, current) => {
                self.settings = *settings;
                self.is_open = true;
                if let Some(loaded) = current
                    && self.current.is_none()
                {
                    self.current = Some(loaded.game.info.id.clone());
                    self.adopt(loaded);
                }
                self.events.push(LibraryEvent::Opened);
            }
            Reply::Progress(stored, saved) => self.take_progress(*stored, saved),
            Reply::Programs(programs) => self.programs = programs,
            Reply::Memberships(memberships) => self.take_memberships(memberships),
            Reply::Seats(seats, changes) => self.take_seats(seats, changes),
            Reply::Loaded(id, loaded) => self.take_loaded(id, loaded),
            // A loss that has been reported is not offered, and reported, again.
            Reply::Missing(id) => self.change_progress(ProgressChange::ForgetGame(id)),
            Reply::Copied(from, to) => self.rename(from, to),
            Reply::Deleted(is_done) => self.confirm_delete(is_done),
            Reply::Undeleted(back_as) => self.confirm_undo_delete(back_as),
            Reply::Index(entries) => self.take_index(entries),
            Reply::Merge(id, game) => self.load_then(&id, games::Then::Merge(game)),
            Reply::Unwritten(game) => {
                let id = self.insert(*game);
                self.save(&id);
            }
            Reply::Restored(status) => self.take_restored(status),
            Reply::Continue(id, link) => self.load_then(&id, games::Then::Continue(link)),
            Reply::JobsDone(count) => self.short_jobs -= count,
            Reply::LongJobDone => self.long_jobs -= 1,
        }
    }
}
