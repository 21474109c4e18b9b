//! A review whose estimates come from another program. The proofs and the reasons are still ours.

use std::time::Duration;

use hex_engine::{PrincipalVariation, Question};

use super::Estimate;
use super::analysis::GameAnalysis;
use crate::{Appraisal, Judgement, Topic, Turn};

/// Gathers a judge's estimates of a game's positions.
pub struct OutsideEstimates {
    judge: String,
    analysis: GameAnalysis,
    estimates: Vec<Estimate>,
}

impl OutsideEstimates {
    /// `judge` is the name that each judgement will carry.
    pub fn new(judge: String, turns: Vec<Turn>) -> Self {
        Self { analysis: GameAnalysis::judged_by(judge.clone(), turns, &[]), judge, estimates: vec![] }
    }

    /// The unfinished positions that have no estimate yet, in the order of the game.
    pub fn missing(&self) -> Vec<Question> {
        let open = self.analysis.positions.iter().filter(|it| it.estimate.is_none() && it.proof.is_none());
        open.map(|analysed| analysed.question).collect()
    }

    /// Takes in the judge's best moves for one position, the best first.
    pub fn note(&mut self, question: Question, lines: &[PrincipalVariation]) {
        if let Some(best) = lines.first() {
            let estimate =
                Estimate::new(question, Appraisal::new(best.win_chance, None, best.moves.clone()), lines);
            self.analysis.note_wherever_it_applies(&estimate);
            self.estimates.push(estimate);
        }
    }

    /// The moves that can be judged so far, by their places. Marks come only with the whole review.
    pub fn judgements(&self) -> Vec<(usize, Judgement)> {
        let judgements = self.analysis.unmarked_judgements().into_iter().enumerate();
        judgements.filter_map(|(place, judgement)| Some((place, judgement?))).collect()
    }

    /// The rest of the review, for the queue to do within `time`.
    pub fn to_topic(&self, time: Duration) -> Topic {
        let turns = self.analysis.turns.clone();
        Topic::JudgedReview { turns, time, judge: self.judge.clone(), estimates: self.estimates.clone() }
    }
}
