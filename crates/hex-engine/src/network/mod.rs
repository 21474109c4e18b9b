//! A small residual network on the hex grid, in integer arithmetic.
//!
//! Activations have 8 fractional bits and weights 11, both in 16-bit integers, which a convolution
//! rounds to 8. Every kernel gives exactly the same numbers, so a seed gives the same game on every machine.

#[cfg(feature = "training")]
pub(crate) mod batch;
mod cache;
mod calibration;
pub(crate) mod features;
pub(crate) mod forward;
mod kernel;
mod weights;

use std::sync::Arc;

use hex_core::{Cell, CellMap, Position};
use rand::SeedableRng;

use crate::Rng;
use crate::evaluator::{Evaluation, Evaluator, SearchParameters};
use cache::Cache;
use features::NetworkInput;
use forward::Scratch;
pub use kernel::Kernel;
use weights::Weights;
pub use weights::WeightsError;

const ACTIVATION_BITS: u32 = 8;
const WEIGHT_BITS: u32 = 11;

/// The policy learns from short searches, and is too sure of itself for long ones.
const PARAMETERS: SearchParameters = SearchParameters {
    exploration: 1.1,
    temperature: 1.5,
    first_play_reduction: 0.25,
    rave_equivalence: 0.0,
    expand_after: 0,
    lookahead: 1,
    caution: Some(0.5),
};

/// Weights, laid out for one kernel. Clones share them, and a cache of evaluations.
#[derive(Clone)]
pub struct Network {
    weights: Arc<Weights>,
    cache: Arc<Cache>,
    /// The calibration was fitted to the built-in weights, and says nothing of others.
    is_built_in: bool,
}

impl Network {
    /// The weights that ship with the engine, on this machine's fastest kernel.
    pub fn built_in() -> Self {
        Self::built_in_on(Kernel::fastest())
    }

    /// The weights that ship with the engine, on a kernel of one's choice.
    pub fn built_in_on(kernel: Kernel) -> Self {
        let network = Self::from_bytes(include_bytes!("../../weights.hexnet"), kernel);
        Self { is_built_in: true, ..network.expect("the built-in weights are whole") }
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8], kernel: Kernel) -> Result<Self, WeightsError> {
        let weights = Arc::new(Weights::read(bytes, kernel)?);
        Ok(Self { weights, cache: Arc::new(Cache::new()), is_built_in: false })
    }

    /// The chance to show for what a search has estimated.
    pub(crate) fn calibrated(&self, chance: f32, position: &Position) -> f32 {
        if self.is_built_in { calibration::calibrated(chance, position) } else { chance }
    }

    /// Runs the network on each position, without the cache, and returns the movers' chances.
    pub fn win_chances(&self, positions: &[Position]) -> Vec<f32> {
        let mut scratch = Scratch::default();
        let run = |position| scratch.run(&self.weights, &NetworkInput::new(position, false)).value();
        positions.iter().map(run).map(|value| (value + 1.0) / 2.0).collect()
    }

    /// The network's first sight of an unfinished position: how likely it is to play each empty cell.
    pub fn move_chances(&self, position: &Position) -> Vec<(Cell, f32)> {
        let mut logits = CellMap::filled(0.0);
        NetworkEvaluator::new(self.clone()).evaluate(position, Some(&mut logits), &mut Rng::seed_from_u64(0));
        let cells = position.empty_cells();
        let top = cells.iter().map(|cell| logits[cell]).fold(f32::MIN, f32::max);
        let weight = |cell: Cell| libm::expf(logits[cell] - top);
        let total: f32 = cells.iter().map(weight).sum();
        cells.iter().map(|cell| (cell, weight(cell) / total)).collect()
    }
}

pub(crate) struct NetworkEvaluator {
    network: Network,
    scratch: Scratch,
}

impl NetworkEvaluator {
    pub fn new(network: Network) -> Self {
        Self { network, scratch: Scratch::default() }
    }
}

impl Evaluator for NetworkEvaluator {
    fn parameters(&self) -> SearchParameters {
        PARAMETERS
    }

    fn evaluate(
        &mut self,
        position: &Position,
        logits: Option<&mut CellMap<f32>>,
        _: &mut Rng,
    ) -> Evaluation {
        let Network { weights, cache, .. } = &self.network;
        let key = cache::key(position);
        let input = input_of(position, key);
        cache.get_or_insert(key, || self.scratch.run(weights, &input)).to_evaluation(&input, logits)
    }
}

/// Half of the positions are turned by 180°, which averages out the network's asymmetry.
fn input_of(position: &Position, key: u64) -> NetworkInput<'_> {
    NetworkInput::new(position, key >> 63 == 1)
}
