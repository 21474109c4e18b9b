//! Which rooms are in memory. Replaying a long log takes as long as hundreds of moves, so it is done in
//! steps, with other requests between them, and the room is then kept for a while.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use hex_online::{OnlineError, Room, RoomId};

use super::GameRooms;
use crate::log;
use crate::store::{Loaded, StoredRoom};

/// The entries that one step replays.
const STEP_ENTRIES: usize = 100;
/// One game with no take-backs has fewer entries, and is cheap to read, copy and send.
pub const LONG_LOG: usize = 400;
/// How long a room that no socket follows stays in memory.
const IDLE_TIME: Duration = Duration::from_secs(30);
/// The most entries of such rooms, all together. Each room counts for a few more than it has.
const IDLE_ENTRIES: usize = 120_000;
const ROOM_OVERHEAD_ENTRIES: usize = 10;
/// Evicting looks at every room in memory, and moves wait meanwhile, so it is not done at each tick.
const EVICTION_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct RoomCache {
    /// The uptime at which each room was last asked for.
    used: HashMap<RoomId, Duration>,
    /// The rooms whose logs are partly replayed.
    partial: HashMap<RoomId, Room>,
    /// Those whose rows could not be read. They are not tried again.
    damaged: HashSet<RoomId>,
    /// An uptime.
    next_eviction: Duration,
}

impl RoomCache {
    pub fn forget(&mut self, id: &RoomId) {
        self.partial.remove(id);
        self.damaged.remove(id);
    }

    pub fn is_damaged(&self, id: &RoomId) -> bool {
        self.damaged.contains(id)
    }

    /// Why a room could not be fetched.
    pub fn absence(&self, id: &RoomId) -> OnlineError {
        if self.is_damaged(id) { OnlineError::Damaged } else { OnlineError::NoSuchGame }
    }
}

/// How far a room has been read.
#[derive(Clone, Copy, Debug, Default)]
pub struct LoadProgress {
    pub entries: usize,
    pub has_more: bool,
    /// What this step cost the rooms' thread.
    pub took: Duration,
}

impl GameRooms {
    /// Brings a room into memory at once, if there is one that can be read.
    pub(super) fn fetch(&mut self, id: &RoomId) -> rusqlite::Result<Option<&mut StoredRoom>> {
        self.load(id, u32::MAX as usize)?;
        Ok(self.rooms.get_mut(id))
    }

    /// Takes the first step of reading a room, or with `continues` any step. The store's error is left for
    /// the request that needs the room.
    pub(super) fn load_step(&mut self, id: &RoomId, continues: bool) -> LoadProgress {
        let began = Instant::now();
        if continues || !self.cache.partial.contains_key(id) {
            self.load(id, STEP_ENTRIES).ok();
        }
        let partial = self.cache.partial.get(id);
        let Some(room) = partial.or(self.rooms.get(id).map(|stored| &stored.room)) else {
            return LoadProgress::default();
        };
        self.cache.used.insert(id.clone(), self.clock.time().uptime);
        LoadProgress { entries: room.log().len(), has_more: partial.is_some(), took: began.elapsed() }
    }

    /// Reads a room unless its log is long, and says whether it did.
    pub(super) fn load_if_short(&mut self, id: &RoomId) -> bool {
        let is_read = !self.cache.partial.contains_key(id) && self.load(id, LONG_LOG).is_ok();
        is_read && !self.cache.partial.contains_key(id)
    }

    fn load(&mut self, id: &RoomId, most_entries: usize) -> rusqlite::Result<()> {
        if self.rooms.contains_key(id) || self.cache.is_damaged(id) {
            return Ok(());
        }
        match self.store.load(id, self.cache.partial.remove(id), most_entries)? {
            Loaded::Missing => {}
            Loaded::Partly(room) => drop(self.cache.partial.insert(id.clone(), room)),
            Loaded::Whole(stored) => drop(self.rooms.insert(id.clone(), stored)),
            Loaded::Damaged(cause) => {
                log(format_args!("game {id} is damaged, and is refused: {cause}"));
                self.cache.damaged.insert(id.clone());
            }
        }
        Ok(())
    }

    /// Of the rooms that no socket follows, keeps those that were last asked for.
    pub(super) fn evict(&mut self) {
        if self.clock.time().uptime < self.cache.next_eviction {
            return;
        }
        self.cache.next_eviction = self.clock.time().uptime + EVICTION_PAUSE;
        let Self { rooms, cache: RoomCache { used, partial, .. }, subscribers_by_room, clock, .. } = self;
        used.retain(|_, at| clock.time().uptime < *at + IDLE_TIME);
        let weight = |id: &RoomId| {
            let room = partial.get(id).or(rooms.get(id).map(|stored| &stored.room));
            room.map_or(0, |room| room.log().len()) + ROOM_OVERHEAD_ENTRIES
        };
        let idle = used.iter().filter(|(id, _)| !subscribers_by_room.contains_key(*id));
        let mut idle: Vec<_> = idle.map(|(id, at)| (Reverse(*at), weight(id), id)).collect();
        idle.sort_unstable_by_key(|&(at, ..)| at);
        let mut total = 0;
        let mut evicted = vec![];
        for (_, weight, id) in idle {
            total += weight;
            if total > IDLE_ENTRIES {
                evicted.push(id.clone());
            }
        }
        for id in evicted {
            used.remove(&id);
        }
        partial.retain(|id, _| used.contains_key(id));
        rooms.retain(|id, _| subscribers_by_room.contains_key(id) || used.contains_key(id));
        self.allowances.forget_actors(|id| self.rooms.contains_key(id));
    }
}
