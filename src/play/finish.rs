//! "Finish it": once the player is connected, the rest of the stones fall by themselves.

use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Finding, Finish, Topic};
use hex_core::{Cell, Move};
use hex_table::Action;

use super::view::GameView;
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::engine::{Engine, EngineQuery};
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::shell::Effect;
use crate::session::{PositionId, Session, SessionCommands, Sessions};

/// From one stone of the cascade to the next.
const FALL: Duration = Duration::from_millis(110);

#[derive(Component, Default)]
pub struct FinishQuery(EngineQuery);

impl FinishQuery {
    /// A plain one is no news, so it is no help. Any other is the coach's to tell, though not in the guided
    /// game, which it would end before it had begun.
    pub fn known_to(&self, session: &Session) -> Option<&Finish> {
        let [Finding::Finish(finish)] = self.0.findings() else { return None };
        (finish.is_plain || session.has_coach() && !session.info.is_guided).then_some(finish)
    }
}

/// The stones that are still to fall.
#[derive(Component)]
pub struct Cascade {
    cells: std::vec::IntoIter<Cell>,
    /// Anything else that changes the game stops them.
    from: PositionId,
    due: Duration,
}

pub(super) fn ask(
    active: Single<(&mut FinishQuery, Has<Cascade>), With<Active>>,
    sessions: Sessions,
    mut engine: ResMut<Engine>,
) {
    let (mut query, is_finishing) = active.into_inner();
    let session = sessions.active().filter(|it| it.rival().is_some() && it.awaits_person() && !is_finishing);
    query.0.follow(&mut engine, session.map(|session| Topic::Finish(session.moment())));
}

/// The last stone alone is the player's to put down.
pub fn offer(session: &GameView) -> Option<(Button, Effect)> {
    let cells = session.finish.filter(|finish| finish.moves.len() > 1)?.moves.clone().into_iter();
    let cascade = Cascade { cells, from: session.position_id(), due: Duration::ZERO };
    let screen = session.screen;
    let begin = Effect::new(move |world| {
        world.commands().entity(screen).try_insert(cascade);
    });
    Some((Button::new(tr!("button-finish")).with_icon(icons::SKIP).main(), begin))
}

pub(super) fn drop_stones(
    active: Single<(Entity, &mut Cascade), With<Active>>,
    mut sessions: SessionCommands,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let (screen, mut cascade) = active.into_inner();
    pace.animate();
    if time.elapsed() < cascade.due {
        return;
    }
    let mover =
        sessions.session(screen).filter(|it| it.position_id() == cascade.from).and_then(|it| it.on_turn());
    if let Some((seat, cell)) = mover.zip(cascade.cells.next())
        && sessions.act(screen, seat, Action::Play(Move::Place(cell))).is_ok()
        && let Some(session) = sessions.session(screen).filter(|session| session.on_turn().is_some())
    {
        cascade.from = session.position_id();
        cascade.due = time.elapsed() + FALL;
    } else {
        sessions.commands.entity(screen).remove::<Cascade>();
    }
}
