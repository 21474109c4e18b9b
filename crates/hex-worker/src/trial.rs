//! The network alone, for the tests and the benchmark of the browser's kernels.

use hex_core::{Move, Position, Size};
use hex_engine::{Kernel, Network};
use wasm_bindgen::prelude::wasm_bindgen;

/// A prime above any side, so that steps of this many cells reach them all.
const STEP: usize = 37;

/// The built-in weights on one kernel.
#[wasm_bindgen]
pub struct NetworkTrial(Network);

#[wasm_bindgen]
impl NetworkTrial {
    /// The names of the kernels that run here. The engine uses the last.
    pub fn kernels() -> Vec<String> {
        Kernel::available().iter().map(Kernel::to_string).collect()
    }

    /// A trial of the kernel with that name.
    pub fn create(name: &str) -> Result<Self, String> {
        let kernel = Kernel::available().into_iter().find(|kernel| kernel.to_string() == name);
        Ok(Self(Network::built_in_on(kernel.ok_or(format!("there is no kernel {name}"))?)))
    }

    /// The mover's chance before each of the first `moves` of a fixed game, or all if it is shorter.
    #[wasm_bindgen(js_name = winChances)]
    pub fn win_chances(&self, side: usize, moves: usize) -> Result<Vec<f32>, String> {
        let size = Size::square(side).map_err(|error| error.to_string())?;
        let cells = Vec::from(size.cells());
        let mut position = Position::new(size);
        let mut positions = vec![];
        while positions.len() < moves && position.winner().is_none() {
            let cell = cells[positions.len() * STEP % cells.len()];
            positions.push(position);
            position.play(position.to_move(), Move::Place(cell)).map_err(|error| error.to_string())?;
        }
        Ok(self.0.win_chances(&positions))
    }
}
