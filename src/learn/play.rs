//! Playing an exercise: the learner's moves and hints, and the opponent's answers.

use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Advice, Finding, Goal, Idea, Success, Topic};
use hex_core::{Color, Move, MoveError};
use rand::seq::SliceRandom;

use super::exercise::{Exercise, ExercisePhase};
use super::marks::marks;
use crate::base::GameRng;
use crate::base::navigation::Bookmark;
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::base::theme::Theme;
use crate::board::{BoardView, Figure, Ink};
use crate::coach::{Coach, Wanted, hint_figures, marked_cells};
use crate::engine::Engine;
use crate::kit::shell::Effect;
use crate::library::Library;
use crate::session::{
    Confirmation, Happened, Hint, Intent, IntentEvent, MoveChosen, MoveConfirmed, PendingMove,
    PositionChanged,
};

/// A quicker reply would be hard to follow.
pub const SHORTEST_REPLY: Duration = Duration::from_millis(450);

/// For the exercise on show.
#[derive(Event, Clone, Copy)]
pub enum ExerciseCommand {
    /// Goes on against the opponent from where the task ended.
    PlayOn,
    FillAtRandom,
}

impl From<ExerciseCommand> for Effect {
    fn from(step: ExerciseCommand) -> Self {
        Self::new(move |world| world.trigger(step))
    }
}

pub(super) fn run_command(
    step: On<ExerciseCommand>,
    mut commands: Commands,
    active: Single<(Entity, &mut Exercise), With<Active>>,
    time: Res<Time<Real>>,
    mut rng: ResMut<GameRng>,
) {
    let (entity, mut exercise) = active.into_inner();
    match *step {
        ExerciseCommand::PlayOn => exercise.play_on(time.elapsed()),
        ExerciseCommand::FillAtRandom if exercise.is_asking() && exercise.goal == Goal::Fill => {
            let mut cells = Vec::from(exercise.moment.position().empty_cells());
            cells.shuffle(&mut rng.0);
            let Some(last) = cells.pop() else { return };
            for cell in cells {
                exercise.advance(Move::Place(cell));
            }
            commands.trigger(MoveConfirmed { entity, mv: Move::Place(last) });
        }
        ExerciseCommand::FillAtRandom => {}
    }
}

/// Lets a learner's move through if one is asked for and this one is legal.
pub(super) fn choose_move(
    event: On<IntentEvent>,
    mut commands: Commands,
    exercises: Query<&Exercise>,
    settings: Res<Settings>,
    mut happened: MessageWriter<Happened>,
) {
    let IntentEvent { entity, intent } = *event;
    let Some(exercise) = exercises.get(entity).ok().filter(|exercise| exercise.is_asking()) else { return };
    let takes_many_stones = matches!(exercise.goal, Goal::Fill | Goal::Cover(_));
    let confirms_picks = |by_touch| settings.confirm_moves.unwrap_or(by_touch) && !takes_many_stones;
    let Some((mv, confirmation)) = Confirmation::of(intent, confirms_picks) else { return };
    let question = exercise.moment.question;
    let fault = match mv {
        Move::Place(_) => question.after(mv).err(),
        Move::Swap(_) if question.swap_on_offer().is_some() => None,
        Move::Swap(_) => Some(MoveError::NoSwap),
        _ => Some(MoveError::NoPass),
    };
    match fault {
        None => commands.trigger(MoveChosen { entity, mv, confirmation }),
        Some(_) if confirmation == Confirmation::Later => {}
        Some(cause) => {
            happened.write(Happened::Refused(mv, Some(cause)));
        }
    }
}

pub(super) fn play_move(
    confirmed: On<MoveConfirmed>,
    mut commands: Commands,
    mut exercises: Query<&mut Exercise>,
    time: Res<Time<Real>>,
    mut happened: MessageWriter<Happened>,
) {
    let MoveConfirmed { entity, mv } = *confirmed;
    if let Ok(mut exercise) = exercises.get_mut(entity) {
        exercise.attempt(mv, time.elapsed());
        commands.trigger(PositionChanged { entity });
        happened.write(Happened::Played(mv));
    }
}

/// Undo goes back to before the wrong move, or to the start if there was none.
pub(super) fn hint_or_undo(
    event: On<IntentEvent>,
    mut commands: Commands,
    mut exercises: Query<(&mut Exercise, Option<&Hint>)>,
    mut library: ResMut<Library>,
    mut happened: MessageWriter<Happened>,
) {
    let IntentEvent { entity, intent } = *event;
    let Ok((mut exercise, hint)) = exercises.get_mut(entity) else { return };
    let steps = Hint::steps(hint);
    match intent {
        Intent::AskHint if exercise.may_hint(steps) => {
            commands.entity(entity).insert(Hint(steps + 1));
            if let Some(change) = exercise.take_hint(steps + 1) {
                library.record(change);
            }
        }
        Intent::Undo if !exercise.is_a_test() => {
            exercise.retry();
            commands.trigger(PositionChanged { entity });
            happened.write(Happened::WentBack);
        }
        _ => {}
    }
}

pub(super) fn await_response(
    active: Single<(&mut Exercise, Has<Hint>), With<Active>>,
    mut engine: ResMut<Engine>,
    time: Res<Time<Real>>,
    mut coach: ResMut<Coach>,
    mut library: ResMut<Library>,
    mut happened: MessageWriter<Happened>,
    mut pace: ResMut<Pace>,
) {
    let (exercise, has_hint) = active.into_inner();
    let exercise = exercise.into_inner();
    coach.wanted = Wanted {
        survey: Some(Topic::Survey(exercise.moment.clone())),
        hint: if has_hint { exercise.hint_topic() } else { None },
        judgement: None,
    };
    let ExercisePhase::Judging(turn, since) = &exercise.phase else {
        return exercise.query.follow(&mut engine, None);
    };
    exercise.query.follow(&mut engine, Some(Topic::Attempt(turn.clone(), exercise.goal)));
    let [Finding::Attempt(response)] = exercise.query.findings() else { return };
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
    for change in exercise.take_response(response) {
        library.record(change);
    }
    pace.animate();
}

/// Where the task is not to win, what the move would do in a game is beside the point.
fn advice(exercise: &Exercise, coach: &Coach) -> Option<Advice> {
    let mut advice = *coach.advice()?;
    if matches!(exercise.goal, Goal::Choose(_) | Goal::Cover(_)) {
        advice.idea = Idea::Opinion;
    }
    Some(advice)
}

pub(super) fn show_on_board(
    active: Single<(Entity, &Exercise, Option<&PendingMove>, Option<&Hint>, &mut Bookmark), With<Active>>,
    coach: Res<Coach>,
    settings: Res<Settings>,
    theme: Res<Theme>,
    mut view: ResMut<BoardView>,
) {
    let (entity, exercise, pending, hint, mut bookmark) = active.into_inner();
    let hint_steps = Hint::steps(hint);
    bookmark.set_if_neq(Bookmark(Some(exercise.bookmark(hint_steps))));
    let position = *exercise.moment.position();
    let stage = exercise.stage();
    let marks = marks(exercise, coach.survey(), theme.palette);
    let mut figures: Vec<_> = marks.into_iter().flat_map(|kind| kind.figures).collect();
    figures
        .extend(stage.map(|stage| Figure::Tint(stage.highlighted() & position.empty_cells(), Ink::Accent)));
    figures.extend(match &exercise.phase {
        ExercisePhase::Ended(..)
            if exercise.is_a_test()
                && let Goal::Choose(cells) = exercise.goal =>
        {
            marked_cells(cells)
        }
        ExercisePhase::Ended(..) => vec![],
        _ => hint_figures(advice(exercise, &coach).as_ref(), hint_steps, &position),
    });
    if let Some(cell) = exercise.wrong_move().and_then(Move::cell) {
        figures.push(Figure::Mark(cell, hex_records::Mark::Cross));
    }
    let playable_color: Option<Color> = exercise.is_asking().then_some(position.to_move());
    view.set_if_neq(BoardView {
        subject: Some(entity),
        position,
        last: if matches!(exercise.goal, Goal::Cover(_)) { None } else { exercise.moment.last() },
        playable_color,
        pending: pending.and_then(|pending| pending.0.cell()),
        figures,
        swap: if exercise.is_asking() {
            exercise.moment.question.swap_on_offer().zip(exercise.moment.last())
        } else {
            None
        },
        orientation: settings.orientation,
        coordinates: true,
        ..default()
    });
}
