//! How this device comes by a place in a room: by inviting, by a link, or from a backup.

use bevy::prelude::*;
use hex_library::{First, LibraryEvent, NewGame, OnlineGame, Transport};
use hex_online::{GameLink, GameTerms, LinkError, MergeResult, MoveLink, Replica, SeatClaim, SeatToken};
use hex_table::Seat;

use super::dialogs::{Join, RoomQuestion};
use super::wording::one_line;
use super::{Connections, RoomToOpen};
use crate::base::causes::online_cause;
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::library::{Library, LibraryNews};
use crate::platform;

/// A link that the player has been asked about, and wants.
#[derive(Message)]
pub struct Accepted(pub GameLink);

pub fn fresh_token() -> SeatToken {
    SeatToken::new(platform::secret())
}

fn terms_of(options: &NewGame) -> GameTerms {
    GameTerms {
        name: one_line(&options.names[0]),
        size: options.side,
        rules: options.rules,
        clock: options.clock,
        best_of: options.best_of,
        handicap: options.handicap,
        club: None,
        opener: match options.first {
            First::Me => Seat::One,
            First::Opponent => Seat::Two,
            First::Random => Seat::BOTH[usize::from(platform::secret()[0] % 2)],
        },
    }
}

pub(super) fn invite(
    mut requests: MessageReader<Go>,
    mut library: ResMut<Library>,
    mut room_to_open: ResMut<RoomToOpen>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let Go::Invite(options, server) = request else { continue };
        settings.new_game.names[0].clone_from(&options.names[0]);
        let token = fresh_token();
        let id = token.room();
        if let Some(server) = server {
            library.enter_room(&id, Transport::Server(server.clone(), Replica::default()));
            library.ask_for_seat(&id, token, SeatClaim::Create(terms_of(options)));
        } else {
            match MoveLink::new(id.clone(), terms_of(options)) {
                Ok(link) => library.enter_room(&id, Transport::Links { site: None, link, sent: None }),
                Err(error) => return notices.warn(online_cause(&error)),
            }
        }
        *room_to_open = RoomToOpen { room: Some(id), is_new: true };
    }
}

pub(super) fn take_links(
    mut news: MessageReader<LibraryNews>,
    mut accepted: MessageReader<Accepted>,
    mut library: ResMut<Library>,
    mut room_to_open: ResMut<RoomToOpen>,
    mut connections: ResMut<Connections>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut dialog: ResMut<OpenDialog>,
) {
    let mut links: Vec<_> = accepted.read().map(|Accepted(link)| link.clone()).collect();
    for LibraryNews(event) in news.read() {
        let LibraryEvent::FriendLink(link) = event else { continue };
        match link {
            Err(LinkError::Damaged) => notices.warn(tr!("online-link-damaged")),
            Err(LinkError::Newer) => notices.warn(tr!("online-link-newer")),
            Ok(link @ GameLink::Moves(site, moves)) => {
                let Some(result) = library.receive_link(site.as_ref(), moves) else {
                    dialog.open(Join::by_link(link.clone(), moves, &settings));
                    continue;
                };
                let is_for_me = library.online_game(&moves.id).and_then(OnlineGame::seat) == Some(moves.seat);
                match result {
                    MergeResult::Updated => {}
                    MergeResult::BothResigned => notices.warn(tr!("online-both-resigned")),
                    MergeResult::Conflict if is_for_me => dialog.open(RoomQuestion::Replace(link.clone())),
                    _ if is_for_me => notices.remark(tr!("online-link-old")),
                    _ => notices.remark(tr!("online-link-own")),
                }
                *room_to_open = RoomToOpen { room: Some(moves.id.clone()), is_new: false };
            }
            // A site asks no other host for anything unless it is told to.
            Ok(link @ (GameLink::Invitation(server, id) | GameLink::Seat(server, id, _)))
                if platform::site().is_some()
                    && settings.server().as_ref() != Some(server)
                    && library.online_game(id).is_none() =>
            {
                dialog.open(RoomQuestion::Connect(link.clone(), server.host().into()));
            }
            Ok(link) => links.push(link.clone()),
        }
    }
    for link in links {
        *room_to_open = follow_link(link, &mut library);
        if let Some(connection) = room_to_open.room.as_ref().and_then(|id| connections.get_mut(id)) {
            connection.refusal = None;
        }
    }
}

fn follow_link(link: GameLink, library: &mut Library) -> RoomToOpen {
    let (id, transport, seat_token) = match link {
        GameLink::Invitation(server, id) => (id, Transport::Server(server, Replica::default()), None),
        GameLink::Seat(server, id, token) => (id, Transport::Server(server, Replica::default()), Some(token)),
        GameLink::Moves(site, link) => {
            let sent = Some(link.steps().len());
            (link.id.clone(), Transport::Links { site, link: *link, sent }, None)
        }
    };
    let is_new = library.online_game(&id).is_none() && matches!(transport, Transport::Links { .. });
    library.enter_room(&id, transport);
    if let Some(old) = seat_token
        && library.online_game(&id).and_then(OnlineGame::token) != Some(&old)
    {
        library.ask_for_seat(&id, fresh_token(), SeatClaim::Transfer(old));
    }
    RoomToOpen { room: Some(id), is_new }
}

/// Any further server is asked about on the screen of its game.
pub(super) fn ask_about_restored_seats(
    mut news: MessageReader<LibraryNews>,
    library: Res<Library>,
    mut dialog: ResMut<OpenDialog>,
) {
    for LibraryNews(event) in news.read() {
        if let LibraryEvent::Imported(report) = event
            && report.request.is_none()
            && let Some(server) =
                library.online_games().filter(|(_, it)| it.needs_consent).find_map(|(_, it)| it.server())
        {
            dialog.open(RoomQuestion::ConnectRestored(server.clone()));
        }
    }
}
