//! The solver's move in a fight over one connection.

use std::time::Duration;

use hex_core::{Cell, CellSet, Color};
use hex_engine::Prover;
use hex_tactics::{LocalQuestion, LocalSolver, Proof};
use serde::{Deserialize, Serialize};

use super::Inquiry;

/// The positions that are spent on the winner's next move, for the loser to take it away.
const ANTICIPATION: u64 = 64;

/// The move of whoever is to move in an [`Inquiry`]'s position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    /// There is none where nothing is left to try.
    pub cell: Option<Cell>,
    /// The group's owner if it connects, and the opponent if it is cut, as far as that is proven.
    pub winner: Option<Color>,
    /// The empty cells that the winner needs.
    pub carrier: CellSet,
}

/// Looks among the cells that the connection needed so far, which is quick, and then on the whole board.
pub(crate) struct CounterSearch {
    inquiry: Inquiry,
    question: LocalQuestion,
    solver: LocalSolver,
    is_confined: bool,
    /// The move that cuts within those cells, for want of a better one.
    local_cut: Option<Cell>,
}

impl CounterSearch {
    pub fn new(inquiry: Inquiry, region: Option<CellSet>) -> Self {
        let question = region.map_or(inquiry.question(), |region| inquiry.question().within(region));
        let solver = LocalSolver::new(question, Prover::MEMORY);
        Self { inquiry, question, solver, is_confined: region.is_some(), local_cut: None }
    }

    pub fn work(&mut self, prover: &mut Prover, slice: Duration) -> Option<Counter> {
        let mover = self.inquiry.position.to_move();
        let proof = prover.work_on_half(&mut self.solver, mover, slice)?;
        // A cut within a region says nothing of the ways round it.
        if self.is_confined && proof.winner != self.question.owner() {
            *self = Self { local_cut: proof.best, ..Self::new(self.inquiry, None) };
            return None;
        }
        let cell = proof.best.or_else(|| self.resistance(proof));
        Some(Counter { cell, winner: Some(proof.winner), carrier: proof.carrier })
    }

    /// Whether it is defending a connection that has been proven, so that an answer is sure to come.
    pub fn is_defending(&self) -> bool {
        self.is_confined && self.inquiry.position.to_move() == self.question.owner()
    }

    /// What to play when the time has run out.
    pub const fn unproven(&self) -> Counter {
        Counter { cell: self.local_cut, winner: None, carrier: CellSet::EMPTY }
    }

    /// A loser whose every move fails at once takes the cell that the winner would play next.
    fn resistance(&mut self, proof: Proof) -> Option<Cell> {
        let next = self.solver.advance_with(proof.winner, ANTICIPATION).and_then(|proof| proof.best);
        let nearest = proof.carrier.iter().min_by_key(|cell| cell.distance(self.inquiry.from));
        next.filter(|&cell| proof.carrier.contains(cell)).or(nearest)
    }
}
