//! What went wrong in the library, in the player's words.

use std::collections::HashMap;

use bevy::prelude::*;
use hex_library::{Concern, LibraryEvent, Problem, Unreadable};

use super::LibraryNews;
use crate::base::causes::io_cause;
use crate::base::notices::Notices;
use crate::base::text::tr;

pub(super) fn report(
    mut news: MessageReader<LibraryNews>,
    mut notices: ResMut<Notices>,
    mut warnings: Local<HashMap<Concern, String>>,
) {
    for LibraryNews(event) in news.read() {
        match event {
            LibraryEvent::Problem(problem) => {
                let warning = describe(problem);
                match problem {
                    Problem::Failing(concern, _) => {
                        warnings.insert(*concern, warning.clone());
                    }
                    Problem::Unlisted(_) => {
                        warnings.insert(Concern::Listing, warning.clone());
                    }
                    _ => {}
                }
                notices.warn(warning);
            }
            LibraryEvent::Recovered(concern) => {
                if let Some(warning) = warnings.remove(concern) {
                    notices.withdraw(&warning);
                }
            }
            LibraryEvent::Copied { .. } => notices.warn(tr!("error-copied")),
            _ => {}
        }
    }
}

fn describe(problem: &Problem) -> String {
    match problem {
        Problem::Failing(concern, error) => {
            let cause = io_cause(error);
            match concern {
                Concern::Reading => tr!("error-read", cause = cause),
                Concern::Games | Concern::Seats => tr!("error-save-game", cause = cause),
                Concern::Memberships => tr!("error-save-clubs", cause = cause),
                Concern::Settings => tr!("error-save-settings", cause = cause),
                Concern::Progress => tr!("error-save-progress", cause = cause),
                Concern::Listing => tr!("error-library", cause = cause),
            }
        }
        Problem::Unlisted(count) => tr!("error-unlisted", count = count),
        Problem::SetAside { key, new_key, cause: Unreadable::Damaged } => {
            tr!("error-damaged", file = key, aside = new_key)
        }
        Problem::SetAside { key, new_key, cause: Unreadable::Newer } => {
            tr!("error-newer", file = key, aside = new_key)
        }
        Problem::NotOpened(name, error) => tr!("error-open", name = name, cause = io_cause(error)),
        Problem::NotDeleted(error) => tr!("error-delete", cause = io_cause(error)),
        Problem::NotUndeleted(error) => tr!("error-save-game", cause = io_cause(error)),
        Problem::NotExported(error) => tr!("error-export", cause = io_cause(error)),
        Problem::BadBackup(name, Unreadable::Damaged) => tr!("error-backup-damaged", file = name),
        Problem::BadBackup(name, Unreadable::Newer) => tr!("error-backup-newer", file = name),
    }
}
