//! The exact solver, with the network to say what it should try first.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_core::{Cell, CellMap, CellSet, Color, Move, Position};
use hex_tactics::{Heuristic, LocalProof, LocalSolver, Proof, Solver, SolverStatus};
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
    /// The memory for a solver's table and patterns that keeps a process within 256 MB.
    pub const MEMORY: usize = 200 << 20;

    /// A prover that stays within 256 MB.
    pub fn new(network: Network) -> Self {
        Self::within(network, Self::MEMORY)
    }

    pub(crate) fn within(network: Network, memory: usize) -> Self {
        let heuristics = vec![NetworkHeuristic::new(&network)];
        Self { solver: Solver::new(memory), network, heuristics, timer: Timer::default() }
    }

    /// Sets the number of threads that [`Prover::work`] and [`Prover::work_on`] use.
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
        self.step_on(1, position, None, positions)
    }

    /// Like [`Prover::step`], but on every thread, and with a `first` move it tries no other.
    pub(crate) fn step_together(
        &mut self,
        position: &Position,
        first: Option<Cell>,
        positions: u64,
    ) -> SolverStatus {
        self.step_on(self.heuristics.len(), position, first, positions)
    }

    fn step_on(
        &mut self,
        threads: usize,
        position: &Position,
        first: Option<Cell>,
        positions: u64,
    ) -> SolverStatus {
        let status = self.solver.advance_after(position, first, &mut self.heuristics[..threads], positions);
        self.timer.count(status.positions.max(1));
        status
    }

    /// Works until there is a proof, or for about `slice`.
    pub fn work(&mut self, position: &Position, slice: Duration) -> SolverStatus {
        let elapsed = self.timer.start();
        let mut positions = 0;
        loop {
            let size = step_size(positions, elapsed(), slice);
            let threads = self.heuristics.len().min(size as usize);
            let mut status = self.step_on(threads, position, None, size);
            positions += status.positions;
            if status.proof.is_some() || elapsed() >= slice {
                status.positions = positions;
                return status;
            }
        }
    }

    /// The same for a local question, whose `solver` keeps what has been learned.
    pub fn work_on(&mut self, solver: &mut LocalSolver, slice: Duration) -> Option<LocalProof> {
        self.work_locally(solver, slice, |solver, heuristics, step| solver.advance_guided(heuristics, step))
    }

    /// The same for the half of the question in which `mover` begins.
    pub fn work_on_half(&mut self, solver: &mut LocalSolver, mover: Color, slice: Duration) -> Option<Proof> {
        self.work_locally(solver, slice, |solver, heuristics, step| {
            solver.advance_guided_with(mover, heuristics, step)
        })
    }

    fn work_locally<T>(
        &mut self,
        solver: &mut LocalSolver,
        slice: Duration,
        advance: impl Fn(&mut LocalSolver, &mut [NetworkHeuristic], u64) -> Option<T>,
    ) -> Option<T> {
        let elapsed = self.timer.start();
        let at_first = solver.positions();
        loop {
            let before = solver.positions();
            let proof = advance(solver, &mut self.heuristics, step_size(before - at_first, elapsed(), slice));
            self.timer.count((solver.positions() - before).max(1));
            if proof.is_some() || elapsed() >= slice {
                return proof;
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

/// Each step starts from the root, so they grow for as long as there is time to spare.
fn step_size(done: u64, elapsed: Duration, slice: Duration) -> u64 {
    let left = slice.saturating_sub(elapsed).div_duration_f32(elapsed);
    ((done as f32 * (left / 4.0).min(1.0)) as u64).max(1)
}
