//! What the player asks of a room.

use bevy::prelude::*;
use hex_library::CommandError;
use hex_online::{RoomAction, RoomId};

use super::dialogs::{Greetings, Join};
use super::leaving::ForgetQuestion;
use super::share::{Share, send_move};
use super::{Connections, Contact};
use crate::base::causes::online_cause;
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Go, Purpose};
use crate::base::notices::Notices;
use crate::base::settings::Settings;
use crate::kit::Egui;
use crate::library::Library;

/// It names its room, so it arrives whichever screen is on show by then.
#[derive(Message, Clone)]
pub struct RoomRequest {
    pub room: RoomId,
    pub kind: RequestKind,
}

#[derive(Clone)]
pub enum RequestKind {
    Act(RoomAction),
    Greet,
    /// Shows the link for the friend, or for watchers.
    ShowLink,
    SendMove,
    MoveSeat,
    TakeSeat,
    /// Lets a restored seat contact its server, which the screen has named.
    Connect,
    Review,
    Forget,
}

pub(super) fn take(
    mut commands: Commands,
    mut requests: MessageReader<RoomRequest>,
    mut library: ResMut<Library>,
    connections: Res<Connections>,
    settings: Res<Settings>,
    egui: Option<Res<Egui>>,
    mut dialog: ResMut<OpenDialog>,
    mut notices: ResMut<Notices>,
) {
    for RoomRequest { room, kind } in requests.read().cloned() {
        let Some(online) = library.online_game(&room) else { continue };
        let has_begun =
            matches!(connections.contact(&room, online), Contact::ByLinks { has_begun: true, .. });
        match kind {
            RequestKind::Act(action) => {
                if let Err(CommandError::Online(error)) = library.act_in_room(&room, action) {
                    notices.remark(online_cause(&error));
                }
            }
            RequestKind::Greet => dialog.open(Greetings(room)),
            RequestKind::SendMove if has_begun && let Some(egui) = &egui => {
                commands.insert_resource(send_move(room, &mut library, &settings, &egui.0, &mut notices));
            }
            RequestKind::ShowLink | RequestKind::SendMove => dialog.open(Share::public(room)),
            RequestKind::MoveSeat => dialog.open(Share::private(room)),
            RequestKind::TakeSeat => dialog.open(Join::on_server(room, &settings)),
            RequestKind::Connect => {
                if let Some(server) = online.server().cloned() {
                    library.allow_server(&server);
                }
            }
            RequestKind::Forget => dialog.open(ForgetQuestion::new(room, online, &connections)),
            RequestKind::Review => {}
        }
    }
}

/// Opens the game from the library, with the notes of any earlier review. A watcher's is found there only
/// once the library has been listed.
pub(super) fn review(
    mut requests: MessageReader<RoomRequest>,
    mut library: ResMut<Library>,
    mut wanted: Local<Option<(RoomId, u32)>>,
    mut go: MessageWriter<Go>,
) {
    for request in requests.read().filter(|request| matches!(request.kind, RequestKind::Review)) {
        let is_watched = library.online_game(&request.room).is_some_and(|online| !online.is_own());
        if is_watched {
            library.list();
        }
        *wanted = Some((request.room.clone(), library.index_edition() + u32::from(is_watched)));
    }
    if let Some((room, _)) = wanted.take_if(|(_, edition)| library.index_edition() >= *edition)
        && let Some(id) = library.file_latest_game(&room)
    {
        go.write(Go::Stored(id, Purpose::Review));
    }
}
