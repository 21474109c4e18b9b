//! Keeping the seats in step with those of another tab or window, and giving a seat up.

use hex_core::Move;
use hex_online::{RoomAction, RoomId};

use super::Library;
use crate::online::{SeatChange, Seats};
use crate::workers::{Job, Request};
use crate::{LibraryEvent, OnlineGame};

impl Library {
    /// Takes in what another instance has done in the games by links, and the seats that it has taken.
    pub fn refresh_seats(&mut self) {
        self.request(Request::Seats);
    }

    /// The seat is lost with it. Games that have ended stay in the library.
    pub fn forget_room(&mut self, id: &RoomId) {
        if let Some(open) = self.rooms.remove(id)
            && open.online.is_own()
        {
            self.change_seat(SeatChange::Remove(id.clone(), open.online.token().cloned()));
        }
    }

    /// Resigns, and keeps the seat only until [`OnlineGame::has_left`].
    pub fn leave_room(&mut self, id: &RoomId) {
        self.change_room(id, |online| online.is_leaving = true);
    }

    pub(super) fn change_seat(&mut self, change: SeatChange) {
        let (SeatChange::Keep { id, .. } | SeatChange::Remove(id, _)) = &change;
        self.unsaved_seats.push_back(id.clone());
        self.send(Job::Seat(change));
    }

    /// `stored` has so many more of this instance's changes in it.
    pub(super) fn take_seats(&mut self, stored: Seats, changes: usize) {
        self.unsaved_seats.drain(..changes);
        for (id, online) in stored.rooms {
            if self.unsaved_seats.contains(&id) {
                continue;
            }
            match self.online_game(&id) {
                Some(own) if own.is_by_links() && online.is_by_links() => self.follow_links(&id, online),
                Some(own) if !own.is_behind(&online) => {}
                _ => self.keep_room(&id, online),
            }
        }
    }

    /// Of a game by links, what is stored is the truth: its moves may have been sent.
    fn follow_links(&mut self, id: &RoomId, stored: OnlineGame) {
        let Some(own) = self.online_game(id).filter(|own| own.transport != stored.transport) else { return };
        if !stored.steps().starts_with(own.steps()) {
            // What is dropped may have ended a game, which is not over after all.
            let void: Vec<_> = (stored.filed..own.filed).map(|index| own.name.numbered(index + 1)).collect();
            for game in void {
                self.delete(&game);
            }
            self.events.push(LibraryEvent::Overtaken);
        }
        self.change_room(id, |online| *online = stored);
    }
}

/// Whoever is leaving resigns as often as it takes: a take-back may have voided the last try.
pub(super) fn resign_if_leaving(online: &mut OnlineGame) {
    if online.is_leaving {
        // It is refused once the game has ended, or while a resignation is on its way.
        online.act(RoomAction::Play(Move::Resign)).ok();
    }
}
