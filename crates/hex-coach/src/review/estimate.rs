//! A review's estimates, which other queues can make for it.

use std::time::Duration;

use hex_core::CellSet;
use hex_engine::{PrincipalVariation, Question, Verdict};
use serde::{Deserialize, Serialize};

use super::ESTIMATES_END;
use super::analysis::GameAnalysis;
use crate::appraisal::{Appraiser, SearchMode};
use crate::attempt::TOLERANCE;
use crate::{Appraisal, EngineCommand, Topic};

/// A shorter review has ended before a helper has started.
const WORTH_SHARING: Duration = Duration::from_secs(3);

/// What a short search made of one position of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub(super) question: Question,
    pub(super) appraisal: Appraisal,
    /// The cells that it found about as good as its choice.
    pub(super) good: CellSet,
}

impl Estimate {
    /// Works for a slice, and answers once `time` has been spent.
    pub(crate) fn take(
        appraiser: &mut Appraiser,
        question: Question,
        time: Duration,
        slice: Duration,
    ) -> Option<Self> {
        let appraisal = appraiser.work(&question, SearchMode::SearchOnly(time), slice)?;
        Some(Self::new(question, appraisal, &appraiser.engine.principal_variations()))
    }

    pub(super) fn new(question: Question, appraisal: Appraisal, lines: &[PrincipalVariation]) -> Self {
        let least = appraisal.chance - TOLERANCE / 2.0;
        let is_good = |line: &&PrincipalVariation| {
            line.verdict == Some(Verdict::Win) || appraisal.verdict.is_none() && line.win_chance >= least
        };
        let good: CellSet = lines.iter().filter(is_good).filter_map(|line| line.moves[0].cell()).collect();
        Self { question, appraisal, good: good & question.position().empty_cells() }
    }
}

impl EngineCommand {
    /// Splits a review's estimates into a command for each of so many other queues. Send each [`Estimate`]
    /// that they find to the review's queue with [`EngineCommand::AddEstimate`]. Late ones are ignored.
    pub fn helper_commands(&self, helpers: usize) -> Vec<Self> {
        let Self::Consult(id, topic) = self else { return vec![] };
        let Topic::Review(turns, time) = &**topic else { return vec![] };
        if *time < WORTH_SHARING {
            return vec![];
        }
        let positions = GameAnalysis::new(turns.clone()).positions;
        // The review itself begins at the end.
        let shared = &positions[..positions.len() * helpers / (helpers + 1)];
        let command_for = |helper| {
            let questions =
                shared.iter().rev().skip(helper).step_by(helpers).map(|analysed| analysed.question);
            Self::Consult(
                *id,
                Topic::Estimates(questions.collect(), time.mul_f32(0.75 * ESTIMATES_END)).into(),
            )
        };
        (0..helpers).map(command_for).collect()
    }
}
