//! The evaluators that need no weights.

mod playout;

use hex_core::{CellMap, Color, Position};
use hex_tactics::TwoDistance;

use crate::Rng;
use crate::evaluator::{Estimate, Evaluator, Tuning};
use playout::{Style, play_out};

fn knob(name: &str, default: f32) -> f32 { std::env::var(name).map_or(default, |v| v.parse().unwrap()) }
static K: std::sync::LazyLock<[f32; 12]> = std::sync::LazyLock::new(|| [
    knob("EXPL", 0.6), knob("FPU", 0.1), knob("RAVE", 200.0), knob("EXPAND", 2.0), knob("LOOK", 20.0),
    knob("OWN", 0.5), knob("OPP", 0.7), knob("BRIDGE", 0.5), knob("VW", 0.3), knob("VS", 0.3), knob("CAP", 5.0), knob("N", 4.0)]);

/// Priors and values from both sides' two-distance, and playouts that keep their bridges.
pub(crate) struct Distance;

impl Evaluator for Distance {
    fn tuning(&self) -> Tuning {
        Tuning { exploration: K[0], first_play_reduction: K[1], rave_equivalence: K[2], expand_after: K[3] as u32, lookahead: K[4] as usize }
    }

    fn estimate(&mut self, position: &Position, logits: Option<&mut CellMap<f32>>, rng: &mut Rng) -> Estimate {
        let mut estimate = play_out(position, Style::KeepBridges, K[11] as u32, rng);
        if let Some(logits) = logits {
            let mover = position.to_move();
            let [own, theirs] = [mover, mover.opponent()].map(|color| TwoDistance::of(position, color));
            for cell in position.empty_cells().iter() {
                let slack = |side: &TwoDistance| f32::from(side.slack(cell)).min(K[10]);
                logits[cell] = -K[5] * slack(&own) - K[6] * slack(&theirs);
            }
            for cell in playout::bridge_saves(position).iter() {
                logits[cell] += K[7];
            }
            // Having the move is worth about one step.
            let lead = f32::from(theirs.best()) - f32::from(own.best()) + 1.0;
            estimate.value += K[8] * (libm::tanhf(K[9] * lead) - estimate.value);
        }
        estimate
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
        -(0.35 * (inset(stone.row()).min(3) as f32 - 1.2) + on_diagonal - at_side).clamp(-1.0, 1.0)
    }
}

/// The same search with plain random playouts and even priors.
pub(crate) struct Plain;

impl Evaluator for Plain {
    fn tuning(&self) -> Tuning {
        // With nothing to order the moves by, all of them must compete from the start.
        Tuning { lookahead: usize::MAX, ..Distance.tuning() }
    }

    fn estimate(&mut self, position: &Position, _: Option<&mut CellMap<f32>>, rng: &mut Rng) -> Estimate {
        play_out(position, Style::Random, K[11] as u32, rng)
    }
}
