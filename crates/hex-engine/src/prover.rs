//! The exact solver, with the network to say what it should try first.

use std::time::Duration;

use hex_core::{CellMap, CellSet, Move, Position};
use hex_tactics::{Guide, Solver, Standing};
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
/// let standing = Prover::new(Network::built_in()).step(&Position::new(Size::square(5)?), 1000);
/// assert_eq!(standing.proof.map(|proof| proof.winner), Some(Color::Black));
/// # Ok::<(), hex_core::SizeError>(())
/// ```
pub struct Prover {
    solver: Solver,
    advisor: Advisor,
    timer: Timer,
}

struct Advisor(NetworkEvaluator, Rng);

impl Guide for Advisor {
    fn advise(&mut self, position: &Position, logits: &mut CellMap<f32>) -> f32 {
        self.0.estimate(position, Some(logits), &mut self.1).value
    }
}

impl Prover {
    /// A prover that stays within 256 MB.
    pub fn new(network: Network) -> Self {
        Self::within(network, 200 << 20)
    }

    pub(crate) fn within(network: Network, memory: usize) -> Self {
        let advisor = Advisor(NetworkEvaluator::new(network), Rng::seed_from_u64(0));
        Self { solver: Solver::new(memory), advisor, timer: Timer::default() }
    }

    /// Sets what its time is measured by.
    #[must_use]
    pub fn timer(self, timer: Timer) -> Self {
        Self { timer, ..self }
    }

    /// Looks at up to that many more positions. The result does not depend on the machine.
    pub fn step(&mut self, position: &Position, positions: u64) -> Standing {
        let standing = self.solver.advance(position, &mut self.advisor, positions);
        self.timer.count(standing.positions.max(1));
        standing
    }

    /// Works until there is a proof, or for about `slice`.
    pub fn work(&mut self, position: &Position, slice: Duration) -> Standing {
        let (elapsed, mut positions) = (self.timer.start(), 0);
        loop {
            // Each step starts from the root, so they grow for as long as there is time to spare.
            let left = slice.saturating_sub(elapsed()).div_duration_f32(elapsed());
            let mut standing = self.step(position, (positions as f32 * (left / 4.0).min(1.0)) as u64);
            positions += standing.positions;
            if standing.proof.is_some() || elapsed() >= slice {
                standing.positions = positions;
                return standing;
            }
        }
    }

    /// Every move that wins for the mover, unless `time` runs out first.
    pub fn winning_cells(&mut self, position: &Position, time: Duration) -> Option<CellSet> {
        let (elapsed, mover) = (self.timer.start(), position.to_move());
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
        let (mut untried, mut winning) = (after_pass.carrier, CellSet::EMPTY);
        let mut likeliest = after_pass.best;
        while let Some(cell) = likeliest.filter(|&cell| untried.contains(cell)).or(untried.iter().next()) {
            let proof = solve(Move::Place(cell))?;
            untried.remove(cell);
            likeliest = proof.best;
            match proof.winner == mover {
                true => winning.insert(cell),
                false => untried = untried & proof.carrier,
            }
        }
        Some(winning)
    }
}
