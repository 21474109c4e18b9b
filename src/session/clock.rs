//! Watching the clocks. The table works out the times; these only pause them, wake the app, and point
//! out that time has run out.

use std::time::Duration;

use bevy::prelude::*;
use hex_library::GameKey;
use hex_table::{Action, Seat};

use super::{GameScreen, Happened, SessionCommands, Sessions};
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::base::words::CLOCK_IN_SECONDS;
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
    screen: Single<Entity, (With<GameScreen>, With<Active>)>,
    mut sessions: SessionCommands,
    time: Res<Time<Real>>,
    mut happened: MessageWriter<Happened>,
) {
    let Some(session) = sessions.session(*screen).filter(|session| session.clock_runs()) else { return };
    let Some(mover) = session.timed_seat() else { return };
    let now = time.elapsed();
    let [before, left] = [now - time.delta(), now].map(|moment| session.clock(mover, moment)?.time());
    // In a game with a friend far away, that is for the server to say.
    if session.is_out_of_time(now) && !session.is_remote() {
        let game = session.key.clone();
        sessions.library.play(&game, mover.other(), Action::CallTime, now).ok();
    } else if left < Some(SHORT_TIME) && before >= Some(SHORT_TIME) && session.is_person(mover) {
        happened.write(Happened::TimeIsShort);
    }
}

/// A clock that shows no seconds makes do with the frame that an idle window gets each minute.
pub(super) fn keep_running(sessions: Sessions, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    for session in sessions.all().filter(|session| session.clock_runs()) {
        match session.timed_seat().and_then(|mover| session.clock(mover, time.elapsed())?.time()) {
            // A server's word may be long in coming.
            Some(Duration::ZERO) if session.is_remote() => {}
            Some(left) if left < SHORT_TIME => pace.poll(),
            Some(left) if left < CLOCK_IN_SECONDS => pace.wake_in(Duration::from_millis(500)),
            _ => {}
        }
    }
}
