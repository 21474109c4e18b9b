//! The messages to and from the queue.

use std::time::Duration;

use hex_core::{Cell, CellSet, Color, Move, Position, Size};
use hex_engine::{Budget, Decision, EvaluatorKind, PrincipalVariation, Question};
use serde::{Deserialize, Serialize};

use crate::{
    Advice, Counter, Estimate, Finish, Goal, Inquiry, Judgement, Ladder, Moment, Puzzle, Reading, Response,
    Survey, Turn,
};

/// A message to the queue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EngineCommand {
    /// Drops the work with this id. It gets no further message.
    Cancel(u64),
    /// Adds a question, with an id of the sender's choice.
    Consult(u64, Box<Topic>),
    /// Has all later work measure its time by [`Timer::counting`](hex_engine::Timer::counting), on one thread.
    CountPositions,
    /// Gives the review with this id what one of its [helpers](EngineCommand::helper_commands) has found.
    AddEstimate(u64, Box<Estimate>),
}

/// A question for the engine or the coach. Each is answered by the [`Finding`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    /// What can be seen without a search.
    Survey(Moment),
    /// What comes of a learner's move.
    Attempt(Turn, Goal),
    /// A hint: for this winning move, or else for the engine's choice.
    Hint(Moment, Option<Move>),
    /// Who wins, within a time.
    Solve(Position, Duration),
    /// Whether Black connects within this many moves of its own. It is answered by [`Finding::Solve`], whose
    /// cell is the mover's best even if that loses.
    SolveWithin(Position, u8),
    /// How good these moves were, within a time.
    Review(Vec<Turn>, Duration),
    /// The same by another program's estimates, which [`OutsideEstimates`](crate::OutsideEstimates) gathers. It
    /// is answered by [`Finding::Review`].
    JudgedReview {
        /// The moves.
        turns: Vec<Turn>,
        /// For the proofs and the reasons.
        time: Duration,
        /// The program's name.
        judge: String,
        /// What it makes of each position.
        estimates: Vec<Estimate>,
    },
    /// The best moves, better and better for a time.
    Lines(Question, Duration),
    /// How likely the network is to play each cell, before any search.
    FirstSight(Position),
    /// Whether a group reaches an edge or another group, within a time.
    Connects(Inquiry, Duration),
    /// The mover's best in the fight over that connection, within a time. It looks among these cells first,
    /// and takes what time it needs to defend a connection that they hold.
    Counter(Inquiry, Option<CellSet>, Duration),
    /// The ladders that either colour could push on, and how they end.
    Ladders(Moment),
    /// How good each first move is, without the swap.
    Openings(Size),
    /// The puzzle that this moment makes, if it can be proven within a time.
    Puzzle(Moment, Duration),
    /// The opponent's move. The search goes on from the tree of the last one.
    Move {
        /// The position.
        question: Question,
        /// How hard to think.
        budget: Budget,
        /// What guides the search.
        evaluator: EvaluatorKind,
        /// Decides between equally good moves, and where a low level errs.
        seed: u64,
    },
    /// Estimates of these positions, the last first, within a time.
    Estimates(Vec<Question>, Duration),
    /// The move of the rival that stands for the budget's level, with its [`Habit`](crate::Habit). It is
    /// answered by [`Finding::Move`]. Once the opponent is connected, that is a move which needs an answer.
    Rival {
        /// The position, and the stones that led to it.
        moment: Moment,
        /// The rival's level, and its time.
        budget: Budget,
        /// What guides the search.
        evaluator: EvaluatorKind,
        /// Decides when it gives way to its habit.
        seed: u64,
    },
    /// That topic, worked on only while there is nothing else to do.
    WhenIdle(Box<Self>),
    /// How the mover completes its chain, if that is proven to hold.
    Finish(Moment),
}

/// How far the solver has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    Lines(Vec<PrincipalVariation>),
    /// The one answer to [`Topic::FirstSight`].
    FirstSight(Vec<(Cell, f32)>),
    /// What has been proven so far.
    Connects(Reading),
    /// The one answer to [`Topic::Counter`].
    Counter(Counter),
    /// The one answer to [`Topic::Ladders`], the nearest to the last stone first.
    Ladders(Vec<Ladder>),
    /// New chances for the opener. A later one replaces an earlier one.
    Openings(Vec<(Cell, f32)>),
    /// The one answer to [`Topic::Puzzle`], if there is any.
    Puzzle(Box<Puzzle>),
    /// The choice so far; the last one is the move. A finished game gets none.
    Move(Decision),
    /// One of the answers to [`Topic::Estimates`].
    Estimate(Box<Estimate>),
    /// The one answer to [`Topic::Finish`], if there is any.
    Finish(Box<Finish>),
}

/// Anything that the queue says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EngineMessage {
    /// The id of the topic that it is about.
    pub id: u64,
    /// What is new, if anything.
    pub finding: Option<Finding>,
    /// Whether the work on the topic has ended.
    pub is_last: bool,
}
