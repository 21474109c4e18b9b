//! The engine's queue as a module for a Web Worker. Messages cross as JSON.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_coach::{Finding, Message, Order, Queue};
use hex_core::{Position, Size};
use hex_engine::{Kernel, Network};
use wasm_bindgen::prelude::wasm_bindgen;

/// The longest that the worker goes without hearing an order.
const SLICE: Duration = Duration::from_millis(25);

/// One queue, on the worker's one thread.
#[wasm_bindgen]
pub struct Engine {
    queue: Queue,
    helpers: usize,
    /// The review that the helpers work for.
    shared: Option<u64>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with nothing to do, which may ask so many other workers for help.
    pub fn idle(helpers: usize) -> Self {
        Self { queue: Queue::new(NonZeroUsize::MIN), helpers, shared: None }
    }

    /// Takes in an order, or says what is wrong with it. Returns the orders for new helpers, if it has any.
    pub fn receive(&mut self, order: &str) -> Result<Vec<String>, String> {
        let order: Order = serde_json::from_str(order).map_err(|error| error.to_string())?;
        let errands = order.errands(self.helpers);
        match order {
            // What helpers find depends on the clock.
            Order::CountPositions => self.helpers = 0,
            Order::Consult(id, _) if !errands.is_empty() => self.shared = Some(id),
            Order::Cancel(id) => _ = self.shared.take_if(|shared| *shared == id),
            _ => {}
        }
        self.queue.receive(order);
        Ok(errands.iter().map(|errand| serde_json::to_string(errand).expect("plain data")).collect())
    }

    /// Takes in what a helper has said.
    pub fn overhear(&mut self, message: &str) {
        if let Ok(Message::Finding(id, Some(Finding::Glance(glance)), _)) = serde_json::from_str(message) {
            self.queue.receive(Order::Pass(id, glance));
        }
    }

    /// Whether the review that the helpers work for goes on.
    #[wasm_bindgen(js_name = needsHelp)]
    pub fn needs_help(&self) -> bool {
        self.shared.is_some()
    }

    /// Works for a slice. With nothing to do, it returns nothing.
    pub fn advance(&mut self) -> Option<String> {
        let message = self.queue.advance(SLICE)?;
        self.shared.take_if(|shared| message.subject() == (*shared, true));
        Some(serde_json::to_string(&message).expect("plain data"))
    }
}

/// For benchmarks: runs the network `count` times on 11 × 11, and names the kernel.
#[wasm_bindgen]
pub fn evaluate(count: usize) -> String {
    Network::built_in().win_chances(&vec![Position::new(Size::STANDARD); count]);
    Kernel::fastest().to_string()
}
