//! What the self-play workers and the map of first moves need. It changes with the network, and is no part of the stable
//! interface.

use hex_core::Position;
use rand::SeedableRng;

use crate::Rng;
use crate::distance::Distance;
use crate::evaluator::Evaluator;
pub use crate::network::features::{PLANES, View};
pub use crate::network::forward::Output;
pub use crate::network::oracle::Oracle;
pub use crate::search::{Exploration, Explorer};

/// The opener's chance after a first stone, as the distance evaluator has it.
pub fn chance_by_distance(opened: &Position) -> f32 {
    (1.0 - Distance.opening_value(opened, &mut Rng::seed_from_u64(0))) / 2.0
}
