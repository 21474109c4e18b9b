//! One game of self-play.

use hex_core::{Move, Position, Size};
use hex_engine::training::{BatchEvaluator, GumbelSearch};
use hex_engine::{Network, Verdict};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::sample::Sample;
use crate::value_targets::set_value_targets;
use crate::{Rng, opening};

/// Most games stop once the value has stayed past this for a few moves.
const RESIGN_THRESHOLD: f32 = 0.9;
const RESIGN_MOVES: usize = 3;
const SHARE_PLAYED_OUT: f64 = 0.1;
const SHARE_BRANCHED: f64 = 0.35;
const BRANCH_CANDIDATES: usize = 4;
/// The value needs many games, and the policy a full search. So only this share of the moves gets one and
/// is learned from, and the others get a quick one, of half the breadth.
const SHARE_SEARCHED_FULLY: f64 = 1.0 / 3.0;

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
    let mut searched_fully = vec![];
    let mut decided_moves = 0;
    // The result, for the player who would move after the last sample.
    let result = loop {
        // The first position is the one that no other game has.
        let is_full = samples.is_empty() || rng.random_bool(SHARE_SEARCHED_FULLY);
        let outcome = if is_full {
            search.run(position, breadth).await
        } else {
            search.run_to_play(position, breadth.div_ceil(2)).await
        };
        let found = match outcome {
            Ok(found) => found,
            Err(verdict) => break if verdict == Verdict::Win { 1.0 } else { -1.0 },
        };
        let agrees = samples.last().is_some_and(|last| last.value * found.value < 0.0);
        decided_moves = if agrees && found.value.abs() > RESIGN_THRESHOLD { decided_moves + 1 } else { 0 };
        let stops = may_stop && (decided_moves >= RESIGN_MOVES || found.verdict.is_some());
        let opponents_result = -found.value.signum();
        let cell = found.cell;
        samples.push(Sample::new(position, found));
        searched_fully.push(is_full);
        position.play(position.to_move(), Move::Place(cell)).expect("the search plays legal moves");
        if stops {
            break opponents_result;
        }
    };
    set_value_targets(&mut samples, result, solver_network);
    samples
        .into_iter()
        .zip(searched_fully)
        .filter_map(|(sample, is_full)| is_full.then_some(sample))
        .collect()
}

#[cfg(test)]
mod tests {
    use futures_executor::block_on;
    use rand::SeedableRng;

    use super::*;

    fn games() -> Vec<Vec<Sample>> {
        let network = Network::built_in();
        let mut rng = Rng::seed_from_u64(1);
        let start = Position::new(Size::square(7).unwrap());
        (0..12).map(|_| block_on(play(&network, &network, start, 8, &mut rng))).collect()
    }

    fn stones(sample: &Sample) -> usize {
        sample.position.occupied().len()
    }

    #[test]
    fn the_policy_is_a_distribution_over_empty_cells() {
        for sample in games().iter().flatten() {
            assert!((sample.policy.iter().map(|(_, share)| share).sum::<f32>() - 1.0).abs() < 1e-3);
            assert!(sample.policy.iter().all(|&(cell, _)| sample.position.stone_at(cell).is_none()));
        }
    }

    #[test]
    fn only_the_first_position_and_some_others_are_kept() {
        let games = games();
        assert!(games.iter().all(|game| stones(&game[0]) == 0));
        assert!(games.iter().any(|game| game.windows(2).any(|pair| stones(&pair[1]) > stones(&pair[0]) + 1)));
    }
}
