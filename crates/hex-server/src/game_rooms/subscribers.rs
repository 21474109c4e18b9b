//! The sockets that follow one room. The server never waits for any: one that falls behind is dropped,
//! and gets the whole room when it reconnects.

use std::time::Duration;

use hex_online::{
    Greeting, HEARTBEAT, Hello, OnlineError, PRESENCE_TIMEOUT, PROTOCOL, SeatToken, ServerMessage, TokenHash,
    Update,
};
use hex_table::Seat;
use tokio::sync::mpsc::Sender;

use super::clock::ServerClock;
use crate::store::StoredRoom;

/// A seat's greetings that come sooner than this after its last are dropped.
const GREETING_PAUSE: Duration = Duration::from_secs(2);
/// A further one takes the place of the oldest. Each is sent the seat's conditional moves, and every new watcher.
const MOST_SOCKETS_PER_SEAT: usize = 16;

struct Subscriber {
    socket: u64,
    /// The hash of its token. A watcher has none.
    hash: Option<TokenHash>,
    outbox: Sender<ServerMessage>,
    /// How many entries it has been sent; none before its first update.
    entries_sent: Option<usize>,
    protocol: u32,
    /// Its player counts as present until this uptime.
    here_until: Duration,
    /// Whether there is a change that only its seat is told of.
    is_owed_update: bool,
}

impl Subscriber {
    fn seat(&self, stored: &StoredRoom) -> Option<Seat> {
        stored.seat_of(self.hash?)
    }
}

#[derive(Default)]
pub struct Subscribers {
    sockets: Vec<Subscriber>,
    /// Whether each seat is there, as last published.
    present: [bool; 2],
    watchers: usize,
    /// Whether the room waits for its mover, as last published.
    waits: bool,
    /// Whether each seat has news, and has not said since that it is here.
    has_unseen_news: [bool; 2],
    /// When the next seat that stays silent will be away.
    next_lapse: Option<Duration>,
    next_heartbeat: Duration,
    next_greeting: [Duration; 2],
}

impl Subscribers {
    pub const fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    pub fn is_due(&self, uptime: Duration) -> bool {
        uptime >= self.next_heartbeat || self.next_lapse.is_some_and(|lapse| uptime >= lapse)
    }

    pub const fn is_present(&self, seat: Seat) -> bool {
        self.present[seat as usize]
    }

    pub fn token_hash_of(&self, socket: u64) -> Option<TokenHash> {
        self.sockets.iter().find(|subscriber| subscriber.socket == socket)?.hash
    }

    pub fn add(&mut self, socket: u64, hello: &Hello, outbox: Sender<ServerMessage>, uptime: Duration) {
        let hash = hello.token.as_ref().map(SeatToken::hash);
        let mut others = self.sockets.iter().filter(|it| hash.is_some() && it.hash == hash);
        if let Some(oldest) = others.nth_back(MOST_SOCKETS_PER_SEAT - 1) {
            self.remove(oldest.socket);
        }
        self.sockets.push(Subscriber {
            socket,
            hash,
            outbox,
            entries_sent: None,
            protocol: hello.protocol,
            // The first version has no word for it, so there a socket is enough.
            here_until: if hello.protocol == 1 { Duration::MAX } else { uptime + PRESENCE_TIMEOUT },
            is_owed_update: false,
        });
    }

    pub fn set_presence(&mut self, socket: u64, seat: Seat, is_here: bool, uptime: Duration) {
        if let Some(subscriber) = self.sockets.iter_mut().find(|subscriber| subscriber.socket == socket) {
            subscriber.here_until = if is_here { uptime + PRESENCE_TIMEOUT } else { Duration::ZERO };
            self.has_unseen_news[seat as usize] &= !is_here;
        }
    }

    pub const fn expect_to_see(&mut self, seat: Seat) {
        self.has_unseen_news[seat as usize] = true;
    }

    /// The seats that are away with news unseen. A page may have frozen a moment before the news came.
    pub fn take_unaware(&mut self) -> Vec<Seat> {
        let is_unaware = |&seat: &Seat| {
            let is_away = self.is_empty() || !self.is_present(seat);
            is_away && std::mem::take(&mut self.has_unseen_news[seat as usize])
        };
        Seat::BOTH.into_iter().filter(is_unaware).collect()
    }

    /// Has the next update go to this socket's seat, though nobody else has anything to learn.
    pub fn update_seat(&mut self, socket: u64) {
        let hash = self.token_hash_of(socket);
        for subscriber in self.sockets.iter_mut().filter(|subscriber| subscriber.hash == hash) {
            subscriber.is_owed_update = true;
        }
    }

    pub fn remove(&mut self, socket: u64) {
        self.sockets.retain(|subscriber| subscriber.socket != socket);
    }

    pub fn refuse(&mut self, socket: u64, cause: OnlineError) {
        let Some(index) = self.sockets.iter().position(|subscriber| subscriber.socket == socket) else {
            return;
        };
        if self.sockets[index].outbox.try_send(ServerMessage::Refused(cause)).is_err() {
            self.sockets.remove(index);
        }
    }

    pub fn greet(&mut self, seat: Seat, greeting: Greeting, uptime: Duration) {
        if uptime >= self.next_greeting[seat as usize] {
            self.next_greeting[seat as usize] = uptime + GREETING_PAUSE;
            self.sockets.retain(|it| it.outbox.try_send(ServerMessage::Greeting(seat, greeting)).is_ok());
        }
    }

    pub fn close_all(&mut self, cause: &OnlineError) {
        for subscriber in self.sockets.drain(..) {
            subscriber.outbox.try_send(ServerMessage::Closed(cause.clone())).ok();
        }
    }

    /// Closes the sockets that have lost their seat, or whose version could not read the next update.
    fn close_unfit(&mut self, stored: &StoredRoom) {
        self.sockets.retain(|subscriber| {
            let cause = if subscriber.hash.is_some() && subscriber.seat(stored).is_none() {
                OnlineError::WrongToken
            } else if !stored.room.is_readable_in(subscriber.protocol, subscriber.entries_sent.unwrap_or(0)) {
                OnlineError::Protocol(PROTOCOL)
            } else {
                return true;
            };
            subscriber.outbox.try_send(ServerMessage::Closed(cause)).ok();
            false
        });
    }

    /// Sends each subscriber what it does not have yet.
    pub fn publish(&mut self, stored: &StoredRoom, clock: &ServerClock, push_key: &str) {
        self.close_unfit(stored);
        let uptime = clock.time().uptime;
        let here = || self.sockets.iter().filter(|it| it.hash.is_some() && it.here_until > uptime);
        let present = Seat::BOTH.map(|seat| here().any(|it| it.seat(stored) == Some(seat)));
        self.next_lapse = here().map(|it| it.here_until).min();
        let watchers = self.sockets.iter().filter(|subscriber| subscriber.hash.is_none()).count();
        let room = &stored.room;
        let log = stored.room.log();
        let now = stored.clock.now(clock.now());
        let wait = stored.clock.wait(clock.now());
        let has_entries = self
            .sockets
            .iter()
            .any(|it| it.entries_sent.is_some_and(|entries_sent| entries_sent < log.len()));
        let has_changed = has_entries || present != self.present || wait.is_some() != self.waits;
        let is_for_all = has_changed || uptime >= self.next_heartbeat;
        if is_for_all {
            self.next_heartbeat = uptime + HEARTBEAT;
        }
        // Only players are told at once of a new watcher. Telling every watcher would take quadratic time.
        let is_for_seats = watchers != self.watchers;
        self.present = present;
        self.watchers = watchers;
        self.waits = wait.is_some();
        self.sockets.retain_mut(|subscriber| {
            let seat = subscriber.seat(stored);
            let entries_sent = subscriber.entries_sent.replace(log.len());
            let is_first = entries_sent.is_none();
            let is_owed = std::mem::take(&mut subscriber.is_owed_update);
            if !(is_for_all || is_first || is_owed || is_for_seats && seat.is_some()) {
                return true;
            }
            let after = entries_sent.unwrap_or(0);
            let conditional = seat.map(|seat| &stored.conditional[seat as usize]);
            let update = Update {
                terms: is_first.then(|| room.terms().clone()),
                after,
                entries: log[after..].to_vec(),
                now,
                seat,
                present,
                watchers,
                awaited: seat.is_some_and(|seat| room.awaits(seat)),
                wait,
                conditional: conditional.filter(|moves| moves.revision() > 0).cloned(),
                push_key: (is_first && seat.is_some()).then(|| push_key.into()),
            };
            subscriber.outbox.try_send(ServerMessage::Update(update)).is_ok()
        });
    }
}
