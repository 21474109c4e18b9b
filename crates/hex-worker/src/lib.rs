//! The engine's queue as a module for a Web Worker. Messages cross as JSON.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_coach::Queue;
use hex_core::{Position, Size};
use hex_engine::{Kernel, Network};
use wasm_bindgen::prelude::wasm_bindgen;

/// The longest that the worker goes without hearing an order.
const SLICE: Duration = Duration::from_millis(25);

/// One queue, on the worker's one thread.
#[wasm_bindgen]
pub struct Engine(Queue);

#[wasm_bindgen]
impl Engine {
    /// An engine with nothing to do.
    pub fn idle() -> Self {
        Self(Queue::new(NonZeroUsize::MIN))
    }

    /// Takes in an order, or says what is wrong with it.
    pub fn receive(&mut self, order: &str) -> Result<(), String> {
        serde_json::from_str(order).map(|order| self.0.receive(order)).map_err(|error| error.to_string())
    }

    /// Works for a slice. With nothing to do, it returns nothing.
    pub fn advance(&mut self) -> Option<String> {
        self.0.advance(SLICE).map(|message| serde_json::to_string(&message).expect("plain data"))
    }
}

/// For benchmarks: runs the network `count` times on 11 × 11, and names the kernel.
#[wasm_bindgen]
pub fn evaluate(count: usize) -> String {
    Network::built_in().win_chances(&vec![Position::new(Size::STANDARD); count]);
    Kernel::fastest().to_string()
}
