//! A member's profile, kept with their club so that any device will do.
//!
//! The club holds one text and its revision. A device merges that text into the member's profile, and writes the
//! result back only if the revision is still the one that it has merged. So two devices lose nothing of each other's.

mod sync;
mod text;

use hex_online::club::Stars;
use hex_progress::{ClassTask, Profile};
use jiff::civil::Date;
pub use sync::ProfileSync;

use crate::Unreadable;

/// Why a profile is not being kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeepFault {
    TooLarge,
    /// What the club holds is left as it is.
    Unreadable(Unreadable),
    /// The profile in use on this device may be somebody else's, so the player has to say.
    OtherProfileHere,
}

/// All that an organiser sees of a profile.
fn stars_of(profile: &Profile, task: Option<ClassTask>, today: Date) -> Stars {
    let tasks = ClassTask::with_stars();
    let scores = tasks.chain(task).map(|task| (task.score_key(today), task.score(profile, today)));
    scores.filter(|&(_, score)| score > 0).collect()
}
