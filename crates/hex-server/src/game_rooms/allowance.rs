//! What may be added to the disk, by one address in a day and by all together, and the notifications that an
//! address may cause. A move never counts, so a game that has begun can be finished.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use hex_online::{OnlineError, RoomAction, RoomId};

use super::{GameRooms, RequestKind, ServerRequest, ServerTime};

const DAY_SECONDS: u64 = 24 * 60 * 60;
/// A game's cost, where an offer costs one.
const GAME: u64 = 100;
/// Each notification is encrypted, signed and posted, so an address may cause one in this time, on average.
const NOTIFICATION_PAUSE: Duration = Duration::from_millis(100);
const NOTIFICATION_BURST: Duration = Duration::from_secs(12);

struct Spent {
    /// When the address's day began, in seconds since 1970.
    since: i64,
    cost: u64,
}

/// It is kept only in memory, so that no address is ever on the disk.
#[derive(Default)]
pub struct Allowances {
    spent: HashMap<IpAddr, Spent>,
    sockets: HashMap<u64, IpAddr>,
    /// Who last acted in each room that is in memory.
    actors: HashMap<RoomId, IpAddr>,
    /// The uptime until which an address's notifications have used up its share.
    notified_until: HashMap<IpAddr, Duration>,
}

impl Allowances {
    pub fn forget_old(&mut self, time: ServerTime) {
        self.spent.retain(|_, spent| spent.since.abs_diff(time.unix) < DAY_SECONDS);
        self.notified_until.retain(|_, until| *until > time.uptime);
    }

    pub fn forget_actors(&mut self, is_in_memory: impl Fn(&RoomId) -> bool) {
        self.actors.retain(|id, _| is_in_memory(id));
    }

    /// Counts a notification against whoever last acted in its room, and says whether it may be sent.
    pub fn allow_notification(&mut self, id: &RoomId, uptime: Duration) -> bool {
        let Some(&actor) = self.actors.get(id) else { return true };
        let until = self.notified_until.entry(actor).or_default();
        let is_allowed = *until < uptime + NOTIFICATION_BURST;
        if is_allowed {
            *until = uptime.max(*until) + NOTIFICATION_PAUSE;
        }
        is_allowed
    }
}

impl GameRooms {
    /// Refuses what is new, such as a game or a club, once the database is at its limit. The outer error is
    /// the store's.
    pub(super) fn check_space(&self) -> rusqlite::Result<Result<(), OnlineError>> {
        let most = u64::from(self.options.database_megabytes) * 1_000_000;
        let is_full = most > 0 && self.store.bytes_in_use()? >= most;
        Ok(if is_full { Err(OnlineError::DatabaseFull) } else { Ok(()) })
    }

    /// Counts a new game against an address, or says why it cannot be begun.
    pub(super) fn allow_game(&mut self, from: IpAddr) -> rusqlite::Result<Result<(), OnlineError>> {
        Ok(self.check_space()?.and_then(|()| self.spend(from, GAME)))
    }

    /// Counts the commands that could make a log longer and longer.
    pub(super) fn allow_request(
        &mut self,
        ServerRequest { id, kind }: &ServerRequest,
    ) -> rusqlite::Result<Result<(), OnlineError>> {
        let (from, action) = match kind {
            RequestKind::Command(socket, command) => {
                (self.allowances.sockets.get(socket).copied(), &command.action)
            }
            RequestKind::Http { from, command: Some(command), .. } => (Some(*from), &command.action),
            RequestKind::Subscribe { socket, from, .. } => {
                self.allowances.sockets.insert(*socket, *from);
                return Ok(Ok(()));
            }
            RequestKind::Unsubscribe(socket) => {
                self.allowances.sockets.remove(socket);
                return Ok(Ok(()));
            }
            _ => return Ok(Ok(())),
        };
        let Some(from) = from else { return Ok(Ok(())) };
        self.allowances.actors.insert(id.clone(), from);
        let is_rematch = self.rooms.get(id).is_some_and(|stored| stored.room.is_over());
        Ok(match action {
            // Both players ask for a further game.
            RoomAction::Again if is_rematch => self.check_space()?.and_then(|()| self.spend(from, GAME / 2)),
            RoomAction::Again => self.spend(from, GAME / 2),
            RoomAction::AskTakeBack | RoomAction::AskCancel => self.spend(from, 1),
            _ => Ok(()),
        })
    }

    fn spend(&mut self, from: IpAddr, cost: u64) -> Result<(), OnlineError> {
        let since = self.clock.time().unix;
        let spent = self.allowances.spent.entry(from).or_insert(Spent { since, cost: 0 });
        let most = self.options.games_per_address;
        if spent.cost + cost > u64::from(most) * GAME {
            return Err(OnlineError::TooManyGames(most));
        }
        spent.cost += cost;
        Ok(())
    }
}
