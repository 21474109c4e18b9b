//! A club as this player sees it, for a screen to draw.

use hex_online::ServerAddress;
use hex_online::club::{ClubAction, ClubId, ClubQuery, ClubRequest, ClubView, MemberId, OwnView};

use super::ToClub;
use crate::base::text::tr;

#[derive(Clone, Copy)]
pub struct Club<'a> {
    pub view: &'a ClubView,
    pub own: &'a OwnView,
    pub server: &'a ServerAddress,
    /// Without a connection, the views are as they last were.
    pub is_live: bool,
    /// The server's clock, in milliseconds.
    pub now: Option<u64>,
    /// Why the member's kept profile is not up to date.
    pub keep_fault: Option<hex_library::KeepFault>,
}

impl Club<'_> {
    pub fn id(&self) -> ClubId {
        self.view.id.clone()
    }

    pub fn name_of(&self, member: MemberId) -> String {
        self.view.member(member).map_or_else(|| tr!("club-former-member"), |it| it.name.clone())
    }

    /// A message to send, which is also a button's effect.
    pub fn act(&self, action: ClubAction) -> ToClub {
        ToClub(self.id(), ClubRequest::Act(action))
    }

    /// The answer comes as a [`FromClub`](super::FromClub).
    pub fn ask(&self, query: ClubQuery) -> ToClub {
        ToClub(self.id(), ClubRequest::Ask(query))
    }
}
