//! The sockets that follow one room. The server never waits for any: one that falls behind is dropped,
//! and gets the whole room when it reconnects.

use std::time::Duration;

use hex_online::{Greeting, HEARTBEAT, OnlineError, ServerMessage, TokenHash, Update};
use hex_table::Seat;
use tokio::sync::mpsc::Sender;

use crate::store::StoredRoom;

/// A seat's greetings that come sooner than this after its last are dropped.
const GREETING_PAUSE: Duration = Duration::from_secs(2);

struct Subscriber {
    socket: u64,
    /// The hash of its token. A watcher has none.
    hash: Option<TokenHash>,
    outbox: Sender<ServerMessage>,
    /// How many entries it has been sent; none before its first update.
    entries_sent: Option<usize>,
}

#[derive(Default)]
pub struct Subscribers {
    sockets: Vec<Subscriber>,
    /// Whether each seat is there, as last published.
    present: [bool; 2],
    watchers: usize,
    next_heartbeat: Duration,
    next_greeting: [Duration; 2],
}

impl Subscribers {
    pub const fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    pub fn is_due(&self, uptime: Duration) -> bool {
        uptime >= self.next_heartbeat
    }

    pub fn token_hash_of(&self, socket: u64) -> Option<TokenHash> {
        self.sockets.iter().find(|subscriber| subscriber.socket == socket)?.hash
    }

    pub fn add(&mut self, socket: u64, hash: Option<TokenHash>, outbox: Sender<ServerMessage>) {
        self.sockets.push(Subscriber { socket, hash, outbox, entries_sent: None });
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

    /// Sends each subscriber what it does not have yet.
    pub fn publish(&mut self, stored: &StoredRoom, now: u64, uptime: Duration) {
        let seat_of = |subscriber: &Subscriber| stored.seat_of(subscriber.hash?);
        for unseated in self.sockets.extract_if(.., |it| it.hash.is_some() && seat_of(it).is_none()) {
            unseated.outbox.try_send(ServerMessage::Closed(OnlineError::WrongToken)).ok();
        }
        let present = Seat::BOTH.map(|seat| self.sockets.iter().any(|it| seat_of(it) == Some(seat)));
        let watchers = self.sockets.iter().filter(|subscriber| subscriber.hash.is_none()).count();
        let room = &stored.room;
        let log = stored.room.log();
        let has_entries = self
            .sockets
            .iter()
            .any(|it| it.entries_sent.is_some_and(|entries_sent| entries_sent < log.len()));
        let is_for_all = has_entries || present != self.present || self.is_due(uptime);
        if is_for_all {
            self.next_heartbeat = uptime + HEARTBEAT;
        }
        // Only players are told at once of a new watcher. Telling every watcher would take quadratic time.
        let is_for_seats = watchers != self.watchers;
        self.present = present;
        self.watchers = watchers;
        self.sockets.retain_mut(|subscriber| {
            let seat = seat_of(subscriber);
            let entries_sent = subscriber.entries_sent.replace(log.len());
            if !(is_for_all || entries_sent.is_none() || is_for_seats && seat.is_some()) {
                return true;
            }
            let terms = entries_sent.is_none().then(|| room.terms().clone());
            let after = entries_sent.unwrap_or(0);
            let entries = log[after..].to_vec();
            let awaited = seat.is_some_and(|seat| room.awaits(seat));
            let update =
                Update { terms, after, entries, now, seat, present, watchers, awaited, ..Update::default() };
            subscriber.outbox.try_send(ServerMessage::Update(update)).is_ok()
        });
    }
}
