//! What a few sockets of a club follow besides its views: every board, and the members' stars.

use std::collections::BTreeSet;

use hex_core::{Color, Move};
use hex_online::club::{BoardView, ClubError, ClubId, ClubReply, Feed, MemberId};
use hex_online::{Room, RoomId};
use hex_table::Seat;

use super::GameRooms;
use super::subscribers::to_text;

const MOST_FOLLOWERS: usize = 16;
/// Of boards, and of members' stars. The rest wait for the next tick.
const MOST_PER_TICK: usize = 24;

#[derive(Default)]
pub struct Feeds {
    boards: Following<RoomId>,
    stars: Following<MemberId>,
    /// The rooms that were on show at the last tick.
    shown: BTreeSet<RoomId>,
}

/// The sockets that follow a feed, and what they have yet to be sent.
struct Following<T> {
    sockets: BTreeSet<u64>,
    stale: BTreeSet<T>,
}

impl<T> Default for Following<T> {
    fn default() -> Self {
        Self { sockets: BTreeSet::new(), stale: BTreeSet::new() }
    }
}

impl<T: Ord> Following<T> {
    fn set(&mut self, socket: u64, is_wanted: bool) -> Result<(), ClubError> {
        self.sockets.remove(&socket);
        if is_wanted && self.sockets.len() >= MOST_FOLLOWERS {
            return Err(ClubError::TooManyScreens(MOST_FOLLOWERS));
        }
        self.sockets.extend(is_wanted.then_some(socket));
        Ok(())
    }

    fn note(&mut self, item: T) {
        if !self.sockets.is_empty() {
            self.stale.insert(item);
        }
    }

    fn take_some(&mut self) -> Vec<T> {
        std::iter::from_fn(|| self.stale.pop_first()).take(MOST_PER_TICK).collect()
    }
}

impl Feeds {
    pub fn note_move(&mut self, room: &RoomId) {
        self.boards.note(room.clone());
    }

    pub fn note_stars(&mut self, member: MemberId) {
        self.stars.note(member);
    }

    pub fn remove(&mut self, socket: u64) {
        self.boards.sockets.remove(&socket);
        self.stars.sockets.remove(&socket);
    }
}

fn board_view(id: &RoomId, room: &Room) -> BoardView {
    let table = room.table();
    let position = table.game().position();
    let last = table.game().moves().iter().rev().find(|(_, mv)| !matches!(mv, Move::Resign | Move::Forfeit));
    BoardView {
        room: id.clone(),
        size: room.terms().size,
        black: position.stones(Color::Black).iter().collect(),
        white: position.stones(Color::White).iter().collect(),
        last: if let Some(&(_, Move::Place(cell))) = last { Some(cell) } else { None },
        colors: Seat::BOTH.map(|seat| table.color_of(seat)),
        on_turn: table.on_turn(),
        winner: table.winner(),
    }
}

impl GameRooms {
    pub(super) fn follow(
        &mut self,
        id: &ClubId,
        socket: u64,
        feed: Feed,
        is_wanted: bool,
    ) -> Result<(), ClubError> {
        let (club, _) = self.clubs.loaded.get(id).ok_or(ClubError::NoSuchClub)?;
        let feeds = &mut self.clubs.subscribers.get_mut(id).ok_or(ClubError::NotAMember)?.feeds;
        // A newcomer to a feed needs all of it.
        match feed {
            Feed::Boards => {
                feeds.boards.set(socket, is_wanted)?;
                feeds.shown.retain(|_| !is_wanted);
            }
            Feed::Stars => {
                feeds.stars.set(socket, is_wanted)?;
                feeds.stars.stale.extend(club.members_with_profiles().filter(|_| is_wanted));
            }
        }
        Ok(())
    }

    pub(super) fn publish_feeds(&mut self, id: &ClubId) {
        let Some((club, _)) = self.clubs.loaded.get(id) else { return };
        let Some(subscribers) = self.clubs.subscribers.get_mut(id) else { return };
        let feeds = &mut subscribers.feeds;
        let is_organiser = |socket: &u64| {
            subscribers.sockets.get(socket).is_some_and(|it| club.require_organiser(it.member).is_ok())
        };
        feeds.stars.sockets.retain(is_organiser);
        if !feeds.boards.sockets.is_empty() {
            let shown: BTreeSet<_> = club.rooms_on_show().cloned().collect();
            feeds.boards.stale.extend(shown.difference(&feeds.shown).cloned());
            feeds.shown = shown;
        }
        let rooms = feeds.boards.take_some();
        let members = feeds.stars.take_some();
        let [board_sockets, star_sockets] = [feeds.boards.sockets.clone(), feeds.stars.sockets.clone()];

        let mut boards = vec![];
        for room in rooms {
            // A long log is read a step at a time.
            if self.load_step(&room, true).has_more {
                self.clubs.subscribers.entry(id.clone()).and_modify(|it| it.feeds.note_move(&room));
            }
            boards.extend(self.rooms.get(&room).map(|stored| board_view(&room, &stored.room)));
        }
        if !boards.is_empty() {
            self.send_to_followers(id, board_sockets, &ClubReply::Boards(boards));
        }
        let stars_of = |member| Some((member, self.store.kept_stars(id, member).ok()?));
        let stars: Vec<_> = members.into_iter().filter_map(stars_of).collect();
        if !stars.is_empty() {
            self.send_to_followers(id, star_sockets, &ClubReply::Stars(stars));
        }
    }

    fn send_to_followers(&mut self, id: &ClubId, sockets: BTreeSet<u64>, reply: &ClubReply) {
        let text = to_text(reply);
        for socket in sockets {
            let subscriber = self.clubs.subscribers.get(id).and_then(|it| it.sockets.get(&socket));
            if !subscriber.is_some_and(|subscriber| subscriber.send(text.clone())) {
                self.unsubscribe(id, socket);
            }
        }
    }
}
