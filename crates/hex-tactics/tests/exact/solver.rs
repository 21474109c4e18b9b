use hex_core::{CellMap, Color, Position, Size};
use hex_tactics::{Guide, Proof, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::plain::{Minimax, board, cells, positions, with};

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
fn check(solver: &mut Solver, minimax: &mut Minimax, position: Position) {
    let (proof, mover) = (solve(solver, &position, 3), position.to_move());
    let story = format!("{proof:?} with {mover} to move\n{position}");
    assert_eq!(proof.winner, minimax.winner(position), "{story}");
    if proof.winner == mover {
        assert_eq!(minimax.winner(with(position, mover, proof.best.unwrap())), mover, "{story}");
    }
    let spared = with(position, proof.winner.opponent(), position.empty_cells() - proof.carrier);
    assert_eq!(minimax.winner(spared.with_turn(mover)), proof.winner, "the carrier of {story}");
}

#[test]
fn winners_moves_and_carriers_agree_with_minimax_on_small_boards() {
    let (mut solver, mut minimax) = (Solver::new(1 << 20), Minimax::default());
    for position in [positions(1, 300, 4, 9), positions(2, 150, 4, 12), positions(3, 20, 4, 16)].concat() {
        check(&mut solver, &mut minimax, position);
    }
}

#[test]
fn they_also_agree_on_larger_boards_with_few_empty_cells() {
    for position in [positions(4, 250, 7, 12), positions(5, 100, 12, 11)].concat() {
        check(&mut Solver::new(1 << 20), &mut Minimax::default(), position);
    }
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
