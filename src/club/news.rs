//! What follows from a club's answers, whichever screen is on show.

use bevy::prelude::*;
use hex_online::club::{ClubAction, ClubEvent, ClubQuery, ClubRequest};

use super::errors::club_cause;
use super::{Clubs, FromClub};
use crate::base::notices::Notices;
use crate::base::text::tr;
use crate::library::Library;

/// Whether a press made the request, so that the player waits to hear what came of it.
pub const fn is_asked_by_player(request: &ClubRequest) -> bool {
    matches!(request, ClubRequest::Act(_) | ClubRequest::Ask(ClubQuery::Export(..)))
        && !matches!(request, ClubRequest::Act(ClubAction::KeepProfile { .. }))
}

pub(super) fn tell(
    mut news: MessageReader<FromClub>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
) {
    for FromClub(id, event) in news.read() {
        match event {
            ClubEvent::Refused(_, hex_online::club::ClubError::ProfileChanged) => {}
            ClubEvent::Refused(_, cause) => notices.warn(club_cause(cause)),
            ClubEvent::Unanswered(request) if is_asked_by_player(request) => {
                notices.remark(tr!("club-unanswered"));
            }
            ClubEvent::Left => {
                if let Some(membership) = library.membership(id).cloned() {
                    notices.remark(tr!("club-left", club = membership.name));
                    library.forget_club(&membership.token);
                }
            }
            _ => {}
        }
    }
}

/// Keeps each club's name, for when its server cannot be reached.
pub(super) fn note_names(clubs: Res<Clubs>, mut library: ResMut<Library>) {
    let renamed = library.memberships().find_map(|membership| {
        let name = &clubs.get(&membership.club)?.view.name;
        (*name != membership.name).then(|| (membership.token.clone(), name.clone()))
    });
    if let Some((token, name)) = renamed {
        library.rename_club(token, name);
    }
}
