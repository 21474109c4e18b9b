//! What the self-play workers need. It changes with the network, and is no part of the stable
//! interface.

use hex_core::Position;
use rand::SeedableRng;

use crate::network::NetworkEvaluator;
pub use crate::network::features::{PLANES, View};
pub use crate::search::Exploration;
use crate::search::Worker;
use crate::{Network, Question, Rng, Verdict};

/// Runs the searches of self-play.
pub struct Explorer(Worker);

impl Explorer {
    /// An explorer that is guided by `network`.
    pub fn new(network: Network, seed: u64) -> Self {
        let mut worker = Worker::new(Box::new(NetworkEvaluator::new(network)));
        worker.rng = Rng::seed_from_u64(seed);
        Self(worker)
    }

    /// Searches `breadth` moves, or gives the verdict of a position that is decided at sight.
    pub fn explore(&mut self, position: Position, breadth: usize) -> Result<Exploration, Verdict> {
        self.0.explore(Question::new(position, None), breadth)
    }
}
