//! Keeping a game by links in step with another tab or window, which no server does for it.

use std::time::Duration;

use bevy::prelude::*;
use hex_library::LibraryEvent;

use super::Remote;
use crate::base::notices::Notices;
use crate::base::screens::{Active, Screen};
use crate::base::text::tr;
use crate::library::{Library, LibraryNews};

const LOOK_INTERVAL: Duration = Duration::from_secs(2);

/// It asks for no frames of its own. Coming back to a tab, or any input there, brings one.
pub(super) fn catch_up(
    mut library: ResMut<Library>,
    on_show: Query<&Remote, With<Active>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut last_look: Local<Duration>,
) {
    let is_listed = **screen == Screen::Home && library.online_games().any(|(_, it)| it.is_by_links());
    if time.elapsed() >= *last_look + LOOK_INTERVAL && (is_listed || on_show.iter().any(Remote::is_by_links))
    {
        *last_look = time.elapsed();
        library.refresh_seats();
    }
}

pub(super) fn tell_overtaken(mut news: MessageReader<LibraryNews>, mut notices: ResMut<Notices>) {
    for LibraryNews(event) in news.read() {
        if matches!(event, LibraryEvent::Overtaken) {
            notices.warn(tr!("online-overtaken"));
        }
    }
}
