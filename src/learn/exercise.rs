//! An exercise, and how it moves from one phase to the next.

use std::time::Duration;

use bevy::prelude::Component;
use hex_coach::{Goal, Lesson, Moment, Response, Stage, Success, Topic, Turn, course};
use hex_core::{Color, Move};
use hex_engine::Question;

use crate::base::navigation::{Go, Task};
use crate::engine::Inquiry;
use crate::session::HINT_STEPS;
use crate::store::Deed;

fn lesson_called(id: &str) -> Option<&'static Lesson> {
    course().iter().find(|lesson| lesson.id == id)
}

pub enum Phase {
    Asking,
    /// With the time at which the move was made.
    Judging(Turn, Duration),
    /// The last move, and what came of it.
    Ended(Turn, Box<Response>),
}

#[derive(Component)]
pub struct Exercise {
    pub task: Task,
    start: (Moment, Goal),
    pub moment: Moment,
    pub goal: Goal,
    pub phase: Phase,
    pub pending: Option<hex_core::Cell>,
    pub hint_steps: u8,
    /// Whether a puzzle's result has been recorded.
    is_scored: bool,
    was_helped: bool,
    pub(super) inquiry: Inquiry,
}

impl Exercise {
    /// `reached` is how far the task had come before a reload.
    pub fn new(task: Task, reached: Option<&Moment>) -> Option<Self> {
        let (start, goal) = match &task {
            Task::Lesson(id, place) => {
                lesson_called(id)?.stages.get(*place).map(|stage| (stage.moment(), stage.goal))?
            }
            Task::Puzzle(puzzle, _) => (puzzle.moment(), Goal::Find(puzzle.solutions)),
            Task::Retry(tries) => tries.first().map(|first| (first.turn.moment.clone(), first.goal))?,
            Task::Break(moment) => (Moment::clone(moment), Goal::Resist),
        };
        Some(Self {
            task,
            moment: reached.unwrap_or(&start).clone(),
            start: (start, goal),
            goal,
            phase: Phase::Asking,
            pending: None,
            hint_steps: 0,
            is_scored: false,
            was_helped: false,
            inquiry: Inquiry::default(),
        })
    }

    /// The lesson, and the place of the stage.
    pub fn lesson(&self) -> Option<(&'static Lesson, usize)> {
        if let Task::Lesson(id, place) = &self.task { Some((lesson_called(id)?, *place)) } else { None }
    }

    pub fn stage(&self) -> Option<&'static Stage> {
        self.lesson().and_then(|(lesson, place)| lesson.stages.get(place))
    }

    /// What leads back to the learner's latest turn.
    pub fn bookmark(&self) -> Go {
        let turn = match &self.phase {
            Phase::Asking => &self.moment,
            Phase::Judging(turn, _) | Phase::Ended(turn, _) => &turn.moment,
        };
        Go::Exercise(self.task.clone(), (!self.is_played_on()).then(|| turn.clone().into()))
    }

    pub fn learner(&self) -> Color {
        self.start.0.position().to_move()
    }

    /// Whether the task itself is over, and the game is being played on.
    pub fn is_played_on(&self) -> bool {
        self.goal != self.start.1
    }

    pub fn wrong_move(&self) -> Option<Move> {
        match &self.phase {
            Phase::Ended(turn, response) if response.success == Success::Failed => Some(turn.mv),
            _ => None,
        }
    }

    pub fn may_hint(&self) -> bool {
        let has_best_move =
            matches!(self.goal, Goal::Find(_) | Goal::Choose(_) | Goal::Win | Goal::Improve { .. });
        matches!(self.phase, Phase::Asking) && has_best_move && self.hint_steps < HINT_STEPS
    }

    pub fn hint_topic(&self) -> Option<Topic> {
        let known = match self.goal {
            Goal::Find(cells) | Goal::Choose(cells) => cells.iter().next().map(Move::Place),
            Goal::Improve { best, .. } => Some(best),
            _ => None,
        };
        (self.hint_steps > 0).then(|| Topic::Hint(self.moment.clone(), known))
    }

    /// Whether the end of the task leaves a game that is worth playing out.
    pub fn may_play_on(&self) -> bool {
        let Phase::Ended(_, response) = &self.phase else { return false };
        let is_proven = matches!(self.goal, Goal::Find(_)) || response.chance == Some(0.0);
        is_proven && self.moment.position().winner().is_none()
    }

    pub(super) fn advance(&mut self, mv: Move) {
        self.moment = self.moment.after(mv).unwrap_or_else(|| self.moment.clone());
    }

    pub(super) fn attempt(&mut self, mv: Move, now: Duration) {
        self.phase = Phase::Judging(Turn { moment: self.moment.clone(), mv }, now);
        // A hint that names the area has given too much away for the puzzle to count.
        self.was_helped |= self.hint_steps > 1;
        (self.pending, self.hint_steps) = (None, 0);
        self.advance(mv);
    }

    /// Returns what the player has thereby done.
    pub(super) fn take_response(&mut self, response: Box<Response>) -> Option<Deed> {
        let Phase::Judging(turn, _) = std::mem::replace(&mut self.phase, Phase::Asking) else { return None };
        response.reply.into_iter().for_each(|cell| self.advance(Move::Place(cell)));
        if matches!(self.goal, Goal::Cover(_)) {
            self.moment.question = Question::new(self.moment.position().with_turn(self.learner()), None);
        }
        let solved = response.success == Success::Solved;
        if response.success == Success::Onward {
            return None;
        }
        self.phase = Phase::Ended(turn, response);
        let is_last_stage = self.lesson().is_some_and(|(lesson, place)| place + 1 == lesson.stages.len());
        match &self.task {
            Task::Lesson(id, _) if solved && is_last_stage && !self.is_played_on() => {
                Some(Deed::FinishedLesson(id.clone()))
            }
            Task::Puzzle(puzzle, _) if !std::mem::replace(&mut self.is_scored, true) => {
                Some(Deed::TriedPuzzle { puzzle: puzzle.clone(), solved: solved && !self.was_helped })
            }
            _ => None,
        }
    }

    pub(super) fn retry(&mut self) {
        (self.moment, self.goal) = match std::mem::replace(&mut self.phase, Phase::Asking) {
            Phase::Ended(turn, response) if response.success == Success::Failed => (turn.moment, self.goal),
            _ => self.start.clone(),
        };
        self.was_helped |= self.hint_steps > 1;
        (self.pending, self.hint_steps) = (None, 0);
    }

    pub(super) fn play_on(&mut self, now: Duration) {
        if !self.may_play_on() {
            return;
        }
        (self.goal, self.phase) = match std::mem::replace(&mut self.phase, Phase::Asking) {
            // The opponent has yet to answer the winning move.
            Phase::Ended(turn, response) if response.success == Success::Solved => {
                (Goal::Win, Phase::Judging(turn, now))
            }
            _ => (Goal::Resist, Phase::Asking),
        };
    }
}
