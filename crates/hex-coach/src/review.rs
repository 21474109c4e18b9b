//! Judges a game's moves within a time. It goes backwards, so that each proof shortens the next,
//! and then spends what is left on the marked moves and on further proofs.

use std::time::Duration;

use hex_engine::{Question, Timer, Verdict};

use crate::appraisal::{Appraiser, Effort};
use crate::{Appraisal, Judgement, Turn};

/// The share of the time for the first look.
const FIRST_LOOK: f32 = 0.5;
/// With more empty cells than this, a proof is unlikely unless a search stumbles on it.
const PROVABLE: usize = 64;

pub(crate) struct Review {
    turns: Vec<Turn>,
    /// Each turn's places in `positions`: before the move, and after it.
    ends: Vec<[usize; 2]>,
    positions: Vec<(Question, Option<Appraisal>)>,
    judgements: Vec<Option<Judgement>>,
    /// The positions to look at, the next one last.
    waiting: Vec<usize>,
    is_first_look: bool,
    time: Duration,
    spent: Duration,
    timer: Timer,
}

impl Review {
    pub fn new(turns: Vec<Turn>, time: Duration, timer: Timer) -> Self {
        let mut positions: Vec<(Question, Option<Appraisal>)> = vec![];
        let mut place_of = |question| {
            if positions.last().is_none_or(|(last, _)| *last != question) {
                positions.push((question, None));
            }
            positions.len() - 1
        };
        let ends = turns.iter().map(|Turn { moment: crate::Moment { question, .. }, mv }| {
            [*question, question.after(*mv).unwrap_or(*question)].map(&mut place_of)
        });
        let (ends, judgements) = (ends.collect(), vec![None; turns.len()]);
        let waiting = (0..positions.len()).collect();
        Self {
            turns,
            ends,
            positions,
            judgements,
            waiting,
            is_first_look: true,
            time,
            spent: Duration::ZERO,
            timer,
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && !self.is_first_look
    }

    /// Works for a slice, and returns the judgements that have changed.
    pub fn work(&mut self, appraiser: &mut Appraiser, slice: Duration) -> Vec<(usize, Judgement)> {
        let elapsed = self.timer.start();
        let changed =
            self.waiting.last().copied().map_or(vec![], |place| self.look_at(place, appraiser, slice));
        self.spent += elapsed();
        if self.waiting.is_empty() && std::mem::take(&mut self.is_first_look) {
            self.waiting = self.second_look();
        }
        changed
    }

    fn look_at(
        &mut self,
        place: usize,
        appraiser: &mut Appraiser,
        slice: Duration,
    ) -> Vec<(usize, Judgement)> {
        let (question, earlier) = &self.positions[place];
        let count = self.waiting.len() as u32;
        let is_provable = question.position().empty_cells().len() <= PROVABLE && !question.swap_pending();
        let left =
            self.time.mul_f32(if self.is_first_look { FIRST_LOOK } else { 0.97 }).saturating_sub(self.spent);
        let effort = match self.is_first_look {
            true => Effort::Estimate(left / count),
            // Most proofs come quickly, so each may take more than its share.
            false if is_provable => Effort::Prove(left / count.min(4)),
            false => Effort::Estimate(left / count),
        };
        let was_proven = earlier.as_ref().is_some_and(|earlier| earlier.verdict.is_some());
        let found = match self.inherited_win(place) {
            _ if was_proven => None,
            Some(win) => Some(win),
            None => match appraiser.work(question, effort, slice) {
                Some(found) => {
                    Some(found).filter(|it| it.verdict.is_some() || matches!(effort, Effort::Estimate(_)))
                }
                None => return vec![],
            },
        };
        self.waiting.pop();
        if found.is_none() {
            return vec![];
        }
        self.positions[place].1 = found;
        let touched: Vec<_> =
            (0..self.turns.len()).filter(|&index| self.ends[index].contains(&place)).collect();
        touched.into_iter().filter_map(|index| Some((index, self.judge(index, appraiser)?))).collect()
    }

    /// A move that led to a proven loss for the opponent is a proven win.
    fn inherited_win(&self, place: usize) -> Option<Appraisal> {
        let index = self.ends.iter().position(|[before, _]| *before == place)?;
        let after = self.positions[self.ends[index][1]].1.as_ref()?;
        let is_stone = self.turns[index].mv.cell().is_some();
        (is_stone && after.verdict == Some(Verdict::Loss))
            .then(|| after.one_move_earlier(self.turns[index].mv))
    }

    fn judge(&mut self, index: usize, appraiser: &mut Appraiser) -> Option<Judgement> {
        let [before, after] = self.ends[index].map(|place| self.positions[place].1.as_ref());
        let mut judgement = Judgement::new(&self.turns[index], before?, after?);
        if judgement.grade.is_some() {
            let question = &self.turns[index].moment.question;
            [&mut judgement.best, &mut judgement.played]
                .into_iter()
                .for_each(|it| appraiser.lengthen(question, it));
        }
        self.judgements[index] = Some(judgement);
        self.judgements[index].clone()
    }

    fn second_look(&self) -> Vec<usize> {
        let is_marked = |place: &usize| {
            let mut turns = self.ends.iter().zip(&self.judgements);
            turns.any(|(ends, it)| ends.contains(place) && it.as_ref().is_some_and(|it| it.grade.is_some()))
        };
        let is_worth_it = |place: &usize| {
            let (question, appraisal) = &self.positions[*place];
            appraisal.as_ref().is_none_or(|it| it.verdict.is_none())
                && (is_marked(place) || question.position().empty_cells().len() <= PROVABLE)
        };
        (0..self.positions.len()).filter(is_worth_it).collect()
    }
}
