//! The people at this device.

use hex_progress::{Profile, ProfileChange};

use super::Library;
use crate::document::Document;
use crate::progress::ProgressChange;
use crate::workers::Job;
use crate::{ProfileId, Progress};

impl Library {
    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The profile in use.
    pub fn profile(&self) -> &Profile {
        self.progress.active()
    }

    /// Adds to the profile in use. It counts at once, whether or not it can be saved.
    pub fn record(&mut self, change: ProfileChange) {
        self.record_for(self.progress.active, change);
    }

    /// Makes a new profile, and goes on as that.
    pub fn add_profile(&mut self) -> ProfileId {
        let id = ProfileId::fresh();
        self.change_progress(ProgressChange::MergeProfile(id, Box::default()));
        self.switch_profile(id);
        id
    }

    pub fn switch_profile(&mut self, id: ProfileId) {
        self.change_progress(ProgressChange::Activate(id));
    }

    /// Their games stay, as nobody's, and their clubs are forgotten. The last profile cannot be removed.
    pub fn remove_profile(&mut self, id: ProfileId) {
        if self.progress.profiles.len() > 1 {
            self.forget_clubs_of(self.progress.resolve(id));
        }
        self.change_progress(ProgressChange::RemoveProfile(id));
    }

    /// Says that the games of a profile which this device lacks are those of the one in use.
    pub fn claim_games_of(&mut self, other: ProfileId) {
        self.change_progress(ProgressChange::SamePerson(other, self.progress.active));
    }

    pub(super) fn change_progress(&mut self, change: ProgressChange) {
        self.progress.apply(&change);
        self.unsaved_progress.push_back(change.clone());
        self.send(Job::Progress(change));
    }

    /// Goes on from what is stored, which may hold another instance's changes too.
    pub(super) fn take_progress(&mut self, mut stored: Progress, saved: usize) {
        self.unsaved_progress.drain(..saved);
        for change in &self.unsaved_progress {
            stored.apply(change);
        }
        // Another instance may be in other hands.
        if self.is_open {
            stored.apply(&ProgressChange::Activate(self.progress.active));
        }
        self.progress = stored;
    }
}
