//! The whole board's game, behind a type that hides the width of its bitsets.

use hex_core::{ByColor, Cell, CellSet, Color, Position};

use super::{Game, Heuristic, Proof, ProofSearch, SolverStatus, State, guides};
use crate::graph::{Graph, Numbering};
use crate::templates::Templates;
use crate::{Routes, Side};

pub trait BoardSearch: Send {
    /// Whether its numbering, and so its table, serves for `position`.
    fn covers(&self, position: &Position) -> bool;

    fn advance(
        &mut self,
        position: &Position,
        first: Option<Cell>,
        heuristics: Vec<&mut dyn Heuristic>,
        budget: u64,
    ) -> SolverStatus;
}

pub fn start<const W: usize>(first: &Position, memory: usize) -> Box<dyn BoardSearch> {
    let numbering = Numbering::<W>::of(first);
    let templates =
        ByColor::from_fn(|color| Templates::new(first.size(), Side::of(color).map(Some), &numbering));
    Box::new(ProofSearch::new(Game { numbering, templates, rings: None }, memory))
}

impl<const W: usize> BoardSearch for ProofSearch<W> {
    fn covers(&self, position: &Position) -> bool {
        self.game.numbering.covers(position)
    }

    fn advance(
        &mut self,
        position: &Position,
        first: Option<Cell>,
        heuristics: Vec<&mut dyn Heuristic>,
        budget: u64,
    ) -> SolverStatus {
        let mover = position.to_move();
        let root = State::new(Graph::of(position, &self.game.numbering), mover);
        let first = first.and_then(|cell| self.game.numbering.index(cell)).map(|index| index as u16);
        let (result, positions) =
            self.solve(&root, first, guides(position, Color::Black, heuristics), budget);
        // Where the captured cells alone connect, any move keeps the win.
        let onward =
            || Routes::of(position, mover).map_or(CellSet::EMPTY, |routes| routes.cells).iter().next();
        let best = result.best.map(|cell| self.game.numbering.cell(cell.into()));
        let proof = result.winner.map(|winner| Proof {
            winner,
            best: if winner == mover { best.or_else(onward) } else { best },
            carrier: self.game.numbering.cell_set(result.carrier),
        });
        SolverStatus { proof, open: self.game.numbering.cell_set(result.open), positions }
    }
}
