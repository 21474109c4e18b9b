//! Opening a room's screen, and keeping its [`Remote`] true.

use bevy::prelude::*;
use hex_library::{GameKey, LibraryEvent, Transport};
use hex_online::Replica;

use super::dialogs::{ConnectingDialog, Join};
use super::share::Share;
use super::{Connections, Contact, Remote, RoomToOpen};
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Bookmark, Go};
use crate::base::screens::{Screen, Screens};
use crate::base::settings::Settings;
use crate::library::{Library, LibraryNews};
use crate::session::{GameScreen, Happened, PositionChanged};

pub(super) fn open(
    mut requests: MessageReader<Go>,
    mut library: ResMut<Library>,
    mut room_to_open: ResMut<RoomToOpen>,
    mut connections: ResMut<Connections>,
    mut screens: Screens,
    settings: Res<Settings>,
    mut dialog: ResMut<OpenDialog>,
    time: Res<Time<Real>>,
    mut happened: MessageWriter<Happened>,
) {
    for request in requests.read() {
        let Go::Room(id, server) = request else { continue };
        if let Some(server) = server {
            library.enter_room(id, Transport::Server(server.clone(), Replica::default()));
        }
        *room_to_open = RoomToOpen { room: Some(id.clone()), is_new: false };
    }
    let Some(id) = room_to_open.room.clone() else { return };
    let Some(online) = library.online_game(&id) else {
        *room_to_open = default();
        return;
    };
    let key = GameKey::Room(id.clone());
    let Some((game, remote)) =
        library.game(&key).zip(Remote::of(&id, &library, &connections, time.elapsed()))
    else {
        if !dialog.is::<ConnectingDialog>() {
            dialog.open(ConnectingDialog);
        }
        return;
    };
    let has_link = remote.contact == Contact::ByLinks { is_unsent: true, has_begun: false };
    if remote.has_free_seat && !online.is_own() {
        dialog.open(Join::on_server(id, &settings));
    } else if room_to_open.is_new && (remote.has_free_seat || has_link) {
        dialog.open(Share::public(id));
    }
    if room_to_open.is_new {
        happened.write(Happened::Began);
    }
    screens.open(Screen::Game, (GameScreen::bundle(key, game), remote));
    *room_to_open = default();
    connections.set_changed();
}

/// It runs in every frame, since an answer becomes late with nothing having changed.
pub(super) fn update(
    mut screens: Query<(&mut Remote, &mut Bookmark)>,
    mut library: ResMut<Library>,
    connections: Res<Connections>,
    time: Res<Time<Real>>,
) {
    for (mut remote, mut bookmark) in &mut screens {
        let id = remote.id.clone();
        if library.has_unseen(&id) {
            library.mark_seen(&id);
        }
        if let Some(latest) = Remote::of(&id, &library, &connections, time.elapsed()) {
            remote.set_if_neq(latest);
        }
        let watched = library.online_game(&id).filter(|online| !online.is_own());
        bookmark
            .set_if_neq(Bookmark(Some(Go::Room(id, watched.and_then(|online| online.server().cloned())))));
    }
}

pub(super) fn announce_next_game(
    mut commands: Commands,
    mut news: MessageReader<LibraryNews>,
    screens: Query<(Entity, &Remote)>,
    mut happened: MessageWriter<Happened>,
) {
    for LibraryNews(event) in news.read() {
        if let LibraryEvent::NextGame(id) = event
            && let Some((entity, _)) = screens.iter().find(|(_, remote)| remote.id == *id)
        {
            commands.trigger(PositionChanged { entity });
            happened.write(Happened::Began);
        }
    }
}
