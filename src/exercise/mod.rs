//! A task on the board with an opponent that answers: a lesson, a puzzle, or a second try.

mod state;

use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Finding, Goal, Success, Topic};
use hex_core::{Color, Move, MoveError};
use rand::seq::SliceRandom;
pub use state::{Exercise, Phase, Series, Task};

use crate::ai::Engine;
use crate::board::{BoardView, Figure, Ink};
use crate::coach::{self, Coach, HINT_STEPS};
use crate::pace::Pace;
use crate::screens::Active;
use crate::session::{Applied, Chance, Current, Happened, Intent};
use crate::settings::{Overlays, Settings};
use crate::storage::{Progress, Storage};

/// A quicker reply would be hard to follow.
const SHORTEST_REPLY: Duration = Duration::from_millis(450);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(crate::Step::Apply).after(Applied))
        .add_systems(Update, await_response.in_set(crate::Step::Consult))
        .add_systems(Update, show_on_board.in_set(crate::Step::React));
}

#[derive(Clone, Copy)]
pub enum Step {
    /// Goes back to before the wrong move, or to the start if there was none.
    Retry,
    /// Goes on against the opponent from where the task ended.
    PlayOn,
    FillAtRandom,
}

fn apply(
    current: Res<Current>,
    mut exercise: Single<&mut Exercise, With<Active>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut chance: ResMut<Chance>,
    mut happened: MessageWriter<Happened>,
) {
    let Current::Asked(intent) = &*current else { return };
    let is_asking = matches!(exercise.phase, Phase::Asking);
    let (mv, must_confirm) = match *intent {
        Intent::Pick { mv, by_touch } if is_asking => {
            let is_hasty = matches!(exercise.goal, Goal::Fill | Goal::Cover(_));
            (mv, settings.confirm_moves.unwrap_or(by_touch) && !is_hasty && exercise.pending != mv.cell())
        }
        Intent::Aim(mv) if is_asking => (mv, true),
        Intent::Play(mv) if is_asking => (mv, false),
        Intent::AskHint if exercise.may_hint() => {
            return exercise.hint_steps = HINT_STEPS.min(exercise.hint_steps + 1);
        }
        Intent::Undo | Intent::Exercise(Step::Retry) => {
            exercise.retry();
            happened.write(Happened::WentBack);
            return;
        }
        Intent::Exercise(Step::PlayOn) => return exercise.play_on(time.elapsed()),
        Intent::Exercise(Step::FillAtRandom) if is_asking && exercise.goal == Goal::Fill => {
            let mut cells = Vec::from(exercise.moment.position().empty_cells());
            cells.shuffle(&mut chance.0);
            let Some(last) = cells.pop() else { return };
            cells.into_iter().for_each(|cell| exercise.advance(Move::Place(cell)));
            (Move::Place(last), false)
        }
        _ => return,
    };
    let question = exercise.moment.question;
    let fault = match mv {
        Move::Place(_) => question.after(mv).err(),
        Move::Swap(_) if question.swap_on_offer().is_some() => None,
        Move::Swap(_) => Some(MoveError::NoSwap),
        _ => Some(MoveError::NoPass),
    };
    match (fault, must_confirm) {
        (Some(_), _) if matches!(intent, Intent::Aim(_)) => {}
        (Some(cause), _) => drop(happened.write(Happened::Refused(mv, Some(cause)))),
        (None, true) => exercise.pending = mv.cell(),
        (None, false) => {
            exercise.attempt(mv, time.elapsed());
            happened.write(Happened::Played(mv));
        }
    }
}

fn await_response(
    exercise: Single<&mut Exercise, With<Active>>,
    (mut engine, time): (ResMut<Engine>, Res<Time<Real>>),
    (mut storage, mut progress): (ResMut<Storage>, ResMut<Progress>),
    mut happened: MessageWriter<Happened>,
    mut pace: ResMut<Pace>,
) {
    let exercise = exercise.into_inner().into_inner();
    let Phase::Judging(turn, since) = &exercise.phase else {
        return exercise.inquiry.follow(&mut engine, None);
    };
    exercise.inquiry.follow(&mut engine, Some(Topic::Attempt(turn.clone(), exercise.goal)));
    let [Finding::Attempt(response)] = exercise.inquiry.findings() else { return };
    if response.reply.is_some() && time.elapsed() < *since + SHORTEST_REPLY {
        return pace.poll();
    }
    let response = response.clone();
    happened.write_batch(response.reply.map(|cell| Happened::Played(Move::Place(cell))));
    happened.write_batch(match response.success {
        Success::Solved if exercise.goal != Goal::Resist => Some(Happened::Solved),
        Success::Failed => Some(Happened::Failed),
        _ => None,
    });
    if let Some(deed) = exercise.take_response(response) {
        storage.record(&mut progress, deed);
    }
    pace.animate();
}

fn show_on_board(
    active: Single<(Entity, &Exercise), With<Active>>,
    (coach, settings): (Res<Coach>, Res<Settings>),
    mut view: ResMut<BoardView>,
) {
    let (entity, exercise) = *active;
    let position = *exercise.moment.position();
    let stage = exercise.stage();
    let overlays = Overlays { routes: stage.is_some_and(|stage| stage.shows_routes), ..default() };
    let mut figures = coach::overlay_figures(coach.survey(), overlays);
    figures.extend(coach::bridge_figures(
        coach.survey().filter(|_| stage.is_some_and(|stage| stage.shows_links)),
    ));
    figures
        .extend(stage.map(|stage| Figure::Wash(stage.highlighted() & position.empty_cells(), Ink::Accent)));
    figures.extend(match &exercise.phase {
        Phase::Ended(_, response) => coach::decided_figures(response.decided),
        _ if matches!(exercise.task, Task::Break) => {
            coach::decided_figures(coach.survey().and_then(|survey| survey.decided))
        }
        _ => coach::hint_figures(coach.advice(), exercise.hint_steps, &position),
    });
    if let Some(cell) = exercise.wrong_move().and_then(Move::cell) {
        figures.push(Figure::Mark(cell, hex_records::Mark::Cross));
    }
    let invites: Option<Color> = matches!(exercise.phase, Phase::Asking).then_some(position.to_move());
    view.set_if_neq(BoardView {
        subject: Some(entity),
        position,
        last: exercise.moment.last().filter(|_| !matches!(exercise.goal, Goal::Cover(_))),
        invites,
        pending: exercise.pending,
        figures,
        swap: exercise
            .moment
            .question
            .swap_on_offer()
            .zip(exercise.moment.last())
            .filter(|_| invites.is_some()),
        chain: position.winning_chain().unwrap_or_default(),
        orientation: settings.orientation,
        coordinates: true,
        ..default()
    });
}
