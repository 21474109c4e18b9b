//! Evaluations that are asked for ahead of their use, so that many games can share a batch.

use std::collections::HashMap;

use hex_core::{CellMap, Position};

use super::features::View;
use super::forward::{Output, Scratch};
use super::{Network, TUNING, cache, view_of};
use crate::Rng;
use crate::evaluator::{Estimate, Evaluator, Tuning};

/// Runs a network for self-play, here or in another program.
pub trait Oracle {
    /// One output for each view, in order.
    fn evaluate(&self, views: &[View]) -> impl Future<Output = Vec<Output>>;
}

impl Oracle for Network {
    async fn evaluate(&self, views: &[View<'_>]) -> Vec<Output> {
        let mut scratch = Scratch::default();
        views.iter().map(|view| scratch.run(&self.shared.0, view)).collect()
    }
}

/// What an oracle has said in one game: by key, a position's number of stones and its output.
#[derive(Default)]
pub(crate) struct Answers(HashMap<u64, (usize, Output)>);

impl Answers {
    /// Makes sure that these positions can be estimated.
    pub async fn fetch<'a>(&mut self, oracle: &impl Oracle, positions: impl Iterator<Item = &'a Position>) {
        let keyed = positions.map(|position| (cache::key(position), position));
        let new: Vec<_> = keyed.filter(|(key, _)| !self.0.contains_key(key)).collect();
        let views: Vec<_> = new.iter().map(|&(key, position)| view_of(position, key)).collect();
        for ((key, position), output) in new.into_iter().zip(oracle.evaluate(&views).await) {
            self.0.insert(key, (position.occupied().len(), output));
        }
    }

    /// Drops what a game that has come to `position` cannot reach again.
    pub fn forget_before(&mut self, position: &Position) {
        let played = position.occupied().len();
        self.0.retain(|_, (stones, _)| *stones >= played);
    }
}

impl Evaluator for Answers {
    fn tuning(&self) -> Tuning {
        // The priors are part of the policy's target, so they must be its own.
        Tuning { exploration: 1.5, temperature: 1.0, ..TUNING }
    }

    fn estimate(&mut self, position: &Position, logits: Option<&mut CellMap<f32>>, _: &mut Rng) -> Estimate {
        let key = cache::key(position);
        self.0[&key].1.estimate(&view_of(position, key), logits)
    }
}
