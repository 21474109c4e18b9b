//! From a request for a stored game to the feature that shows it.

use std::collections::VecDeque;

use bevy::prelude::*;
use hex_core::NodeId;
use hex_library::{GameId, GameKey, LibraryEvent, LibraryGame};

use super::{Library, LibraryNews, ShownGame};
use crate::base::navigation::{Bookmark, Go, Purpose};
use crate::base::notices::Notices;
use crate::base::screens::{Active, Screens};
use crate::base::text::tr;

/// The library has this game ready, for the feature that serves this purpose.
#[derive(Message)]
pub struct OpenGame {
    pub id: GameId,
    pub purpose: Purpose,
}

/// Offers the ways to send a game out. A picture is of the node, or else of the last position.
#[derive(Message)]
pub struct ExportGame(pub GameKey, pub Option<NodeId>);

pub(super) fn open_stored(
    mut requests: MessageReader<Go>,
    mut news: MessageReader<LibraryNews>,
    mut library: ResMut<Library>,
    shown: Query<&ShownGame, With<Active>>,
    mut loading: Local<VecDeque<(GameId, Purpose)>>,
    mut games: MessageWriter<OpenGame>,
    mut notices: ResMut<Notices>,
) {
    for LibraryNews(event) in news.read() {
        let LibraryEvent::Loaded(id, is_loaded) = event else { continue };
        // Others load games too, for no screen.
        let place = loading.iter().position(|(wanted, _)| wanted == id);
        let Some((id, purpose)) = place.and_then(|place| loading.remove(place)) else { continue };
        if *is_loaded && let Some(game) = library.stored_game(&id) {
            games.write(OpenGame { id, purpose: allowed_purpose(game, purpose, &mut notices) });
        }
    }
    for request in requests.read() {
        let Go::Stored(id, purpose) = request else { continue };
        let is_on_show = shown.iter().any(|game| game.stored_id() == Some(id));
        // Another view of the game on show does not wait for the disk. Play waits for another instance's moves.
        if is_on_show
            && *purpose != Purpose::Play
            && let Some(game) = library.stored_game(id)
        {
            let purpose = allowed_purpose(game, purpose.clone(), &mut notices);
            games.write(OpenGame { id: id.clone(), purpose });
        } else {
            library.load(id);
            loading.push_back((id.clone(), purpose.clone()));
        }
    }
}

fn allowed_purpose(game: &LibraryGame, purpose: Purpose, notices: &mut Notices) -> Purpose {
    if purpose.is_study() && game.table().forbids_help() {
        notices.remark(tr!("notice-strict"));
        Purpose::Play
    } else if purpose == Purpose::Play && game.table().is_remote() {
        // A friend's game is stored once it has ended, and its match goes on in its room.
        Purpose::Review
    } else {
        purpose
    }
}

/// Closes the screens whose game has gone from the library.
pub(super) fn close_orphans(
    shown: Query<(Entity, &ShownGame), With<Bookmark>>,
    library: Res<Library>,
    mut screens: Screens,
) {
    for (screen, _) in shown.iter().filter(|(_, game)| library.game(game).is_none()) {
        screens.close(screen);
    }
}
