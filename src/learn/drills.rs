//! What a template drill adds to an exercise: its words, its record, and what follows it.

use bevy::prelude::*;
use hex_coach::{Drill, DrillTask};
use hex_progress::{Assignment, DrillLog, DrillProgress, Merit, ProfileChange};
use jiff::civil::Date;

use super::exercise::{Exercise, ExercisePhase};
use crate::base::calendar::Today;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::library::Library;

pub fn begin(log: &DrillLog, drill: &Drill) -> Assignment {
    Assignment::Drill(log.begin(drill))
}

/// From its place among the drills.
pub fn name(place: usize) -> String {
    tr!("drill-name", number = place + 1)
}

pub fn titles(progress: &DrillProgress) -> [String; 2] {
    let name = progress.drill().map(|(place, _)| name(place)).unwrap_or_default();
    let step = progress.step + 1;
    let steps = progress.tasks().len();
    match progress.task() {
        Some(DrillTask::Break(_)) => [name, tr!("drill-place-break", step = step, steps = steps)],
        _ => [name, tr!("drill-place-defend", step = step, steps = steps)],
    }
}

/// `other` is the opponent's colour.
pub fn task(progress: &DrillProgress, other: String) -> String {
    match progress.task() {
        Some(DrillTask::Defend(cell)) => tr!("drill-defend", other = other, cell = cell),
        Some(DrillTask::Break(cell)) => tr!("drill-break", other = other, cell = cell),
        None => String::new(),
    }
}

pub fn praise(progress: &DrillProgress) -> String {
    match progress.task() {
        Some(DrillTask::Break(cell)) => tr!("drill-broken", cell = cell),
        _ => tr!("drill-held"),
    }
}

/// Records a wrong move or a hint at once, so that leaving does not undo it, and the end of the last task.
pub(super) fn keep_record(
    mut exercise: Single<&mut Exercise, With<Active>>,
    mut library: ResMut<Library>,
    today: Res<Today>,
) {
    let Assignment::Drill(progress) = &exercise.assignment else { return };
    let mut progress = progress.clone();
    let has_ended = matches!(exercise.phase, ExercisePhase::Ended(..));
    let is_solved = has_ended && exercise.wrong_move().is_none() && !exercise.is_played_on();
    if exercise.merit != Merit::default() && !progress.is_missed {
        progress.is_missed = true;
        library.record(ProfileChange::MissedDrill(progress.id.clone(), **today));
    } else if is_solved && !progress.is_finished && progress.next().is_none() {
        progress.is_finished = true;
        library.record(ProfileChange::FinishedDrill(progress.clone(), **today));
    } else {
        return;
    }
    exercise.assignment = Assignment::Drill(progress);
}

/// The next task, or after the last one another drill, with its button's label.
pub fn onward(log: &DrillLog, progress: &DrillProgress, today: Date) -> Option<(String, Assignment)> {
    if let Some(next) = progress.next() {
        return Some((tr!("button-go-on"), Assignment::Drill(next)));
    }
    Some((tr!("drills-next"), begin(log, log.next(today)?)))
}
