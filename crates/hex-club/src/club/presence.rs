//! Who is connected.

use std::collections::{BTreeMap, BTreeSet};

use hex_online::club::MemberId;

use super::{Club, Time};

/// In milliseconds. Whoever is gone for less has probably only reloaded the page.
const SHORT_ABSENCE: u64 = 60_000;

#[derive(Clone, Debug, Default)]
pub struct Presence {
    present: BTreeSet<MemberId>,
    left_at: BTreeMap<MemberId, u64>,
    /// Nothing is known of the time before.
    since: u64,
}

impl Presence {
    pub fn since(since: u64) -> Self {
        Self { since, ..Self::default() }
    }

    pub fn has(&self, member: MemberId) -> bool {
        self.present.contains(&member)
    }

    pub fn is_gone(&self, member: MemberId, now: u64) -> bool {
        !self.has(member) && now >= self.left_at.get(&member).unwrap_or(&self.since) + SHORT_ABSENCE
    }

    pub fn forget(&mut self, member: MemberId) {
        self.present.remove(&member);
        self.left_at.remove(&member);
    }
}

impl Club {
    /// The first visit of a member's day is stored, which keeps the club from expiring.
    pub fn note_visit(&mut self, member: MemberId, time: Time) {
        if self
            .members
            .get_mut(&member)
            .is_some_and(|it| std::mem::replace(&mut it.seen, time.day) != time.day)
        {
            self.mark_changed();
        }
    }

    /// A device of this member has connected.
    pub fn arrive(&mut self, member: MemberId, time: Time) {
        let Ok(is_organiser) = self.member(member).map(|it| it.is_organiser) else { return };
        let presence = &mut self.unstored.presence;
        let was_just_here = presence.has(member)
            || presence.left_at.get(&member).is_some_and(|left| time.now < left + SHORT_ABSENCE);
        presence.present.insert(member);
        self.unstored.revision += 1;
        let has_lapsed = !was_just_here && self.drop_live_offers(member);
        let is_entered = self.tournament.as_mut().is_some_and(|it| it.welcome(member, is_organiser));
        if has_lapsed || is_entered {
            self.mark_changed();
        }
    }

    /// The last device of this member has gone.
    pub fn depart(&mut self, member: MemberId, time: Time) {
        let presence = &mut self.unstored.presence;
        if presence.present.remove(&member) {
            presence.left_at.insert(member, time.now);
            self.unstored.revision += 1;
        }
    }
}
