//! A review's work with the solver, whose one table serves all of the game's positions.

use std::collections::HashMap;
use std::time::Duration;

use hex_core::{Cell, Move, Position};
use hex_engine::{Prover, Question, Timer, Verdict};
use hex_tactics::{Proof, winning_cells};

use super::analysis::{GameAnalysis, PositionAnalysis, SAME_FIGHT};
use super::lines::{natural_defence, plainest_win};
use crate::Appraisal;

/// With this few empty cells a proof is worth a try, whatever the search thinks.
const WITHIN_REACH: usize = 72;
/// And with more, if the search is this far from even.
const PROMISING: f32 = 0.25;
/// Each open position gets this many times less time than the next later one.
const TIME_RATIO: f32 = 6.0;
const SHORTEST_TURN: Duration = Duration::from_millis(10);
/// A move with the five that "Show why" plays after it.
const LONGEST_LINE: usize = 6;

/// What a mark says: the position at this place was not lost, thanks to this move.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub place: usize,
    pub better: Move,
}

/// A position for the solver: the game's at this place, or the one after a move that was not played there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Target {
    place: usize,
    instead: Option<Move>,
}

impl Target {
    const fn in_game(place: usize) -> Self {
        Self { place, instead: None }
    }
}

pub(super) struct ProofSearch {
    prover: Prover,
    timer: Timer,
    spent: HashMap<Target, Duration>,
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

    fn spent_on(&self, target: Target) -> Duration {
        self.spent.get(&target).copied().unwrap_or_default()
    }

    /// Gives one of the game's positions a turn, and says whether there was one that could have it within
    /// `left`.
    pub fn advance(&mut self, analysis: &mut GameAnalysis, left: Duration, slice: Duration) -> bool {
        let Some(place) = self.next_place(&analysis.positions) else { return false };
        self.take_turn(analysis, Target::in_game(place), left, slice)
    }

    /// The same for the position before a marked move or for the better one, whichever has had less time.
    /// Far from any proof, each gets no more than `brief`.
    pub fn try_mark(
        &mut self,
        analysis: &mut GameAnalysis,
        Claim { place, better }: Claim,
        brief: Duration,
        left: Duration,
        slice: Duration,
    ) -> bool {
        let is_near = analysis.positions[place..].iter().take(SAME_FIGHT + 1).any(|it| it.proof.is_some());
        let targets = [Target { place, instead: Some(better) }, Target::in_game(place)];
        let due = targets.into_iter().filter(|&target| is_near || self.spent_on(target) <= brief);
        let Some(target) = due.min_by_key(|&target| self.spent_on(target)) else { return false };
        self.take_turn(analysis, target, left, slice)
    }

    fn take_turn(
        &mut self,
        analysis: &mut GameAnalysis,
        target: Target,
        left: Duration,
        slice: Duration,
    ) -> bool {
        let Target { place, instead } = target;
        let question = *analysis.question(place);
        let Ok(question) = instead.map_or(Ok(question), |mv| question.after(mv)) else { return false };
        let position = question.position();
        let Some(available) = left.checked_sub(self.overrun.max(Self::step_time(position))) else {
            return false;
        };
        if self.spent.is_empty() {
            // The solver keeps its table only for what can follow from the first position that it sees.
            let first = Position::new(position.size());
            if 4 * Self::step_time(&first) < available {
                self.prover.step(&first, 1);
            }
        }
        let spent = self.spent.entry(target).or_default();
        let turn = (*spent / 4).max(SHORTEST_TURN).min(slice).min(available);
        let elapsed = self.timer.start();
        let proof = self.prover.work(position, turn).proof;
        *spent += elapsed();
        self.overrun = self.overrun.max(elapsed().saturating_sub(turn));
        let Some(proof) = proof else { return true };
        let mover_wins = proof.winner == position.to_move();
        match instead {
            Some(mv) if mover_wins => analysis.positions[place].refuted.push(mv),
            Some(mv) => analysis.note_proof(place, Appraisal::proven(true, vec![mv])),
            None => {
                let line = proven_move(position, proof, analysis.last_stone(place));
                analysis.note_proof(place, Appraisal::proven(mover_wins, line.into_iter().collect()));
            }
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
                // Another program may not see a result that our solver would.
                || analysed.has_outside_estimate && place + 1 == positions.len()
                || analysed.question.position().empty_cells().len() <= WITHIN_REACH;
            analysed.proof.is_none() && !analysed.question.swap_pending() && is_promising
        };
        let cost = |&(place, rank): &(usize, i32)| {
            (self.spent_on(Target::in_game(place)) + SHORTEST_TURN).as_secs_f32() * TIME_RATIO.powi(rank)
        };
        let ranked = (0..positions.len()).rev().filter(is_open).zip(0..8);
        ranked.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|(place, _)| place)
    }

    /// Of a position's winning moves, puts the one first that leaves least to do.
    pub fn prefer_simplest_win(question: &Question, best: &mut Appraisal) {
        if best.verdict == Some(Verdict::Win)
            && !question.swap_pending()
            && let Some(mv) = plainest_win(question.position()).map(Move::Place)
            && Some(mv) != best.best()
        {
            best.line = vec![mv];
        }
    }

    /// Plays a proven line on from the winner's first move, for as long as each move is quickly proven too.
    pub fn play_out(&mut self, question: &Question, appraisal: &mut Appraisal, time: Duration) {
        let Some(verdict) = appraisal.verdict else { return };
        // The game's own moves and the search's prove the result, but need not show it.
        appraisal.line.truncate(if verdict == Verdict::Win { 1 } else { 2 });
        let elapsed = self.timer.start();
        while appraisal.line.len() < LONGEST_LINE
            && let Ok(end) = appraisal.line.iter().try_fold(*question, |question, &mv| question.after(mv))
            && let position = end.position()
            && elapsed() + Self::step_time(position) + SHORTEST_TURN < time
            && position.winner().is_none()
            && !end.swap_pending()
            && let Some(proof) = self.prover.work(position, SHORTEST_TURN).proof
        {
            let plainest = if proof.winner == position.to_move() { plainest_win(position) } else { None };
            let last = appraisal.line.last().and_then(|mv| mv.cell());
            let Some(mv) = plainest.map(Move::Place).or_else(|| proven_move(position, proof, last)) else {
                return;
            };
            appraisal.line.push(mv);
        }
    }
}

/// A winning move, or the loser's answer to the stone on `last`.
fn proven_move(position: &Position, proof: Proof, last: Option<Cell>) -> Option<Move> {
    let cell = if proof.winner == position.to_move() {
        winning_cells(position, proof.winner).iter().next().or(proof.best)
    } else {
        natural_defence(position, proof.carrier, last)
    };
    cell.map(Move::Place)
}
