//! Memberships of clubs, and the seats that they hold.

use hex_online::club::ClubId;
use hex_online::{Replica, RoomId, SeatToken};
use hex_progress::ProfileChange;

use super::Library;
use crate::document::Document;
use crate::memberships::{MembershipChange, Memberships};
use crate::progress::ProgressChange;
use crate::workers::Job;
use crate::{Membership, ProfileId, Transport};

impl Library {
    /// Those of the profile in use, the latest last.
    pub fn memberships(&self) -> impl Iterator<Item = &Membership> {
        self.memberships_of(self.progress.active)
    }

    pub fn memberships_of(&self, profile: ProfileId) -> impl Iterator<Item = &Membership> {
        self.memberships.clubs.iter().filter(move |it| self.progress.resolve(it.owner) == profile)
    }

    /// That of the profile in use.
    pub fn membership(&self, club: &ClubId) -> Option<&Membership> {
        self.memberships().find(|it| it.club == *club)
    }

    /// Keeps a membership that a server has confirmed, and goes on as its profile. That is the one which is
    /// this member already, or else its `owner`. If the owner is another member of the club, as on a shared
    /// tablet, it is a new one with the member's name.
    pub fn join_club(&mut self, mut membership: Membership, member_name: &str) {
        let known = self.memberships.clubs.iter().find(|it| it.is_same_member(&membership));
        if let Some(owner) = known.map(|it| it.owner).filter(|&id| self.progress.profile(id).is_some()) {
            self.switch_profile(owner);
        } else if self.membership(&membership.club).is_some() {
            self.add_profile();
            self.record(ProfileChange::Named(member_name.into()));
            self.change_progress(ProgressChange::SamePerson(
                ProfileId::of_member(&membership),
                self.progress.active,
            ));
        }
        membership.owner = self.progress.active;
        self.change_memberships(MembershipChange::Join(membership));
    }

    pub fn rename_club(&mut self, token: SeatToken, name: String) {
        self.change_memberships(MembershipChange::Rename(token, name));
    }

    /// With its seats. The club is not told, and games that have ended stay in the library.
    pub fn forget_club(&mut self, token: &SeatToken) {
        let seats = self.online_games().filter(|(_, it)| it.token() == Some(token));
        for id in seats.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            self.forget_room(&id);
        }
        self.change_memberships(MembershipChange::Remove(token.clone()));
    }

    /// Takes the seat that a member has in one of their club's games, and says whether it is new here.
    pub fn take_club_seat(&mut self, club: &ClubId, room: &RoomId) -> bool {
        let Some(Membership { server, token, .. }) = self.membership(club).cloned() else { return false };
        if let Some(known) = self.online_game(room) {
            // No server gets to replace a seat on another.
            if known.token() == Some(&token) || known.server() != Some(&server) {
                return false;
            }
            self.forget_room(room);
        }
        self.enter_room(room, Transport::Server(server, Replica::with_token(token)));
        true
    }

    pub(super) fn forget_clubs_of(&mut self, profile: ProfileId) {
        for token in self.memberships_of(profile).map(|it| it.token.clone()).collect::<Vec<_>>() {
            self.forget_club(&token);
        }
    }

    pub(super) fn change_memberships(&mut self, change: MembershipChange) {
        self.memberships.apply(&change);
        self.send(Job::Membership(change));
    }

    /// Adds what is stored, which may hold another instance's changes too.
    pub(super) fn take_memberships(&mut self, stored: Memberships) {
        for membership in stored.clubs {
            self.memberships.apply(&MembershipChange::Join(membership));
        }
    }
}
