//! Deleting what is old, a little in each tick.

use std::time::Duration;

use hex_online::RoomId;

use super::GameRooms;
use crate::log;

const SWEEP_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Sweep {
    /// The uptime up to which the store's calendar has counted.
    counted: Duration,
    next: Duration,
    /// The games that the sweep under way has deleted.
    deleted: usize,
}

impl Sweep {
    /// For what somebody has asked to have erased.
    pub fn begin_now(&mut self) {
        self.next = Duration::ZERO;
    }
}

impl GameRooms {
    /// Takes a step of the sweep, if one is due or under way.
    pub(super) fn sweep(&mut self) {
        let time = self.clock.time();
        if time.uptime < self.sweep.next {
            return;
        }
        let step = self.transact(|game_rooms| {
            let Self { store, options, sweep, .. } = game_rooms;
            store.advance_calendar(time.uptime.saturating_sub(sweep.counted))?;
            Ok((
                store.expire_some_rooms(options.invitation_days, options.game_days)?,
                game_rooms.sweep_clubs()?,
            ))
        });
        if step.is_ok() {
            self.sweep.counted = time.uptime;
        }
        let (expired, of_a_club) = step.unwrap_or_default();
        if expired.is_empty() && of_a_club.is_none() {
            self.finish_sweep();
        }
        self.sweep.deleted += expired.len();
        self.forget_rooms(expired);
        self.forget_rooms(of_a_club.unwrap_or_default());
    }

    /// Their rows have been deleted or changed.
    pub(super) fn forget_rooms(&mut self, ids: Vec<RoomId>) {
        for id in ids {
            self.rooms.remove(&id);
            self.cache.forget(&id);
            self.touched.push(id);
        }
    }

    fn finish_sweep(&mut self) {
        let time = self.clock.time();
        self.sweep.next = time.uptime + SWEEP_INTERVAL;
        self.allowances.forget_old(time);
        self.store.erase_log();
        let deleted = std::mem::take(&mut self.sweep.deleted);
        if deleted > 0 {
            log(format_args!("games that have expired: {deleted}"));
        }
    }
}
