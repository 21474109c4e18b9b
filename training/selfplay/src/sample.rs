//! A position of a game, with what the network should learn from it.

use hex_core::{Cell, Position};
use hex_engine::training::GumbelResult;

pub struct Sample {
    pub position: Position,
    pub policy: Vec<(Cell, f32)>,
    pub value: f32,
    pub network_value: f32,
}

impl Sample {
    /// What is known before the game goes on.
    pub fn new(position: Position, found: GumbelResult) -> Self {
        Self { position, policy: found.policy, value: found.value, network_value: found.network_value }
    }

    #[cfg(test)]
    pub const fn even(position: Position) -> Self {
        Self { position, policy: vec![], value: 0.0, network_value: 0.0 }
    }
}
