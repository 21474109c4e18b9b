//! A club as this player sees it, for a screen to draw.

use std::time::Duration;

use hex_online::club::{
    ChallengeView, ClubAction, ClubId, ClubQuery, ClubRequest, ClubView, GameView, MemberId, OwnView,
};
use hex_online::{RoomId, ServerAddress};

use super::ToClub;
use crate::base::navigation::Go;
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

impl<'a> Club<'a> {
    pub fn id(&self) -> ClubId {
        self.view.id.clone()
    }

    pub fn name_of(&self, member: MemberId) -> String {
        self.view.member(member).map_or_else(|| tr!("club-former-member"), |it| it.name.clone())
    }

    pub fn present(&self) -> usize {
        self.view.members.iter().filter(|member| member.is_present).count()
    }

    /// The player's own. They have at most one.
    pub fn live_game(&self) -> Option<&'a GameView> {
        self.own.games.iter().find(|game| !game.terms.clock.is_slow())
    }

    pub fn opponent_in(&self, game: &GameView) -> String {
        let [first, second] = game.players;
        self.name_of(if first == self.own.member { second } else { first })
    }

    pub fn received_challenges(&self) -> impl Iterator<Item = &'a ChallengeView> {
        self.own.challenges.iter().filter(|challenge| challenge.by != self.own.member)
    }

    /// None once that moment of the server's has come, and while its clock cannot be known.
    pub fn time_until(&self, moment: u64) -> Option<Duration> {
        let now = self.now.filter(|&now| self.is_live && now < moment)?;
        Some(Duration::from_millis(moment - now))
    }

    pub fn watch(&self, room: &RoomId) -> Go {
        Go::Room(room.clone(), Some(self.server.clone()))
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
