//! What the engine makes of one position.

use std::time::Duration;

use hex_core::Move;
use hex_engine::{Budget, Engine, Level, Question, Verdict};
use serde::{Deserialize, Serialize};

/// A review's tree stops growing here, at 25 MB or less, so that it fits beside the solver's table.
const MOST_SIMULATIONS: u32 = 8000;

/// A position's value for the player who is to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The chance of winning, from 0 to 1. Only a proof reaches either end.
    pub chance: f32,
    /// The result, where it is proven.
    pub verdict: Option<Verdict>,
    /// The best move and what follows it; empty in a finished game.
    pub line: Vec<Move>,
}

impl Appraisal {
    pub(crate) fn new(chance: f32, verdict: Option<Verdict>, line: Vec<Move>) -> Self {
        let chance =
            if verdict.is_some() { chance } else { ((chance * 1000.0).round() / 1000.0).clamp(0.01, 0.99) };
        Self { chance, verdict, line }
    }

    pub(crate) fn proven(wins: bool, line: Vec<Move>) -> Self {
        Self::new(f32::from(wins), Some(if wins { Verdict::Win } else { Verdict::Loss }), line)
    }

    /// The best move.
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// What this says about `mv`, which led here, to the player who made it.
    pub(crate) fn one_move_earlier(&self, mv: Move) -> Self {
        let verdict = self.verdict.map(|it| if it == Verdict::Win { Verdict::Loss } else { Verdict::Win });
        Self::new(
            1.0 - self.chance,
            verdict,
            [mv].into_iter().chain(self.line.iter().copied()).take(8).collect(),
        )
    }
}

#[derive(Clone, Copy)]
pub(crate) enum SearchMode {
    Estimate(Duration),
    /// The same for a review: without the solver, so that it keeps closely to its time.
    SearchOnly(Duration),
    /// Spends the time on a proof, and is left with a rough estimate if there is none.
    Prove(Duration),
}

/// An engine that is asked the same thing, slice after slice, until it answers.
pub(crate) struct Appraiser {
    pub engine: Engine,
    is_busy: bool,
}

impl Appraiser {
    pub const fn new(engine: Engine) -> Self {
        Self { engine, is_busy: false }
    }

    /// Gives up the question in hand.
    pub const fn stop(&mut self) {
        self.is_busy = false;
    }

    pub fn work(&mut self, question: &Question, mode: SearchMode, slice: Duration) -> Option<Appraisal> {
        let position = *question.position();
        if let Some(winner) = position.winner() {
            return Some(Appraisal::proven(winner == position.to_move(), vec![]));
        }
        if !self.is_busy {
            self.is_busy = true;
            let begun = match mode {
                SearchMode::Prove(time) if !question.swap_pending() => {
                    self.engine.start_solving(position, time)
                }
                SearchMode::Estimate(time) | SearchMode::SearchOnly(time) | SearchMode::Prove(time) => {
                    let mut budget = Budget::of(Level::TOP);
                    budget.time = time;
                    budget.thorough = true;
                    if matches!(mode, SearchMode::SearchOnly(_)) {
                        budget.without_solver = true;
                        budget.simulations = Some(MOST_SIMULATIONS);
                    }
                    self.engine.start(*question, budget, 0)
                }
            };
            begun.expect("the game is not over");
        }
        self.engine.think(slice)?;
        self.is_busy = false;
        let line = self.engine.principal_variations().swap_remove(0);
        Some(Appraisal::new(line.win_chance, line.verdict, line.moves))
    }
}
