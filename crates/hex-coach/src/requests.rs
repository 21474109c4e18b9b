//! Requests and replies, which say in other words what [`Topic::Move`] does.

use hex_engine::{Budget, Decision, EvaluatorKind, GameOver, Question};
use serde::{Deserialize, Serialize};

use crate::{Finding, Topic};

/// What a request is for. Earlier kinds run first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Job {
    /// The opponent's move.
    Move,
    /// The best move, for the player's benefit. The opponent learns nothing from it.
    Analyse,
}

/// One piece of work. New code asks for [`Topic::Move`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// Chosen by the sender, and repeated in each reply.
    pub id: u64,
    /// What the answer is for.
    pub job: Job,
    /// The position.
    pub question: Question,
    /// How hard to think.
    pub budget: Budget,
    /// What guides the search.
    pub evaluator: EvaluatorKind,
    /// Decides between equally good moves, and where a low level errs.
    pub seed: u64,
}

impl Request {
    /// A request for the default evaluator, with a seed of zero.
    pub fn new(id: u64, job: Job, question: Question, budget: Budget) -> Self {
        Self { id, job, question, budget, evaluator: EvaluatorKind::default(), seed: 0 }
    }

    pub(crate) const fn topic(self) -> Topic {
        Topic::Move {
            question: self.question,
            budget: self.budget,
            evaluator: self.evaluator,
            seed: self.seed,
        }
    }
}

/// A message from the queue: any number of `Progress` for a request, then one `Done`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {
    /// A request's id, and the opinion so far.
    Progress(u64, Decision),
    /// A request's id, and its answer.
    Done(u64, Result<Decision, GameOver>),
}

impl Reply {
    pub(crate) fn of(id: u64, finding: Option<Finding>, is_last: bool) -> Self {
        match (finding, is_last) {
            (Some(Finding::Move(decision)), false) => Self::Progress(id, decision),
            (Some(Finding::Move(decision)), true) => Self::Done(id, Ok(decision)),
            _ => Self::Done(id, Err(GameOver::default())),
        }
    }
}
