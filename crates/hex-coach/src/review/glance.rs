//! A review's estimates, which other queues can make for it.

use std::time::Duration;

use hex_core::CellSet;
use hex_engine::{Line, Question, Verdict};
use serde::{Deserialize, Serialize};

use super::ESTIMATES_END;
use super::ledger::Ledger;
use crate::appraisal::{Appraiser, Effort};
use crate::attempt::TOLERANCE;
use crate::{Appraisal, Order, Topic};

/// A shorter review has ended before a helper has started.
const WORTH_SHARING: Duration = Duration::from_secs(3);

/// What a short search made of one position of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glance {
    pub(super) question: Question,
    pub(super) estimate: Appraisal,
    /// The cells that it found about as good as its choice.
    pub(super) good: CellSet,
}

impl Glance {
    /// Works for a slice, and answers once `time` has been spent.
    pub(crate) fn take(
        appraiser: &mut Appraiser,
        question: Question,
        time: Duration,
        slice: Duration,
    ) -> Option<Self> {
        let estimate = appraiser.work(&question, Effort::Glance(time), slice)?;
        let least = estimate.chance - TOLERANCE / 2.0;
        let is_good = |line: &Line| {
            line.verdict == Some(Verdict::Win) || estimate.verdict.is_none() && line.win_chance >= least
        };
        let good: CellSet = appraiser
            .engine
            .lines()
            .into_iter()
            .filter(is_good)
            .filter_map(|line| line.moves[0].cell())
            .collect();
        Some(Self { question, estimate, good: good & question.position().empty_cells() })
    }
}

impl Order {
    /// For a review, an order for each of so many other queues. Each [`Glance`] that they find goes to the
    /// review's own queue, by [`Order::Pass`]. It does without any that come too late.
    pub fn errands(&self, helpers: usize) -> Vec<Self> {
        let Self::Consult(id, topic) = self else { return vec![] };
        let Topic::Review(turns, time) = &**topic else { return vec![] };
        let entries = Ledger::new(turns.clone()).entries;
        // The review itself begins at the end.
        let shared = &entries[..entries.len() * helpers / (helpers + 1)];
        let errand = |helper| {
            let questions = shared.iter().rev().skip(helper).step_by(helpers).map(|entry| entry.question);
            Self::Consult(*id, Topic::Glances(questions.collect(), time.mul_f32(0.75 * ESTIMATES_END)).into())
        };
        (0..helpers).filter(|_| *time >= WORTH_SHARING).map(errand).collect()
    }
}
