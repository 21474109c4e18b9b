//! How a game with a friend far away stands, for its screen.

use std::time::Duration;

use bevy::prelude::*;
use hex_library::{Library, OnlineGame};
use hex_online::club::ClubGame;
use hex_online::{Offer, RoomAction, RoomId};
use hex_table::Seat;

use super::{Connections, RequestKind, RoomRequest};

/// How things stand between this device and the friend's.
#[derive(Clone, Debug, PartialEq)]
pub enum Contact {
    Connecting,
    Live,
    /// It is being tried again.
    Lost {
        /// A sentence, if more is known than that the server does not answer.
        cause: Option<String>,
    },
    /// The server has said no, for this reason.
    Refused(String),
    /// The seat came in a backup, and the player has not yet let it contact this host.
    NeedsConsent(String),
    /// There is no server.
    ByLinks {
        is_unsent: bool,
        has_begun: bool,
    },
}

/// On the screen of a game that is read from a room.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(ClubStatus)]
pub struct Remote {
    pub id: RoomId,
    /// A watcher has none.
    pub seat: Option<Seat>,
    pub contact: Contact,
    pub has_free_seat: bool,
    /// Whether each seat has the game open, if that is known.
    pub present: Option<[bool; 2]>,
    pub watchers: usize,
    pub offer: Option<Offer>,
    pub may_take_back: bool,
    /// The player's last move, resignation or cancellation, if the server should have confirmed it by now.
    pub waiting: Option<RoomAction>,
    pub club: Option<ClubGame>,
}

/// What only a game's club knows of it. `club/` fills it in, for a member.
#[derive(Component, Default, PartialEq)]
pub struct ClubStatus {
    /// Who has yet to make a first move, and the time that is left for it.
    pub first_move: Option<(Seat, String)>,
    /// A sentence on how its tournament stands.
    pub tournament: Option<String>,
}

pub(super) fn waiting_action(online: &OnlineGame, now: Duration) -> Option<&RoomAction> {
    let changes_the_game = |action: &&RoomAction| {
        matches!(action, RoomAction::Play(_) | RoomAction::Cancel | RoomAction::GrantCancel)
    };
    online.replica()?.unsent(now).filter(changes_the_game).last()
}

impl Remote {
    /// None until the room is known.
    pub(super) fn of(
        id: &RoomId,
        library: &Library,
        connections: &Connections,
        now: Duration,
    ) -> Option<Self> {
        let online = library.online_game(id)?;
        let room = library.expected_room(id)?;
        let live = online.replica().filter(|replica| replica.is_live());
        let may_ask = |seat| room.check(seat, &RoomAction::AskTakeBack).is_ok();
        Some(Self {
            id: id.clone(),
            seat: online.seat(),
            contact: connections.contact(id, online),
            has_free_seat: room.has_free_seat(),
            present: live.map(|replica| Seat::BOTH.map(|seat| replica.is_present(seat))),
            watchers: live.map_or(0, hex_online::Replica::watchers),
            offer: room.offer(),
            may_take_back: live.is_some() && online.seat().is_some_and(may_ask),
            waiting: waiting_action(online, now).cloned(),
            club: room.terms().club.clone(),
        })
    }

    pub const fn is_by_links(&self) -> bool {
        matches!(self.contact, Contact::ByLinks { .. })
    }

    pub const fn is_unsent(&self) -> bool {
        matches!(self.contact, Contact::ByLinks { is_unsent: true, .. })
    }

    pub fn request(&self, kind: RequestKind) -> RoomRequest {
        RoomRequest { room: self.id.clone(), kind }
    }

    pub fn action(&self, action: RoomAction) -> RoomRequest {
        self.request(RequestKind::Act(action))
    }
}
