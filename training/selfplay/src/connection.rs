//! The connection that wins a game. Games stop long before it is there, so the policy plays on to it.

use hex_core::{Cell, CellSet, Color, Move, Position};
use hex_engine::training::{BatchEvaluator, NetworkInput};
use hex_tactics::{Routes, winning_cells};

/// Two logits, with 8 fractional bits. In a decided game the policy alone is in no hurry to connect.
const ROUTE_BONUS: i32 = 2 << 8;

/// The winner of a game that goes on from `position` without any search, and the winning chain.
pub async fn play_out(evaluator: &impl BatchEvaluator, mut position: Position) -> (Color, CellSet) {
    loop {
        if let Some(winner) = position.winner() {
            return (winner, position.winning_chain().into_iter().flatten().collect());
        }
        let cell = next_cell(evaluator, &position).await;
        position.play(position.to_move(), Move::Place(cell)).expect("the cell is empty");
    }
}

async fn next_cell(evaluator: &impl BatchEvaluator, position: &Position) -> Cell {
    let mover = position.to_move();
    for color in [mover, mover.opponent()] {
        if let Some(cell) = winning_cells(position, color).iter().next() {
            return cell;
        }
    }
    let route = Routes::of(position, mover).map_or(CellSet::EMPTY, |routes| routes.cells);
    let inputs = [NetworkInput::new(position, false)];
    let outputs = evaluator.evaluate(&inputs).await;
    let score = |&cell: &Cell| {
        let bonus = if route.contains(cell) { ROUTE_BONUS } else { 0 };
        i32::from(outputs[0].logits[inputs[0].index(cell)]) + bonus
    };
    position.empty_cells().iter().max_by_key(score).expect("a full board has a winner")
}

#[cfg(test)]
mod tests {
    use futures_executor::block_on;
    use hex_core::Size;
    use hex_engine::Network;

    use super::*;

    #[test]
    fn a_line_of_bridges_becomes_the_winning_chain() {
        let mut position = Position::new(Size::square(7).unwrap());
        for cell in ["e2", "a1", "d4", "g7", "c6"] {
            position.play(position.to_move(), Move::Place(cell.parse().unwrap())).unwrap();
        }
        let (winner, chain) = block_on(play_out(&Network::built_in(), position));
        assert_eq!(winner, Color::Black);
        assert!(chain.contains("d4".parse().unwrap()));
        assert!((0..7).all(|row| chain.iter().any(|cell| cell.row() == row)));
        assert!((chain & position.stones(Color::White)).is_empty());
    }
}
