//! What one connection to a club has to fetch and to write, so that both ends have all of the member's profile.

use hex_online::club::{
    ClubAction, ClubError, ClubEvent, ClubQuery, ClubReply, ClubRequest, ClubView, KeptProfile, OwnView,
};
use hex_progress::{ClassTask, Profile};
use jiff::civil::Date;

use super::{KeepFault, stars_of, text};
use crate::Library;

#[derive(Default)]
pub struct ProfileSync {
    /// The latest revision that has been fetched or written.
    revision: u32,
    /// What the club holds at that revision.
    kept: Option<Profile>,
    is_merged: bool,
    /// What was last compared with it, so that nothing is compared or refused twice.
    compared: Option<Profile>,
    /// The club's task when it was last compared, if that has a score of its own.
    task_key: Option<String>,
    is_waiting: bool,
    fault: Option<KeepFault>,
}

/// An id that this release does not know is no task.
fn task_of(view: &ClubView) -> Option<ClassTask> {
    view.task.as_ref()?.parse().ok()
}

/// For a moment after the profile in use has changed, a connection is still the last person's.
fn is_in_use(library: &Library, own: &OwnView) -> bool {
    library.membership(&own.club).is_some_and(|membership| membership.member == own.member)
}

impl ProfileSync {
    pub const fn fault(&self) -> Option<KeepFault> {
        self.fault
    }

    /// What a member sends once they have agreed. Only this begins to keep a profile.
    pub fn first_write(profile: &Profile, today: Date) -> Result<ClubAction, KeepFault> {
        Ok(ClubAction::KeepProfile {
            after: 0,
            text: text::write(profile)?,
            stars: stars_of(profile, None, today),
        })
    }

    pub fn hear(&mut self, event: &ClubEvent) {
        match event {
            // The server may have gone back to a backup.
            ClubEvent::Connected => *self = Self::default(),
            ClubEvent::Answered(_, ClubReply::Profile(kept)) => self.take_fetched(kept.as_ref()),
            ClubEvent::Answered(ClubRequest::Act(ClubAction::KeepProfile { after: 1.., .. }), _) => {
                self.is_waiting = false;
                self.revision += 1;
                self.kept.clone_from(&self.compared);
            }
            ClubEvent::Refused(
                ClubRequest::Act(ClubAction::KeepProfile { .. }),
                ClubError::ProfileChanged,
            ) => {
                *self = Self::default();
            }
            ClubEvent::Refused(
                ClubRequest::Act(ClubAction::KeepProfile { .. }) | ClubRequest::Ask(ClubQuery::Profile),
                _,
            ) => self.is_waiting = false,
            _ => {}
        }
    }

    fn take_fetched(&mut self, fetched: Option<&KeptProfile>) {
        let read = fetched.map(|kept| text::read(&kept.text));
        *self = Self {
            revision: fetched.map_or(self.revision, |kept| kept.revision),
            fault: read
                .as_ref()
                .and_then(|read| read.as_ref().err())
                .map(|&cause| KeepFault::Unreadable(cause)),
            kept: read.and_then(Result::ok),
            task_key: self.task_key.take(),
            ..Self::default()
        };
    }

    /// Whether [`Self::merge`] has something to do.
    pub fn has_to_merge(&self, library: &Library, own: &OwnView) -> bool {
        let is_held_up =
            self.fault == Some(KeepFault::OtherProfileHere) && library.member_profile(&own.club).is_none();
        self.kept.is_some() && !self.is_merged && !is_held_up && is_in_use(library, own)
    }

    /// Adds what has been fetched to the member's profile, unless it is not clear which that is.
    pub fn merge(&mut self, library: &mut Library, view: &ClubView, own: &OwnView) {
        let Some(kept) = &self.kept else { return };
        let name = view.member(own.member).map_or("", |member| &member.name);
        self.is_merged = library.merge_kept_profile(&own.club, name, kept);
        self.fault = (!self.is_merged).then_some(KeepFault::OtherProfileHere);
    }

    /// The next request, if one is due. There must be a connection.
    pub fn next_request(
        &mut self,
        library: &Library,
        view: &ClubView,
        own: &OwnView,
        today: Date,
    ) -> Option<ClubRequest> {
        if self.is_waiting || !is_in_use(library, own) {
            return None;
        }
        if own.profile_revision == 0 {
            *self = Self::default();
            return None;
        }
        let request = if own.profile_revision > self.revision {
            self.revision = own.profile_revision;
            self.kept = None;
            ClubRequest::Ask(ClubQuery::Profile)
        } else {
            ClubRequest::Act(self.next_write(library.member_profile(&own.club)?, task_of(view), today)?)
        };
        self.is_waiting = true;
        Some(request)
    }

    fn next_write(&mut self, profile: &Profile, task: Option<ClassTask>, today: Date) -> Option<ClubAction> {
        let kept = self.kept.as_ref().filter(|_| self.is_merged)?;
        let key = task.filter(|task| !task.earns_stars()).map(|task| task.score_key(today));
        let is_new_task = std::mem::replace(&mut self.task_key, key.clone()) != key;
        if !is_new_task && self.compared.as_ref() == Some(profile) {
            return None;
        }
        self.compared = Some(profile.clone());
        let stars = stars_of(profile, task, today);
        let has_new_score = is_new_task && key.is_some_and(|key| stars.contains_key(&key));
        let mut merged = kept.clone();
        merged.merge(profile);
        if merged == *kept && !has_new_score {
            return None;
        }
        let text = text::write(profile);
        self.fault = text.as_ref().err().copied();
        Some(ClubAction::KeepProfile { after: self.revision, text: text.ok()?, stars })
    }
}
