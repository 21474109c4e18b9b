//! How the lower levels err: as people do, and never by a random move.

use hex_core::{Move, Position};
use rand::seq::IteratorRandom;

use super::{SearchTree, gumbel_noise, route};
use crate::Rng;
use crate::distance::bridge_saves;

/// Carelessness only reorders this many moves.
const PLAUSIBLE_MOVES: usize = 10;

impl SearchTree {
    /// Whether the most plausible move of a fresh tree saves a bridge.
    pub fn first_saves_a_bridge(&self, position: &Position) -> bool {
        let first = self.root.edges.first().and_then(|edge| edge.mv.cell());
        first.is_some_and(|cell| bridge_saves(position).contains(cell))
    }

    /// Shuffles the priors among the likeliest moves of a fresh tree, the more so the higher `carelessness` is.
    pub fn reorder_plausible_moves(&mut self, carelessness: f32, rng: &mut Rng) {
        if carelessness == 0.0 {
            return;
        }
        self.root.widen(PLAUSIBLE_MOVES);
        let plausible = self.root.edges.iter().take(PLAUSIBLE_MOVES);
        let noise = carelessness / self.parameters.temperature;
        let mut order: Vec<_> =
            plausible.map(|edge| (libm::logf(edge.prior) + noise * gumbel_noise(rng), edge.mv)).collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (edge, (_, mv)) in self.root.edges.iter_mut().zip(order) {
            edge.mv = mv;
        }
    }
}

/// A move that lengthens one of the mover's chains towards an edge, whatever the opponent threatens.
pub(crate) fn chain_extension(position: &Position, rng: &mut Rng) -> Option<Move> {
    let route = route(position, position.to_move());
    position.stones(position.to_move()).grown(&route).iter().choose(rng).map(Move::Place)
}
