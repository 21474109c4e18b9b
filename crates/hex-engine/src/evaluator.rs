use hex_core::{CellMap, Position};
use serde::{Deserialize, Serialize};

use crate::Rng;

/// What guides the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum EvaluatorKind {
    /// A small network that learned from self-play; by far the strongest.
    #[default]
    Network,
    /// Connection distances, and playouts that answer bridge intrusions.
    Distance,
    /// Plain random playouts and no guidance: the baseline for benchmarks.
    Plain,
}

/// Judges the search's leaves. Each thread has its own.
pub(crate) trait Evaluator: Send {
    /// How the search should treat this evaluator's numbers.
    fn parameters(&self) -> SearchParameters;

    /// Judges an unfinished position. Given `logits`, it also rates each empty cell as a move.
    fn evaluate(
        &mut self,
        position: &Position,
        logits: Option<&mut CellMap<f32>>,
        rng: &mut Rng,
    ) -> Evaluation;

    /// The value of a one-stone position for the mover, had there been no swap.
    fn opening_value(&mut self, position: &Position, rng: &mut Rng) -> f32 {
        self.evaluate(position, None, rng).value
    }
}

pub(crate) struct Evaluation {
    /// From −1, a sure loss for the mover, to 1.
    pub value: f32,
    pub playouts: Option<Playouts>,
}

/// Up to eight random games from one position, a bit each.
pub(crate) struct Playouts {
    pub count: u32,
    /// The games that Black won.
    pub black_won: u8,
    /// For each cell, the games in which Black ended up with it.
    pub black_owned: CellMap<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct SearchParameters {
    /// The weight of a move's prior against its measured value.
    pub exploration: f32,
    /// Divides the logits. Above 1, moves that look unlikely get their turn sooner.
    pub temperature: f32,
    /// How far below its parent an untried move is assumed to be.
    pub first_play_reduction: f32,
    /// The number of visits at which a move's own results weigh as much as its RAVE results.
    pub rave_equivalence: f32,
    /// The number of visits that a leaf gets before its moves are listed.
    pub expand_after: u32,
    /// The number of untried moves that compete at a node.
    pub lookahead: usize,
    /// If set, the move is chosen by a lower bound on its value, this many standard errors down, and not by
    /// its visits.
    pub caution: Option<f32>,
}
