//! An exercise, and how it moves from one phase to the next.

use std::time::Duration;

use bevy::prelude::Component;
use hex_coach::{Claim, Goal, Lesson, LessonStage, Moment, Puzzle, Response, Success, Topic, Turn, course};
use hex_core::{Color, Move};
use hex_engine::Question;
use hex_progress::{Assignment, ExerciseState, Merit, Placement, ProfileChange, Run, Series, StopProgress};

use crate::base::navigation::Go;
use crate::engine::EngineQuery;
use crate::session::HINT_STEPS;

fn lesson_called(id: &str) -> Option<&'static Lesson> {
    course().iter().find(|lesson| lesson.id == id)
}

pub enum ExercisePhase {
    Asking,
    /// With the time at which the move was made.
    Judging(Turn, Duration),
    /// The last move, and what came of it.
    Ended(Turn, Box<Response>),
}

#[derive(Component)]
pub struct Exercise {
    pub assignment: Assignment,
    start: Moment,
    start_goal: Goal,
    pub moment: Moment,
    pub goal: Goal,
    pub phase: ExercisePhase,
    /// For this task alone.
    pub merit: Merit,
    /// Whether a puzzle's first move has been recorded.
    is_scored: bool,
    pub(super) query: EngineQuery,
}

impl Exercise {
    pub fn new(assignment: Assignment) -> Option<Self> {
        let (start, goal) = match &assignment {
            Assignment::Lesson(stop_progress) => lesson_called(&stop_progress.id)?
                .stages
                .get(stop_progress.step)
                .map(|stage| (stage.moment(), stage.goal))?,
            // A run has no time for refutations.
            Assignment::Puzzle(last, Series::Run(run)) => {
                let puzzle = run.puzzle().unwrap_or(last);
                (puzzle.moment(), Goal::Choose(puzzle.solutions))
            }
            Assignment::Puzzle(puzzle, Series::Placement(_)) => {
                (puzzle.moment(), Goal::Choose(puzzle.solutions))
            }
            Assignment::Drill(progress) => (progress.drill()?.1.moment(progress.task()?), Goal::Win),
            Assignment::Puzzle(puzzle, _) => (puzzle.moment(), Goal::Find(puzzle.solutions)),
            Assignment::Retry(tries) => tries.first().map(|first| (first.turn.moment.clone(), first.goal))?,
            Assignment::Break(moment) => (Moment::clone(moment), Goal::Resist),
        };
        Some(Self {
            assignment,
            moment: start.clone(),
            start,
            start_goal: goal,
            goal,
            phase: ExercisePhase::Asking,
            is_scored: false,
            merit: Merit::default(),
            query: EngineQuery::default(),
        })
    }

    /// Goes on from where it was before a reload.
    pub fn restore(&mut self, state: ExerciseState) {
        self.moment = state.moment;
        self.goal = state.goal;
        self.phase = state
            .ending
            .map_or(ExercisePhase::Asking, |(turn, response)| ExercisePhase::Ended(turn, response));
        self.merit = state.merit;
        self.is_scored = state.is_scored;
    }

    /// The lesson, and the place of the stage.
    pub fn lesson(&self) -> Option<(&'static Lesson, usize)> {
        if let Assignment::Lesson(stop_progress) = &self.assignment {
            Some((lesson_called(&stop_progress.id)?, stop_progress.step))
        } else {
            None
        }
    }

    pub const fn stop_progress(&self) -> Option<&StopProgress> {
        if let Assignment::Lesson(stop_progress) | Assignment::Puzzle(_, Series::Stop(stop_progress)) =
            &self.assignment
        {
            Some(stop_progress)
        } else {
            None
        }
    }

    pub const fn run(&self) -> Option<Run> {
        if let Assignment::Puzzle(_, Series::Run(run)) = self.assignment { Some(run) } else { None }
    }

    pub const fn placement(&self) -> Option<&Placement> {
        if let Assignment::Puzzle(_, Series::Placement(placement)) = &self.assignment {
            Some(placement)
        } else {
            None
        }
    }

    /// A run or a placement, in which each puzzle has one try and no hint.
    pub const fn is_a_test(&self) -> bool {
        self.run().is_some() || self.placement().is_some()
    }

    /// The puzzle, unless it is part of a test, which leaves no record of it.
    pub fn logged_puzzle(&self) -> Option<&Puzzle> {
        if let Assignment::Puzzle(puzzle, _) = &self.assignment {
            (!self.is_a_test()).then_some(puzzle)
        } else {
            None
        }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, ExercisePhase::Asking)
            && self.run().is_none_or(|run| run.puzzle().is_some())
            && self.placement().is_none_or(|placement| placement.result().is_none())
    }

    /// Whether a stage's own advice, which is about its first board, fits `moment`.
    pub fn is_advised_at(&self, moment: &Moment) -> bool {
        matches!(self.goal, Goal::Cover(_))
            || !self.is_played_on() && moment.position() == self.start.position()
    }

    fn note(&mut self, fault: impl Fn(&mut Merit)) {
        if !self.is_played_on() {
            fault(&mut self.merit);
            if let Assignment::Lesson(stop_progress) | Assignment::Puzzle(_, Series::Stop(stop_progress)) =
                &mut self.assignment
            {
                fault(&mut stop_progress.merit);
            }
        }
    }

    pub fn stage(&self) -> Option<&'static LessonStage> {
        self.lesson().and_then(|(lesson, place)| lesson.stages.get(place))
    }

    /// What leads back to the same place. A move that has not been answered yet is to be made again.
    pub fn bookmark(&self, hint_steps: u8) -> Go {
        let (moment, ending) = match &self.phase {
            ExercisePhase::Asking => (self.moment.clone(), None),
            ExercisePhase::Judging(turn, _) => (turn.moment.clone(), None),
            ExercisePhase::Ended(turn, response) => {
                (self.moment.clone(), Some((turn.clone(), response.clone())))
            }
        };
        let Self { goal, merit, is_scored, .. } = *self;
        let state = ExerciseState { moment, goal, ending, hint_steps, merit, is_scored };
        // A run keeps its place by its score.
        Go::Exercise(self.assignment.clone(), self.run().is_none().then(|| state.into()))
    }

    pub fn learner(&self) -> Color {
        self.start.position().to_move()
    }

    /// Whether the task itself is over, and the game is being played on.
    pub fn is_played_on(&self) -> bool {
        self.goal != self.start_goal
    }

    pub fn wrong_move(&self) -> Option<Move> {
        match &self.phase {
            ExercisePhase::Ended(turn, response) if response.success == Success::Failed => Some(turn.mv),
            _ => None,
        }
    }

    pub fn has_hints(&self) -> bool {
        !matches!(self.goal, Goal::Fill | Goal::Resist | Goal::Keep(_)) && !self.is_a_test()
    }

    /// Whether to swap is told in one step.
    pub const fn last_hint_step(&self) -> u8 {
        if matches!(self.goal, Goal::Swap(_)) { 1 } else { HINT_STEPS }
    }

    pub fn may_hint(&self, steps_so_far: u8) -> bool {
        self.is_asking() && self.has_hints() && steps_so_far < self.last_hint_step()
    }

    pub(super) fn take_hint(&mut self, step: u8) -> Option<ProfileChange> {
        self.note(|merit| merit.had_help = true);
        Some(ProfileChange::SawHint(self.logged_puzzle()?.clone().into(), step))
    }

    /// A hint leads the way that the task describes, where that is known.
    pub fn hint_topic(&self) -> Option<Topic> {
        let claims = match self.stage() {
            Some(stage) if self.is_advised_at(&self.moment) => &stage.claims[..],
            _ => &[],
        };
        let known = match self.goal {
            Goal::Find(cells) | Goal::Choose(cells) | Goal::Cover(cells) => {
                (cells & self.moment.position().empty_cells()).iter().next().map(Move::Place)
            }
            Goal::Improve { best, .. } => Some(best),
            Goal::Swap(_) => return None,
            _ => claims.iter().find_map(|claim| {
                if let Claim::Wins(cell) = claim { Some(Move::Place(*cell)) } else { None }
            }),
        };
        Some(Topic::Hint(self.moment.clone(), known))
    }

    /// Whether the end of the task leaves a game that is worth playing out.
    pub fn may_play_on(&self) -> bool {
        let ExercisePhase::Ended(_, response) = &self.phase else { return false };
        let is_proven = matches!(self.goal, Goal::Find(_)) || response.chance == Some(0.0);
        is_proven && self.moment.position().winner().is_none()
    }

    pub(super) fn advance(&mut self, mv: Move) {
        self.moment = self.moment.after(mv).unwrap_or_else(|| self.moment.clone());
    }

    pub(super) fn attempt(&mut self, mv: Move, now: Duration) {
        self.phase = ExercisePhase::Judging(Turn { moment: self.moment.clone(), mv }, now);
        self.advance(mv);
    }

    /// Returns what the player has thereby done.
    pub(super) fn take_response(&mut self, response: Box<Response>) -> Vec<ProfileChange> {
        let ExercisePhase::Judging(turn, _) = std::mem::replace(&mut self.phase, ExercisePhase::Asking)
        else {
            return vec![];
        };
        if let Some(cell) = response.reply {
            self.advance(Move::Place(cell));
        }
        if matches!(self.goal, Goal::Cover(_)) {
            self.moment.question = Question::new(self.moment.position().with_turn(self.learner()), None);
        }
        let solved = response.success == Success::Solved;
        if response.success == Success::Onward {
            return vec![];
        }
        self.phase = ExercisePhase::Ended(turn, response);
        self.note(|merit| merit.had_second_try |= !solved);
        if self.is_played_on() { vec![] } else { self.score(solved) }
    }

    fn score(&mut self, solved: bool) -> Vec<ProfileChange> {
        let finished = self
            .stop_progress()
            .filter(|stop_progress| solved && stop_progress.step + 1 == stop_progress.steps());
        let mut changes = Vec::from_iter(
            finished
                .map(|stop_progress| ProfileChange::Finished(stop_progress.id.clone(), stop_progress.merit)),
        );
        match &mut self.assignment {
            Assignment::Puzzle(_, Series::Run(run)) => {
                if solved {
                    run.solved += 1;
                } else {
                    run.misses += 1;
                }
                changes.push(ProfileChange::Scored(run.solved));
            }
            Assignment::Puzzle(_, Series::Placement(placement)) => placement.answers.push(solved),
            Assignment::Puzzle(puzzle, _) => {
                if !std::mem::replace(&mut self.is_scored, true) {
                    changes.push(ProfileChange::Tried(puzzle.clone(), solved));
                } else if solved {
                    changes.push(ProfileChange::SolvedAfterAMiss(puzzle.clone()));
                }
            }
            _ => {}
        }
        changes
    }

    pub(super) fn retry(&mut self) {
        match std::mem::replace(&mut self.phase, ExercisePhase::Asking) {
            ExercisePhase::Ended(turn, response) if response.success == Success::Failed => {
                self.moment = turn.moment
            }
            _ => {
                self.moment = self.start.clone();
                self.goal = self.start_goal;
            }
        }
    }

    pub(super) fn play_on(&mut self, now: Duration) {
        if !self.may_play_on() {
            return;
        }
        match std::mem::replace(&mut self.phase, ExercisePhase::Asking) {
            // The opponent has yet to answer the winning move.
            ExercisePhase::Ended(turn, response) if response.success == Success::Solved => {
                self.goal = Goal::Win;
                self.phase = ExercisePhase::Judging(turn, now);
            }
            _ => self.goal = Goal::Resist,
        }
    }
}
