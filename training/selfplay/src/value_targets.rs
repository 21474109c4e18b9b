//! The value targets of a finished game: TD(λ) over its searches' values, or the solver's exact result.

use hex_engine::{Network, Prover};

use crate::sample::Sample;

/// How much of a value target comes from the next move's target, rather than this move's search.
/// Where the search sees no lead its value says little, and an opening lies far from the result.
const LAMBDA_WHEN_EVEN: f32 = 0.96;
const LAMBDA_WHEN_CLEAR: f32 = 0.85;
const CLEAR: f32 = 0.5;
/// What the solver may look at for each position. More proves a few more moves, at a far higher cost.
const SOLVER_POSITIONS: u64 = 5;
/// Where the network favours the player who goes on to lose, as at the start of a ladder, a proof is
/// worth that cost.
const SOLVER_POSITIONS_WHEN_MISJUDGED: u64 = 60;
/// It gives up after this many positions in a row that it cannot decide.
const MAX_MISSES: usize = 2;

/// `result` is for the player who would move after the last sample.
///
/// The network can take ten moves to see that a game is decided. Going backwards the solver sees it
/// cheaply, since each proof is most of the one before.
pub fn set_value_targets(samples: &mut [Sample], result: f32, solver_network: &Network) {
    let Some(first) = samples.first() else { return };
    let mut prover = Prover::new(solver_network.clone());
    // The solver keeps its table only for what can follow from the first position that it sees.
    prover.step(&first.position, 1);
    let mut target = result;
    let mut misses = 0;
    for sample in samples.iter_mut().rev() {
        let clarity = (sample.value.abs() / CLEAR).min(1.0);
        let lambda = LAMBDA_WHEN_EVEN + clarity * (LAMBDA_WHEN_CLEAR - LAMBDA_WHEN_EVEN);
        target = -lambda * target + (1.0 - lambda) * sample.value;
        if misses < MAX_MISSES {
            misses += 1;
            let is_misjudged = sample.network_value * target < 0.0;
            let positions = if is_misjudged { SOLVER_POSITIONS_WHEN_MISJUDGED } else { SOLVER_POSITIONS };
            if let Some(proof) = prover.step(&sample.position, positions).proof {
                target = if proof.winner == sample.position.to_move() { 1.0 } else { -1.0 };
                misses = 0;
            }
        }
        sample.value = target;
    }
}

#[cfg(test)]
mod tests {
    use hex_core::{Move, Position, Size};

    use super::*;

    /// The targets of a game whose searches all saw an even position.
    fn targets(side: usize, cells: &[&str], result: f32) -> Vec<f32> {
        let mut position = Position::new(Size::square(side).unwrap());
        let mut samples = vec![];
        for cell in cells {
            position.play(position.to_move(), Move::Place(cell.parse().unwrap())).unwrap();
            samples.push(Sample::even(position));
        }
        set_value_targets(&mut samples, result, &Network::built_in());
        samples.iter().map(|sample| sample.value).collect()
    }

    #[test]
    fn a_proof_outweighs_the_result() {
        for result in [-1.0, 1.0] {
            assert_eq!(targets(5, &["c3", "a1", "d2"], result), [-1.0, 1.0, -1.0]);
        }
    }

    #[test]
    fn a_misjudged_position_gets_more_of_the_solver() {
        let network = Network::built_in();
        let proofs = |network_value: f32| {
            let mut proofs = 0;
            for (side, cell) in (5..=8).flat_map(|side| ["a1", "c3", "d4"].map(|cell| (side, cell))) {
                let mut position = Position::new(Size::square(side).unwrap());
                position.play(position.to_move(), Move::Place(cell.parse().unwrap())).unwrap();
                let mut samples = [Sample { network_value, ..Sample::even(position) }];
                set_value_targets(&mut samples, 1.0, &network);
                proofs += usize::from(samples[0].value.abs() == 1.0);
            }
            proofs
        };
        assert!(proofs(0.5) > proofs(-0.5));
    }

    #[test]
    fn without_a_proof_the_result_fades_backwards() {
        assert_eq!(targets(13, &["a1", "m13"], 1.0), [LAMBDA_WHEN_EVEN.powi(2), -LAMBDA_WHEN_EVEN]);
    }
}
