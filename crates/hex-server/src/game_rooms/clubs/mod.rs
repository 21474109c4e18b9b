//! The clubs. They share the rooms' thread and its transactions, so a round and its rooms are stored together,
//! and so are a game's end and its result.

mod call;
mod decide;
mod effects;
mod entry;
mod feeds;
mod subscribers;

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

pub use call::{CallKind, ClubAnswer, ClubCall, ClubExport, Credentials};
use entry::EntryLimits;
use hex_club::{Club, Time};
use hex_online::club::{ClubCode, ClubError, ClubId};
use hex_online::{OnlineError, RoomId};
use subscribers::ClubSubscribers;

use super::{GameRooms, ServerTime};
use crate::{StartError, log};

/// How long a club that no socket follows stays in memory, and how many such clubs do.
const IDLE_TIME: Duration = Duration::from_secs(120);
const MOST_IDLE_CLUBS: usize = 100;
/// Of the clubs that are not in memory. The others wait for the next tick.
const MOST_WOKEN_PER_TICK: usize = 4;

/// The outer error is the store's.
type ClubResult<T> = rusqlite::Result<Result<T, ClubError>>;

#[derive(Default)]
pub struct Clubs {
    /// Those in use, each with the uptime of its last change.
    loaded: HashMap<ClubId, (Club, Duration)>,
    damaged: HashSet<ClubId>,
    subscribers: HashMap<ClubId, ClubSubscribers>,
    /// Those that have changed since the last time that members were told.
    touched: HashSet<ClubId>,
    lobby: Option<ClubId>,
    limits: EntryLimits,
}

impl Clubs {
    /// After a failed transaction. They will be read from the disk again.
    pub fn forget_changes(&mut self) {
        for id in &self.touched {
            self.loaded.remove(id);
        }
    }

    fn absence(&self, id: &ClubId) -> ClubError {
        if self.damaged.contains(id) { OnlineError::Damaged.into() } else { ClubError::NoSuchClub }
    }
}

impl GameRooms {
    /// Makes the club with this code the open lobby.
    pub fn open_lobby(&mut self, code: &ClubCode) -> Result<(), StartError> {
        let id = self.store.club_with_code(code)?;
        let stored = id.map(|id| self.store.load_club(&id)).transpose()?.flatten();
        let club = stored.and_then(Result::ok).filter(|club| club.codes().next() == Some(code));
        self.clubs.lobby = Some(club.ok_or_else(|| StartError::NoLobby(code.clone()))?.id().clone());
        Ok(())
    }

    fn club_time(&self) -> Time {
        Time { now: self.clock.now(), day: self.clock.time().unix.div_euclid(24 * 60 * 60) }
    }

    /// Decides a batch of calls in one transaction, and only then answers.
    pub(super) fn serve_clubs(&mut self, calls: Vec<ClubCall>, time: ServerTime) {
        self.clock.advance(time);
        let decide = |game_rooms: &mut Self, call: &ClubCall| {
            let began = Instant::now();
            Ok((game_rooms.decide_for_club(call)?, began.elapsed()))
        };
        let results = match self.transact(|it| calls.iter().map(|call| decide(it, call)).collect()) {
            Ok(results) => results,
            Err(cause) if calls.len() == 1 => vec![(Err(cause.into()), Duration::ZERO)],
            // Retry them one by one, since those that write nothing can still succeed.
            Err(_) => {
                for call in calls {
                    self.serve_clubs(vec![call], time);
                }
                return;
            }
        };
        for (call, (result, took)) in calls.into_iter().zip(results) {
            let began = Instant::now();
            let result = result.and_then(|answer| self.attend(call.kind).map(|()| answer));
            self.publish_touched();
            call.answer.send((result, took + began.elapsed())).ok();
        }
    }

    /// Brings a club into memory, if there is one that can be read.
    fn fetch_club(&mut self, id: &ClubId) -> ClubResult<&mut Club> {
        if !self.clubs.loaded.contains_key(id) && !self.clubs.damaged.contains(id) {
            match self.store.load_club(id)? {
                Some(Ok(club)) => self.wake_club(club),
                Some(Err(cause)) => {
                    log(format_args!("club {id} is damaged, and is refused: {cause}"));
                    self.clubs.damaged.insert(id.clone());
                }
                None => {}
            }
        }
        let absence = self.clubs.absence(id);
        Ok(self.clubs.loaded.get_mut(id).map(|(club, _)| club).ok_or(absence))
    }

    fn wake_club(&mut self, mut club: Club) {
        let time = self.club_time();
        let id = club.id().clone();
        club.wake(self.clubs.lobby.as_ref() == Some(&id), time);
        if let Some(subscribers) = self.clubs.subscribers.get_mut(&id) {
            for member in subscribers.start_over() {
                club.arrive(member, time);
            }
        }
        self.clubs.loaded.insert(id, (club, self.clock.time().uptime));
    }

    /// Lets `work` change a club, and stores that with all that follows from it.
    fn change_club<T>(
        &mut self,
        id: &ClubId,
        work: impl FnOnce(&mut Club, Time) -> Result<T, ClubError>,
    ) -> ClubResult<T> {
        let time = self.club_time();
        if let Err(cause) = self.fetch_club(id)? {
            return Ok(Err(cause));
        }
        let Some((club, changed)) = self.clubs.loaded.get_mut(id) else {
            unreachable!("it has been fetched")
        };
        let result = work(club, time);
        let effects = club.take_effects();
        if club.take_unsaved() {
            *changed = self.clock.time().uptime;
            self.clubs.touched.insert(id.clone());
            self.store.save_club(club, club.due(time.now))?;
        }
        for effect in effects {
            self.carry_out(id, effect)?;
        }
        Ok(result)
    }

    /// Tells a room's club, if it has one, that the room has new entries.
    pub(super) fn tell_club(&mut self, id: &RoomId) -> rusqlite::Result<()> {
        let Some(room) = self.rooms.get(id).map(|stored| &stored.room) else { return Ok(()) };
        let Some(club) = room.terms().club.as_ref().map(|club| club.id.clone()) else { return Ok(()) };
        if let Some(subscribers) = self.clubs.subscribers.get_mut(&club) {
            subscribers.feeds.note_move(id);
        }
        if Club::cares_about(room) {
            let room = room.clone();
            let observe = |club: &mut Club, time| {
                club.observe(id, &room, time);
                Ok(())
            };
            self.change_club(&club, observe)?.ok();
        }
        Ok(())
    }

    pub(super) fn tick_clubs(&mut self) {
        self.transact(|game_rooms| {
            let Clubs { loaded, damaged, .. } = &game_rooms.clubs;
            let due = game_rooms.store.clubs_due(game_rooms.clock.now())?.into_iter();
            let asleep = due.filter(|id| !loaded.contains_key(id) && !damaged.contains(id));
            let ids: Vec<_> = asleep.take(MOST_WOKEN_PER_TICK).chain(loaded.keys().cloned()).collect();
            for id in ids {
                let tick = |club: &mut Club, time| {
                    club.tick(time);
                    Ok(())
                };
                game_rooms.change_club(&id, tick)?.ok();
            }
            Ok(())
        })
        .ok();
        self.clubs.touched.extend(self.clubs.subscribers.keys().cloned());
        self.publish_touched();
        for id in self.clubs.subscribers.keys().cloned().collect::<Vec<_>>() {
            self.publish_feeds(&id);
        }
        self.evict_clubs();
    }

    fn evict_clubs(&mut self) {
        let Clubs { loaded, subscribers, .. } = &mut self.clubs;
        let idle = loaded.iter().filter(|(id, _)| !subscribers.contains_key(*id));
        let mut idle: Vec<_> = idle.map(|(id, (_, changed))| (*changed, id.clone())).collect();
        idle.sort_unstable();
        for (newer, (changed, id)) in idle.into_iter().rev().enumerate() {
            if newer >= MOST_IDLE_CLUBS || changed + IDLE_TIME <= self.clock.time().uptime {
                loaded.remove(&id);
            }
        }
    }

    /// Deletes a club that has expired, and erases a little of a deleted one. With none, nothing is left to do.
    /// Otherwise it returns the rooms that went.
    pub(super) fn sweep_clubs(&mut self) -> rusqlite::Result<Option<Vec<RoomId>>> {
        self.clubs.limits.forget_old(self.clock.time().uptime);
        if let Some(id) = self.store.expired_club(self.options.club_days, self.clubs.lobby.as_ref())? {
            log("a club has expired");
            self.delete_club(&id)?;
        }
        self.store.erase_some_of_a_club()
    }
}
