//! The one thing that a loss to the computer teaches, and its lesson.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Finding, Judgement, Reason, Takeaway, Topic, Turn};
use hex_core::CellSet;
use hex_library::JudgedMove;
use hex_table::Seat;

use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::move_name;
use crate::coach::{CoachUi, first_review_time, lesson_on};
use crate::engine::{Engine, EngineQuery};
use crate::session::{Session, Sessions};

/// The game is looked through while the light runs and the figures count.
const LONGEST_LOOK: Duration = Duration::from_secs(2);
/// Whoever loses to a rival up to this level gains more from a habit than from the engine's costliest move.
const BEGINNERS_LEVEL: u8 = 4;

pub enum ThingToLearn {
    /// The costliest move that a lesson is about, with its number.
    Mistake {
        number: usize,
        turn: Box<Turn>,
        reason: Box<Reason>,
        lesson: &'static str,
    },
    Habit(Takeaway),
}

/// A final game never changes, so this is worked out once.
#[derive(Component, Default)]
pub struct LossReview {
    query: EngineQuery,
    found: Option<ThingToLearn>,
}

impl LossReview {
    pub fn found(&self, session: &Session) -> Option<&ThingToLearn> {
        loser(session).and(self.found.as_ref())
    }
}

/// The player's seat, while the board shows the end of a game that they have lost to the computer.
pub fn loser(session: &Session) -> Option<Seat> {
    let is_final = session.is_final() && session.is_local() && !session.is_practice();
    session.info.players.lone_person().filter(|seat| is_final && session.winner() == Some(seat.other()))
}

pub(super) fn look_for_it(
    mut review: Single<&mut LossReview, With<Active>>,
    sessions: Sessions,
    mut engine: ResMut<Engine>,
) {
    let Some(session) = sessions.active().filter(|_| review.found.is_none()) else { return };
    let Some(seat) = loser(&session) else { return };
    let moves = session.library_game.judged_moves();
    let own: Vec<_> = moves.iter().filter(|it| it.seat == seat).map(|it| it.turn.clone()).collect();
    let habit = Takeaway::of(&own, session.game().position());
    let is_beginner = session.rival().is_some_and(|level| level.number() <= BEGINNERS_LEVEL);
    if own.is_empty() || is_beginner && !habit.cells().is_empty() {
        review.found = Some(ThingToLearn::Habit(habit));
        return;
    }
    if moves.iter().any(|it| it.judgement.is_none()) {
        let turns = moves.iter().map(|it| it.turn.clone()).collect();
        let time = first_review_time(moves.len()).min(LONGEST_LOOK);
        review.query.follow(&mut engine, Some(Topic::Review(turns, time)));
    }
    if !review.query.is_working() {
        let judged = review.query.take_findings().into_iter().flat_map(|finding| match finding {
            Finding::Review(judgements) => judgements,
            _ => vec![],
        });
        let mistake = costliest_mistake(&moves, seat, &judged.collect());
        review.found = Some(mistake.unwrap_or(ThingToLearn::Habit(habit)));
    }
}

/// What the coach or a review has said of a move comes before a new look, so that the player hears one story.
fn costliest_mistake(
    moves: &[JudgedMove],
    seat: Seat,
    new: &BTreeMap<usize, Judgement>,
) -> Option<ThingToLearn> {
    let mistakes = moves.iter().enumerate().filter(|(_, it)| it.seat == seat).filter_map(|(place, it)| {
        let judgement = it.judgement.as_ref().or(new.get(&place))?;
        let reason = judgement.grade.and(judgement.reason)?;
        let turn = it.turn.clone().into();
        let lesson = lesson_on(reason)?;
        Some((
            judgement.loss(),
            ThingToLearn::Mistake { number: place + 1, turn, reason: reason.into(), lesson },
        ))
    });
    mistakes.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, mistake)| mistake)
}

impl ThingToLearn {
    pub const fn lesson(&self) -> &'static str {
        match self {
            Self::Mistake { lesson, .. } => lesson,
            Self::Habit(habit) => habit.lesson(),
        }
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::Mistake { turn, .. } => turn.mv.cell().into_iter().collect(),
            Self::Habit(habit) => habit.cells(),
        }
    }

    pub fn words(&self, coach_ui: &CoachUi) -> String {
        match self {
            Self::Mistake { number, turn, reason, .. } => {
                let reason = coach_ui.voice(turn.moment.position().to_move()).reason(turn.mv, **reason);
                tr!("takeaway-mistake", number = number, cell = move_name(turn.mv), reason = reason)
            }
            Self::Habit(Takeaway::MissedWin(cell)) => tr!("takeaway-missed-win", cell = cell),
            Self::Habit(Takeaway::Chased(cells)) => tr!("takeaway-chased", count = cells.len()),
            Self::Habit(Takeaway::LostBridge([one, two])) => tr!("takeaway-bridge", one = one, two = two),
            Self::Habit(Takeaway::BeganAtTheRim(cell)) => tr!("takeaway-rim", cell = cell),
            Self::Habit(Takeaway::Crawled(cells)) => tr!("takeaway-crawled", count = cells.len()),
            Self::Habit(Takeaway::Outpaced) => tr!("takeaway-outpaced"),
            Self::Habit(Takeaway::Unfinished) => tr!("takeaway-unfinished"),
        }
    }
}
