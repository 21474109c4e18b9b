//! The games with friends far away, as the first screen and the title list them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use hex_core::Position;
use hex_online::{RoomAction, RoomId};

use super::{Connections, Remote, RoomToOpen, wording};
use crate::base::alerts::Alert;
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::sight::Sight;
use crate::library::Library;
use crate::session::Happened;

/// For this many seconds after a match, an offer of a rematch is still heard.
const REMATCH_WINDOW: i64 = 3 * 24 * 60 * 60;
/// A club's game has no rematch. Its seat is kept until the club has surely heard of its end too.
const CLUB_WINDOW: i64 = 10;

#[derive(Clone, PartialEq)]
pub struct RoomSummary {
    pub id: RoomId,
    pub title: String,
    pub detail: String,
    pub position: Position,
    pub preset: hex_library::Preset,
    /// Whether the friend is waiting for this player.
    pub is_awaited: bool,
    /// Whether something that the player has done has yet to reach the server.
    pub is_unsent: bool,
    /// The minutes on the player's own clock while it runs, if they are known.
    pub minutes_left: Option<u64>,
}

/// The games that are not over. Those that wait for the player come first, the shortest clock foremost.
#[derive(Resource, Default, PartialEq)]
pub struct RoomSummaries(pub Vec<RoomSummary>);

impl RoomSummaries {
    pub fn awaited(&self) -> usize {
        self.0.iter().filter(|summary| summary.is_awaited).count()
    }
}

/// Updates the list, and alerts the player when a game begins to wait for them.
pub(super) fn update(
    library: Res<Library>,
    connections: Res<Connections>,
    shown: Query<&Remote>,
    sight: Res<Sight>,
    time: Res<Time<Real>>,
    mut summaries: ResMut<RoomSummaries>,
    mut was_awaited: Local<BTreeMap<RoomId, bool>>,
    mut notices: ResMut<Notices>,
    mut alerts: MessageWriter<Alert>,
    mut happened: MessageWriter<Happened>,
    mut pace: ResMut<Pace>,
) {
    let progress = library.progress();
    was_awaited.retain(|id, _| library.online_game(id).is_some());
    let mut listed = vec![];
    for (id, online) in library.online_games() {
        let is_anothers = !progress.is_active(online.owner) && progress.profile(online.owner).is_some();
        let summary =
            if is_anothers { None } else { wording::summary(id, &library, &connections, time.elapsed()) };
        let is_awaited = summary.as_ref().is_some_and(|summary| summary.is_awaited);
        let begins_to_wait = was_awaited.insert(id.clone(), is_awaited) == Some(false) && is_awaited;
        let Some(summary) = summary else { continue };
        if begins_to_wait && online.server().is_some() {
            let is_shown = shown.iter().any(|remote| remote.id == *id);
            let last = online.room().and_then(|room| room.log().last());
            let is_a_move = last.is_some_and(|entry| matches!(entry.action, RoomAction::Play(_)));
            // A move that the player can see already makes a sound.
            if !is_shown || !is_a_move || *sight != Sight::Focused {
                happened.write(Happened::Awaited);
            }
            if !is_shown {
                notices.remark(summary.title.clone());
            }
            let go = Go::Room(id.clone(), None);
            alerts.write(Alert { title: summary.title.clone(), body: summary.detail.clone(), go });
        }
        listed.push((online.changed, summary));
    }
    listed.sort_by_key(|(changed, summary)| {
        (!summary.is_unsent, !summary.is_awaited, summary.minutes_left.unwrap_or(u64::MAX), -changed)
    });
    if summaries.set_if_neq(RoomSummaries(listed.into_iter().map(|(_, summary)| summary).collect())) {
        pace.animate();
    }
}

/// Lets go of a room that was only watched, of one that has long been over, and of one that was left.
pub(super) fn forget_old_rooms(
    mut library: ResMut<Library>,
    connections: Res<Connections>,
    room_to_open: Res<RoomToOpen>,
    shown: Query<&Remote>,
    time: Res<Time<Real>>,
) {
    let now = jiff::Timestamp::now().as_second();
    let mut done = vec![];
    for (id, online) in library.online_games() {
        let is_shown = room_to_open.room.as_ref() == Some(id) || shown.iter().any(|remote| remote.id == *id);
        let window = if online.is_of_club() { CLUB_WINDOW } else { REMATCH_WINDOW };
        let is_old = now > online.changed + window
            && wording::summary(id, &library, &connections, time.elapsed()).is_none();
        let has_left = online.has_left() || online.is_leaving && wording::is_gone(id, &connections);
        if !is_shown && (is_old || has_left || !online.is_own()) {
            done.push(id.clone());
        }
    }
    for id in done {
        library.forget_room(&id);
    }
}
