//! Monte Carlo tree search with PUCT, RAVE and proofs.
//!
//! Threads share one tree behind a lock, and hold it only to pick a leaf and to report on it.
//! Values always belong to a *player*, not a colour: they change sign at every edge, also at a
//! swap of sides, where the colour on turn stays the same.

mod choice;
mod endgame;
#[cfg(feature = "training")]
mod gumbel;
mod leaf;
mod limits;
mod mistakes;
mod node;
mod tree;
mod variations;
mod worker;

pub(crate) use choice::{choose, vary_lost_opening};
pub(crate) use endgame::EndgameSolver;
#[cfg(feature = "training")]
pub use gumbel::{GumbelResult, GumbelSearch};
pub(crate) use limits::Limits;
pub(crate) use mistakes::chain_extension;
pub(crate) use tree::SearchTree;
pub(crate) use variations::principal_variations;
pub(crate) use worker::SearchWorker;

use hex_core::{CellSet, Color, Position};
use hex_tactics::Routes;
use rand::RngExt;

/// The empty cells on the shortest ways of `color`.
fn route(position: &Position, color: Color) -> CellSet {
    Routes::of(position, color).map_or(CellSet::EMPTY, |routes| routes.cells)
}

/// Noise that turns "take the highest logit" into "sample from the softmax".
fn gumbel_noise(rng: &mut crate::Rng) -> f32 {
    -libm::logf(-libm::logf(rng.random::<f32>().max(1e-9)))
}
