//! The games that a club gives the player: taking their seats, opening them, and what their screens add.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::prelude::*;
use hex_online::RoomId;
use hex_online::club::{ClubEvent, ClubId};

use super::page::ClubPage;
use super::wording::countdown;
use super::{Club, Clubs, FromClub, tournament};
use crate::base::alerts::Alert;
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Go, WaitingScreens};
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::screens::{Active, Screens};
use crate::base::text::tr;
use crate::library::Library;
use crate::online::{ClubStatus, Remote};
use crate::session::Happened;

#[derive(Resource, Default)]
pub struct GamesToOpen {
    /// In the order in which they came.
    waiting: Vec<(ClubId, RoomId)>,
    /// A live game opens by itself once in each run.
    known: BTreeSet<RoomId>,
}

pub(super) fn take(
    mut news: MessageReader<FromClub>,
    clubs: Res<Clubs>,
    mut library: ResMut<Library>,
    mut games: ResMut<GamesToOpen>,
    pages: Query<&ClubPage>,
    boards: Query<&Remote>,
    mut alerts: MessageWriter<Alert>,
    mut happened: MessageWriter<Happened>,
    mut notices: ResMut<Notices>,
) {
    for FromClub(id, event) in news.read() {
        let has_changed = matches!(event, ClubEvent::Connected | ClubEvent::OwnChanged);
        let Some(club) = clubs.get(id).filter(|_| has_changed) else { continue };
        for game in &club.own.games {
            let is_new = library.take_club_seat(id, &game.room);
            // A game over days can wait, unless the player is at the club with no board before them.
            let is_wanted = if game.terms.clock.is_slow() {
                is_new
                    && pages.iter().any(|page| page.0 == *id)
                    && boards.is_empty()
                    && games.waiting.is_empty()
            } else {
                games.known.insert(game.room.clone()) || is_new
            };
            if is_wanted {
                games.waiting.push((id.clone(), game.room.clone()));
            }
            if is_new {
                let body = tr!("club-game-ready", opponent = club.opponent_in(game));
                notices.remark(body.clone());
                alerts.write(Alert {
                    title: club.view.name.clone(),
                    body,
                    go: Go::Room(game.room.clone(), None),
                });
                happened.write(Happened::Awaited);
            }
        }
    }
}

/// The game on show stays in the library, and a clock at this device pauses. Only a live game with somebody
/// far away cannot be left, so the club's waits for its end.
pub(super) fn open(
    mut games: ResMut<GamesToOpen>,
    clubs: Res<Clubs>,
    library: Res<Library>,
    restoring: Res<WaitingScreens>,
    pages: Query<&ClubPage>,
    shown: Query<&Remote, With<Active>>,
    mut screens: Screens,
    mut dialog: ResMut<OpenDialog>,
    mut go: MessageWriter<Go>,
    mut pace: ResMut<Pace>,
) {
    let is_under_way = |(id, room): &(ClubId, RoomId)| {
        clubs.get(id).is_some_and(|club| club.own.games.iter().any(|game| game.room == *room))
    };
    games.waiting.retain(|game| is_under_way(game) && shown.iter().all(|remote| remote.id != game.1));
    let is_live = |remote: &Remote| {
        let room = library.expected_room(&remote.id).filter(|_| remote.seat.is_some());
        room.is_some_and(|room| room.terms().is_live() && room.has_guest() && !room.is_over())
    };
    if games.waiting.is_empty() || !restoring.0.is_empty() || shown.iter().any(is_live) {
        return;
    }
    let (id, room) = games.waiting.remove(0);
    if pages.iter().all(|page| page.0 != id) {
        super::open_page(&mut screens, id);
    }
    dialog.close();
    go.write(Go::Room(room, None));
    pace.animate();
}

fn status_of(club: Club, room: &RoomId, is_in_tournament: bool) -> ClubStatus {
    let game = club.own.games.iter().chain(&club.view.games).find(|game| game.room == *room);
    let due = game.and_then(|game| game.first_move_due);
    let tournament = club.view.tournament.as_ref().filter(|_| is_in_tournament);
    ClubStatus {
        first_move: due.and_then(|(seat, due)| Some((seat, countdown(club.time_until(due)?)))),
        tournament: tournament.map(|tournament| tournament::after_game(club, tournament)),
    }
}

pub(super) fn tell_screen(
    screen: Single<(&Remote, &mut ClubStatus), With<Active>>,
    clubs: Res<Clubs>,
    mut pace: ResMut<Pace>,
) {
    let (remote, mut status) = screen.into_inner();
    let Some(game) = &remote.club else { return };
    let club = clubs.get(&game.id);
    status.set_if_neq(club.map(|club| status_of(club, &remote.id, game.in_tournament)).unwrap_or_default());
    if status.first_move.is_some() || club.is_some_and(tournament::is_counting_down) {
        pace.wake_in(Duration::from_millis(500));
    }
}
