//! Which seats are sent a notification: those with news that they were not present to see.

use std::collections::VecDeque;
use std::time::Duration;

use hex_online::{PushMessage, Room, RoomId};
use hex_table::{Clock, Seat};

use super::GameRooms;
use crate::log;
use crate::push::{Delivery, Notification, Pusher, Recipient};

const MOST_TRIES: u8 = 3;
const RETRY_PAUSE: Duration = Duration::from_secs(60);
/// The least time between two lines in the log about failures.
const LOG_PAUSE: Duration = Duration::from_secs(60 * 60);
/// In a live game, an older notification is of no use.
const LIVE_LIFETIME: Duration = Duration::from_secs(60 * 60);
/// The longest that a service is asked to keep one.
const SLOW_LIFETIME: Duration = Duration::from_secs(Clock::MOST_DAYS as u64 * 24 * 60 * 60);

/// What there is to tell a seat. When it changes, the seat has news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summons {
    YourMove { round: u32, ply: usize },
    Asked,
    Ended,
}

impl Summons {
    pub fn of(room: &Room, seat: Seat) -> Option<Self> {
        match room.table().on_turn() {
            _ if !room.has_guest() => None,
            _ if room.offer().is_some_and(|offer| offer.seat() != seat) => Some(Self::Asked),
            None => Some(Self::Ended),
            Some(mover) if mover == seat => {
                Some(Self::YourMove { round: room.round(), ply: room.table().game().moves().len() })
            }
            Some(_) => None,
        }
    }
}

/// One try at reaching a seat.
#[derive(Clone, Debug)]
pub struct PushTicket {
    id: RoomId,
    seat: Seat,
    recipient: Recipient,
    /// Counting this one.
    tries: u8,
}

#[derive(Default)]
pub struct Notifications {
    /// The seats that the open transaction has given news.
    pub news: Vec<(RoomId, Seat)>,
    outgoing: Vec<(PushTicket, Notification)>,
    /// Each with the uptime when it is due.
    retries: VecDeque<(Duration, PushTicket)>,
    next_log: Duration,
}

impl GameRooms {
    pub fn start_pusher(&self) -> std::io::Result<Pusher<PushTicket>> {
        Pusher::start(&self.push_key, &self.options.push_service)
    }

    /// Hands over the notifications that are due, and takes in what became of earlier ones.
    pub fn exchange_with(&mut self, pusher: &Pusher<PushTicket>) {
        for (ticket, delivery) in pusher.reports() {
            self.take_report(ticket, delivery);
        }
        for (ticket, notification) in self.take_notifications() {
            pusher.send(ticket, notification);
        }
    }

    pub(super) fn take_notifications(&mut self) -> Vec<(PushTicket, Notification)> {
        let uptime = self.clock.time().uptime;
        while let Some((_, ticket)) = self.notifications.retries.pop_front_if(|(due, _)| *due <= uptime) {
            let PushTicket { id, seat, tries, .. } = ticket;
            let is_present = self.subscribers_by_room.get(&id).is_some_and(|it| it.is_present(seat));
            if !is_present && self.load_if_short(&id) {
                self.notify(&id, seat, tries + 1);
            }
        }
        std::mem::take(&mut self.notifications.outgoing)
    }

    pub(super) fn take_report(&mut self, ticket: PushTicket, delivery: Delivery) {
        let uptime = self.clock.time().uptime;
        match delivery {
            Delivery::Accepted => {}
            Delivery::Gone => {
                let PushTicket { id, seat, recipient, .. } = ticket;
                self.transact(|game_rooms| game_rooms.store.forget_recipient(&id, seat, &recipient)).ok();
            }
            Delivery::Failed(cause) => {
                if uptime >= self.notifications.next_log {
                    self.notifications.next_log = uptime + LOG_PAUSE;
                    log(format_args!("a notification was not delivered: {cause}"));
                }
                if ticket.tries < MOST_TRIES {
                    self.notifications.retries.push_back((uptime + RETRY_PAUSE, ticket));
                }
            }
        }
    }

    /// A seat with a socket may yet see its news, so the room's subscribers decide about that one.
    pub(super) fn pass_on_news(&mut self) {
        for (id, seat) in std::mem::take(&mut self.notifications.news) {
            match self.subscribers_by_room.get_mut(&id) {
                Some(subscribers) => subscribers.expect_to_see(seat),
                None => self.notify(&id, seat, 1),
            }
        }
    }

    /// Tells a seat how the room stands now, if it has a subscription or its club's member has one.
    pub(super) fn notify(&mut self, id: &RoomId, seat: Seat, tries: u8) {
        let Ok(own) = self.store.push_recipient(id, seat) else { return };
        let is_members = own.is_none();
        let Some(recipient) = own.or_else(|| self.store.member_recipient(id, seat).ok()?) else { return };
        if !self.allowances.allow_notification(id, self.clock.time().uptime) {
            return;
        }
        let Ok(Some(stored)) = self.fetch(id) else { return };
        let room = &stored.room;
        let texts = &recipient.subscription.texts;
        let text = match Summons::of(room, seat) {
            Some(Summons::YourMove { .. }) => &texts.your_move,
            Some(Summons::Asked) => &texts.asked,
            Some(Summons::Ended) => &texts.ended,
            None => return,
        };
        let club = room.terms().club.as_ref().filter(|_| is_members).map(|club| club.id.clone());
        let message =
            PushMessage { game: id.clone(), name: room.name(seat.other()).into(), text: text.clone(), club };
        let lifetime = if room.terms().is_live() { LIVE_LIFETIME } else { SLOW_LIFETIME };
        let ticket = PushTicket { id: id.clone(), seat, recipient: recipient.clone(), tries };
        self.notifications.outgoing.push((ticket, Notification { recipient, message, lifetime }));
    }
}
