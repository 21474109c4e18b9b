//! Judges a game's moves within a time. Most of it goes on proving backwards from the end, where each
//! proof shortens the next.

mod glance;
mod hindsight;
mod ledger;
mod proofs;

use std::time::Duration;

pub use glance::Glance;
use hex_engine::Timer;
use ledger::Ledger;
use proofs::Proofs;

use crate::appraisal::Appraiser;
use crate::jobs::Means;
use crate::{Idea, Judgement, Reason, Turn};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The proofs that come quickly, which leave fewer positions to estimate.
    FirstProofs,
    Estimates,
    Proofs,
    /// A longer search before and after each marked move, so that noise blames nobody.
    SecondLook,
    Reasons,
}

/// Each stage, with the share of the time by which it ends.
const PLAN: [(Stage, f32); 5] = [
    (Stage::FirstProofs, 0.1),
    (Stage::Estimates, ESTIMATES_END),
    (Stage::Proofs, 0.8),
    (Stage::SecondLook, 0.94),
    (Stage::Reasons, 1.05),
];
const ESTIMATES_END: f32 = 0.4;
/// Where the time is too short for a search of every position, the estimates may go on until here.
const LAST_ESTIMATE: f32 = 0.95;
/// A reason costs about this many of the solver's steps.
const REASON_STEPS: u32 = 4;

pub(crate) struct Review {
    ledger: Ledger,
    appraiser: Appraiser,
    proofs: Proofs,
    /// The place in the plan.
    stage: usize,
    /// What this stage has yet to do, the next last: places of positions, or for reasons, of moves.
    waiting: Vec<usize>,
    /// The judgements as they were last told.
    told: Vec<Option<Judgement>>,
    timer: Timer,
    time: Duration,
    spent: Duration,
}

impl Review {
    pub fn new(turns: Vec<Turn>, time: Duration, means: &mut Means) -> Self {
        Self {
            told: vec![None; turns.len()],
            ledger: Ledger::new(turns),
            appraiser: Appraiser::new(means.engine()),
            proofs: Proofs::new(means.prover(), means.timer.clone()),
            stage: 0,
            waiting: vec![],
            timer: means.timer.clone(),
            time,
            spent: Duration::ZERO,
        }
    }

    pub const fn is_done(&self) -> bool {
        self.stage == PLAN.len()
    }

    /// Works for a slice, and returns the judgements that have changed. Marks come only at the end.
    pub fn work(&mut self, slice: Duration) -> Vec<(usize, Judgement)> {
        let (elapsed, before, mut changed) = (self.timer.start(), self.spent, vec![]);
        while let Some(&(stage, end)) = PLAN.get(self.stage) {
            let left = self.time.mul_f32(end).saturating_sub(self.spent);
            let slice_left = slice.saturating_sub(elapsed());
            let goes_on = match stage {
                Stage::FirstProofs | Stage::Proofs => self.proofs.advance(&mut self.ledger, left, slice_left),
                Stage::Estimates => {
                    self.spent < self.time.mul_f32(LAST_ESTIMATE) && self.estimate(left, slice_left)
                }
                Stage::SecondLook => !left.is_zero() && self.estimate(left, slice_left),
                Stage::Reasons => self.explain(left).map(|explained| changed.push(explained)).is_some(),
            };
            if !goes_on {
                self.begin_next_stage(&mut changed);
            }
            self.spent = before + elapsed();
            if elapsed() >= slice {
                break;
            }
        }
        if self.stage + 1 < PLAN.len() {
            let unmarked = self
                .ledger
                .judgements(false)
                .into_iter()
                .map(|it| it.map(|it| Judgement { grade: None, standard: None, ..it }));
            self.tell(unmarked.collect(), &mut changed);
        }
        self.spent = before + elapsed();
        changed
    }

    /// Takes in a helper's estimate, unless the review has made or begun its own.
    pub fn accept(&mut self, glance: &Glance) {
        let is_wanted = |&place: &usize| {
            let entry = &self.ledger.entries[place];
            entry.question == glance.question
                && entry.estimate.is_none()
                && self.waiting.last() != Some(&place)
        };
        let is_in_time = matches!(PLAN.get(self.stage), Some((Stage::FirstProofs | Stage::Estimates, _)));
        if let Some(place) = (0..self.ledger.entries.len()).find(is_wanted).filter(|_| is_in_time) {
            self.ledger.note_estimate(place, glance.clone());
            self.waiting.retain(|&other| other != place);
        }
    }

    fn tell(&mut self, judgements: Vec<Option<Judgement>>, changed: &mut Vec<(usize, Judgement)>) {
        let new = judgements.iter().zip(&self.told).enumerate().filter(|(_, (new, old))| new != old);
        changed.extend(new.filter_map(|(index, (new, _))| Some((index, new.clone()?))));
        self.told = judgements;
    }

    fn begin_next_stage(&mut self, changed: &mut Vec<(usize, Judgement)>) {
        self.stage += 1;
        self.appraiser.stop();
        let is_marked =
            |judgement: &Option<Judgement>| judgement.as_ref().is_some_and(|it| it.grade.is_some());
        self.waiting = match PLAN.get(self.stage) {
            Some((Stage::Estimates, _)) => {
                let places = self.ledger.in_need_of_estimates(|_| true).into_iter();
                places.filter(|&place| self.ledger.entries[place].estimate.is_none()).collect()
            }
            Some((Stage::SecondLook, _)) => {
                let judgements = self.ledger.judgements(true);
                self.ledger.in_need_of_estimates(|index| {
                    is_marked(&judgements[index])
                        || judgements[index].as_ref().is_some_and(Judgement::is_lost_by_here)
                })
            }
            Some((Stage::Reasons, _)) => {
                let mut judgements = self.ledger.judgements(true);
                for (turn, judgement) in self.ledger.turns.iter().zip(&mut judgements) {
                    judgement.iter_mut().for_each(|it| it.reason = it.grade.map(|_| quick_reason(turn, it)));
                }
                let mut marked: Vec<_> =
                    (0..judgements.len()).filter(|&index| is_marked(&judgements[index])).collect();
                marked.sort_by_key(|&index| judgements[index].as_ref().map(|it| it.grade));
                self.tell(judgements, changed);
                marked
            }
            _ => vec![],
        };
    }

    /// Works on the next position that waits, and says whether there was one.
    fn estimate(&mut self, left: Duration, slice: Duration) -> bool {
        let Some(&place) = self.waiting.last() else { return false };
        let (question, time) = (*self.ledger.question(place), left / self.waiting.len() as u32);
        if let Some(glance) = Glance::take(&mut self.appraiser, question, time, slice) {
            self.ledger.note_estimate(place, glance);
            self.waiting.pop();
        }
        true
    }

    /// Finds the reason against the worst move that waits, if there is time.
    fn explain(&mut self, left: Duration) -> Option<(usize, Judgement)> {
        let index = self.waiting.pop()?;
        let (turn, mut judgement) = (&self.ledger.turns[index], self.told[index].clone()?);
        if REASON_STEPS * Proofs::step_time(turn.moment.position()) < left {
            let (question, elapsed) = (&turn.moment.question, self.timer.start());
            Proofs::make_plain(question, &mut judgement.best);
            judgement.reason =
                Some(Reason::against(turn, judgement.best.best(), judgement.played.line.get(1).copied()));
            // The other marks' reasons come before longer lines.
            let spare = || (left / (2 + self.waiting.len() as u32)).saturating_sub(elapsed());
            for appraisal in [&mut judgement.played, &mut judgement.best] {
                self.proofs.lengthen(question, appraisal, spare());
            }
        }
        Some((index, judgement))
    }
}

fn quick_reason(turn: &Turn, judgement: &Judgement) -> Reason {
    let (better, reply) = (judgement.best.best(), judgement.played.line.get(1).copied());
    Reason::in_the_opening(turn, better, reply)
        .or(better.map(|mv| Reason::Missed(mv, Idea::Opinion)))
        .unwrap_or(Reason::Opinion)
}
