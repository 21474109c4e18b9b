//! The game that replays itself on the first screen, once.

use std::time::Duration;

use bevy::prelude::*;
use hex_core::{Game, Rules, Size};

use super::{Active, Intent, Intents, Purpose, Seat, Session, Table};
use crate::pace::Pace;
use crate::settings::{NewGame, Settings};

const MOVES: &str = "g6 f2 e3 e2 c3 c5 d4 d5 f4 c4 d3 f5 e5 d7 e6 e4 f3 d1 b2 b3 c2 c1 b1 e7 f6 g7 f7";
const MOVE_TIME: Duration = Duration::from_millis(280);

pub(super) fn session() -> Session {
    let record = hex_records::read(MOVES.as_bytes(), Size::square(7).ok()).expect("the demo is a legal game");
    let mut game = Game::resume(record.tree, Rules::CLASSIC).expect("the demo is a legal game");
    game.seek(0);
    Session::new(Purpose::Demo, Table::new(&NewGame::default(), Seat::One, 0), game)
}

pub(super) fn replay(
    session: Single<Ref<Session>, With<Active>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut last_step: Local<Duration>,
    mut intents: ResMut<Intents>,
    mut pace: ResMut<Pace>,
) {
    if session.purpose != Purpose::Demo || session.redo_target().is_none() {
        return;
    }
    if session.is_added() {
        *last_step = time.elapsed() + MOVE_TIME;
    }
    pace.poll();
    if time.elapsed() >= *last_step + MOVE_TIME || settings.reduced_motion {
        *last_step = time.elapsed();
        let next = session.game().moves().len() + 1;
        intents.push(Intent::ReplayTo(if settings.reduced_motion {
            session.history().count()
        } else {
            next
        }));
    }
}
