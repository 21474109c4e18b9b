//! The clubs that the people at this device belong to, stored as `clubs.ron`. Only here, among the seats and
//! in a backup is a member's token kept.

use hex_online::club::{ClubId, MemberId};
use hex_online::{SeatToken, ServerAddress};
use serde::{Deserialize, Serialize};

use crate::ProfileId;
use crate::document::Document;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub server: ServerAddress,
    pub club: ClubId,
    pub member: MemberId,
    pub token: SeatToken,
    /// The club's, as it was last seen.
    pub name: String,
    #[serde(rename = "profile")]
    pub owner: ProfileId,
    /// It came in a backup, and its server is not to be contacted until the player agrees.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_consent: bool,
}

impl Membership {
    /// A pass gives a member another token, and a server may move. A server that only claims to have this
    /// club is not believed.
    pub(crate) fn is_same_member(&self, other: &Self) -> bool {
        self.token == other.token
            || self.server == other.server && self.club == other.club && self.member == other.member
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memberships {
    version: u32,
    pub clubs: Vec<Membership>,
}

/// Each names its membership by the token, so an instance that has an outdated one changes nothing.
#[derive(Clone)]
pub(crate) enum MembershipChange {
    /// In place of what is known of that member.
    Join(Membership),
    /// Unless that member is known, since a backup's token may be older.
    Restore(Membership),
    Rename(SeatToken, String),
    Allow(ServerAddress),
    Remove(SeatToken),
}

impl Default for Memberships {
    fn default() -> Self {
        Self { version: Self::VERSION, clubs: vec![] }
    }
}

impl Document for Memberships {
    const KEY: &str = "clubs.ron";
    const VERSION: u32 = 1;
    type Change = MembershipChange;

    fn apply(&mut self, change: &MembershipChange) {
        match change {
            MembershipChange::Join(new) => {
                self.clubs.retain(|old| !old.is_same_member(new));
                self.clubs.push(new.clone());
            }
            MembershipChange::Restore(new) => {
                if !self.clubs.iter().any(|old| old.is_same_member(new)) {
                    self.clubs.push(new.clone());
                }
            }
            MembershipChange::Rename(token, name) => {
                for membership in self.clubs.iter_mut().filter(|it| it.token == *token) {
                    membership.name.clone_from(name);
                }
            }
            MembershipChange::Allow(server) => {
                for membership in self.clubs.iter_mut().filter(|it| it.server == *server) {
                    membership.needs_consent = false;
                }
            }
            MembershipChange::Remove(token) => self.clubs.retain(|it| it.token != *token),
        }
    }
}
