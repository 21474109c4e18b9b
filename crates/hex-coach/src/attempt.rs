//! A learner's move in a lesson, a puzzle or a second try, and what comes of it.

use std::time::Duration;

use hex_core::{Cell, CellSet, Move};
use hex_engine::{Prover, Verdict};
use serde::{Deserialize, Serialize};

use crate::appraisal::{Appraiser, SearchMode};
use crate::links::ColorLinks;
use crate::moment::with_stone;
use crate::{Decided, Idea, Reason, Turn};

const PROOF_TIME: Duration = Duration::from_secs(8);
const ESTIMATE_TIME: Duration = Duration::from_millis(1200);
/// A better move is named only if the solver proves it within this many positions.
const REMEDY_POSITIONS: u64 = 300;
/// A second try may fall this far short of the best move.
pub(crate) const TOLERANCE: f32 = 0.1;

/// What the learner is to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// Play one of these cells, which are all the winning moves.
    Find(CellSet),
    /// Play one of these cells, which have what the task describes.
    Choose(CellSet),
    /// Put a stone on each of these cells, with no opponent.
    Cover(CellSet),
    /// Connect against the best defence. Every move must keep the win.
    Win,
    /// Play a lost position to its end.
    Resist,
    /// Put down the stones of both colours, until one has connected.
    Fill,
    /// Swap, or play a stone, whichever this says is right.
    Swap(bool),
    /// Play a move that keeps about this chance.
    Keep(f32),
    /// Do better than a move that a review has marked.
    Improve {
        /// That move, which fails.
        played: Move,
        /// The review's choice, which succeeds.
        best: Move,
        /// Further cells that it found as good.
        good: CellSet,
        /// The chance with its choice.
        chance: f32,
        /// That chance as the search saw it, before later moves corrected it. Any other move must come close.
        estimate: f32,
    },
}

/// Where a move leaves the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Success {
    /// The learner moves again.
    Onward,
    /// The task is done.
    Solved,
    /// The move was wrong.
    Failed,
}

/// The answer to a learner's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Response {
    /// Where the move leaves the task.
    pub success: Success,
    /// The opponent's stone.
    pub reply: Option<Cell>,
    /// What a right move does.
    pub idea: Option<Idea>,
    /// Why a wrong move fails. Any move that it names as a remedy is a right one.
    pub reason: Option<Reason>,
    /// The connection that stands after the move and the reply.
    pub decided: Option<Decided>,
    /// The learner's chance, where the engine was asked. Only a proof gives 0 or 1.
    pub chance: Option<f32>,
    /// Whether the reply is proven to win.
    #[serde(default)]
    pub is_refuted: bool,
}

impl Response {
    const fn plain(success: Success) -> Self {
        Self {
            success,
            reply: None,
            idea: None,
            reason: None,
            decided: None,
            chance: None,
            is_refuted: false,
        }
    }

    /// Works for a slice, and answers once it can.
    pub(crate) fn to(
        turn: &Turn,
        goal: Goal,
        appraiser: &mut Appraiser,
        prover: &mut Prover,
        slice: Duration,
    ) -> Option<Self> {
        let Some(next) = turn.moment.after(turn.mv) else { return Some(Self::plain(Success::Failed)) };
        let position = next.position();
        let learner = turn.moment.position().to_move();
        let is_among = |cells: CellSet| turn.mv.cell().is_some_and(|cell| cells.contains(cell));
        let verdict = |is_right| Some(Self::plain(if is_right { Success::Solved } else { Success::Failed }));
        let solved = || Self {
            idea: Some(Idea::of(&turn.moment, turn.mv)),
            decided: Decided::by(&ColorLinks::of(position, learner)),
            ..Self::plain(Success::Solved)
        };
        let mode = match goal {
            Goal::Choose(cells) => return verdict(is_among(cells)),
            Goal::Swap(should) => return verdict(matches!(turn.mv, Move::Swap(_)) == should),
            Goal::Cover(cells) if !is_among(cells) => return verdict(false),
            Goal::Cover(cells) if (cells & position.empty_cells()).is_empty() => return verdict(true),
            Goal::Fill if position.winner().is_some() => return verdict(true),
            Goal::Cover(_) | Goal::Fill => return Some(Self::plain(Success::Onward)),
            Goal::Find(cells) if is_among(cells) => return Some(solved()),
            _ if position.winner() == Some(learner) => return Some(solved()),
            Goal::Improve { best, chance, .. } if turn.mv == best => {
                return Some(Self { chance: Some(chance), ..solved() });
            }
            Goal::Improve { good, chance, .. } if is_among(good) => {
                return Some(Self { chance: Some(chance), ..solved() });
            }
            Goal::Improve { chance: 1.0, .. } => SearchMode::Prove(2 * ESTIMATE_TIME),
            Goal::Keep(_) | Goal::Improve { .. } => SearchMode::Estimate(ESTIMATE_TIME),
            Goal::Find(_) | Goal::Resist => SearchMode::Prove(ESTIMATE_TIME),
            Goal::Win => SearchMode::Prove(PROOF_TIME),
        };
        let theirs = appraiser.work(&next.question, mode, slice)?;
        let reply = theirs.best().and_then(Move::cell);
        let chance = 1.0 - theirs.chance;
        let answered = reply.map_or(*position, |cell| with_stone(position, learner.opponent(), cell));
        let success = match goal {
            Goal::Improve { played, .. } if turn.mv == played => Success::Failed,
            Goal::Keep(wanted) | Goal::Improve { estimate: wanted, .. }
                if theirs.verdict != Some(Verdict::Win) && chance >= wanted.min(0.9) - TOLERANCE =>
            {
                return Some(Self { chance: Some(chance), ..solved() });
            }
            Goal::Win if theirs.verdict != Some(Verdict::Win) => Success::Onward,
            Goal::Resist if answered.winner().is_some() => Success::Solved,
            Goal::Resist => Success::Onward,
            _ => Success::Failed,
        };
        let is_failed = success == Success::Failed;
        let is_right = |cell: Cell| match goal {
            Goal::Find(cells) => cells.contains(cell),
            Goal::Improve { best, good, .. } => best == Move::Place(cell) || good.contains(cell),
            _ => {
                let mended = with_stone(turn.moment.position(), learner, cell);
                prover.step(&mended, REMEDY_POSITIONS).proof.is_some_and(|proof| proof.winner == learner)
            }
        };
        let reason =
            || Reason::against_if_sound(turn, None, theirs.best(), |cells| cells.iter().all(is_right));
        Some(Self {
            success,
            reply,
            idea: None,
            reason: is_failed.then(reason),
            decided: Decided::by(&ColorLinks::of(&answered, learner.opponent())),
            chance: Some(if matches!(goal, Goal::Find(_)) { 0.0 } else { chance }),
            is_refuted: theirs.verdict == Some(Verdict::Win),
        })
    }
}
