//! The computer's moves. A task awaits the engine's answer.

use std::time::Duration;

use async_channel::Receiver;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use hex_coach::{Finding, Topic};
use hex_core::Move;
use hex_engine::{Budget, Decision, Question, Verdict};
use hex_progress::{Computer, Profile};
use hex_table::Action;

use super::remarks::Remarks;
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::engine::Engine;
use crate::session::{PositionId, Session, SessionCommands, Sessions};

/// A quicker reply would be hard to follow.
const SHORTEST_REPLY: Duration = Duration::from_millis(350);
/// The same, after a swap's longer animation, and between two computers.
pub(super) const UNHURRIED_REPLY: Duration = Duration::from_millis(800);
/// From this level up the computer resigns a game that is plainly lost.
const RESIGNS_FROM: u8 = 5;
const SWAPS_A_NEWCOMER_FROM: u8 = 3;

#[derive(Resource, Default)]
pub(super) struct Ai(Option<PendingReply>);

struct PendingReply {
    about: PositionId,
    not_before: Duration,
    replies: Receiver<Finding>,
    /// None once the answer has been delivered.
    task: Option<Task<Option<Decision>>>,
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
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let wanted = sessions.active().and_then(|session| Some((session, mover(&session)?)));
    ai.0.take_if(|reply| Some(reply.about) != wanted.map(|(session, _)| session.position_id()));
    let Some((session, computer)) = wanted else { return };
    if ai.0.as_ref().is_none_or(|reply| reply.task.is_some()) && !session.is_held() {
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
    if is_gentle && game.swap_on_offer().is_some() && is_newcomer {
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
    let not_before =
        time.elapsed() + allowance.min(if is_unhurried { UNHURRIED_REPLY } else { SHORTEST_REPLY });
    ai.0 = Some(PendingReply { about: session.position_id(), not_before, replies, task: Some(task) });
}

/// An answer about another position than the one on show is never played.
pub(super) fn play_answer(
    mut ai: ResMut<Ai>,
    active: Single<(Entity, &mut Remarks), With<Active>>,
    mut sessions: SessionCommands,
    time: Res<Time<Real>>,
) {
    let (screen, mut remarks) = active.into_inner();
    let Some((session, reply)) = sessions.session(screen).zip(ai.0.as_mut()) else { return };
    let Some((seat, computer)) = session.on_turn().zip(mover(&session)) else { return };
    if reply.about != session.position_id() || time.elapsed() < reply.not_before || session.is_held() {
        return;
    }
    let Some(answer) = reply.task.as_mut().and_then(check_ready) else { return };
    reply.task = None;
    // With no answer the engine has given up, and has said so.
    let Some(decision) = answer else { return };
    remarks.follow(&session, &decision);
    let may_resign = !session.state().played_out && computer.level.number() >= RESIGNS_FROM;
    let is_hopeless = decision.verdict == Some(Verdict::Loss) && decision.is_obvious;
    let mv = if may_resign && is_hopeless { Move::Resign } else { decision.mv };
    sessions.act(screen, seat, Action::Play(mv)).ok();
}
