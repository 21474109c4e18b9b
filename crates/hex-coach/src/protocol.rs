//! The messages to and from the queue.

use std::time::Duration;

use hex_core::{Cell, Color, Move, Position, Size};
use hex_engine::{Budget, Decision, EvaluatorKind, GameOver, Line, Question};
use serde::{Deserialize, Serialize};

use crate::{Advice, Goal, Judgement, Moment, Puzzle, Response, Survey, Turn};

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
    /// Adds a question for the coach, with an id of the sender's choice.
    Consult(u64, Box<Topic>),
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

/// A question for the coach. Each is answered by the [`Finding`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Topic {
    /// What can be seen without a search.
    Survey(Moment),
    /// What comes of a learner's move.
    Attempt(Turn, Goal),
    /// A hint: for this winning move, or else for the engine's choice.
    Hint(Moment, Option<Move>),
    /// Who wins, within a time.
    Solve(Position, Duration),
    /// How good these moves were, within a time.
    Review(Vec<Turn>, Duration),
    /// The best moves, better and better for a time.
    Lines(Question, Duration),
    /// How good each first move is, without the swap.
    Openings(Size),
    /// The puzzle that this moment makes, if it can be proven within a time.
    Puzzle(Moment, Duration),
}

/// How far the solver has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The winner, once that is proven.
    pub winner: Option<Color>,
    /// A winning move, if the mover wins.
    pub cell: Option<Cell>,
    /// The number of positions that it has looked at.
    pub positions: u64,
}

/// An answer, or a part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finding {
    /// The one answer to [`Topic::Survey`].
    Survey(Box<Survey>),
    /// The one answer to [`Topic::Attempt`].
    Attempt(Box<Response>),
    /// The one answer to [`Topic::Hint`].
    Hint(Box<Advice>),
    /// The state of the proof.
    Solve(Solution),
    /// New judgements, each with its move's place. A later one replaces an earlier one.
    Review(Vec<(usize, Judgement)>),
    /// The best moves so far.
    Lines(Vec<Line>),
    /// New chances for the opener. A later one replaces an earlier one.
    Openings(Vec<(Cell, f32)>),
    /// The one answer to [`Topic::Puzzle`], if there is any.
    Puzzle(Box<Puzzle>),
}

/// Anything that the queue says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Message {
    /// About a [`Request`].
    Reply(Reply),
    /// About the topic with this id: news if there is any, and whether the work has ended.
    Finding(u64, Option<Finding>, bool),
}

impl Message {
    /// The id that it is about, and whether it is the last one about that.
    pub const fn subject(&self) -> (u64, bool) {
        match *self {
            Self::Reply(Reply::Progress(id, _)) => (id, false),
            Self::Reply(Reply::Done(id, _)) => (id, true),
            Self::Finding(id, _, is_last) => (id, is_last),
        }
    }
}
