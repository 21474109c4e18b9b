//! The order of a game's stones, by which the explorer finds positions.

use hex_core::{Action, Cell, Color, Move, Swap, Tree};
use serde::{Deserialize, Serialize};

/// A game's stones as if any swap had been one of sides: Black's first, and then by turns. It ends
/// where the record does anything else, such as a pass.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoneOrder {
    pub stones: Vec<Cell>,
    pub is_swapped: bool,
}

impl StoneOrder {
    pub fn of(record: &Tree) -> Self {
        let mut order = Self::default();
        let mut is_mirrored = false;
        for id in record.line_from(Tree::ROOT) {
            let on_turn = Color::BOTH[(order.stones.len() + usize::from(is_mirrored)) % 2];
            match *record[id].action() {
                Action::None => {}
                Action::Move(color, Move::Place(cell)) if color == on_turn => {
                    order.stones.push(if is_mirrored { cell.transposed() } else { cell });
                }
                Action::Move(_, Move::Swap(kind)) if order.stones.len() == 1 && !order.is_swapped => {
                    order.is_swapped = true;
                    is_mirrored = kind == Swap::Pieces;
                }
                _ => break,
            }
        }
        order
    }
}
