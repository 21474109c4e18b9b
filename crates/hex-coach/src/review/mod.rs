//! Judges a game's moves within a time. Most of it goes on proving backwards from the end, where each
//! proof shortens the next.

mod analysis;
mod estimate;
mod grading;
mod lines;
mod outside;
mod playout;
mod proofs;
mod reasons;
mod repeats;
#[cfg(test)]
mod tests;
mod turning_point;

use std::time::Duration;

use analysis::GameAnalysis;
pub use estimate::Estimate;
use hex_engine::Timer;
pub use outside::OutsideEstimates;
use playout::Playout;
use proofs::{Claim, ProofSearch};
use reasons::{Mark, Reasons};
pub use turning_point::{lost_by, turning_point};

use crate::appraisal::Appraiser;
use crate::jobs::EngineFactory;
use crate::{Judgement, Turn};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The proofs that come quickly, which leave fewer positions to estimate.
    FirstProofs,
    Estimates,
    Proofs,
    /// A longer search before and after each marked move, so that noise blames nobody.
    SecondLook,
    /// Where both players seem to miss the same thing, it is played out.
    Playouts,
    /// The marks' reasons, whose time then comes out of the last proofs'.
    FirstReasons,
    /// The solver tries the turning point, and whichever takes its place. It proves on with the rest.
    LastProofs,
    /// The reasons of the marks that have changed since.
    LastReasons,
    /// The moves of "Show why" and "Better".
    Lines,
}

/// Each phase, with the share of the time by which it ends.
const PLAN: [(Phase, f32); 9] = [
    (Phase::FirstProofs, 0.1),
    (Phase::Estimates, ESTIMATES_END),
    (Phase::Proofs, 0.58),
    (Phase::SecondLook, 0.66),
    (Phase::Playouts, 0.74),
    (Phase::FirstReasons, 0.95),
    (Phase::LastProofs, 0.95),
    (Phase::LastReasons, 1.0),
    (Phase::Lines, 1.0),
];
const ESTIMATES_END: f32 = 0.32;
/// Where the time is too short for a search of every position, the estimates may go on until here.
const LAST_ESTIMATE: f32 = 0.9;
/// The share of the time for each of the solver's tries at a turning point that is far from any proof.
const BRIEF_TRY: f32 = 0.01;
/// A stretch of repeated misses gets this many playouts at most, since more would be too short.
const MOST_PLAYOUTS: usize = 3;

pub(crate) struct Reviewer {
    analysis: GameAnalysis,
    appraiser: Appraiser,
    proofs: ProofSearch,
    /// Of the position that is next in `waiting`.
    playout: Option<Playout>,
    reasons: Reasons,
    /// The judgements as they stood when the latest phase of reasons began.
    verdicts: Vec<Option<Judgement>>,
    /// An index into `PLAN`.
    phase: usize,
    /// What this phase has yet to do, taken from the end. They are indices of positions, or of marked
    /// moves for the reasons and the lines.
    waiting: Vec<usize>,
    /// The judgements as they were last reported.
    reported: Vec<Option<Judgement>>,
    timer: Timer,
    time: Duration,
    spent: Duration,
}

impl Reviewer {
    pub fn new(turns: Vec<Turn>, time: Duration, factory: &mut EngineFactory) -> Self {
        Self {
            reported: vec![None; turns.len()],
            analysis: GameAnalysis::new(turns),
            appraiser: Appraiser::new(factory.engine()),
            proofs: ProofSearch::new(factory.prover(), factory.timer.clone()),
            playout: None,
            reasons: Reasons::new(factory.threads),
            verdicts: vec![],
            phase: 0,
            waiting: vec![],
            timer: factory.timer.clone(),
            time,
            spent: Duration::ZERO,
        }
    }

    /// With another program's estimates. The built-in search then has no say, and its time goes on proofs.
    pub fn judged_by(
        judge: String,
        turns: Vec<Turn>,
        estimates: &[Estimate],
        time: Duration,
        factory: &mut EngineFactory,
    ) -> Self {
        let analysis = GameAnalysis::judged_by(judge, turns.clone(), estimates);
        Self { analysis, ..Self::new(turns, time, factory) }
    }

    pub const fn is_done(&self) -> bool {
        self.phase == PLAN.len()
    }

    /// Works for a slice, and returns the judgements that have changed. Marks come only at the end.
    pub fn work(&mut self, slice: Duration) -> Vec<(usize, Judgement)> {
        let elapsed = self.timer.start();
        let before = self.spent;
        let mut changed = vec![];
        while let Some(&(phase, end)) = PLAN.get(self.phase) {
            let left = self.time.mul_f32(end).saturating_sub(self.spent);
            let slice_left = slice.saturating_sub(elapsed());
            let goes_on = match phase {
                Phase::FirstProofs | Phase::Proofs => {
                    self.proofs.advance(&mut self.analysis, left, slice_left)
                }
                Phase::Estimates => {
                    self.spent < self.time.mul_f32(LAST_ESTIMATE) && self.estimate(left, slice_left)
                }
                Phase::SecondLook => !left.is_zero() && self.estimate(left, slice_left),
                Phase::Playouts => self.play_out(left, slice_left),
                Phase::LastProofs => self.prove_last(left, slice_left),
                Phase::FirstReasons | Phase::LastReasons => self.find_reasons(),
                Phase::Lines => self.add_lines(left, &mut changed),
            };
            if !goes_on {
                self.begin_next_phase(&mut changed);
            }
            self.spent = before + elapsed();
            if elapsed() >= slice {
                break;
            }
        }
        if self.phase + 1 < PLAN.len() {
            self.report(self.analysis.unmarked_judgements(), &mut changed);
        }
        self.spent = before + elapsed();
        changed
    }

    /// Takes in a helper's estimate, unless the review has made or begun its own.
    pub fn accept(&mut self, estimate: &Estimate) {
        let is_wanted = |&place: &usize| {
            let analysed = &self.analysis.positions[place];
            analysed.question == estimate.question
                && analysed.estimate.is_none()
                && self.waiting.last() != Some(&place)
        };
        let is_in_time = matches!(PLAN.get(self.phase), Some((Phase::FirstProofs | Phase::Estimates, _)));
        if is_in_time && let Some(place) = (0..self.analysis.positions.len()).find(is_wanted) {
            self.analysis.note_estimate(place, estimate.clone());
            self.waiting.retain(|&other| other != place);
        }
    }

    fn report(&mut self, judgements: Vec<Option<Judgement>>, changed: &mut Vec<(usize, Judgement)>) {
        let new = judgements.iter().zip(&self.reported).enumerate().filter(|(_, (new, old))| new != old);
        changed.extend(new.filter_map(|(index, (new, _))| Some((index, new.clone()?))));
        self.reported = judgements;
    }

    fn begin_next_phase(&mut self, changed: &mut Vec<(usize, Judgement)>) {
        self.phase += 1;
        self.appraiser.stop();
        self.waiting = match PLAN.get(self.phase) {
            Some((Phase::Estimates | Phase::SecondLook | Phase::Playouts, _))
                if self.analysis.judge.is_some() =>
            {
                vec![]
            }
            Some((Phase::Estimates, _)) => {
                let places = self.analysis.in_need_of_estimates(|_| true).into_iter();
                places.filter(|&place| self.analysis.positions[place].estimate.is_none()).collect()
            }
            Some((Phase::SecondLook, _)) => {
                let judgements = self.analysis.verdicts();
                self.analysis.in_need_of_estimates(|index| {
                    judgements[index].as_ref().is_some_and(|it| it.grade.is_some() || it.is_lost_by_here())
                })
            }
            Some((Phase::Playouts, _)) => self.in_need_of_playouts(),
            Some((Phase::FirstReasons | Phase::LastReasons, _)) => {
                self.settle_verdicts();
                self.marked_moves()
            }
            Some((Phase::Lines, _)) => {
                for (index, judgement) in self.verdicts.iter_mut().enumerate() {
                    if let Some(judgement) = judgement
                        && judgement.grade.is_some()
                    {
                        judgement.reason = self.reasons.of(Mark::new(index, judgement));
                    }
                }
                self.report(self.verdicts.clone(), changed);
                self.marked_moves()
            }
            _ => vec![],
        };
    }

    /// Works on the next position that waits, and says whether there was one.
    fn estimate(&mut self, left: Duration, slice: Duration) -> bool {
        let Some(&place) = self.waiting.last() else { return false };
        let question = *self.analysis.question(place);
        let time = left / self.waiting.len() as u32;
        if let Some(estimate) = Estimate::take(&mut self.appraiser, question, time, slice) {
            self.analysis.note_estimate(place, estimate);
            self.waiting.pop();
        }
        true
    }

    /// In each stretch of repeated misses, the position of the mark that counts and those nearest to it.
    fn in_need_of_playouts(&self) -> Vec<usize> {
        let judgements = self.analysis.judgements(true);
        let mut places = vec![];
        for mut marks in repeats::stretches(&judgements) {
            let Some(counted) = repeats::counted_mark(&judgements, &marks) else { continue };
            marks.sort_by_key(|index| index.abs_diff(counted));
            places.extend(marks.iter().take(MOST_PLAYOUTS).map(|&index| self.analysis.place_before(index)));
        }
        places
    }

    /// Plays on from the next position that waits, and says whether there was one.
    fn play_out(&mut self, left: Duration, slice: Duration) -> bool {
        let Some(&place) = self.waiting.last() else { return false };
        // The last playout needs all of the time that is left, and a little more.
        if left.is_zero() && self.playout.is_none() {
            return false;
        }
        let time = left / self.waiting.len() as u32;
        let playout = self.playout.get_or_insert_with(|| Playout::new(*self.analysis.question(place), time));
        if let Some(chance) = playout.work(&mut self.appraiser, slice) {
            self.analysis.note_playout(place, chance);
            self.playout = None;
            self.waiting.pop();
        }
        true
    }

    /// Gives the solver a turn, and says whether it had anything to do in the time that is left.
    fn prove_last(&mut self, left: Duration, slice: Duration) -> bool {
        let brief = self.time.mul_f32(BRIEF_TRY);
        if let Some(claim) = self.unproven_turning_point()
            && self.proofs.try_mark(&mut self.analysis, claim, brief, left, slice)
        {
            return true;
        }
        // A new proof may change the turning point, which then needs time for its own tries.
        self.proofs.advance(&mut self.analysis, left.saturating_sub(2 * brief), slice)
    }

    fn unproven_turning_point(&self) -> Option<Claim> {
        let judgements = self.analysis.verdicts();
        let index = turning_point(&judgements)?;
        let judgement = judgements[index].as_ref()?;
        // The solver knows nothing of the swap.
        if judgement.best.verdict.is_some() || self.analysis.turns[index].moment.question.swap_pending() {
            return None;
        }
        Some(Claim { place: self.analysis.place_before(index), better: judgement.better()? })
    }

    fn settle_verdicts(&mut self) {
        self.verdicts = self.analysis.verdicts();
        for (turn, judgement) in self.analysis.turns.iter().zip(&mut self.verdicts) {
            if let Some(judgement) = judgement
                && judgement.grade.is_some()
            {
                ProofSearch::prefer_simplest_win(&turn.moment.question, &mut judgement.best);
            }
        }
    }

    /// Their places, the worst last.
    fn marked_moves(&self) -> Vec<usize> {
        let grade = |index: usize| self.verdicts[index].as_ref()?.grade;
        let mut marked: Vec<_> = (0..self.verdicts.len()).filter(|&index| grade(index).is_some()).collect();
        marked.sort_by_key(|&index| grade(index));
        marked
    }

    /// Says whether any was missing. No reason depends on the time that is left, so that a short look in
    /// play gives the same one as a review.
    fn find_reasons(&mut self) -> bool {
        let mark = |&index: &usize| Some(Mark::new(index, self.verdicts[index].as_ref()?));
        let marks: Vec<_> = self.waiting.iter().filter_map(mark).collect();
        self.reasons.find_next(&self.analysis.turns, &marks)
    }

    /// Plays out the lines of the worst move that waits, and says whether there was one.
    fn add_lines(&mut self, left: Duration, changed: &mut Vec<(usize, Judgement)>) -> bool {
        let Some(index) = self.waiting.pop() else { return false };
        let Some(mut judgement) = self.verdicts[index].clone() else { return false };
        let question = &self.analysis.turns[index].moment.question;
        let elapsed = self.timer.start();
        // Few marks have proven lines, so the worst may take more than an even share.
        let time = if self.waiting.is_empty() { left } else { left / 2 };
        for appraisal in [&mut judgement.played, &mut judgement.best] {
            self.proofs.play_out(question, appraisal, time.saturating_sub(elapsed()));
        }
        changed.push((index, judgement));
        true
    }
}
