//! The moves of another Hex program. Whatever it does, the game stays as it is, and can go on: the
//! program is asked again, or the built-in engine stands in for it.

use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Finding, Topic};
use hex_core::Move;
use hex_engine::{Budget, Level, Question};
use hex_table::Action;

use super::opponent::UNHURRIED_REPLY;
use super::prompt::Prompt;
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::engine::{Engine, EngineQuery, NOTICEABLE_START, ProgramMove, ProgramNews};
use crate::kit::button::Button;
use crate::kit::shell::Effect;
use crate::library::Library;
use crate::session::{PositionId, Session, SessionCommands, Sessions};

/// Programs keep their time only roughly. Beyond this factor, the clock waits for them.
const OVERRUN: f32 = 1.5;
/// And this much later, the player is told.
const NOTICEABLE_DELAY: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
pub struct ProgramTurn {
    current: Option<Turn>,
    /// The screen on which the built-in engine has taken the program's place.
    replaced_on: Option<Entity>,
}

struct Turn {
    about: (PositionId, Question),
    screen: Entity,
    program: String,
    /// What it has for the move.
    time: Duration,
    /// When the turn began, or the program's start began or ended.
    since: Duration,
    /// How long ago that was.
    waited: Duration,
    state: TurnState,
}

enum TurnState {
    Asked { reply: ProgramMove, is_starting: bool },
    StandingIn(Box<EngineQuery>),
    Answered(Move),
    Failed(String),
}

impl ProgramTurn {
    /// A program's start, delay or failure costs it no time.
    pub fn holds_the_clock(&self) -> bool {
        self.current.as_ref().is_some_and(|turn| match turn.state {
            TurnState::Asked { is_starting, .. } => is_starting || turn.waited > turn.time.mul_f32(OVERRUN),
            TurnState::Failed(_) => true,
            TurnState::StandingIn(_) | TurnState::Answered(_) => false,
        })
    }

    pub const fn has_failed(&self) -> bool {
        matches!(self.current, Some(Turn { state: TurnState::Failed(_), .. }))
    }

    /// Why the program has not moved, with the ways to go on.
    pub fn prompt(&self) -> Option<Prompt> {
        let Turn { program, screen, waited, time, state, .. } = self.current.as_ref()?;
        let (words, may_retry) = match state {
            TurnState::Failed(words) => (words.clone(), cfg!(not(target_family = "wasm"))),
            TurnState::Asked { is_starting: true, .. } if *waited > NOTICEABLE_START => {
                (tr!("program-starting", program = program), false)
            }
            TurnState::Asked { .. } if *waited > time.mul_f32(OVERRUN) + NOTICEABLE_DELAY => {
                (tr!("program-late", program = program), true)
            }
            _ => return None,
        };
        let begin_again = |replaced_on| {
            Effect::new(move |world| world.insert_resource(Self { current: None, replaced_on }))
        };
        let mut prompt =
            Prompt::spoken(words).offering(Button::new(tr!("program-stand-in")), begin_again(Some(*screen)));
        if may_retry {
            prompt.offers.push((Button::new(tr!("program-ask-again")).main(), begin_again(None)));
        }
        Some(prompt)
    }
}

/// The name of the program whose turn it is.
fn mover<'a>(session: &Session<'a>) -> Option<&'a str> {
    let player = session.info.players.at(session.on_turn()?);
    (player.is_program && !session.is_paused() && !session.is_replay()).then_some(&player.name)
}

fn seed(session: &Session) -> u64 {
    session.info.seed.wrapping_add(session.game().moves().len() as u64)
}

fn stand_in(session: &Session, time: Duration, engine: &mut Engine) -> TurnState {
    let mut budget = Budget::of(Level::TOP);
    budget.time = budget.time.min(time);
    let question = Question::in_game(session.game());
    let mut query = Box::<EngineQuery>::default();
    query.follow(engine, Some(Topic::Move { question, budget, evaluator: default(), seed: seed(session) }));
    TurnState::StandingIn(query)
}

impl Turn {
    fn begin(
        session: &Session,
        program: &str,
        is_replaced: bool,
        library: &Library,
        engine: &mut Engine,
        now: Duration,
    ) -> Self {
        let question = Question::in_game(session.game());
        let seconds = library.programs().named(program).cloned().unwrap_or_default().seconds;
        let time =
            Duration::from_secs(seconds.into()).min(session.time_for_a_move(now).unwrap_or(Duration::MAX));
        let may_pass = session.game().check(Move::Pass).is_ok();
        let state = if is_replaced {
            stand_in(session, time, engine)
        } else {
            match engine.ask_program(program, question, time, may_pass, seed(session)) {
                Some(reply) => TurnState::Asked { reply, is_starting: false },
                None if cfg!(target_family = "wasm") => {
                    TurnState::Failed(tr!("program-not-on-web", program = program))
                }
                None => TurnState::Failed(tr!("program-missing", program = program)),
            }
        };
        let about = (session.position_id(), question);
        Self {
            about,
            screen: session.screen,
            program: program.into(),
            time,
            since: now,
            waited: Duration::ZERO,
            state,
        }
    }

    fn listen(&mut self, session: &Session, engine: &mut Engine, notices: &mut Notices, now: Duration) {
        while let TurnState::Asked { reply, is_starting } = &mut self.state
            && let Some(news) = reply.news()
        {
            match news {
                ProgramNews::Starting(has_begun) => {
                    *is_starting = has_begun;
                    self.since = now;
                }
                // The player has asked to play the game out, and the program will not.
                ProgramNews::Move(Move::Resign) if session.state().played_out => {
                    notices.remark(tr!("program-has-lost", program = self.program));
                    self.state = stand_in(session, self.time, engine);
                }
                ProgramNews::HasWon => {
                    notices.remark(tr!("program-has-won", program = self.program));
                    self.state = stand_in(session, self.time, engine);
                }
                ProgramNews::Move(mv) => self.state = TurnState::Answered(mv),
                ProgramNews::Failed(words) => self.state = TurnState::Failed(words),
            }
        }
        if let TurnState::StandingIn(query) = &mut self.state {
            query.collect();
            if !query.is_working() {
                self.state = match query.findings().last() {
                    Some(Finding::Move(decision)) => TurnState::Answered(decision.mv),
                    _ => TurnState::Failed(tr!("error-engine")),
                };
            }
        }
        self.waited = now - self.since;
    }
}

/// Asks the program for its move, and interrupts it once the position has changed.
pub(super) fn ask_program(
    mut turn: ResMut<ProgramTurn>,
    mut engine: ResMut<Engine>,
    sessions: Sessions,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    let wanted = sessions.active().and_then(|session| Some((session, mover(&session)?)));
    let about = wanted.map(|(session, _)| (session.position_id(), Question::in_game(session.game())));
    turn.current.take_if(|current| Some(current.about) != about);
    let Some((session, program)) = wanted else { return };
    let now = time.elapsed();
    let is_replaced = turn.replaced_on == Some(session.screen);
    let begin = || Turn::begin(&session, program, is_replaced, &sessions.library, &mut engine, now);
    let current = turn.current.get_or_insert_with(begin);
    current.listen(&session, &mut engine, &mut notices, now);
    if !matches!(current.state, TurnState::Failed(_)) || !session.is_held() {
        pace.poll();
    }
}

pub(super) fn play_answer(
    turn: Res<ProgramTurn>,
    screen: Single<Entity, With<Active>>,
    mut sessions: SessionCommands,
) {
    let Some((session, current)) = sessions.session(*screen).zip(turn.current.as_ref()) else { return };
    let (Some(seat), &TurnState::Answered(mv)) = (session.on_turn(), &current.state) else { return };
    let is_current = current.about == (session.position_id(), Question::in_game(session.game()));
    if is_current && current.waited >= UNHURRIED_REPLY.min(current.time) && !session.is_held() {
        sessions.act(*screen, seat, Action::Play(mv)).ok();
    }
}
