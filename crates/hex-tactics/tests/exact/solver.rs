use hex_core::{CellMap, Color, Position, Size};
use hex_tactics::{Guide, Proof, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::plain::{Minimax, MustPlay, board, cells, positions, with};

/// Advice that is as often wrong as right, and sure of itself.
struct Fool(Xoshiro256PlusPlus);

impl Guide for Fool {
    fn advise(&mut self, position: &Position, logits: &mut CellMap<f32>) -> f32 {
        position.empty_cells().iter().for_each(|cell| logits[cell] = self.0.random_range(0.0..3.0));
        self.0.random_range(-1.0..=1.0)
    }
}

fn solve(solver: &mut Solver, position: &Position, step: u64) -> Proof {
    let mut fool = Fool(Xoshiro256PlusPlus::seed_from_u64(1));
    std::iter::repeat_with(|| solver.advance(position, &mut fool, step).proof).flatten().next().unwrap()
}

#[track_caller]
fn check(solver: &mut Solver, mut judge: impl FnMut(Position) -> Color, position: Position) {
    let (proof, mover) = (solve(solver, &position, 3), position.to_move());
    let story = format!("{proof:?} with {mover} to move\n{position}");
    assert_eq!(proof.winner, judge(position), "{story}");
    if proof.winner == mover {
        assert_eq!(judge(with(position, mover, proof.best.unwrap())), mover, "{story}");
    }
    let spared = with(position, proof.winner.opponent(), position.empty_cells() - proof.carrier);
    assert_eq!(judge(spared.with_turn(mover)), proof.winner, "the carrier of {story}");
}

#[test]
fn winners_moves_and_carriers_agree_with_minimax_on_small_boards() {
    let (mut solver, mut minimax) = (Solver::new(1 << 20), Minimax::default());
    for position in [positions(1, 300, 4, 9), positions(2, 150, 4, 12), positions(3, 20, 4, 16)].concat() {
        check(&mut solver, |it| minimax.winner(it), position);
    }
}

#[test]
fn they_also_agree_on_larger_boards_with_few_empty_cells() {
    for position in [positions(4, 250, 7, 12), positions(5, 100, 12, 11)].concat() {
        let mut minimax = Minimax::default();
        check(&mut Solver::new(1 << 20), |it| minimax.winner(it), position);
    }
}

/// One solver has them all, so that each proof's patterns meet positions that they were not made for.
#[test]
fn patterns_from_other_positions_keep_winners_moves_and_carriers_right() {
    let (mut solver, mut plain) = (Solver::new(1 << 24), MustPlay::default());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut stray = |position: Position| {
        let cell = position.empty_cells().iter().choose(&mut rng).unwrap();
        with(position, position.to_move(), cell)
    };
    let mut searched = 0;
    for _ in 0..60 {
        let trunk = (0..6).fold(Position::new(Size::square(6).unwrap()), |position, _| stray(position));
        for _ in 0..8 {
            let position = (0..2).fold(trunk, |position, _| stray(position));
            let mut fool = Fool(Xoshiro256PlusPlus::seed_from_u64(1));
            if Solver::new(1 << 20).advance(&position, &mut fool, 4).proof.is_none() {
                check(&mut solver, |it| plain.winner(it), position);
                searched += 1;
            }
        }
    }
    assert!(searched > 50, "{searched}");
}

/// These are beyond minimax, and take the search many plies deep.
#[test]
fn a_winner_has_a_winning_move_and_a_loser_none_whatever_the_table_holds() {
    for position in positions(6, 60, 7, 28) {
        let mover = position.to_move();
        let proof = solve(&mut Solver::new(1 << 20), &position, 1000);
        let wins = |cell| solve(&mut Solver::new(4000), &with(position, mover, cell), 50).winner == mover;
        match proof.winner == mover {
            true => assert!(wins(proof.best.unwrap()), "\n{position}"),
            false => assert!(!position.empty_cells().iter().any(wins), "\n{position}"),
        }
    }
}

#[test]
fn the_first_moves_on_five_by_five_are_the_known_ones() {
    let (empty, mut solver) = (Position::new(Size::square(5).unwrap()), Solver::new(1 << 24));
    let wins = |&cell: &_| solve(&mut solver, &with(empty, Color::Black, cell), 1000).winner == Color::Black;
    let winning: Vec<_> = empty.empty_cells().iter().filter(wins).collect();
    assert_eq!(winning, Vec::from(cells("e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5")));
}

#[test]
fn an_unfinished_search_names_no_winner_at_any_width_of_bitset() {
    for side in [8, 11, 13, 19] {
        let position = board(side, "a3", "d4");
        let standing =
            Solver::new(1 << 20).advance(&position, &mut Fool(Xoshiro256PlusPlus::seed_from_u64(1)), 5);
        assert_eq!((standing.proof, standing.positions), (None, 5));
        assert!(standing.open.len() > side && (standing.open & position.occupied()).is_empty());
    }
}
