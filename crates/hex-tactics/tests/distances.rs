//! Distances against their definitions.

use hex_core::{CellSet, Color, Move, Position, Size};
use hex_tactics::{Routes, TwoDistance, winning_cells};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// Every position of some random games, up to the move before the last.
fn positions(games: usize, longest_side: usize) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut positions = vec![];
    for _ in 0..games {
        let [width, height] = [(); 2].map(|()| rng.random_range(1..=longest_side));
        let mut position = Position::new(Size::new(width, height).unwrap());
        while position.winner().is_none() {
            positions.push(position);
            let cell = position.empty_cells().iter().choose(&mut rng).unwrap();
            position.play(position.to_move(), Move::Place(cell)).unwrap();
        }
    }
    positions
}

#[test]
fn route_cells_are_exactly_those_that_shorten_the_route() {
    for (position, color) in positions(40, 8).into_iter().zip(Color::BOTH.into_iter().cycle()) {
        let routes = Routes::of(&position, color).unwrap();
        assert!(!routes.cells.is_empty());
        for cell in position.empty_cells().iter() {
            let mut next = position;
            next.play(color, Move::Place(cell)).unwrap();
            let gain = routes.length - Routes::of(&next, color).unwrap().length;
            assert_eq!(gain, usize::from(routes.cells.contains(cell)), "{cell} for {color}\n{position}");
            assert_eq!(winning_cells(&position, color).contains(cell), next.winner().is_some());
        }
    }
}

#[test]
fn a_two_distance_is_one_more_than_the_second_nearest_neighbor() {
    for position in positions(25, 19).into_iter().step_by(9) {
        for color in Color::BOTH {
            let distances = TwoDistance::of(&position, color);
            let stones = position.stones(color);
            let empty = position.empty_cells();
            for (side, edge) in position.size().edges(color).into_iter().enumerate() {
                for cell in empty.iter() {
                    let chain = CellSet::from(cell).flooded(&(stones | cell.into()));
                    let around = chain.grown(&empty) - cell.into();
                    let mut nearest: Vec<_> = around.iter().map(|c| distances.to_edges(c)[side]).collect();
                    nearest.sort_unstable();
                    let second = nearest.get(1).map_or(TwoDistance::FAR, |d| (d + 1).min(TwoDistance::FAR));
                    let expected = if (chain & edge).is_empty() { second } else { 1 };
                    assert_eq!(distances.to_edges(cell)[side], expected, "{cell} for {color}\n{position}");
                }
            }
        }
    }
}
