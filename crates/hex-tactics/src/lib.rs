//! Exact facts about Hex positions: how far each colour is from connecting, and by which cells.

mod routes;
mod two_distance;

pub use routes::{Routes, winning_cells};
pub use two_distance::TwoDistance;
