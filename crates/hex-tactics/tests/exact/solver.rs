use hex_core::{CellMap, Color, Position, Size};
use hex_tactics::{Heuristic, Proof, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::reference::{Minimax, MustPlay, board, cells, positions, with};

/// A heuristic that is as often wrong as right, and sure of itself.
struct RandomHeuristic(Xoshiro256PlusPlus);

impl Heuristic for RandomHeuristic {
    fn evaluate(&mut self, position: &Position, logits: &mut CellMap<f32>) -> f32 {
        for cell in position.empty_cells().iter() {
            logits[cell] = self.0.random_range(0.0..3.0);
        }
        self.0.random_range(-1.0..=1.0)
    }
}

fn solve(solver: &mut Solver, position: &Position, step: u64) -> Proof {
    let mut heuristic = [RandomHeuristic(Xoshiro256PlusPlus::seed_from_u64(1))];
    std::iter::repeat_with(|| solver.advance(position, &mut heuristic, step).proof).flatten().next().unwrap()
}

#[track_caller]
fn check(solver: &mut Solver, mut true_winner: impl FnMut(Position) -> Color, position: Position) {
    let proof = solve(solver, &position, 3);
    let mover = position.to_move();
    let context = format!("{proof:?} with {mover} to move\n{position}");
    assert_eq!(proof.winner, true_winner(position), "{context}");
    if proof.winner == mover {
        assert_eq!(true_winner(with(position, mover, proof.best.unwrap())), mover, "{context}");
    }
    let spared = with(position, proof.winner.opponent(), position.empty_cells() - proof.carrier);
    assert_eq!(true_winner(spared.with_turn(mover)), proof.winner, "the carrier of {context}");
}

#[test]
fn winners_moves_and_carriers_agree_with_minimax_on_small_boards() {
    let mut solver = Solver::new(1 << 20);
    let mut minimax = Minimax::default();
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
    let mut solver = Solver::new(1 << 24);
    let mut reference = MustPlay::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut random_move = |position: Position| {
        let cell = position.empty_cells().iter().choose(&mut rng).unwrap();
        with(position, position.to_move(), cell)
    };
    let mut searched = 0;
    for _ in 0..60 {
        let parent =
            (0..6).fold(Position::new(Size::square(6).unwrap()), |position, _| random_move(position));
        for _ in 0..8 {
            let position = (0..2).fold(parent, |position, _| random_move(position));
            let mut heuristic = [RandomHeuristic(Xoshiro256PlusPlus::seed_from_u64(1))];
            if Solver::new(1 << 20).advance(&position, &mut heuristic, 4).proof.is_none() {
                check(&mut solver, |it| reference.winner(it), position);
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
        if proof.winner == mover {
            assert!(wins(proof.best.unwrap()), "\n{position}");
        } else {
            assert!(!position.empty_cells().iter().any(wins), "\n{position}");
        }
    }
}

#[test]
fn threads_agree_with_one_thread_even_while_the_table_evicts() {
    for (index, position) in positions(8, 120, 8, 34).into_iter().enumerate() {
        let mut solver = Solver::new(if index % 2 == 0 { 20_000 } else { 1 << 22 });
        let mut heuristics = [1, 2, 3].map(|seed| RandomHeuristic(Xoshiro256PlusPlus::seed_from_u64(seed)));
        let mut steps = std::iter::repeat_with(|| solver.advance(&position, &mut heuristics, 200).proof);
        let proof = steps.find_map(|proof| proof).unwrap();
        let winner = |position: Position| solve(&mut Solver::new(1 << 22), &position, 1000).winner;
        let mover = position.to_move();
        let spared = with(position, proof.winner.opponent(), position.empty_cells() - proof.carrier);
        assert_eq!(winner(spared.with_turn(mover)), proof.winner, "\n{position}");
        if proof.winner == mover {
            assert_eq!(winner(with(position, mover, proof.best.unwrap())), mover, "\n{position}");
        }
    }
}

#[test]
fn the_first_moves_on_five_by_five_are_the_known_ones() {
    let empty = Position::new(Size::square(5).unwrap());
    let mut solver = Solver::new(1 << 24);
    let wins = |&cell: &_| solve(&mut solver, &with(empty, Color::Black, cell), 1000).winner == Color::Black;
    let winning: Vec<_> = empty.empty_cells().iter().filter(wins).collect();
    assert_eq!(winning, Vec::from(cells("e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5")));
}

#[test]
fn an_unfinished_search_names_no_winner_at_any_width_of_bitset() {
    for side in [8, 11, 13, 19] {
        let position = board(side, "a3", "d4");
        let status = Solver::new(1 << 20).advance(
            &position,
            &mut [RandomHeuristic(Xoshiro256PlusPlus::seed_from_u64(1))],
            5,
        );
        assert_eq!((status.proof, status.positions), (None, 5));
        assert!(status.open.len() > side && (status.open & position.occupied()).is_empty());
    }
}
