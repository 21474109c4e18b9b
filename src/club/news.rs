//! What follows from a club's answers, whichever screen is on show.

use std::collections::BTreeSet;

use bevy::prelude::*;
use hex_online::club::{ClubAction, ClubError, ClubEvent, ClubId, ClubQuery, ClubRequest, Stage};

use super::errors::club_cause;
use super::page::ClubPage;
use super::{Clubs, FromClub};
use crate::base::alerts::Alert;
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::library::Library;
use crate::session::Happened;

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
            ClubEvent::Refused(_, ClubError::ProfileChanged) => {}
            // Somebody else was quicker, which the page shows too.
            ClubEvent::Refused(_, cause @ (ClubError::Gone | ClubError::Busy)) => {
                notices.remark(club_cause(cause))
            }
            ClubEvent::Refused(ClubRequest::Push(_), _) => notices.warn_once(tr!("notifications-no-push")),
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

/// What asks for the player's answer, by its number in its club.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Call {
    Challenge(u32),
    Tournament(u32),
}

/// Tells of a challenge, and of a tournament to enter, once each.
pub(super) fn call_player(
    clubs: Res<Clubs>,
    library: Res<Library>,
    shown: Query<&ClubPage, With<Active>>,
    mut told: Local<BTreeSet<(ClubId, Call)>>,
    mut notices: ResMut<Notices>,
    mut alerts: MessageWriter<Alert>,
    mut happened: MessageWriter<Happened>,
) {
    for club in library.memberships().filter_map(|membership| clubs.get(&membership.club)) {
        let challenges = club.received_challenges().map(|challenge| {
            (Call::Challenge(challenge.number), tr!("club-challenged", member = club.name_of(challenge.by)))
        });
        let tournament =
            club.view.tournament.as_ref().filter(|it| it.stage == Stage::Entering && !club.own.is_organiser);
        let tournament = tournament.map(|it| (Call::Tournament(it.number), tr!("tournament-announced")));
        for (call, body) in challenges.chain(tournament) {
            if !told.insert((club.id(), call)) {
                continue;
            }
            let title = club.view.name.clone();
            if shown.iter().all(|page| page.0 != club.view.id) {
                notices.remark(tr!("club-news", club = title, news = body));
            }
            alerts.write(Alert { title, body, go: Go::Club(club.id()) });
            happened.write(Happened::Awaited);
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
