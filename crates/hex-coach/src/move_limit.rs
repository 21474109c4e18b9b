//! Proves whether Black can connect with a limited number of stones. The ordinary solver says who wins, and
//! not how soon.

use std::collections::HashMap;

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::Routes;

use crate::Solution;
use crate::moment::with_stone;

/// A way to connect in time.
#[derive(Clone, Copy)]
struct Win {
    first: Cell,
    /// The empty cells that it needs. It holds even if White gets all others.
    carrier: CellSet,
}

/// An exact search, for small boards and a few moves.
///
/// ```
/// use hex_core::{Position, Size};
///
/// let empty = Position::new(Size::square(3)?);
/// let mut solver = hex_coach::MoveLimitSolver::default();
/// assert_eq!((solver.fewest_moves(&empty, 2), solver.fewest_moves(&empty, 5)), (None, Some(3)));
/// # Ok::<(), hex_core::SizeError>(())
/// ```
#[derive(Default)]
pub struct MoveLimitSolver {
    /// By Black's stones, White's stones and the moves that are left.
    known: HashMap<(CellSet, CellSet, u8), Option<Win>>,
}

impl MoveLimitSolver {
    /// The moves that Black needs against the best defence, moving first, if `limit` is enough.
    pub fn fewest_moves(&mut self, position: &Position, limit: u8) -> Option<u8> {
        self.fastest(position, limit).map(|(moves, _)| moves)
    }

    /// Who wins if Black has only `limit` more moves, and the mover's best cell. White's delays Black longest.
    pub(crate) fn solve(&mut self, position: &Position, limit: u8) -> Solution {
        let (is_in_time, cell) = if position.to_move() == Color::Black {
            let first = self.fastest(position, limit).map(|(_, win)| win.first);
            (first.is_some(), first)
        } else {
            (self.carrier_against_any_move(position, limit).is_some(), self.best_defence(position, limit))
        };
        let winner = if is_in_time { Color::Black } else { Color::White };
        Solution { winner: Some(winner), cell, positions: self.known.len() as u64 }
    }

    fn fastest(&mut self, position: &Position, limit: u8) -> Option<(u8, Win)> {
        (1..=limit).find_map(|moves| Some((moves, self.win_moving_first(position, moves)?)))
    }

    fn best_defence(&mut self, position: &Position, limit: u8) -> Option<Cell> {
        let threat = self.fastest(position, limit).map_or(CellSet::EMPTY, |(_, win)| win.carrier);
        let candidates = threat | Routes::of(position, Color::Black)?.cells;
        candidates.iter().max_by_key(|&cell| {
            let next = with_stone(position, Color::White, cell);
            let moves = self.fewest_moves(&next, limit).unwrap_or(u8::MAX);
            // Among equal delays, the one that leaves the longest and narrowest way is the hardest to answer.
            let way = Routes::of(&next, Color::Black).map(|it| (it.length, usize::MAX - it.cells.len()));
            (moves, way.is_none(), way)
        })
    }

    fn win_moving_first(&mut self, position: &Position, moves: u8) -> Option<Win> {
        let routes = Routes::of(position, Color::Black).filter(|it| it.length <= moves.into())?;
        if routes.length == 1 {
            return routes.cells.iter().next().map(|first| Win { first, carrier: first.into() });
        }
        let key = (position.stones(Color::Black), position.stones(Color::White), moves);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        // With no move to spare, every stone must shorten the route.
        let has_spare_move = routes.length < moves.into();
        let detours = if has_spare_move { position.empty_cells() - routes.cells } else { CellSet::EMPTY };
        let win = routes.cells.iter().chain(detours.iter()).find_map(|first| {
            let next = with_stone(position, Color::Black, first);
            Some(Win { first, carrier: self.carrier_against_any_move(&next, moves - 1)? | first.into() })
        });
        self.known.insert(key, win);
        win
    }

    /// White need only try the cells that every win so far has in common.
    fn carrier_against_any_move(&mut self, position: &Position, moves: u8) -> Option<CellSet> {
        let mut carrier = self.win_moving_first(position, moves)?.carrier;
        let mut untried = carrier;
        while let Some(cell) = untried.iter().next() {
            let win = self.win_moving_first(&with_stone(position, Color::White, cell), moves)?;
            carrier |= win.carrier;
            untried = untried & win.carrier;
        }
        Some(carrier)
    }
}
