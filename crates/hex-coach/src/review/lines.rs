//! The moves that show a proof to a person: the plainest win, against the most natural defence.

use std::cmp::Reverse;

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::{Connections, Routes, TwoDistance, winning_cells};

use crate::moment::with_stone;

/// A person answers a stone within this distance of it, where that does any good.
const NEARBY: usize = 2;

/// A winning move that needs no search, and leaves least to do.
pub(super) fn plainest_win(position: &Position) -> Option<Cell> {
    let mover = position.to_move();
    if let Some(cell) = winning_cells(position, mover).iter().next() {
        return Some(cell);
    }
    let connections = Connections::of(position, mover);
    let keys = connections.threats().filter_map(|threat| Some((threat.carrier().len(), threat.key()?)));
    keys.min().map(|(_, key)| key)
}

/// The loser's move, after the winner's stone on `last`. It stands in the way of that stone, and lies in
/// the proof's `carrier`, so that it has to be answered. Bridges come last, as everyone knows their answer.
pub(super) fn natural_defence(position: &Position, carrier: CellSet, last: Option<Cell>) -> Option<Cell> {
    let loser = position.to_move();
    let winner = loser.opponent();
    if let Some(cell) = winning_cells(position, winner).iter().next() {
        return Some(cell);
    }
    let routes = Routes::of(position, winner)?;
    let two_distance = TwoDistance::of(position, winner).best();
    let bridges = bridge_cells(position, winner);
    let merit = |&cell: &Cell| {
        let blocked = with_stone(position, loser, cell);
        let length = Routes::of(&blocked, winner).map_or(usize::MAX, |routes| routes.length);
        let setback = (length, TwoDistance::of(&blocked, winner).best());
        let is_in_the_way = routes.cells.contains(cell) || setback > (routes.length, two_distance);
        let distance = last.map_or(0, |last| last.distance(cell));
        (is_in_the_way, !bridges.contains(cell), distance <= NEARBY, setback, Reverse(distance))
    };
    let needed = carrier & position.empty_cells();
    let candidates = if needed.is_empty() { routes.cells } else { needed };
    candidates.iter().max_by_key(merit)
}

/// The cells of the bridges between stones of `color`, and from them to its edges.
fn bridge_cells(position: &Position, color: Color) -> CellSet {
    let empty = position.empty_cells();
    let stones = position.stones(color);
    let mut cells = CellSet::EMPTY;
    for stone in stones.iter() {
        let around = CellSet::from(stone).grown(&empty) & empty;
        let others = stones - CellSet::from(stone).flooded(&stones);
        let to_stones = others.iter().map(|other| CellSet::from(other).grown(&empty) & around);
        let edges = position.size().edges(color).into_iter().filter(|edge| !edge.contains(stone));
        for shared in to_stones.chain(edges.map(|edge| edge & around)) {
            if shared.len() == 2 {
                cells |= shared;
            }
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    /// White's defence against Black's last stone, with the whole board for a carrier.
    fn defence(black: &str, white: &str) -> String {
        let mut position = Position::new(hex_core::Size::square(7).unwrap());
        let mut last = None;
        for (color, names) in [(Color::White, white), (Color::Black, black)] {
            for name in names.split(' ') {
                last = name.parse().ok();
                position = with_stone(&position, color, last.unwrap());
            }
        }
        natural_defence(&position, position.empty_cells(), last).unwrap().to_string()
    }

    #[test]
    fn the_defender_follows_a_ladder_and_leaves_the_bridges_alone() {
        assert_eq!(defence("c2 b4 b5 b6 f6 c6", "a7 b7 c5"), "c7");
    }

    #[test]
    fn with_only_bridges_left_the_defender_tries_the_nearest() {
        let cell = defence("e2 d4 c6", "a1 g1");
        assert!(["b7", "c7", "c5", "d5"].contains(&cell.as_str()), "{cell}");
    }

    #[test]
    fn the_defender_stands_in_front_of_the_last_stone() {
        let cell = defence("d2 c4", "a1 g1");
        assert!(["b5", "c5", "b6"].contains(&cell.as_str()), "{cell}");
    }
}
