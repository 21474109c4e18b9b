//! Dating what people do, for their day's goals.

use hex_progress::{Deed, ProfileChange};
use hex_table::Seat;
use jiff::civil::Date;

use super::Library;
use crate::progress::ProgressChange;
use crate::{GameInfo, ProfileId};

impl Library {
    /// The date where the device is. Until the library has been told one, nothing counts towards a goal.
    pub const fn set_today(&mut self, today: Date) {
        self.today = Some(today);
    }

    /// The deeds come first, so that the day's goals are those that the player has seen.
    pub(super) fn record_for(&mut self, profile: ProfileId, change: ProfileChange) {
        for deed in Deed::of(&change) {
            self.note_deed(profile, deed);
        }
        self.change_progress(ProgressChange::Profile(profile, change));
    }

    /// It counts for whoever played it here.
    pub(super) fn note_finished_game(&mut self, info: &GameInfo) {
        if Seat::BOTH.into_iter().any(|seat| info.players.is_person(seat)) {
            for profile in info.players.0.iter().filter_map(|player| player.profile).chain([info.owner]) {
                self.note_deed(profile, Deed::FinishedGame);
            }
        }
    }

    fn note_deed(&mut self, profile: ProfileId, deed: Deed) {
        if let Some(today) = self.today {
            self.change_progress(ProgressChange::Profile(profile, ProfileChange::Did(today, deed)));
        }
    }
}
