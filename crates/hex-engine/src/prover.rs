//! The exact solver, with the network to say what it should try first.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_core::{CellMap, CellSet, Move, Position};
use hex_tactics::{Heuristic, Solver, SolverStatus};
use rand::SeedableRng;

use crate::evaluator::Evaluator;
use crate::network::NetworkEvaluator;
use crate::{Network, Rng, Timer};

/// Proves who wins a position, without the swap. It works in slices, and keeps what it has learned
/// for the same position and for those that follow from it.
///
/// ```
/// use hex_core::{Color, Position, Size};
/// use hex_engine::{Network, Prover};
///
/// let status = Prover::new(Network::built_in()).step(&Position::new(Size::square(5)?), 1000);
/// assert_eq!(status.proof.map(|proof| proof.winner), Some(Color::Black));
/// # Ok::<(), hex_core::SizeError>(())
/// ```
pub struct Prover {
    solver: Solver,
    network: Network,
    /// One for each thread.
    heuristics: Vec<NetworkHeuristic>,
    timer: Timer,
}

struct NetworkHeuristic {
    evaluator: NetworkEvaluator,
    rng: Rng,
}

impl NetworkHeuristic {
    fn new(network: &Network) -> Self {
        Self { evaluator: NetworkEvaluator::new(network.clone()), rng: Rng::seed_from_u64(0) }
    }
}

impl Heuristic for NetworkHeuristic {
    fn evaluate(&mut self, position: &Position, logits: &mut CellMap<f32>) -> f32 {
        self.evaluator.evaluate(position, Some(logits), &mut self.rng).value
    }
}

impl Prover {
    /// A prover that stays within 256 MB.
    pub fn new(network: Network) -> Self {
        Self::within(network, 200 << 20)
    }

    pub(crate) fn within(network: Network, memory: usize) -> Self {
        let heuristics = vec![NetworkHeuristic::new(&network)];
        Self { solver: Solver::new(memory), network, heuristics, timer: Timer::default() }
    }

    /// Sets the number of threads that [`Prover::work`] uses.
    #[must_use]
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.heuristics.resize_with(threads.get(), || NetworkHeuristic::new(&self.network));
        self
    }

    /// Sets what its time is measured by.
    #[must_use]
    pub fn timer(self, timer: Timer) -> Self {
        Self { timer, ..self }
    }

    /// Looks at up to that many more positions, on one thread. The result does not depend on the machine.
    pub fn step(&mut self, position: &Position, positions: u64) -> SolverStatus {
        self.step_on(1, position, positions)
    }

    fn step_on(&mut self, threads: usize, position: &Position, positions: u64) -> SolverStatus {
        let status = self.solver.advance(position, &mut self.heuristics[..threads], positions);
        self.timer.count(status.positions.max(1));
        status
    }

    /// Works until there is a proof, or for about `slice`.
    pub fn work(&mut self, position: &Position, slice: Duration) -> SolverStatus {
        let elapsed = self.timer.start();
        let mut positions = 0;
        loop {
            // Each step starts from the root, so they grow for as long as there is time to spare.
            let left = slice.saturating_sub(elapsed()).div_duration_f32(elapsed());
            let size = (positions as f32 * (left / 4.0).min(1.0)) as u64;
            let threads = self.heuristics.len().min(size.max(1) as usize);
            let mut status = self.step_on(threads, position, size);
            positions += status.positions;
            if status.proof.is_some() || elapsed() >= slice {
                status.positions = positions;
                return status;
            }
        }
    }

    /// Every move that wins for the mover, unless `time` runs out first.
    pub fn winning_cells(&mut self, position: &Position, time: Duration) -> Option<CellSet> {
        let elapsed = self.timer.start();
        let mover = position.to_move();
        let mut solve = |mv| {
            let mut next = *position;
            next.play(mover, mv).ok()?;
            self.work(&next, time.saturating_sub(elapsed())).proof
        };
        // A stone never hurts: if a pass wins, every move does.
        let after_pass = solve(Move::Pass)?;
        if after_pass.winner == mover {
            return Some(position.empty_cells());
        }
        let mut untried = after_pass.carrier;
        let mut winning = CellSet::EMPTY;
        let mut likeliest = after_pass.best;
        while let Some(cell) = likeliest.filter(|&cell| untried.contains(cell)).or(untried.iter().next()) {
            let proof = solve(Move::Place(cell))?;
            untried.remove(cell);
            likeliest = proof.best;
            if proof.winner == mover {
                winning.insert(cell);
            } else {
                untried = untried & proof.carrier;
            }
        }
        Some(winning)
    }
}
