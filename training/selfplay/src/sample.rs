//! A position of a game, with what the network should learn from it.

use hex_core::{Cell, CellSet, Color, Position};
use hex_engine::training::{GumbelResult, SearchedMove};

pub struct Sample {
    pub position: Position,
    pub policy: Vec<(Cell, f32)>,
    pub value: f32,
    pub network_value: f32,
    pub searched: Vec<SearchedMove>,
    /// The next position's policy. It is empty at the end of a game.
    pub reply: Vec<(Cell, f32)>,
    /// The game's winner, and the cells that joined that player's edges in the end.
    pub connection: Option<(Color, CellSet)>,
}

impl Sample {
    /// What is known before the game goes on.
    pub fn new(position: Position, found: GumbelResult) -> Self {
        Self {
            position,
            policy: found.policy,
            value: found.value,
            network_value: found.network_value,
            searched: found.searched,
            reply: vec![],
            connection: None,
        }
    }

    #[cfg(test)]
    pub fn even(position: Position) -> Self {
        Self {
            position,
            policy: vec![],
            value: 0.0,
            network_value: 0.0,
            searched: vec![],
            reply: vec![],
            connection: None,
        }
    }
}
