//! Evaluations that are asked for ahead of their use, so that many games can share a batch.

use std::collections::HashMap;

use hex_core::{CellMap, Position};

use super::features::NetworkInput;
use super::forward::{NetworkOutput, Scratch};
use super::{Network, PARAMETERS, cache, input_of};
use crate::Rng;
use crate::evaluator::{Evaluation, Evaluator, SearchParameters};

/// Runs a network for self-play, here or in another program.
pub trait BatchEvaluator {
    /// One output for each input, in order.
    fn evaluate(&self, inputs: &[NetworkInput]) -> impl Future<Output = Vec<NetworkOutput>>;
}

impl BatchEvaluator for Network {
    async fn evaluate(&self, inputs: &[NetworkInput<'_>]) -> Vec<NetworkOutput> {
        let mut scratch = Scratch::default();
        inputs.iter().map(|input| scratch.run(&self.weights, input)).collect()
    }
}

/// The evaluations of one game: by key, a position's number of stones and its output.
#[derive(Default)]
pub(crate) struct EvaluationCache(HashMap<u64, (usize, NetworkOutput)>);

impl EvaluationCache {
    /// Makes sure that these positions are in the cache.
    pub async fn fetch<'a>(
        &mut self,
        evaluator: &impl BatchEvaluator,
        positions: impl Iterator<Item = &'a Position>,
    ) {
        let keyed = positions.map(|position| (cache::key(position), position));
        let new: Vec<_> = keyed.filter(|(key, _)| !self.0.contains_key(key)).collect();
        let inputs: Vec<_> = new.iter().map(|&(key, position)| input_of(position, key)).collect();
        for ((key, position), output) in new.into_iter().zip(evaluator.evaluate(&inputs).await) {
            self.0.insert(key, (position.occupied().len(), output));
        }
    }

    /// Drops what a game that has come to `position` cannot reach again.
    pub fn forget_before(&mut self, position: &Position) {
        let played = position.occupied().len();
        self.0.retain(|_, (stones, _)| *stones >= played);
    }
}

impl Evaluator for EvaluationCache {
    fn parameters(&self) -> SearchParameters {
        // The priors are part of the policy's target, so they must be its own.
        SearchParameters { exploration: 1.5, temperature: 1.0, ..PARAMETERS }
    }

    fn evaluate(
        &mut self,
        position: &Position,
        logits: Option<&mut CellMap<f32>>,
        _: &mut Rng,
    ) -> Evaluation {
        let key = cache::key(position);
        self.0[&key].1.to_evaluation(&input_of(position, key), logits)
    }
}
