//! The evaluators that need no weights.

mod playout;

use hex_core::{CellMap, Color, Position};
use hex_tactics::TwoDistance;

use crate::Rng;
use crate::evaluator::{Evaluation, Evaluator, SearchParameters};
pub(crate) use playout::bridge_saves;
use playout::{PlayoutPolicy, play_out};

const PLAYOUTS_PER_LEAF: u32 = 8;
/// The logits that a cell loses for each step that it lies off the mover's best way, and off the
/// opponent's.
const SLACK_COST: [f32; 2] = [0.9, 1.1];
const MAX_SLACK: u8 = 5;
const BRIDGE_SAVE_BONUS: f32 = 1.0;
/// The share of a value that comes from the distances; the rest is from the playouts.
const DISTANCE_SHARE: f32 = 0.5;
const VALUE_PER_STEP: f32 = 0.3;

/// Priors and values from both sides' two-distance, and playouts that keep their bridges.
pub(crate) struct Distance;

impl Evaluator for Distance {
    fn parameters(&self) -> SearchParameters {
        SearchParameters {
            exploration: 0.6,
            temperature: 1.0,
            first_play_reduction: 0.1,
            rave_equivalence: 80.0,
            expand_after: 1,
            lookahead: 24,
            caution: None,
        }
    }

    fn evaluate(
        &mut self,
        position: &Position,
        logits: Option<&mut CellMap<f32>>,
        rng: &mut Rng,
    ) -> Evaluation {
        let mut evaluation = play_out(position, PlayoutPolicy::KeepBridges, PLAYOUTS_PER_LEAF, rng);
        if let Some(logits) = logits {
            let mover = position.to_move();
            let [own, theirs] = [mover, mover.opponent()].map(|color| TwoDistance::of(position, color));
            for cell in position.empty_cells().iter() {
                let slack = |side: &TwoDistance| f32::from(side.slack(cell).min(MAX_SLACK));
                logits[cell] = -SLACK_COST[0] * slack(&own) - SLACK_COST[1] * slack(&theirs);
            }
            for cell in bridge_saves(position).iter() {
                logits[cell] += BRIDGE_SAVE_BONUS;
            }
            // Having the move is worth about one step.
            let lead = f32::from(theirs.best()) - f32::from(own.best()) + 1.0;
            evaluation.value += DISTANCE_SHARE * (libm::tanhf(VALUE_PER_STEP * lead) - evaluation.value);
        }
        evaluation
    }

    /// Playouts are too noisy to rank first moves, so this goes by where the solved boards have
    /// their winning ones: away from the opener's own edges, and along the short diagonal.
    fn opening_value(&mut self, position: &Position, _: &mut Rng) -> f32 {
        let Some(stone) = position.occupied().iter().next() else { return 0.0 };
        let stone = if position.to_move() == Color::White { stone } else { stone.transposed() };
        let last = position.size().width() - 1;
        let inset = |line: usize| line.min(last - line);
        let on_diagonal = if stone.row() + stone.col() == last { 0.6 } else { 0.0 };
        let at_side = if inset(stone.col()) == 0 { 0.35 } else { 0.0 };
        -(0.5 * (inset(stone.row()).min(3) as f32 - 1.2) + on_diagonal - at_side).clamp(-1.0, 1.0)
    }
}

/// The same search with plain random playouts and even priors.
pub(crate) struct Plain;

impl Evaluator for Plain {
    fn parameters(&self) -> SearchParameters {
        // With nothing to order the moves by, all of them must compete from the start.
        SearchParameters { lookahead: usize::MAX, ..Distance.parameters() }
    }

    fn evaluate(&mut self, position: &Position, _: Option<&mut CellMap<f32>>, rng: &mut Rng) -> Evaluation {
        play_out(position, PlayoutPolicy::Random, PLAYOUTS_PER_LEAF, rng)
    }
}
