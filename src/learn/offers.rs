//! The buttons of an exercise.

use hex_coach::{Goal, Puzzle};
use hex_core::{Cell, Move};
use hex_progress::{Assignment, Difficulty, Series, StopProgress, puzzle_of_the_day};

use super::exercise::{Exercise, ExercisePhase};
use super::play::ExerciseCommand;
use super::{drills, placement};
use crate::base::navigation::{Go, ShareDay};
use crate::base::text::tr;
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::shell::{Effect, Offers};
use crate::session::Intent;

/// What follows a task that is done.
fn onward(coach_ui: &CoachUi, exercise: &Exercise) -> (String, Effect) {
    let log = &coach_ui.profile().puzzles;
    let puzzle =
        |next: &Puzzle, series| (tr!("puzzles-next"), Assignment::Puzzle(next.clone().into(), series));
    let next = match &exercise.assignment {
        Assignment::Lesson(stop_progress) | Assignment::Puzzle(_, Series::Stop(stop_progress)) => {
            match (StopProgress { step: stop_progress.step + 1, ..stop_progress.clone() }).assignment() {
                Some(next) => Some((tr!("button-go-on"), next)),
                None if stop_progress.is_on_journey => return (tr!("journey-onward"), Go::Journey.into()),
                None => None,
            }
        }
        Assignment::Puzzle(_, Series::Rated(filter)) => {
            log.next(*filter).map(|next| puzzle(next, Series::Rated(*filter)))
        }
        Assignment::Puzzle(done, Series::Daily) => {
            let day = coach_ui.profile().day(**coach_ui.today);
            let is_easy = Difficulty::of(done.key(), day.date) == Some(Difficulty::Easy);
            let hard = puzzle_of_the_day(day.date, Difficulty::Hard);
            (is_easy && !day.result(Difficulty::Hard).is_solved)
                .then(|| (tr!("today-next-hard"), Assignment::Puzzle(hard.clone().into(), Series::Daily)))
        }
        Assignment::Drill(progress) => drills::onward(&coach_ui.profile().drills, progress, **coach_ui.today),
        Assignment::Puzzle(done, Series::Own) => {
            let next =
                log.next_among(log.own.iter().filter(|other| **other != **done && !log.is_solved(other)));
            next.map(|next| puzzle(next, Series::Own))
        }
        Assignment::Retry(tries) if tries.len() > 1 => {
            Some((tr!("button-next-mistake"), Assignment::Retry(tries[1..].into())))
        }
        _ => None,
    };
    next.map_or((tr!("button-done"), Go::Back.into()), |(label, task)| (label, Go::exercise(task).into()))
}

/// With its price, where it has one.
fn hint(coach_ui: &CoachUi, exercise: &Exercise, steps: u8) -> (Button, Effect) {
    let stake = exercise.logged_puzzle().and_then(|puzzle| coach_ui.profile().puzzles.stake(puzzle));
    let points = stake.map(|stake| stake.price_of(steps + 1)).filter(|&points| points > 0);
    let price = points.map(|points| tr!("puzzle-hint-price", points = points)).unwrap_or_default();
    (Button::new(tr!("button-hint")).detail(price).enabled(exercise.may_hint(steps)), Intent::AskHint.into())
}

pub fn offers(coach_ui: &CoachUi, exercise: &Exercise, pending: Option<Cell>, hint_steps: u8) -> Offers {
    if let Some(placement) = exercise.placement() {
        return placement::offers(exercise, placement, pending);
    }
    let step = |label, step: ExerciseCommand| (Button::new(label), step.into());
    let leave = |is_main| {
        let (label, effect) = onward(coach_ui, exercise);
        (Button::new(label).main_if(is_main), effect)
    };
    let play_on = exercise.may_play_on().then(|| step(tr!("button-play-it-out"), ExerciseCommand::PlayOn));
    let swap = exercise
        .moment
        .question
        .swap_on_offer()
        .map(|kind| (Button::new(tr!("button-swap")), Intent::Play(Move::Swap(kind)).into()));
    let try_again = (Button::new(tr!("button-try-again")).main(), Intent::Undo.into());
    let is_puzzle = matches!(exercise.assignment, Assignment::Puzzle(..));
    let offers = match (&exercise.phase, exercise.goal, pending) {
        _ if exercise.run().is_some_and(|run| run.puzzle().is_none()) => {
            vec![
                Some(leave(false)),
                Go::new_run().map(|go| (Button::new(tr!("button-again")).main(), go.into())),
            ]
        }
        (.., None) if exercise.run().is_some() => vec![],
        (ExercisePhase::Ended(..), ..) if exercise.wrong_move().is_some() => {
            vec![play_on, Some(try_again)]
        }
        (ExercisePhase::Ended(..), Goal::Resist, _)
            if !matches!(exercise.assignment, Assignment::Break(_)) =>
        {
            vec![is_puzzle.then(|| leave(false)), Some(try_again)]
        }
        (ExercisePhase::Ended(..), ..)
            if matches!(exercise.assignment, Assignment::Puzzle(_, Series::Daily)) =>
        {
            let share = (Button::new(tr!("today-share")).icon(icons::SHARE), ShareDay.into());
            vec![Some(share), play_on, Some(leave(true))]
        }
        (ExercisePhase::Ended(..), ..) => {
            vec![play_on.or(Some((Button::new(tr!("button-again")), Intent::Undo.into()))), Some(leave(true))]
        }
        (.., Some(cell)) => vec![Some((
            Button::new(tr!("button-confirm", name = cell)).main(),
            Intent::Play(Move::Place(cell)).into(),
        ))],
        (_, Goal::Fill, _) => vec![Some(step(tr!("button-fill"), ExerciseCommand::FillAtRandom))],
        (_, goal, _) => vec![
            swap,
            exercise.has_hints().then(|| hint(coach_ui, exercise, hint_steps)),
            matches!(goal, Goal::Win | Goal::Resist)
                .then(|| (Button::new(tr!("button-start-over")), Intent::Undo.into())),
            (is_puzzle && exercise.is_played_on()).then(|| leave(false)),
        ],
    };
    offers.into_iter().flatten().collect()
}
