//! Which profile on this device is a member's own. Only that one is ever merged with what their club keeps, so
//! that on a shared tablet nobody's progress becomes another's.
//!
//! Each member has a [`ProfileId`] that follows from their membership, and is made another id of their profile.

use hex_online::club::ClubId;
use hex_progress::{Profile, ProfileChange};

use super::Library;
use crate::memberships::MembershipChange;
use crate::progress::ProgressChange;
use crate::{Membership, ProfileId};

impl Library {
    /// The profile in use, if it is known to be that of its member of this club.
    pub fn member_profile(&self, club: &ClubId) -> Option<&Profile> {
        let id = ProfileId::of_member(self.membership(club)?);
        self.progress.is_active(id).then(|| self.profile())
    }

    /// Says that the profile in use is the member's own. It gets their name, if it has none.
    pub fn claim_profile_for_member(&mut self, club: &ClubId, name: &str) {
        let Some(id) = self.membership(club).map(ProfileId::of_member) else { return };
        self.change_progress(ProgressChange::SamePerson(id, self.progress.active));
        if self.profile().name.trim().is_empty() {
            self.record(ProfileChange::Named(name.into()));
        }
    }

    /// Leaves the profile in use to whoever it belongs to, and goes on in a new one that is the member's own.
    pub fn add_profile_for_member(&mut self, club: &ClubId, name: &str) {
        let Some(membership) = self.membership(club).cloned() else { return };
        let profile = self.add_profile();
        self.move_membership(membership, profile);
        self.claim_profile_for_member(club, name);
    }

    /// Says whether it was clear which profile to add it to.
    pub(crate) fn merge_kept_profile(&mut self, club: &ClubId, name: &str, kept: &Profile) -> bool {
        let Some(membership) = self.membership(club).cloned() else { return false };
        if self.member_profile(club).is_none() {
            if let Some(earlier) = self.earlier_profile_of(&membership) {
                self.move_membership(membership, earlier);
            } else if self.is_profile_free_for(name) {
                self.claim_profile_for_member(club, name);
            } else {
                return false;
            }
        }
        self.change_progress(ProgressChange::MergeProfile(self.progress.active, Box::new(kept.clone())));
        true
    }

    /// The one that the member had here before, unless another member of the club has taken it over.
    fn earlier_profile_of(&self, membership: &Membership) -> Option<ProfileId> {
        let id = self.progress.resolve(ProfileId::of_member(membership));
        let has_it =
            |other: &Membership| other.club == membership.club && self.progress.resolve(other.owner) == id;
        (self.progress.profile(id).is_some() && !self.memberships.clubs.iter().any(has_it)).then_some(id)
    }

    /// Whether nothing says that the profile in use is somebody else's.
    fn is_profile_free_for(&self, name: &str) -> bool {
        let profile = self.profile();
        profile.is_untouched() && ["", name].contains(&profile.name.trim()) && self.memberships().count() == 1
    }

    fn move_membership(&mut self, membership: Membership, owner: ProfileId) {
        self.change_memberships(MembershipChange::Join(Membership { owner, ..membership }));
        self.switch_profile(owner);
    }
}
