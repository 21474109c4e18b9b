//! One game of self-play.

use hex_core::{Cell, Move, Position, Size};
use hex_engine::training::{BatchEvaluator, GumbelSearch};
use hex_engine::{Network, Verdict};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::value_targets::set_value_targets;
use crate::{Rng, opening};

/// Most games stop once the value has stayed past this for a few moves.
const RESIGN_THRESHOLD: f32 = 0.9;
const RESIGN_MOVES: usize = 3;
const SHARE_PLAYED_OUT: f64 = 0.1;
const SHARE_BRANCHED: f64 = 0.35;
const BRANCH_CANDIDATES: usize = 4;

pub struct Sample {
    pub position: Position,
    pub policy: Vec<(Cell, f32)>,
    pub value: f32,
    pub network_value: f32,
}

/// A game, and now and then others that branch off from it, mostly where the network misjudged it.
/// `solver_network` is for the solver, which cannot wait for a batch.
pub async fn play_with_branches(
    evaluator: &impl BatchEvaluator,
    solver_network: &Network,
    size: Size,
    breadth: usize,
    rng: &mut Rng,
) -> Vec<Sample> {
    let start = opening::random_opening(evaluator, size, rng).await;
    let mut samples = play(evaluator, solver_network, start, breadth, rng).await;
    let surprise = |sample: &&Sample| (sample.value - sample.network_value).abs();
    while rng.random_bool(SHARE_BRANCHED)
        && let Some(parent) = (0..BRANCH_CANDIDATES)
            .filter_map(|_| samples.choose(rng))
            .max_by(|a, b| surprise(a).total_cmp(&surprise(b)))
    {
        let start = opening::branch(evaluator, parent.position, rng).await;
        samples.extend(play(evaluator, solver_network, start, breadth, rng).await);
    }
    samples
}

async fn play(
    evaluator: &impl BatchEvaluator,
    solver_network: &Network,
    mut position: Position,
    breadth: usize,
    rng: &mut Rng,
) -> Vec<Sample> {
    let mut search = GumbelSearch::new(evaluator, rng.random());
    let may_stop = !rng.random_bool(SHARE_PLAYED_OUT);
    let mut samples: Vec<Sample> = vec![];
    let mut decided_moves = 0;
    // The result, for the player who would move after the last sample.
    let result = loop {
        let found = match search.run(position, breadth).await {
            Ok(found) => found,
            Err(verdict) => break if verdict == Verdict::Win { 1.0 } else { -1.0 },
        };
        let agrees = samples.last().is_some_and(|last| last.value * found.value < 0.0);
        decided_moves = if agrees && found.value.abs() > RESIGN_THRESHOLD { decided_moves + 1 } else { 0 };
        samples.push(Sample {
            position,
            policy: found.policy,
            value: found.value,
            network_value: found.network_value,
        });
        if may_stop && (decided_moves >= RESIGN_MOVES || found.verdict.is_some()) {
            break -found.value.signum();
        }
        position.play(position.to_move(), Move::Place(found.cell)).expect("the search plays legal moves");
    };
    set_value_targets(&mut samples, result, solver_network);
    samples
}

#[cfg(test)]
mod tests {
    use futures_executor::block_on;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn targets_are_a_distribution_over_empty_cells_and_a_value_that_ends_decided() {
        let network = Network::built_in();
        let mut rng = Rng::seed_from_u64(1);
        for _ in 0..5 {
            let samples =
                block_on(play(&network, &network, Position::new(Size::square(6).unwrap()), 8, &mut rng));
            for sample in &samples {
                assert!((sample.policy.iter().map(|(_, share)| share).sum::<f32>() - 1.0).abs() < 1e-3);
                assert!(sample.policy.iter().all(|&(cell, _)| sample.position.stone_at(cell).is_none()));
            }
            let [.., before, last] = &samples[..] else { continue };
            assert!(last.value.abs() > 0.7 && before.value * last.value < 0.0);
        }
    }
}
