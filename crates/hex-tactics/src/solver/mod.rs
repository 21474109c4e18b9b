//! Proves who wins, by a best-first search over virtual connections and filled-in positions.

mod chain_graph;
mod choice;
mod expand;
mod game;
mod guide;
mod node;
mod pattern;
mod pattern_cache;
mod proof_patterns;
mod search;
mod state;
mod table;
mod whole_board;

pub(crate) use game::Game;
pub(crate) use guide::{Guide, guides};
use hex_core::{Cell, CellMap, CellSet, Color, Position};
pub(crate) use search::ProofSearch;
pub(crate) use state::State;
use whole_board::BoardSearch;

use crate::bits::MAX_WORDS;

/// Tells the solver what to try first. A bad one costs time, and never changes an answer.
pub trait Heuristic: Send {
    /// Rates each empty cell as a move, and returns the mover's prospects, from −1 to 1.
    fn evaluate(&mut self, position: &Position, logits: &mut CellMap<f32>) -> f32;
}

/// Who wins with best play, and no swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The colour that wins against every defence.
    pub winner: Color,
    /// A winning move if the mover wins, and otherwise the one that was hardest to refute. There is
    /// none in a finished game, or where no defence had to be searched.
    pub best: Option<Cell>,
    /// The empty cells that the winner needs. The proof holds even if the loser gets all others.
    pub carrier: CellSet,
}

/// How far the solver has got with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverStatus {
    /// The answer, once there is one.
    pub proof: Option<Proof>,
    /// Until then, the moves that are not refuted. If any move wins, one of these does.
    pub open: CellSet,
    /// The number of positions that this step looked at.
    pub positions: u64,
}

/// An exact solver. It works in steps, so a caller stops it by asking for no more, and it keeps what
/// it has learned for the same position and for those that follow from it.
///
/// ```
/// use hex_core::{CellMap, Color, Position, Size};
/// use hex_tactics::{Heuristic, Solver};
///
/// struct Uniform;
/// impl Heuristic for Uniform {
///     fn evaluate(&mut self, _: &Position, _: &mut CellMap<f32>) -> f32 {
///         0.0
///     }
/// }
/// let status = Solver::new(1 << 20).advance(&Position::new(Size::square(4)?), &mut [Uniform], 1000);
/// assert_eq!(status.proof.map(|proof| proof.winner), Some(Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    memory: usize,
    search: Option<(Position, Box<dyn BoardSearch>)>,
}

impl Solver {
    /// A solver whose table and patterns take at most about `memory` bytes.
    pub const fn new(memory: usize) -> Self {
        Self { memory, search: None }
    }

    /// Looks at up to `positions` more positions, and at least one, to solve this one. It has a thread for
    /// each heuristic. On one thread, the result does not depend on the machine.
    pub fn advance(
        &mut self,
        position: &Position,
        heuristics: &mut [impl Heuristic],
        positions: u64,
    ) -> SolverStatus {
        self.advance_after(position, None, heuristics, positions)
    }

    /// The same, but with a `first` move it tries no other, and stops once that is no longer open.
    pub fn advance_after(
        &mut self,
        position: &Position,
        first: Option<Cell>,
        heuristics: &mut [impl Heuristic],
        positions: u64,
    ) -> SolverStatus {
        let heuristics = heuristics.iter_mut().map(|heuristic| heuristic as &mut dyn Heuristic);
        self.search_for(position).advance(position, first, heuristics.collect(), positions.max(1))
    }

    fn search_for(&mut self, position: &Position) -> &mut dyn BoardSearch {
        let words = |position: &Position| position.empty_cells().len().div_ceil(64);
        if let Some((first, search)) = &self.search
            && (first.size() != position.size() || !search.covers(position))
        {
            self.search = None;
        }
        let (_, search) = self.search.get_or_insert_with(|| {
            // Numbering the whole board, where that is no wider, lets earlier positions share the table.
            let empty = Position::new(position.size());
            let first = if words(&empty) == words(position) { &empty } else { position };
            let search = match words(first) {
                0 | 1 => whole_board::start::<1>(first, self.memory),
                2 => whole_board::start::<2>(first, self.memory),
                3 => whole_board::start::<3>(first, self.memory),
                _ => whole_board::start::<MAX_WORDS>(first, self.memory),
            };
            (*first, search)
        });
        search.as_mut()
    }
}
