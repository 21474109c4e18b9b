//! What a learner can be asked to do on the board.

use hex_coach::{Goal, Moment, Puzzle, Response, Turn, course};
use serde::{Deserialize, Serialize};

use crate::{Activity, DrillProgress, Merit, Placement, PuzzleFilter, Run, Stop};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Assignment {
    Lesson(StopProgress),
    Puzzle(Box<Puzzle>, Series),
    /// A move of the player's own to do better than, and then their later mistakes.
    Retry(Vec<SecondTry>),
    /// A decided game, to be saved if that can be done.
    Break(Box<Moment>),
    Drill(DrillProgress),
}

/// How far a lesson or a stop of puzzles has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StopProgress {
    /// The stop's, which for a lesson is the lesson's.
    pub id: String,
    pub step: usize,
    pub merit: Merit,
    /// Whether it leads back to the journey, and not to the game or the page that offered it.
    pub is_on_journey: bool,
}

impl StopProgress {
    pub fn first(id: &str, is_on_journey: bool) -> Self {
        Self { id: id.into(), step: 0, merit: Merit::default(), is_on_journey }
    }

    pub fn steps(&self) -> usize {
        match Stop::called(&self.id).map(|stop| &stop.activity) {
            Some(Activity::Puzzles(_, puzzles)) => puzzles.len(),
            _ => course().iter().find(|lesson| lesson.id == self.id).map_or(0, |lesson| lesson.stages.len()),
        }
    }

    /// None past the last step.
    pub fn assignment(self) -> Option<Assignment> {
        if self.step >= self.steps() {
            return None;
        }
        match &Stop::called(&self.id)?.activity {
            Activity::Puzzles(_, puzzles) => {
                Some(Assignment::Puzzle(puzzles[self.step].clone().into(), Series::Stop(self)))
            }
            _ => Some(Assignment::Lesson(self)),
        }
    }
}

/// Where the next puzzle comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Series {
    Rated(PuzzleFilter),
    Daily,
    Own,
    Stop(StopProgress),
    Run(Run),
    Placement(Placement),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SecondTry {
    /// The move's number in its game.
    pub number: usize,
    pub turn: Turn,
    pub goal: Goal,
}

/// How far an exercise has come, so that it can be opened at the same place again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseState {
    pub moment: Moment,
    pub goal: Goal,
    /// The last move and what came of it, once it has ended.
    pub ending: Option<(Turn, Box<Response>)>,
    pub hint_steps: u8,
    pub merit: Merit,
    /// Whether a puzzle's first move has been recorded.
    pub is_scored: bool,
}
