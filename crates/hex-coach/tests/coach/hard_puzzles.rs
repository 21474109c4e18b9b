//! The puzzles for strong players. `hex-cli puzzles --prove` proves them all.

use std::collections::HashSet;
use std::time::Duration;

use hex_coach::{Motif, Puzzle, all_puzzles, hard_puzzles};
use hex_engine::{Network, Prover, Timer};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

fn count(is_wanted: impl Fn(&Puzzle) -> bool) -> usize {
    hard_puzzles().iter().filter(|puzzle| is_wanted(puzzle)).count()
}

#[test]
fn they_are_new_and_hard_and_both_sizes_have_ladders_and_escapes() {
    assert_eq!(all_puzzles().map(Puzzle::key).collect::<HashSet<_>>().len(), all_puzzles().count());
    let all = hard_puzzles().len();
    assert!(all >= 400);
    for side in [11, 13] {
        let is_on_it = |puzzle: &Puzzle| puzzle.position.size().width() == side;
        assert!(count(is_on_it) >= all * 2 / 5);
        for motif in [Motif::Ladder, Motif::Escape] {
            assert!(
                count(|puzzle| is_on_it(puzzle) && puzzle.motif == motif) >= all / 40,
                "{side} {motif:?}"
            );
        }
    }
    assert!(count(|puzzle| puzzle.level.unwrap().number() >= 8) >= all * 2 / 5);
}

#[test]
fn a_sample_is_proven_within_a_few_thousand_positions() {
    for puzzle in hard_puzzles().sample(&mut Xoshiro256PlusPlus::seed_from_u64(1), 12) {
        let mut prover = Prover::new(Network::built_in()).timer(Timer::counting());
        assert_eq!(prover.winning_cells(&puzzle.position, Duration::from_secs(1)), Some(puzzle.solutions));
    }
}
