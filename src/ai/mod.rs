//! The computer's moves and hints. No system searches: a task awaits the engine's answer.

mod threads;

use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use hex_coach::{Job, Reply, Request};
use hex_core::Move;
use hex_engine::{Budget, Decision, Level, Question, Verdict};
use threads::EngineLink;

use crate::Step;
use crate::pace::Pace;
use crate::session::{Active, Computer, Hint, Intent, Intents, Session, Stamp};

/// A quicker reply would be hard to follow.
const SHORTEST_REPLY: Duration = Duration::from_millis(350);
/// The same, after a swap's longer animation.
const SHORTEST_REPLY_TO_SWAP: Duration = Duration::from_millis(800);
const HINT_TIME: Duration = Duration::from_secs(1);
/// From this level up the computer resigns a game that it has proven lost.
const RESIGNS_FROM: u8 = 5;

pub fn plugin(app: &mut App) {
    app.insert_resource(Ai { link: EngineLink::open(), requests: 0, thought: None })
        .add_systems(Update, deliver_answer.in_set(Step::Collect))
        .add_systems(Update, ask_engine.in_set(Step::React));
}

#[derive(Resource)]
struct Ai {
    link: EngineLink,
    requests: u64,
    thought: Option<Thought>,
}

struct Thought {
    id: u64,
    about: (Stamp, Job),
    not_before: Duration,
    /// None once the answer has been delivered.
    task: Option<Task<Option<Decision>>>,
}

/// The computer whose turn it is.
fn mover(session: &Session) -> Option<Computer> {
    session.table.player(session.on_turn()?).computer
}

/// Keeps the engine on what the active session needs now, and on nothing else.
fn ask_engine(
    mut ai: ResMut<Ai>,
    session: Single<&Session, With<Active>>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let computer = mover(&session);
    let job = computer.map(|_| Job::Move).or((session.hint == Hint::Wanted).then_some(Job::Analyse));
    let wanted = job.map(|job| (session.stamp(), job));
    if let Some(stale) = ai.thought.take_if(|thought| Some(thought.about) != wanted) {
        ai.link.cancel(stale.id);
    }
    let Some(about) = wanted else { return };
    pace.poll();
    if ai.thought.is_some() {
        return;
    }

    ai.requests += 1;
    let game = session.game();
    let budget = Budget::of(computer.map_or(Level::TOP, |computer| computer.level));
    let mut request = Request::new(ai.requests, about.1, Question::in_game(game), budget);
    request.seed = session.table.seed.wrapping_add(game.moves().len() as u64);
    match computer {
        Some(computer) => request.evaluator = computer.evaluator,
        None => request.budget.time = HINT_TIME,
    }
    let replies = ai.link.start(request);
    let task = AsyncComputeTaskPool::get().spawn(async move {
        loop {
            if let Reply::Done(_, answer) = replies.recv().await.ok()? {
                return answer.ok();
            }
        }
    });
    let after_swap = matches!(game.moves(), [.., (_, Move::Swap(_))]);
    let not_before = time.elapsed() + if after_swap { SHORTEST_REPLY_TO_SWAP } else { SHORTEST_REPLY };
    ai.thought = Some(Thought { id: request.id, about, not_before, task: Some(task) });
}

fn deliver_answer(
    mut ai: ResMut<Ai>,
    session: Single<&Session, With<Active>>,
    time: Res<Time<Real>>,
    mut intents: ResMut<Intents>,
) {
    let Some(thought) = ai.thought.as_mut().filter(|thought| time.elapsed() >= thought.not_before) else {
        return;
    };
    let Some(answer) = thought.task.as_mut().and_then(check_ready) else { return };
    thought.task = None;
    let (stamp, job) = thought.about;
    let Some(decision) = answer else {
        // The engine's thread has died. A new one gets the question again.
        (ai.link, ai.thought) = (EngineLink::open(), None);
        return;
    };
    let may_resign = !session.table.played_out
        && mover(&session).is_some_and(|mover| mover.level.number() >= RESIGNS_FROM);
    intents.push(match job {
        Job::Move if may_resign && decision.verdict == Some(Verdict::Loss) => {
            Intent::Answer(stamp, Move::Resign)
        }
        Job::Move => Intent::Answer(stamp, decision.mv),
        _ => Intent::GiveHint(stamp, decision.mv),
    });
}
