//! Challenges, and finding an opponent in one press.

use hex_online::OnlineError;
use hex_online::club::{Challenge, ChallengeView, ClubError, MemberId};

use super::games::checked_terms;
use super::{Club, Time};

/// How far from their own a rating may be, for somebody who has just begun to seek.
const NEAR_POINTS: u64 = 150;
/// It widens with the wait, so that nobody is left alone for being strong or weak.
const POINTS_PER_SECOND: u64 = 25;

impl Club {
    pub(super) fn seek(&mut self, member: MemberId, is_wanted: bool, time: Time) -> Result<(), ClubError> {
        if !is_wanted {
            self.unstored.seekers.retain(|&(seeker, _)| seeker != member);
            return Ok(());
        }
        self.require_free(member, self.terms)?;
        self.require_games_left(time)?;
        if !self.is_seeking(member) {
            self.unstored.seekers.push((member, time.now));
        }
        Ok(())
    }

    pub(super) fn is_seeking(&self, member: MemberId) -> bool {
        self.unstored.seekers.iter().any(|&(seeker, _)| seeker == member)
    }

    pub(super) fn pair_seekers(&mut self, time: Time) {
        while self.unstored.seekers.len() >= 2
            && self.require_games_left(time).is_ok()
            && let Some(players) = self.closest_seekers(time)
        {
            self.unstored.seekers.retain(|(seeker, _)| !players.contains(seeker));
            self.open_casual_game(players, self.terms, None, time);
        }
    }

    /// The two whose ratings are closest, of those who are near enough for the one who has waited longer.
    fn closest_seekers(&self, time: Time) -> Option<[MemberId; 2]> {
        let mut seekers: Vec<_> = (self.unstored.seekers.iter())
            .filter(|&&(id, _)| self.unstored.presence.has(id) && self.require_free(id, self.terms).is_ok())
            .map(|&(id, since)| (self.members[&id].rating.value(), since, id))
            .collect();
        seekers.sort_unstable();
        let near = seekers.array_windows().filter_map(|&[lower, upper]| {
            let seconds = time.now.saturating_sub(lower.1.min(upper.1)) / 1000;
            let gap = u64::from(upper.0.abs_diff(lower.0));
            (gap <= NEAR_POINTS + POINTS_PER_SECOND * seconds).then_some((gap, [lower.2, upper.2]))
        });
        near.min().map(|(_, players)| players)
    }

    pub(super) fn challenge(&mut self, by: MemberId, mut challenge: Challenge) -> Result<(), ClubError> {
        checked_terms(challenge.terms)?;
        if let Some(to) = challenge.to {
            self.member(to)?;
        }
        if challenge.to == Some(by) {
            return Err(OnlineError::malformed("a challenge is to another member").into());
        }
        challenge.handicap = challenge.handicap.filter(|handicap| handicap.stones > 0);
        if let Some(handicap) = challenge.handicap {
            if handicap.stones > 4 || !challenge.to.is_some_and(|to| [by, to].contains(&handicap.to)) {
                let rule = "a handicap has at most 4 stones, for one of two named players";
                return Err(OnlineError::malformed(rule).into());
            }
            challenge.terms.rated = false;
        }
        self.require_free(by, challenge.terms)?;
        self.challenges.retain(|it| it.by != by);
        let number = self.next_serial();
        self.challenges.push(ChallengeView { number, by, challenge });
        Ok(())
    }

    /// The challenges that stand. One to a live game needs its maker to be there.
    pub(super) fn standing_challenges(&self) -> impl Iterator<Item = &ChallengeView> {
        self.challenges
            .iter()
            .filter(|it| it.challenge.terms.clock.is_slow() || self.unstored.presence.has(it.by))
    }

    pub(super) fn accept(&mut self, member: MemberId, number: u32, time: Time) -> Result<(), ClubError> {
        let is_for_them =
            |it: &&ChallengeView| it.by != member && it.challenge.to.is_none_or(|to| to == member);
        let found = self.standing_challenges().filter(is_for_them).find(|it| it.number == number);
        let ChallengeView { by, challenge, .. } = *found.ok_or(ClubError::Gone)?;
        self.require_free(member, challenge.terms)?;
        self.require_free(by, challenge.terms)?;
        self.require_games_left(time)?;
        self.challenges.retain(|it| it.number != number);
        self.open_casual_game([by, member], challenge.terms, challenge.handicap, time);
        Ok(())
    }

    pub(super) fn decline(&mut self, member: MemberId, number: u32) -> Result<(), ClubError> {
        let is_theirs = |it: &ChallengeView| it.by == member || it.challenge.to == Some(member);
        let index = self.challenges.iter().position(|it| it.number == number && is_theirs(it));
        self.challenges.remove(index.ok_or(ClubError::Gone)?);
        Ok(())
    }

    /// Ends a member's search for an opponent, and their challenge to a live game. Says whether they had such
    /// a challenge.
    pub(super) fn drop_live_offers(&mut self, member: MemberId) -> bool {
        self.unstored.seekers.retain(|&(seeker, _)| seeker != member);
        let before = self.challenges.len();
        self.challenges.retain(|it| it.by != member || it.challenge.terms.clock.is_slow());
        self.challenges.len() < before
    }
}
