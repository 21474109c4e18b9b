//! What a review has found out about each position of its game.

use hex_core::{Cell, CellSet, Color, Move, Swap};
use hex_engine::{Question, Verdict, first_move_chance};

use super::grading::{Valuation, judge_in_doubt, judge_move};
use super::{Estimate, repeats};
use crate::{Appraisal, Judgement, Turn};

/// A search that is this far from a proof has not understood the fight.
const MISJUDGED_BY: f32 = 0.1;
/// A position within this many moves of another most likely hangs on the same fight.
pub(super) const SAME_FIGHT: usize = 6;

/// A position, as it would be if a swap that is on offer had been declined.
pub(super) struct PositionAnalysis {
    pub question: Question,
    pub swap: Option<Swap>,
    pub estimate: Option<Appraisal>,
    pub proof: Option<Appraisal>,
    /// The cells that the search found about as good as its choice.
    pub good: CellSet,
    /// The moves that would have been called better, had the solver not refuted them.
    pub refuted: Vec<Move>,
    /// Whether its estimate is another program's. What is known of our own engine's limits does not apply then.
    pub has_outside_estimate: bool,
}

impl PositionAnalysis {
    fn new(question: Question) -> Self {
        let swap = question.swap_on_offer();
        let position = *question.position();
        Self {
            question: if swap.is_some() { Question::new(position, None) } else { question },
            swap,
            estimate: None,
            proof: position.winner().map(|winner| Appraisal::proven(winner == position.to_move(), vec![])),
            good: CellSet::EMPTY,
            refuted: vec![],
            has_outside_estimate: false,
        }
    }

    fn is_misjudged(&self) -> bool {
        let both = self.estimate.as_ref().zip(self.proof.as_ref());
        both.is_some_and(|(estimate, proof)| (estimate.chance - proof.chance).abs() > MISJUDGED_BY)
    }

    pub fn valuation(&self) -> Option<Valuation> {
        let known = self.proof.as_ref().or(self.estimate.as_ref())?.clone();
        Some(Valuation { known, seen: self.estimate.as_ref().map(|it| it.chance) })
    }
}

pub(super) struct GameAnalysis {
    pub turns: Vec<Turn>,
    /// Each turn's indices into `positions`: before the move, and after it.
    ends: Vec<[usize; 2]>,
    pub positions: Vec<PositionAnalysis>,
    /// The other program that the estimates come from.
    pub judge: Option<String>,
}

impl GameAnalysis {
    pub fn new(turns: Vec<Turn>) -> Self {
        let mut questions: Vec<Question> = vec![];
        let mut place_of = |question| {
            if questions.last() != Some(&question) {
                questions.push(question);
            }
            questions.len() - 1
        };
        let ends = turns.iter().map(|Turn { moment, mv }| {
            [moment.question, moment.question.after(*mv).unwrap_or(moment.question)].map(&mut place_of)
        });
        Self {
            ends: ends.collect(),
            turns,
            positions: questions.into_iter().map(PositionAnalysis::new).collect(),
            judge: None,
        }
    }

    pub fn judged_by(judge: String, turns: Vec<Turn>, estimates: &[Estimate]) -> Self {
        let mut analysis = Self { judge: Some(judge), ..Self::new(turns) };
        for estimate in estimates {
            analysis.note_wherever_it_applies(estimate);
        }
        analysis
    }

    /// A position comes twice after two passes, and after a swap of sides.
    pub fn note_wherever_it_applies(&mut self, estimate: &Estimate) {
        for place in 0..self.positions.len() {
            if *self.question(place) == estimate.question {
                self.note_estimate(place, estimate.clone());
            }
        }
    }

    pub fn question(&self, place: usize) -> &Question {
        &self.positions[place].question
    }

    /// The place of the position in which that move was made.
    pub fn place_before(&self, index: usize) -> usize {
        self.ends[index][0]
    }

    /// The stone that led to that position.
    pub fn last_stone(&self, place: usize) -> Option<Cell> {
        let index = self.ends.iter().position(|&[_, after]| after == place)?;
        self.turns[index].mv.cell()
    }

    /// The positions around the chosen moves that proofs do not settle, in the order of the game.
    pub fn in_need_of_estimates(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_open = |ends: &[usize; 2]| ends.iter().any(|&place| self.positions[place].proof.is_none());
        let chosen = self.ends.iter().enumerate().filter(|&(index, ends)| is_chosen(index) && is_open(ends));
        let mut places: Vec<_> = chosen.flat_map(|(_, ends)| *ends).collect();
        places.dedup();
        places
    }

    pub fn note_estimate(&mut self, place: usize, Estimate { appraisal: mut estimate, good, .. }: Estimate) {
        let analysed = &mut self.positions[place];
        analysed.good = good;
        analysed.has_outside_estimate = self.judge.is_some();
        if analysed.question.swap_pending() {
            // On a solved board every opening loses, yet some are far harder to answer than others.
            estimate = Appraisal::new(0.5, None, estimate.line);
        }
        if estimate.verdict.is_some() {
            analysed.estimate = Some(estimate.clone());
            return self.note_proof(place, estimate);
        }
        // The opening map overrules the estimate: it comes from a longer search, and the computer swaps by it.
        let position = analysed.question.position();
        let first_stone = position.swappable_stone(position.to_move());
        let as_blacks =
            first_stone.map(|cell| if position.to_move() == Color::White { cell } else { cell.transposed() });
        if let Some(chance) = as_blacks.and_then(|cell| first_move_chance(position.size(), cell))
            && !analysed.has_outside_estimate
        {
            estimate = Appraisal::new(1.0 - chance, None, estimate.line);
        }
        analysed.estimate = Some(estimate);
    }

    /// A playout is noisy, so it may clear a move of blame and never adds any.
    pub fn note_playout(&mut self, place: usize, chance: f32) {
        if let Some(estimate) = &mut self.positions[place].estimate
            && estimate.verdict.is_none()
        {
            *estimate = Appraisal::new(estimate.chance.min(chance), None, estimate.line.clone());
        }
    }

    /// A move that leaves the opponent a proven loss is a proven win.
    pub fn note_proof(&mut self, place: usize, proof: Appraisal) {
        let leads_here = self
            .turns
            .iter()
            .zip(&self.ends)
            .find(|(_, [before, after])| *after == place && *before != place);
        if let Some((turn, &[before, _])) = leads_here
            && proof.verdict == Some(Verdict::Loss)
            && self.positions[place].swap.is_none()
            && !matches!(turn.mv, Move::Swap(_))
        {
            self.positions[before].proof = Some(proof.one_move_earlier(turn.mv));
        }
        self.positions[place].proof.get_or_insert(proof);
    }

    /// Whether proofs show that the estimate before this move cannot be trusted: the search's choice there is
    /// refuted, or the move is proven to lose and the search misjudged what follows.
    fn is_contradicted(&self, index: usize) -> bool {
        let moment = &self.turns[index].moment;
        let [before, after] = self.ends[index];
        let analysed = &self.positions[before];
        if analysed.proof.is_some() || moment.question.swap_pending() || moment.is_handicap {
            return false;
        }
        let choice = analysed.estimate.as_ref().and_then(Appraisal::best);
        if choice.is_some_and(|mv| analysed.refuted.contains(&mv)) {
            return true;
        }
        // The coach in play looks at one move, and is right to warn of it: it does lose.
        let is_whole_game = self.turns.len() > 1;
        let loses = self.positions[after].proof.as_ref().is_some_and(|it| it.verdict == Some(Verdict::Win));
        let mut following = self.positions[after..].iter().take(SAME_FIGHT);
        is_whole_game && loses && following.any(PositionAnalysis::is_misjudged)
    }

    /// The judgements as the review ends with them, apart from their reasons.
    pub fn verdicts(&self) -> Vec<Option<Judgement>> {
        let mut judgements = self.judgements(true);
        repeats::count_once(&mut judgements);
        judgements
    }

    /// The judgements so far, while the review goes on.
    pub fn unmarked_judgements(&self) -> Vec<Option<Judgement>> {
        let mut judgements = self.judgements(false);
        for judgement in judgements.iter_mut().flatten() {
            judgement.remove_mark();
        }
        judgements
    }

    /// With `fills_gaps`, a position that there was no time for takes its figure from the next.
    pub fn judgements(&self, fills_gaps: bool) -> Vec<Option<Judgement>> {
        let mut valuations: Vec<_> = self
            .positions
            .iter()
            .map(|analysed| Some(analysed.valuation()?.with_swap(analysed.swap)))
            .collect();
        let mut judgements = vec![None; self.turns.len()];
        for (index, &[before, after]) in self.ends.iter().enumerate().rev() {
            let blank = || Valuation { known: Appraisal::new(0.5, None, vec![]), seen: None };
            let next = match valuations[after].take() {
                Some(next) if fills_gaps || valuations[before].is_some() => next,
                None if fills_gaps => blank(),
                _ => continue,
            };
            let judge = if self.is_contradicted(index) { judge_in_doubt } else { judge_move };
            let (valuation, judgement) = judge(&self.turns[index], &self.positions[before], &next);
            valuations[before] = Some(valuation);
            judgements[index] = Some(Judgement { judge: self.judge.clone(), ..judgement });
        }
        judgements
    }
}
