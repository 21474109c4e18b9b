//! A review's work with the solver, whose one table serves all of the game's positions.

use std::collections::HashMap;
use std::time::Duration;

use hex_core::{Move, Position};
use hex_engine::{Prover, Question, Timer, Verdict};
use hex_tactics::{Connections, Proof, winning_cells};

use super::analysis::{GameAnalysis, PositionAnalysis};
use crate::Appraisal;

/// With this few empty cells a proof is worth a try, whatever the search thinks.
const WITHIN_REACH: usize = 72;
/// And with more, if the search is this far from even.
const PROMISING: f32 = 0.25;
/// Each open position gets this many times less time than the next later one.
const TIME_RATIO: f32 = 6.0;
const SHORTEST_TURN: Duration = Duration::from_millis(10);
const LONGEST_LINE: usize = 5;

pub(super) struct ProofSearch {
    prover: Prover,
    timer: Timer,
    /// The time that each position has had, by its place.
    spent: HashMap<usize, Duration>,
    /// The longest that the solver has run past a slice.
    overrun: Duration,
}

impl ProofSearch {
    pub fn new(prover: Prover, timer: Timer) -> Self {
        Self { prover, timer, spent: HashMap::new(), overrun: Duration::ZERO }
    }

    /// How long the solver may take before it can be stopped. It grows steeply with the empty cells.
    pub fn step_time(position: &Position) -> Duration {
        Duration::from_millis(12).mul_f32((position.empty_cells().len() as f32 / 150.0).powi(3))
    }

    /// Gives one position a turn, and says whether there was one that could have it within `left`.
    pub fn advance(&mut self, analysis: &mut GameAnalysis, left: Duration, slice: Duration) -> bool {
        let Some(place) = self.next_place(&analysis.positions) else { return false };
        let position = *analysis.question(place).position();
        let Some(available) = left.checked_sub(self.overrun.max(Self::step_time(&position))) else {
            return false;
        };
        if self.spent.is_empty() {
            // The solver keeps its table only for what can follow from the first position that it sees.
            let first = Position::new(position.size());
            if 4 * Self::step_time(&first) < available {
                self.prover.step(&first, 1);
            }
        }
        let spent = self.spent.entry(place).or_default();
        let turn = (*spent / 4).max(SHORTEST_TURN).min(slice).min(available);
        let elapsed = self.timer.start();
        let proof = self.prover.work(&position, turn).proof;
        *spent += elapsed();
        self.overrun = self.overrun.max(elapsed().saturating_sub(turn));
        if let Some(proof) = proof {
            let guess = analysis.positions[place].estimate.as_ref().and_then(Appraisal::best);
            let mover_wins = proof.winner == position.to_move();
            let line = proven_move(&position, proof).or(if mover_wins { None } else { guess });
            analysis.note_proof(place, Appraisal::proven(mover_wins, line.into_iter().collect()));
        }
        true
    }

    /// Mostly the latest open position. One that is hard to prove must not hold up all the rest.
    fn next_place(&self, positions: &[PositionAnalysis]) -> Option<usize> {
        let is_open = |&place: &usize| {
            let analysed = &positions[place];
            let is_promising = positions.get(place + 1).is_some_and(|next| next.proof.is_some())
                || analysed
                    .estimate
                    .as_ref()
                    .map_or(place + 1 == positions.len(), |it| (it.chance - 0.5).abs() > PROMISING)
                || analysed.question.position().empty_cells().len() <= WITHIN_REACH;
            analysed.proof.is_none() && !analysed.question.swap_pending() && is_promising
        };
        let cost = |&(place, rank): &(usize, i32)| {
            (self.spent.get(&place).copied().unwrap_or_default() + SHORTEST_TURN).as_secs_f32()
                * TIME_RATIO.powi(rank)
        };
        let ranked = (0..positions.len()).rev().filter(is_open).zip(0..8);
        ranked.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|(place, _)| place)
    }

    /// Of a position's winning moves, puts the one first that leaves least to do.
    pub fn prefer_simplest_win(question: &Question, best: &mut Appraisal) {
        let position = question.position();
        if best.verdict == Some(Verdict::Win) && !question.swap_pending() {
            let connections = Connections::of(position, position.to_move());
            let keys =
                connections.threats().filter_map(|threat| Some((threat.carrier().len(), threat.key()?)));
            let plainest =
                winning_cells(position, position.to_move()).iter().next().or(keys.min().map(|(_, key)| key));
            if let Some(mv) = plainest.map(Move::Place).filter(|&mv| Some(mv) != best.best()) {
                best.line = vec![mv];
            }
        }
    }

    /// A proof gives only its first move. This adds the next few, while each is quickly proven too.
    pub fn lengthen(&mut self, question: &Question, appraisal: &mut Appraisal, time: Duration) {
        let elapsed = self.timer.start();
        while appraisal.verdict.is_some()
            && appraisal.line.len() < LONGEST_LINE
            && let Ok(end) = appraisal.line.iter().try_fold(*question, |question, &mv| question.after(mv))
            && let position = end.position()
            && elapsed() + Self::step_time(position) + SHORTEST_TURN < time
            && position.winner().is_none()
            && let Some(mv) =
                self.prover.work(position, SHORTEST_TURN).proof.and_then(|it| proven_move(position, it))
        {
            appraisal.line.push(mv);
        }
    }
}

/// A winning move, or for the loser an intrusion into the winner's way.
fn proven_move(position: &Position, proof: Proof) -> Option<Move> {
    let at_once = winning_cells(position, proof.winner).iter().next();
    at_once.or(proof.best).or((proof.carrier & position.empty_cells()).iter().next()).map(Move::Place)
}
