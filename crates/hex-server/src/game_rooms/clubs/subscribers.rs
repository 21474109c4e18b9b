//! The sockets that follow a club, and the views that they are sent.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use hex_club::{Club, Time};
use hex_online::club::{ClubError, ClubId, ClubReply, MemberId, OwnView};
use hex_online::{HEARTBEAT, TokenHash};
use tokio::sync::mpsc;

use super::feeds::Feeds;
use super::{CallKind, Credentials, GameRooms};

/// Each change sends the whole club to every member, so a large club's changes are gathered until all of
/// its views come to no more bytes than this in a second.
const VIEW_BYTES_PER_SECOND: f64 = 2e6;
/// Even in a small club, changes that come within this time are sent together.
const SHORTEST_PAUSE: Duration = Duration::from_millis(150);
/// An organiser, whose screen may be the projector, never waits longer.
const ORGANISERS_PAUSE: Duration = Duration::from_secs(1);

pub fn to_text(reply: &ClubReply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("plain data").into()
}

pub struct ClubSubscriber {
    pub member: MemberId,
    token: TokenHash,
    outbox: mpsc::Sender<Utf8Bytes>,
    /// The club's view as it was last sent, with the revision that it stands for.
    view: Option<(u64, Utf8Bytes)>,
    own_view: Option<(u64, OwnView)>,
    /// The uptimes when the next view may be sent, and when the heartbeat must.
    next_view: Duration,
    next_heartbeat: Duration,
}

impl ClubSubscriber {
    /// Says whether the socket keeps up.
    pub fn send(&self, text: Utf8Bytes) -> bool {
        self.outbox.try_send(text).is_ok()
    }
}

#[derive(Default)]
pub struct ClubSubscribers {
    pub sockets: HashMap<u64, ClubSubscriber>,
    pub feeds: Feeds,
    /// The club's view as JSON, with its revision.
    view: Option<(u64, Utf8Bytes)>,
}

impl ClubSubscribers {
    /// The club has been read anew, so its revisions are too. Gives the members who are connected.
    pub fn start_over(&mut self) -> BTreeSet<MemberId> {
        self.view = None;
        for subscriber in self.sockets.values_mut() {
            subscriber.view = None;
            subscriber.own_view = None;
        }
        self.sockets.values().map(|subscriber| subscriber.member).collect()
    }

    /// Sends one socket what is due, and says whether it is to stay.
    fn update(&mut self, socket: u64, club: &Club, time: Time, uptime: Duration) -> bool {
        let listeners = self.sockets.len();
        let Some(subscriber) = self.sockets.get_mut(&socket) else { return false };
        let revision = club.revision();
        let mut texts = vec![];
        let mut own_view = None;
        if subscriber.own_view.as_ref().is_none_or(|(sent, _)| *sent != revision) {
            let found = club.own_view(subscriber.member, time).ok();
            let Some(found) = found.filter(|_| club.holds(subscriber.member, subscriber.token)) else {
                subscriber.send(to_text(&ClubReply::Closed(ClubError::NotAMember)));
                return false;
            };
            let before = subscriber.own_view.replace((revision, found.clone()));
            own_view = before.is_none_or(|(_, before)| before != found).then_some(found);
        }
        // A member whose own game has begun must not wait to learn who the opponent is.
        let may_send = own_view.is_some() || uptime >= subscriber.next_view;
        if may_send && subscriber.view.as_ref().is_none_or(|(sent, _)| *sent != revision) {
            self.view.take_if(|(written, _)| *written != revision);
            let write = || (revision, to_text(&ClubReply::Club(club.view(time).into())));
            let (_, text) = self.view.get_or_insert_with(write);
            if subscriber.view.replace((revision, text.clone())).is_none_or(|(_, before)| before != *text) {
                let pause = Duration::from_secs_f64((listeners * text.len()) as f64 / VIEW_BYTES_PER_SECOND);
                let is_organiser = club.require_organiser(subscriber.member).is_ok();
                let pause = if is_organiser { pause.min(ORGANISERS_PAUSE) } else { pause };
                subscriber.next_view = uptime + pause.max(SHORTEST_PAUSE);
                texts.push(text.clone());
            }
        }
        texts.extend(own_view.map(|view| to_text(&ClubReply::You(view.into()))));
        if uptime >= subscriber.next_heartbeat {
            subscriber.next_heartbeat = uptime + HEARTBEAT - 2 * GameRooms::TICK;
            texts.push(to_text(&ClubReply::Now(time.now)));
        }
        texts.into_iter().all(|text| subscriber.send(text))
    }
}

impl GameRooms {
    /// Does the part of a call that concerns its socket, once the rest is stored.
    pub(super) fn attend(&mut self, kind: CallKind) -> Result<(), ClubError> {
        let time = self.club_time();
        let (id, socket) = match kind {
            CallKind::Subscribe(Credentials { club: id, token }, socket, outbox) => {
                let (club, _) = self.clubs.loaded.get_mut(&id).ok_or(ClubError::NoSuchClub)?;
                let member = club.member_with(token)?;
                // The next tick stores what comes of it.
                club.arrive(member, time);
                let [next_view, next_heartbeat] = [Duration::ZERO; 2];
                let subscriber = ClubSubscriber {
                    member,
                    token,
                    outbox,
                    view: None,
                    own_view: None,
                    next_view,
                    next_heartbeat,
                };
                self.clubs.subscribers.entry(id.clone()).or_default().sockets.insert(socket, subscriber);
                (id, socket)
            }
            CallKind::Act(credentials, _, Some(socket)) => (credentials.club, socket),
            CallKind::Follow(credentials, socket, feed, is_wanted) => {
                return self.follow(&credentials.club, socket, feed, is_wanted);
            }
            CallKind::Unsubscribe(id, socket) => {
                self.unsubscribe(&id, socket);
                return Ok(());
            }
            _ => return Ok(()),
        };
        if let Some(subscriber) =
            self.clubs.subscribers.get_mut(&id).and_then(|it| it.sockets.get_mut(&socket))
        {
            subscriber.next_view = Duration::ZERO;
        }
        self.update_sockets(&id, vec![socket]);
        Ok(())
    }

    pub(super) fn unsubscribe(&mut self, id: &ClubId, socket: u64) {
        let time = self.club_time();
        let Some(subscribers) = self.clubs.subscribers.get_mut(id) else { return };
        let Some(ClubSubscriber { member, .. }) = subscribers.sockets.remove(&socket) else { return };
        subscribers.feeds.remove(socket);
        if let Some((club, changed)) = self.clubs.loaded.get_mut(id)
            && subscribers.sockets.values().all(|other| other.member != member)
        {
            club.depart(member, time);
            *changed = self.clock.time().uptime;
        }
        if subscribers.sockets.is_empty() {
            self.clubs.subscribers.remove(id);
        }
    }

    fn update_sockets(&mut self, id: &ClubId, sockets: Vec<u64>) {
        let time = self.club_time();
        let Ok(absence) = self.fetch_club(id).map(Result::err) else { return };
        for socket in sockets {
            let Some(subscribers) = self.clubs.subscribers.get_mut(id) else { return };
            if let Some((cause, subscriber)) = absence.clone().zip(subscribers.sockets.get(&socket)) {
                subscriber.send(to_text(&ClubReply::Closed(cause)));
            }
            let club = self.clubs.loaded.get(id);
            if !club.is_some_and(|(club, _)| subscribers.update(socket, club, time, self.clock.time().uptime))
            {
                self.unsubscribe(id, socket);
            }
        }
    }

    /// Tells the members of the clubs that have changed.
    pub(in crate::game_rooms) fn publish_clubs(&mut self) {
        for id in std::mem::take(&mut self.clubs.touched) {
            if let Some(subscribers) = self.clubs.subscribers.get(&id) {
                self.update_sockets(&id, subscribers.sockets.keys().copied().collect());
            }
        }
    }
}
