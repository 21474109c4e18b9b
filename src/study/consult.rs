//! What the analysis board asks of the engine.

use std::time::Duration;

use bevy::prelude::*;
use hex_coach::Topic;
use hex_core::Move;

use super::state::{Mode, Study};
use crate::base::screens::Active;
use crate::coach::Coach;
use crate::engine::Engine;
use crate::session::Happened;

const THINKING_TIME: Duration = Duration::from_secs(20);
const SOLVING_TIME: Duration = Duration::from_secs(120);

pub(super) fn analyse(
    study: Single<(&mut Study, Has<Active>)>,
    mut engine: ResMut<Engine>,
    mut coach: ResMut<Coach>,
    mut happened: MessageWriter<Happened>,
) {
    let (mut study, is_active) = study.into_inner();
    if is_active {
        coach.wanted.survey = Some(Topic::Survey(study.moment().clone()));
    }
    if let Some(cell) = study.ask.as_mut().filter(|_| is_active).and_then(|ask| ask.consult(&mut engine)) {
        happened.write(Happened::Played(Move::Place(cell)));
    }
    let position = *study.moment().position();
    let is_open = is_active && study.mode == Mode::Analysis && position.winner().is_none();
    let ladders = is_open.then(|| Topic::Ladders(study.moment().clone()));
    study.ladders.follow(&mut engine, ladders);

    // Two solvers at once would take twice the memory that the engine may have.
    let is_open = is_open && !study.is_local();
    let best_moves = if study.maps_openings() {
        Topic::Openings(position.size())
    } else {
        Topic::Lines(study.moment().question, THINKING_TIME)
    };
    let best_moves = (is_open && study.shows_best_moves).then_some(best_moves);
    let first_sight = (is_open && study.shows_first_sight).then_some(Topic::FirstSight(position));
    let solution = (is_open && study.is_solving).then_some(Topic::Solve(position, SOLVING_TIME));
    study.best_moves.follow_judge(&mut engine, best_moves);
    study.first_sight.follow(&mut engine, first_sight);
    study.solution.follow(&mut engine, solution);
}
