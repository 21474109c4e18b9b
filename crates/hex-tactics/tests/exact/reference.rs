//! Positions to try, and the slow, obvious way to judge them.

use std::collections::HashMap;

use hex_core::{Cell, CellSet, Color, Move, Position, Size};
use hex_tactics::Connections;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

pub fn with(mut position: Position, color: Color, cells: impl Into<CellSet>) -> Position {
    for cell in cells.into().iter() {
        position.play(color, Move::Place(cell)).unwrap();
    }
    position
}

pub fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(|name| name.parse::<Cell>().unwrap()).collect()
}

pub fn board(side: usize, black: &str, white: &str) -> Position {
    with(
        with(Position::new(Size::square(side).unwrap()), Color::Black, cells(black)),
        Color::White,
        cells(white),
    )
}

/// Undecided positions with at most `empty` empty cells. Stones that would connect change colour,
/// so even large boards stay open to the end.
pub fn positions(seed: u64, count: usize, longest_side: usize, empty: usize) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut attempt = || {
        let [width, height] = [(); 2].map(|()| rng.random_range(1..=longest_side));
        let mut position = Position::new(Size::new(width, height).unwrap());
        while position.empty_cells().len() > empty {
            let cell = position.empty_cells().iter().choose(&mut rng)?;
            let tries =
                [position.to_move(), position.to_move().opponent()].map(|color| with(position, color, cell));
            position = tries.into_iter().find(|tried| tried.winner().is_none())?;
        }
        Some(position.with_turn(Color::BOTH[rng.random_range(0..2)]))
    };
    std::iter::repeat_with(&mut attempt).flatten().take(count).collect()
}

#[derive(Default)]
pub struct Minimax(HashMap<Position, Color>);

impl Minimax {
    pub fn winner(&mut self, position: Position) -> Color {
        if let Some(winner) = position.winner().or_else(|| self.0.get(&position).copied()) {
            return winner;
        }
        let mover = position.to_move();
        let wins =
            position.empty_cells().iter().any(|cell| self.winner(with(position, mover, cell)) == mover);
        *self.0.entry(position).or_insert(if wins { mover } else { mover.opponent() })
    }
}

/// Minimax that trusts virtual connections, and so reaches further. It knows no patterns and no filling.
#[derive(Default)]
pub struct MustPlay(HashMap<Position, Color>);

impl MustPlay {
    pub fn winner(&mut self, position: Position) -> Color {
        if let Some(winner) = position.winner().or_else(|| self.0.get(&position).copied()) {
            return winner;
        }
        let mover = position.to_move();
        let wins = Connections::of(&position, mover).threats().next().is_some() || {
            let mut next: Vec<_> = choices(position).iter().map(|cell| with(position, mover, cell)).collect();
            next.sort_by_cached_key(|&next| choices(next).len());
            next.into_iter().any(|next| self.winner(next) == mover)
        };
        *self.0.entry(position).or_insert(if wins { mover } else { mover.opponent() })
    }
}

fn choices(position: Position) -> CellSet {
    Connections::of(&position, position.to_move().opponent()).must_play().unwrap_or(position.empty_cells())
}
