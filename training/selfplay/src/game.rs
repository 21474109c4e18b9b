//! One game of self-play.

use hex_core::{Cell, Move, Position, Size};
use hex_engine::training::Explorer;
use hex_engine::{Network, Verdict};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

/// Most games stop once the value has stayed past this for a few moves.
const HOPELESS: f32 = 0.93;
const HOPELESS_MOVES: usize = 4;
const SHARE_PLAYED_OUT: f64 = 0.2;
/// How much of a value target comes from the next move's target, rather than this move's search.
const HINDSIGHT: f32 = 0.85;

pub struct Sample {
    pub position: Position,
    pub policy: Vec<(Cell, f32)>,
    pub value: f32,
}

pub fn play(network: &Network, size: Size, breadth: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Sample> {
    let mut explorer = Explorer::new(network.clone(), rng.random());
    let mut position = opening(network, size, rng);
    let may_stop = !rng.random_bool(SHARE_PLAYED_OUT);
    let mut samples: Vec<Sample> = vec![];
    let mut hopeless_moves = 0;
    // The result, for the player who would move after the last sample.
    let mut target = loop {
        let found = match explorer.explore(position, breadth) {
            Ok(found) => found,
            Err(verdict) => break if verdict == Verdict::Win { 1.0 } else { -1.0 },
        };
        let agrees = samples.last().is_some_and(|last| last.value * found.value < 0.0);
        hopeless_moves = if agrees && found.value.abs() > HOPELESS { hopeless_moves + 1 } else { 0 };
        samples.push(Sample { position, policy: found.policy, value: found.value });
        if may_stop && (hopeless_moves >= HOPELESS_MOVES || found.verdict.is_some()) {
            break -found.value.signum();
        }
        position.play(position.to_move(), Move::Place(found.cell)).expect("the search plays legal moves");
    };
    for sample in samples.iter_mut().rev() {
        target = -HINDSIGHT * target + (1.0 - HINDSIGHT) * sample.value;
        sample.value = target;
    }
    samples
}

/// A few random stones, the most even of some tries. Half of the games open with one stone, which
/// teaches the swap; some of those take the first try, so that lopsided openings are seen too.
fn opening(network: &Network, size: Size, rng: &mut Xoshiro256PlusPlus) -> Position {
    let (stones, tries) = match rng.random_range(0..40) {
        0 => (0, 1),
        1..8 => (1, 1),
        8..20 => (1, 4),
        _ => (rng.random_range(2..=size.width().min(8)), 6),
    };
    let mut scatter = || {
        let mut position = Position::new(size);
        for _ in 0..stones {
            let cell = position.empty_cells().iter().choose(rng).expect("the board has room");
            position.play(position.to_move(), Move::Place(cell)).expect("the cell is empty");
        }
        position
    };
    let candidates: Vec<Position> = (0..tries).map(|_| scatter()).collect();
    let unevenness = network.win_chances(&candidates).into_iter().map(|chance| (chance - 0.5).abs());
    unevenness.zip(candidates).min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a try").1
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn targets_are_a_distribution_over_empty_cells_and_a_value_that_ends_decided() {
        let (network, mut rng) = (Network::built_in(), Xoshiro256PlusPlus::seed_from_u64(1));
        for _ in 0..5 {
            let samples = play(&network, Size::square(6).unwrap(), 8, &mut rng);
            for sample in &samples {
                assert!((sample.policy.iter().map(|(_, share)| share).sum::<f32>() - 1.0).abs() < 1e-3);
                assert!(sample.policy.iter().all(|&(cell, _)| sample.position.stone_at(cell).is_none()));
            }
            let [.., before, last] = &samples[..] else { continue };
            assert!(last.value.abs() > 0.7 && before.value * last.value < 0.0);
        }
    }
}
