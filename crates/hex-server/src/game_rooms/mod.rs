//! The one owner of the rooms. It takes requests in batches: it decides them all, writes them in one
//! transaction, and only then answers. So a batch costs one sync of the disk however large it is, and
//! nobody hears of a move that a crash could take away.

mod advance;
mod allowance;
mod cache;
mod clock;
mod clubs;
mod decide;
mod expiry;
mod notify;
mod request;
mod subscribers;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use allowance::Allowances;
use cache::RoomCache;
pub use cache::{LONG_LOG, LoadProgress};
pub use clock::ServerTime;
use clock::{NEAR_MS, ServerClock, WAIT_MS};
use clubs::Clubs;
pub use clubs::{CallKind, ClubAnswer, ClubCall, ClubExport, Credentials};
use expiry::Sweep;
use hex_online::{OnlineError, RoomId};
use notify::Notifications;
pub use notify::PushTicket;
use p256::ecdsa::SigningKey;
pub use request::{Job, RequestKind, ServerRequest};
use subscribers::Subscribers;

use crate::store::{RoomStore, StoredRoom};
use crate::{ServerOptions, log};

/// The most steps of reading that a tick takes, for the rooms whose time has run out while nobody looked.
const LOAD_STEPS_PER_TICK: usize = 16;

pub struct GameRooms {
    store: RoomStore,
    options: ServerOptions,
    clock: ServerClock,
    /// The rooms in use. The rest are only on disk.
    rooms: HashMap<RoomId, StoredRoom>,
    subscribers_by_room: HashMap<RoomId, Subscribers>,
    /// The rooms that the open transaction has looked at.
    touched: Vec<RoomId>,
    cache: RoomCache,
    clubs: Clubs,
    allowances: Allowances,
    sweep: Sweep,
    push_key: SigningKey,
    /// As devices are told it.
    public_push_key: String,
    notifications: Notifications,
    /// Why the disk cannot be written, if the last try failed.
    store_error: Option<String>,
}

impl GameRooms {
    /// How often [`GameRooms::tick`] is due.
    pub const TICK: Duration = Duration::from_millis(200);

    pub fn new(store: RoomStore, options: ServerOptions) -> rusqlite::Result<Self> {
        let push_key = store.push_key()?;
        let mut game_rooms = Self {
            public_push_key: crate::push::public_key(&push_key),
            push_key,
            notifications: Notifications::default(),
            clock: ServerClock::resume(store.clock()?),
            store,
            options,
            rooms: HashMap::new(),
            subscribers_by_room: HashMap::new(),
            touched: vec![],
            cache: RoomCache::default(),
            clubs: Clubs::default(),
            allowances: Allowances::default(),
            sweep: Sweep::default(),
            store_error: None,
        };
        // With a full disk the server still starts, and then the clocks stand anyway.
        game_rooms.transact(|it| it.store.begin_waits(it.clock.now(), WAIT_MS, NEAR_MS)).ok();
        Ok(game_rooms)
    }

    pub fn store_error(&self) -> Option<&str> {
        self.store_error.as_deref()
    }

    /// Saves the clock, and returns the store.
    pub fn close(mut self) -> RoomStore {
        self.transact(|game_rooms| game_rooms.store.set_clock(game_rooms.clock.now())).ok();
        self.store
    }

    /// Moves go first, since their players wait for them.
    pub fn take_on(&mut self, jobs: impl Iterator<Item = Job>, time: ServerTime) {
        let mut requests = vec![];
        let mut calls = vec![];
        for job in jobs {
            match job {
                Job::Room(request) => requests.push(request),
                Job::Club(call) => calls.push(call),
            }
        }
        if !requests.is_empty() {
            self.serve(requests, time);
        }
        if !calls.is_empty() {
            self.serve_clubs(calls, time);
        }
    }

    pub fn serve(&mut self, requests: Vec<ServerRequest>, time: ServerTime) {
        self.clock.advance(time);
        let requests: Vec<_> = requests.into_iter().filter_map(|request| self.serve_load(request)).collect();
        let decided =
            self.transact(|game_rooms| requests.iter().map(|request| game_rooms.decide(request)).collect());
        let results: Vec<_> = match decided {
            Ok(results) => results,
            Err(cause) if requests.len() == 1 => vec![Err(cause)],
            // Retry them one by one, since those that write nothing can still succeed.
            Err(_) => {
                for request in requests {
                    self.serve(vec![request], time);
                }
                return;
            }
        };
        for (request, result) in requests.into_iter().zip(results) {
            self.answer(request, result);
        }
        self.publish_touched();
    }

    /// Answers a request to load a room, which writes nothing, and hands any other back.
    fn serve_load(&mut self, request: ServerRequest) -> Option<ServerRequest> {
        let RequestKind::Load { continues, answer } = request.kind else { return Some(request) };
        answer.send(self.load_step(&request.id, continues)).ok();
        None
    }

    /// Ends the games whose time has run out, deletes the old ones, and sends the heartbeats that are due.
    pub fn tick(&mut self, time: ServerTime) {
        self.clock.advance(time);
        self.transact(Self::watch_clocks).ok();
        self.publish_touched();
        self.tick_clubs();
        self.sweep();
        let is_due = |subscribers: &Subscribers| subscribers.is_due(time.uptime);
        self.touched
            .extend(self.subscribers_by_room.iter().filter(|(_, it)| is_due(it)).map(|(id, _)| id.clone()));
        self.publish_touched();
        self.evict();
    }

    fn watch_clocks(&mut self) -> rusqlite::Result<()> {
        self.clock.next_deadline =
            [self.store.next_deadline()?, self.store.next_club_due()?].into_iter().flatten().min();
        // A write that succeeds also shows that the store works again.
        if self.clock.is_due() || self.store_error.is_some() {
            self.store.set_clock(self.clock.now())?;
        }
        let mut steps = 0..LOAD_STEPS_PER_TICK;
        for id in self.store.out_of_time(self.clock.now())? {
            if !self.rooms.contains_key(&id) && !self.cache.is_damaged(&id) && steps.next().is_some() {
                self.load_step(&id, true);
            }
            if self.rooms.contains_key(&id) {
                self.change(&id, |_, _| Ok(()))?.ok();
            }
        }
        Ok(())
    }

    /// Does all of the work, or none of it.
    fn transact<T>(&mut self, work: impl FnOnce(&mut Self) -> rusqlite::Result<T>) -> Result<T, OnlineError> {
        let attempt = |game_rooms: &mut Self| {
            game_rooms.store.begin()?;
            let value = work(game_rooms)?;
            let is_written = game_rooms.store.is_written()?;
            if is_written {
                game_rooms.store.set_clock(game_rooms.clock.now())?;
            }
            game_rooms.store.commit().map(|()| (value, is_written))
        };
        match attempt(self) {
            Ok((value, is_written)) => {
                if is_written {
                    self.clock.confirm();
                    if self.store_error.take().is_some() {
                        log("the store works again");
                    }
                }
                Ok(value)
            }
            Err(error) => {
                self.store.roll_back();
                self.notifications.news.clear();
                self.clubs.forget_changes();
                // Forget the changes in memory too. These rooms will be read from the disk again.
                for id in &self.touched {
                    self.rooms.remove(id);
                }
                if self.store_error.replace(error.to_string()).is_none() {
                    log(format_args!("the store has failed, and moves are refused: {error}"));
                }
                Err(OnlineError::NotStored(error.to_string()))
            }
        }
    }

    fn publish_touched(&mut self) {
        self.pass_on_news();
        for id in BTreeSet::from_iter(std::mem::take(&mut self.touched)) {
            if !self.subscribers_by_room.contains_key(&id) || self.fetch(&id).is_err() {
                continue;
            }
            let Some(subscribers) = self.subscribers_by_room.get_mut(&id) else { continue };
            match self.rooms.get(&id) {
                Some(stored) => subscribers.publish(stored, &self.clock, &self.public_push_key),
                None => subscribers.close_all(&self.cache.absence(&id)),
            }
            let unaware = subscribers.take_unaware();
            if subscribers.is_empty() {
                self.subscribers_by_room.remove(&id);
            }
            for seat in unaware {
                self.notify(&id, seat, 1);
            }
        }
        self.publish_clubs();
    }
}
