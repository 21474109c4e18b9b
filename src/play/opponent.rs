//! The computer's moves. A task awaits the engine's answer.

use std::time::Duration;

use async_channel::Receiver;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use hex_coach::{Finding, SHORTEST_REPLY, Topic, concedes, thinking_time};
use hex_core::Move;
use hex_engine::{Budget, Decision, Question};
use hex_progress::{Computer, Profile};
use hex_table::Action;

use super::finish::Cascade;
use super::first_swap::NoSwap;
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::engine::Engine;
use crate::session::{PositionId, Session, SessionCommands, Sessions};

/// The shortest reply after a swap's longer animation, and between two computers.
pub(super) const UNHURRIED_REPLY: Duration = Duration::from_millis(800);
/// With a clock, a rival spends at most one of so many parts of a move's time on seeming to think.
const PARTS_OF_A_MOVE: u32 = 4;
const SWAPS_A_NEWCOMER_FROM: u8 = 3;

#[derive(Resource, Default)]
pub(super) struct Ai(Option<PendingReply>);

struct PendingReply {
    about: PositionId,
    asked_at: Duration,
    /// The shortest and the longest that the reply may be held back.
    delays: [Duration; 2],
    replies: Receiver<Finding>,
    /// None once the engine has answered.
    task: Option<Task<Option<Decision>>>,
    /// Its answer, and when that is to be played.
    answer: Option<(Decision, Duration)>,
}

/// A task that is dropped may linger, and the search must stop at once.
impl Drop for PendingReply {
    fn drop(&mut self) {
        self.replies.close();
    }
}

/// The computer whose turn it is.
fn mover(session: &Session) -> Option<Computer> {
    if session.is_paused() {
        return None;
    }
    session.info.players.at(session.on_turn()?).computer
}

/// Asks the engine for the computer's move, and cancels a search that is no longer needed.
pub(super) fn ask_engine(
    mut ai: ResMut<Ai>,
    mut engine: ResMut<Engine>,
    sessions: Sessions,
    screens: Query<(Has<NoSwap>, Has<Cascade>), With<Active>>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let (leaves_the_stone, is_finishing) = screens.single().unwrap_or_default();
    let wanted =
        sessions.active().filter(|_| !is_finishing).and_then(|session| Some((session, mover(&session)?)));
    ai.0.take_if(|reply| Some(reply.about) != wanted.map(|(session, _)| session.position_id()));
    let Some((session, computer)) = wanted else { return };
    if ai.0.as_ref().is_none_or(|reply| reply.task.is_some() || reply.answer.is_some()) && !session.is_held()
    {
        pace.poll();
    }
    if ai.0.is_some() {
        return;
    }

    let game = session.game();
    let allowance = session.time_for_a_move(time.elapsed()).unwrap_or(Duration::MAX);
    let mut budget = Budget::of(computer.level);
    budget.time = budget.time.min(allowance);
    let seed = session.info.seed.wrapping_add(game.moves().len() as u64);
    let mut moment = session.moment();
    let is_newcomer = session.progress.profile(session.info.owner).is_none_or(Profile::is_newcomer);
    let is_gentle = computer.level.number() < SWAPS_A_NEWCOMER_FROM && !session.is_watched();
    if game.swap_on_offer().is_some() && (is_gentle && is_newcomer || leaves_the_stone) {
        moment.question = Question::new(*game.position(), None);
    }
    let replies = engine.consult(Topic::Rival { moment, budget, evaluator: computer.evaluator, seed });
    let awaited = replies.clone();
    let task = AsyncComputeTaskPool::get().spawn(async move {
        let mut decision = None;
        while let Ok(Finding::Move(latest)) = awaited.recv().await {
            decision = Some(latest);
        }
        decision
    });
    let is_unhurried = matches!(game.moves(), [.., (_, Move::Swap(_))]) || session.is_watched();
    let shortest = allowance.min(if is_unhurried { UNHURRIED_REPLY } else { SHORTEST_REPLY });
    ai.0 = Some(PendingReply {
        about: session.position_id(),
        asked_at: time.elapsed(),
        delays: [shortest, shortest.max(allowance / PARTS_OF_A_MOVE)],
        replies,
        task: Some(task),
        answer: None,
    });
}

/// An answer about another position than the one on show is never played.
pub(super) fn play_answer(
    mut ai: ResMut<Ai>,
    screen: Single<Entity, With<Active>>,
    mut sessions: SessionCommands,
    time: Res<Time<Real>>,
) {
    let screen = *screen;
    let Some((session, reply)) = sessions.session(screen).zip(ai.0.as_mut()) else { return };
    let Some((seat, computer)) = session.on_turn().zip(mover(&session)) else { return };
    if reply.about != session.position_id() || session.is_held() {
        return;
    }
    if let Some(answer) = reply.task.as_mut().and_then(check_ready) {
        reply.task = None;
        let [shortest, longest] = reply.delays;
        // With no answer the engine has given up, and has said so.
        reply.answer = answer.map(|decision| {
            let thought = thinking_time(computer.level, &session.moment(), decision.mv);
            (decision, reply.asked_at + thought.clamp(shortest, longest))
        });
    }
    let Some((decision, _)) = reply.answer.take_if(|(_, due)| time.elapsed() >= *due) else { return };
    let resigns = !session.state().played_out && concedes(computer.level, &decision);
    sessions.act(screen, seat, Action::Play(if resigns { Move::Resign } else { decision.mv })).ok();
}
