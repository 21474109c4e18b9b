//! The whole board's game, behind a type that hides the width of its bitsets.

use hex_core::{CellMap, CellSet, Color, Move, Position};

use super::game::{Game, State};
use super::search::Dfpn;
use super::{Heuristic, Proof, SolverStatus};
use crate::Routes;
use crate::graph::{Graph, Numbering};

pub trait BoardSearch: Send {
    /// Whether its numbering, and so its table, serves for `position`.
    fn covers(&self, position: &Position) -> bool;

    fn advance(
        &mut self,
        position: &Position,
        heuristics: Vec<&mut dyn Heuristic>,
        budget: u64,
    ) -> SolverStatus;
}

struct BoardGame<'a> {
    root: &'a Position,
    heuristic: &'a mut dyn Heuristic,
}

impl<const W: usize> Game<W> for BoardGame<'_> {
    fn evaluate(&mut self, state: &State<W>, numbering: &Numbering<W>, logits: &mut [f32]) -> f32 {
        let mut position = *self.root;
        for color in Color::BOTH {
            for index in state.played[color].iter() {
                position.play(color, Move::Place(numbering.cell(index))).expect("moves are on empty cells");
            }
        }
        let mut by_cell = CellMap::filled(0.0);
        let value = self.heuristic.evaluate(&position.with_turn(state.mover), &mut by_cell);
        for index in state.graph.empty.iter() {
            logits[index] = by_cell[numbering.cell(index)];
        }
        value
    }
}

impl<const W: usize> BoardSearch for Dfpn<W> {
    fn covers(&self, position: &Position) -> bool {
        self.numbering.covers(position)
    }

    fn advance(
        &mut self,
        position: &Position,
        heuristics: Vec<&mut dyn Heuristic>,
        budget: u64,
    ) -> SolverStatus {
        let mover = position.to_move();
        let root = State::new(Graph::of(position, &self.numbering), mover);
        let mut games: Vec<_> =
            heuristics.into_iter().map(|heuristic| BoardGame { root: position, heuristic }).collect();
        let games = games.iter_mut().map(|game| game as &mut dyn Game<W>);
        let (result, positions) = self.solve(&root, games.collect(), budget);
        // Where the captured cells alone connect, any move keeps the win.
        let onward =
            || Routes::of(position, mover).map_or(CellSet::EMPTY, |routes| routes.cells).iter().next();
        let best = result.best.map(|cell| self.numbering.cell(cell.into()));
        let proof = result.winner.map(|winner| Proof {
            winner,
            best: if winner == mover { best.or_else(onward) } else { best },
            carrier: self.numbering.cell_set(result.carrier),
        });
        SolverStatus { proof, open: self.numbering.cell_set(result.open), positions }
    }
}
