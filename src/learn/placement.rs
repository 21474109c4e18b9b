//! "I already play": a few puzzles that set a newcomer's ratings, with no hints and no second tries.

use bevy::prelude::*;
use hex_core::{Cell, Move};
use hex_progress::{Assignment, Placement, Profile, ProfileChange, Series};

use super::exercise::{Exercise, ExercisePhase};
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::base::words::{facts, sentences};
use crate::kit::button::Button;
use crate::kit::cards::CardText;
use crate::kit::shell::Offers;
use crate::library::Library;
use crate::session::Intent;

pub fn first_task() -> Option<Assignment> {
    let placement = Placement::new(crate::platform::entropy() as u32);
    Some(Assignment::Puzzle(placement.puzzle()?.clone().into(), Series::Placement(placement)))
}

/// Nothing changes before the last answer, so that someone who leaves early is still offered the guided game.
pub(super) fn conclude(
    exercise: Single<&Exercise, With<Active>>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
) {
    if let Some(placed) = exercise.placement().and_then(Placement::result)
        && library.profile().may_be_placed()
    {
        library.record(ProfileChange::Placed(placed));
        settings.is_welcomed = true;
        settings.all_terms = true;
        settings.new_game.level = library.profile().rating().best_match(settings.new_game.evaluator);
    }
}

const fn is_answered(exercise: &Exercise) -> bool {
    matches!(exercise.phase, ExercisePhase::Ended(..))
}

/// The place of the puzzle on show, from zero.
pub fn step(exercise: &Exercise, placement: &Placement) -> usize {
    placement.answers.len().saturating_sub(is_answered(exercise).into()).min(Placement::PUZZLES - 1)
}

pub fn titles(exercise: &Exercise, placement: &Placement) -> [String; 2] {
    let step = step(exercise, placement) + 1;
    [tr!("placement-title"), tr!("puzzle-place", step = step, steps = Placement::PUZZLES)]
}

/// `kicker` says who the player is.
pub fn message(exercise: &Exercise, placement: &Placement, profile: &Profile, kicker: String) -> CardText {
    let solutions = match &exercise.assignment {
        Assignment::Puzzle(puzzle, _) => facts(puzzle.solutions.iter().map(|cell| cell.to_string())),
        _ => String::new(),
    };
    let correction = exercise.wrong_move().map(|_| tr!("placement-solution", cells = solutions));
    if placement.result().is_some() {
        let solved = placement.answers.iter().filter(|&&solved| solved).count();
        let ratings =
            tr!("placement-ratings", playing = profile.rating().points(), puzzles = profile.puzzles.rating);
        let body = sentences(correction.into_iter().chain([tr!("placement-done")]));
        CardText::new(
            tr!("puzzles-tally", solved = solved, all = Placement::PUZZLES).to_uppercase(),
            ratings,
            body,
        )
    } else if let Some(correction) = correction {
        CardText::new(String::new(), tr!("task-failed"), correction).bad_news()
    } else if is_answered(exercise) {
        CardText::new(String::new(), tr!("task-solved"), tr!("task-wins"))
    } else {
        CardText::new(kicker, String::new(), tr!("placement-task"))
    }
}

pub fn offers(exercise: &Exercise, placement: &Placement, pending: Option<Cell>) -> Offers {
    let Assignment::Puzzle(shown, _) = &exercise.assignment else { return vec![] };
    // After the last puzzle, the ratings are shown beside its board.
    let onward = |placement: Placement| {
        let puzzle = placement.puzzle().unwrap_or(shown).clone();
        Go::exercise(Assignment::Puzzle(puzzle.into(), Series::Placement(placement))).into()
    };
    if placement.result().is_some() {
        vec![(Button::new(tr!("button-done")).main(), Go::Back.into())]
    } else if is_answered(exercise) {
        vec![(Button::new(tr!("puzzles-next")).main(), onward(placement.clone()))]
    } else if let Some(cell) = pending {
        let confirm = Button::new(tr!("button-confirm", name = cell)).main();
        vec![(confirm, Intent::Play(Move::Place(cell)).into())]
    } else {
        let mut missed = placement.clone();
        missed.answers.push(false);
        vec![(Button::new(tr!("placement-pass")).enabled(exercise.is_asking()), onward(missed))]
    }
}
