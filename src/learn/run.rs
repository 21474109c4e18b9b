//! The clock of a timed run, and the step to its next puzzle.

use std::time::Duration;

use bevy::prelude::*;
use hex_progress::{Assignment, Series};

use super::exercise::{Exercise, ExercisePhase};
use crate::base::navigation::Go;
use crate::base::pace::Pace;
use crate::base::screens::Active;

/// How long an answer stays on the board: a right one, and a wrong one beside the solution.
const ANSWER_TIMES: [Duration; 2] = [Duration::from_millis(600), Duration::from_millis(1500)];
const SECOND: Duration = Duration::from_secs(1);

/// The time spent thinking since the last whole second, and the time spent looking at an answer.
#[derive(Default)]
pub(super) struct RunTimers {
    thinking: Duration,
    looking: Duration,
}

pub(super) fn keep_time(
    mut exercise: Single<&mut Exercise, With<Active>>,
    time: Res<Time<Real>>,
    mut timers: Local<RunTimers>,
    mut go: MessageWriter<Go>,
    mut pace: ResMut<Pace>,
) {
    let is_asking = exercise.is_asking();
    let answer_time = ANSWER_TIMES[usize::from(exercise.wrong_move().is_some())];
    let has_ended = matches!(exercise.phase, ExercisePhase::Ended(..));
    // The app may have slept for long before the run began.
    let passed = if exercise.is_added() { Duration::ZERO } else { time.delta() };
    let Assignment::Puzzle(_, Series::Run(run)) = &mut exercise.assignment else { return };
    timers.looking = if has_ended { timers.looking + passed } else { Duration::ZERO };
    if is_asking {
        timers.thinking += passed;
        run.seconds_left = u64::from(run.seconds_left).saturating_sub(timers.thinking.as_secs()) as u16;
        timers.thinking = Duration::from_nanos(timers.thinking.subsec_nanos().into());
        pace.wake_in(SECOND - timers.thinking);
    } else if has_ended && run.puzzle().is_some() {
        pace.poll();
        if timers.looking >= answer_time {
            timers.looking = Duration::ZERO;
            go.write(Go::exercise(exercise.assignment.clone()));
        }
    }
}
