//! The game that replays itself on the first screen, once.

use std::time::Duration;

use bevy::prelude::*;
use hex_core::{Game, Orientation, Rules, Size};

use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::board::BoardView;

const MOVES: &str = "g6 f2 e3 e2 c3 c5 d4 d5 f4 c4 d3 f5 e5 d7 e6 e4 f3 d1 b2 b3 c2 c1 b1 e7 f6 g7 f7";
const MOVE_TIME: Duration = Duration::from_millis(280);
const DIAMOND: Orientation = Orientation { turns: 11, mirrored: false };

#[derive(Component)]
pub struct Demo {
    game: Game,
    next_move_at: Option<Duration>,
}

impl Demo {
    pub(super) fn new() -> Self {
        let record =
            hex_records::read(MOVES.as_bytes(), Size::square(7).ok()).expect("the demo is a legal game");
        let mut game = Game::resume(record.tree, Rules::CLASSIC).expect("the demo is a legal game");
        game.seek(0);
        Self { game, next_move_at: None }
    }
}

pub(super) fn replay(
    active: Single<(Entity, &mut Demo), With<Active>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut view: ResMut<BoardView>,
    mut pace: ResMut<Pace>,
) {
    let (entity, mut demo) = active.into_inner();
    let now = time.elapsed();
    if settings.reduced_motion {
        demo.game.seek(usize::MAX);
    } else if demo.game.outcome().is_none() {
        pace.poll();
        if now >= *demo.next_move_at.get_or_insert(now + 2 * MOVE_TIME) {
            demo.next_move_at = Some(now + MOVE_TIME);
            demo.game.redo();
        }
    }
    let position = *demo.game.position();
    view.set_if_neq(BoardView { subject: Some(entity), position, orientation: Some(DIAMOND), ..default() });
}
