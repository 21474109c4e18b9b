//! Watching the clocks. The table works out the times; these only pause them, wake the app, and point
//! out that time has run out.

use std::time::Duration;

use bevy::prelude::*;
use hex_library::GameKey;
use hex_table::{Action, Seat};

use super::{GameScreen, Happened, Sessions};
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::library::{Library, ShownGame};

/// With less than this left, a clock warns.
pub const SHORT_TIME: Duration = Duration::from_secs(20);

/// The window or the page has gone out of sight.
#[derive(Message)]
pub struct Hidden;

/// A timed game whose players are all at this device pauses when they cannot see it.
fn pause(library: &mut Library, game: &GameKey, now: Duration) {
    if library.game(game).is_some_and(|game| game.table().is_timed()) {
        library.play(game, Seat::One, Action::Pause(true), now).ok();
    }
}

pub(super) fn pause_when_left(
    left: On<Remove, Active>,
    screens: Query<&ShownGame, With<GameScreen>>,
    mut library: ResMut<Library>,
    time: Res<Time<Real>>,
) {
    if let Ok(game) = screens.get(left.entity) {
        pause(&mut library, game, time.elapsed());
    }
}

pub(super) fn pause_when_hidden(
    mut hidden: MessageReader<Hidden>,
    screens: Query<&ShownGame, With<GameScreen>>,
    mut library: ResMut<Library>,
    time: Res<Time<Real>>,
) {
    if hidden.read().count() == 0 {
        return;
    }
    // A hidden page has no frames, so this one's time may be all of the absence.
    for game in &screens {
        pause(&mut library, game, time.elapsed() - time.delta());
    }
}

pub(super) fn call_time(
    screen: Single<&ShownGame, (With<GameScreen>, With<Active>)>,
    mut library: ResMut<Library>,
    time: Res<Time<Real>>,
    mut happened: MessageWriter<Happened>,
) {
    let Some(game) = library.game(&screen).filter(|game| game.table().clock_runs()) else { return };
    let table = game.table();
    let Some(mover) = table.on_turn() else { return };
    let now = time.elapsed();
    let [before, left] = [now - time.delta(), now].map(|moment| table.time_left(mover, moment));
    // In a game with a friend far away, that is for the server to say.
    if table.is_out_of_time(now) && !table.is_remote() {
        library.play(&screen, mover.other(), Action::CallTime, now).ok();
    } else if left < Some(SHORT_TIME) && before >= Some(SHORT_TIME) && game.info.players.is_person(mover) {
        happened.write(Happened::TimeIsShort);
    }
}

pub(super) fn keep_running(sessions: Sessions, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    for session in sessions.all().filter(|session| session.clock_runs()) {
        let left = session.on_turn().and_then(|mover| session.time_left(mover, time.elapsed()));
        pace.wake_in(if left < Some(SHORT_TIME) { Pace::POLL } else { Duration::from_millis(500) });
    }
}
