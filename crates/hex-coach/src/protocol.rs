use hex_engine::{Budget, Decision, EvaluatorKind, GameOver, Question};
use serde::{Deserialize, Serialize};

/// What a request is for. Earlier kinds run first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Job {
    /// The opponent's move.
    Move,
    /// The best move, for the player's benefit. The opponent learns nothing from it.
    Analyse,
}

/// One piece of work.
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
}

/// A message to the queue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// Adds a request.
    Start(Box<Request>),
    /// Drops the request with this id. It gets no further reply.
    Cancel(u64),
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
