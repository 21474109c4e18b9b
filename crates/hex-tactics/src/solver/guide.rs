//! What tells one thread of a search which moves to try first.

use hex_core::{CellMap, Color, Move, Position};

use super::{Heuristic, State};
use crate::graph::Numbering;

/// For a cell that the heuristic's position has a stone on.
const UNLIKELY: f32 = -20.0;

pub trait Guide<const W: usize>: Send {
    /// Rates each empty cell as a move, and returns the mover's prospects, from −1 to 1.
    fn evaluate(&mut self, state: &State<W>, numbering: &Numbering<W>, logits: &mut [f32]) -> f32;
}

/// A guide for each heuristic. They see the search's moves played on `root`, Black's in the colour `black`.
pub fn guides<'a, const W: usize>(
    root: &Position,
    black: Color,
    heuristics: Vec<&'a mut dyn Heuristic>,
) -> Vec<Box<dyn Guide<W> + 'a>> {
    let guide = |heuristic| Box::new(BoardGuide { root: *root, black, heuristic }) as Box<dyn Guide<W>>;
    heuristics.into_iter().map(guide).collect()
}

struct BoardGuide<'a> {
    root: Position,
    black: Color,
    heuristic: &'a mut dyn Heuristic,
}

impl<const W: usize> Guide<W> for BoardGuide<'_> {
    fn evaluate(&mut self, state: &State<W>, numbering: &Numbering<W>, logits: &mut [f32]) -> f32 {
        let recolor = |color| if color == Color::Black { self.black } else { self.black.opponent() };
        let mut position = self.root;
        for color in Color::BOTH {
            for cell in (numbering.cell_set(state.played[color]) & self.root.empty_cells()).iter() {
                position.play(recolor(color), Move::Place(cell)).expect("the cell is empty");
            }
        }
        let mut by_cell = CellMap::filled(UNLIKELY);
        let value = self.heuristic.evaluate(&position.with_turn(recolor(state.mover)), &mut by_cell);
        for index in state.graph.empty.iter() {
            logits[index] = by_cell[numbering.cell(index)];
        }
        value
    }
}
