//! Joining and leaving, passes, organisers, and the profiles that members keep with the club.

use hex_online::club::{ClubCode, ClubError, LONGEST_PROFILE, MOST_MEMBERS, MemberId, Stars};
use hex_online::{OnlineError, TokenHash};
use serde::{Deserialize, Serialize};

use super::{Club, Effect, Time, checked_task, required_name};
use crate::rating::Rating;

const PASS_DAYS: i64 = 7;
/// In a full lobby, a member who has been away for this long makes room for a new one.
const LOBBY_DAYS: i64 = 30;
const MOST_PROFILES: usize = 200;
const MOST_STARS_ENTRIES: usize = 200;
/// What is left in the rooms of a member who has gone. No token has this hash.
const NO_TOKEN: TokenHash = [0; 32];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub token: TokenHash,
    pub is_organiser: bool,
    pub rating: Rating,
    /// The day of their latest visit.
    pub seen: i64,
    /// With the day on which it was made.
    pass: Option<(ClubCode, i64)>,
    /// It is never used twice, so a device cannot mistake a profile that was kept anew for the one it knows.
    profile_writes: u32,
    has_profile: bool,
}

impl Member {
    pub fn pass_on(&self, day: i64) -> Option<&ClubCode> {
        self.pass.as_ref().filter(|(_, made)| day <= made + PASS_DAYS).map(|(code, _)| code)
    }

    pub const fn profile_revision(&self) -> u32 {
        if self.has_profile { self.profile_writes } else { 0 }
    }
}

impl Club {
    pub(super) fn member(&self, id: MemberId) -> Result<&Member, ClubError> {
        self.members.get(&id).ok_or(ClubError::Gone)
    }

    fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, ClubError> {
        self.members.get_mut(&id).ok_or(ClubError::Gone)
    }

    pub fn member_with(&self, token: TokenHash) -> Result<MemberId, ClubError> {
        let found = self.members.iter().find(|(_, member)| member.token == token);
        found.map(|(&id, _)| id).ok_or(ClubError::NotAMember)
    }

    pub fn holds(&self, member: MemberId, token: TokenHash) -> bool {
        self.members.get(&member).is_some_and(|member| member.token == token)
    }

    pub fn name_of(&self, member: MemberId) -> Option<&str> {
        self.members.get(&member).map(|member| member.name.as_str())
    }

    pub fn require_organiser(&self, member: MemberId) -> Result<(), ClubError> {
        if self.member(member)?.is_organiser { Ok(()) } else { Err(ClubError::NotAnOrganiser) }
    }

    /// The club's own code first, and then the passes.
    pub fn codes(&self) -> impl Iterator<Item = &ClubCode> {
        let passes = self.members.values().filter_map(|member| member.pass.as_ref());
        [&self.code].into_iter().chain(passes.map(|(code, _)| code))
    }

    /// Lets a token in, with the club's code or a pass. With no code it joins an open lobby. A token that is a
    /// member's already stays theirs.
    pub fn join(
        &mut self,
        token: TokenHash,
        code: Option<&ClubCode>,
        name: &str,
        time: Time,
    ) -> Result<MemberId, ClubError> {
        if let Ok(member) = self.member_with(token) {
            return Ok(member);
        }
        match code {
            None if !self.unstored.is_lobby => return Err(ClubError::NoLobby),
            Some(pass) if *pass != self.code => return self.use_pass(token, pass, time),
            _ => {}
        }
        // A member who scans the code again learns which club it is, though the door is closed.
        if name.trim().is_empty() {
            return Err(ClubError::NameNeeded(self.id.clone(), self.name.clone()));
        }
        if !self.is_open {
            return Err(ClubError::DoorClosed);
        }
        self.add_member(token, name, time)
    }

    pub(super) fn add_member(
        &mut self,
        token: TokenHash,
        name: &str,
        time: Time,
    ) -> Result<MemberId, ClubError> {
        let name = self.free_name(name, None)?;
        if self.members.len() >= MOST_MEMBERS {
            let leaver = self.longest_away(time).ok_or(ClubError::Full(MOST_MEMBERS))?;
            self.remove_member(leaver, time)?;
        }
        let id = MemberId(self.next_serial());
        let member = Member {
            name,
            token,
            is_organiser: false,
            rating: Rating::new(time.day),
            seen: time.day,
            pass: None,
            profile_writes: 0,
            has_profile: false,
        };
        self.members.insert(id, member);
        self.mark_changed();
        Ok(id)
    }

    /// The member of an open lobby who can make room.
    fn longest_away(&self, time: Time) -> Option<MemberId> {
        let can_go = |&(&id, member): &(&MemberId, &Member)| {
            let is_active = self.unstored.presence.has(id) || self.games_of(id).next().is_some();
            self.unstored.is_lobby
                && !member.is_organiser
                && !is_active
                && member.seen + LOBBY_DAYS <= time.day
        };
        self.members.iter().filter(can_go).min_by_key(|(_, member)| member.seen).map(|(&id, _)| id)
    }

    fn free_name(&self, name: &str, owner: Option<MemberId>) -> Result<String, ClubError> {
        let name = required_name(name)?;
        let lowercase = name.to_lowercase();
        let mut others = self.members.iter().filter(|&(&id, _)| Some(id) != owner);
        if others.any(|(_, member)| member.name.to_lowercase() == lowercase) {
            return Err(ClubError::NameTaken);
        }
        Ok(name)
    }

    pub(super) fn rename_member(&mut self, id: MemberId, name: &str) -> Result<(), ClubError> {
        let name = self.free_name(name, Some(id))?;
        self.member_mut(id)?.name.clone_from(&name);
        self.unstored.effects.push(Effect::Rename(id, name));
        Ok(())
    }

    pub(super) fn make_pass(&mut self, id: MemberId, time: Time) -> Result<(), ClubError> {
        self.member(id)?;
        let code = self.new_code(time);
        self.member_mut(id)?.pass = Some((code, time.day));
        Ok(())
    }

    fn use_pass(&mut self, token: TokenHash, pass: &ClubCode, time: Time) -> Result<MemberId, ClubError> {
        let found = self.members.iter_mut().find(|(_, member)| member.pass_on(time.day) == Some(pass));
        let (&id, member) = found.ok_or(ClubError::WrongCode)?;
        member.token = token;
        member.pass = None;
        self.unstored.effects.push(Effect::Reseat(id, token));
        self.mark_changed();
        Ok(id)
    }

    /// Checks that the club could do without this member as an organiser.
    fn require_other_organiser(&self, id: MemberId) -> Result<(), ClubError> {
        let has_other = self.members.iter().any(|(&other, member)| other != id && member.is_organiser);
        if has_other { Ok(()) } else { Err(ClubError::LastOrganiser) }
    }

    /// An organiser who steps down has seen the passes, so they stop working. One who steps up loses theirs.
    pub(super) fn set_organiser(&mut self, id: MemberId, is_organiser: bool) -> Result<(), ClubError> {
        if !is_organiser {
            self.require_other_organiser(id)?;
        }
        let member = self.member_mut(id)?;
        member.pass = None;
        if std::mem::replace(&mut member.is_organiser, is_organiser) && !is_organiser {
            for member in self.members.values_mut() {
                member.pass = None;
            }
        }
        Ok(())
    }

    pub(super) fn remove_member(&mut self, id: MemberId, time: Time) -> Result<(), ClubError> {
        self.set_organiser(id, false)?;
        if let Some(tournament) = &mut self.tournament {
            tournament.withdraw(id);
        }
        self.forfeit_games_of(id, time);
        self.forget_profile(id);
        self.challenges.retain(|it| it.by != id && it.challenge.to != Some(id));
        self.unstored.seekers.retain(|&(seeker, _)| seeker != id);
        self.unstored.presence.forget(id);
        self.members.remove(&id);
        self.unstored.effects.extend([Effect::Rename(id, String::new()), Effect::Reseat(id, NO_TOKEN)]);
        Ok(())
    }

    pub fn members_with_profiles(&self) -> impl Iterator<Item = MemberId> {
        self.members.iter().filter(|(_, member)| member.has_profile).map(|(&id, _)| id)
    }

    pub(super) fn keep_profile(
        &mut self,
        id: MemberId,
        after: u32,
        text: &str,
        stars: &Stars,
    ) -> Result<(), ClubError> {
        if !self.keeps_profiles {
            return Err(OnlineError::NotNow.into());
        }
        if text.len() > LONGEST_PROFILE {
            return Err(OnlineError::TooLarge(LONGEST_PROFILE).into());
        }
        if stars.len() > MOST_STARS_ENTRIES {
            return Err(
                OnlineError::malformed(format!("at most {MOST_STARS_ENTRIES} tasks have stars")).into()
            );
        }
        for task in stars.keys() {
            checked_task(task)?;
        }
        if self.members_with_profiles().filter(|&other| other != id).count() >= MOST_PROFILES {
            return Err(ClubError::Full(MOST_PROFILES));
        }
        let member = self.member_mut(id)?;
        if member.profile_revision() != after {
            return Err(ClubError::ProfileChanged);
        }
        member.profile_writes += 1;
        member.has_profile = true;
        self.unstored.effects.push(Effect::KeepProfile {
            member: id,
            text: text.into(),
            stars: stars.clone(),
        });
        Ok(())
    }

    pub(super) fn forget_profile(&mut self, id: MemberId) {
        if self.member_mut(id).is_ok_and(|member| std::mem::take(&mut member.has_profile)) {
            self.unstored.effects.push(Effect::ForgetProfile(id));
        }
    }

    pub(super) fn set_keeps_profiles(&mut self, keeps: bool) {
        self.keeps_profiles = keeps;
        if !keeps {
            for id in self.members.keys().copied().collect::<Vec<_>>() {
                self.forget_profile(id);
            }
        }
    }
}
