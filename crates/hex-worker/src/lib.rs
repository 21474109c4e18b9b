//! The engine's queue as a module for a Web Worker. Messages cross as JSON.

mod trial;

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_coach::{EngineCommand, EngineMessage, Finding, Queue};
use wasm_bindgen::prelude::wasm_bindgen;

/// The longest that the worker goes without checking for a command.
const SLICE: Duration = Duration::from_millis(25);

/// One queue, on the worker's one thread.
#[wasm_bindgen]
pub struct Engine {
    queue: Queue,
    helpers: usize,
    /// The review that the helpers work for.
    shared_review: Option<u64>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with nothing to do, which may ask up to `helpers` other workers for help.
    pub fn create(helpers: usize) -> Self {
        Self { queue: Queue::new(NonZeroUsize::MIN), helpers, shared_review: None }
    }

    /// Takes a command, or says what is wrong with it. Returns the commands for new helpers, if any.
    pub fn receive(&mut self, command: &str) -> Result<Vec<String>, String> {
        let command: EngineCommand = serde_json::from_str(command).map_err(|error| error.to_string())?;
        let helper_commands = command.helper_commands(self.helpers);
        match command {
            // What helpers find depends on the clock.
            EngineCommand::CountPositions => self.helpers = 0,
            EngineCommand::Consult(id, _) if !helper_commands.is_empty() => self.shared_review = Some(id),
            EngineCommand::Cancel(id) if self.shared_review == Some(id) => self.shared_review = None,
            _ => {}
        }
        self.queue.receive(command);
        Ok(helper_commands
            .iter()
            .map(|command| serde_json::to_string(command).expect("plain data"))
            .collect())
    }

    /// Takes a message that a helper has sent.
    #[wasm_bindgen(js_name = receiveFromHelper)]
    pub fn receive_from_helper(&mut self, message: &str) {
        if let Ok(EngineMessage { id, finding: Some(Finding::Estimate(estimate)), .. }) =
            serde_json::from_str(message)
        {
            self.queue.receive(EngineCommand::AddEstimate(id, estimate));
        }
    }

    /// Whether the review that the helpers work for goes on.
    #[wasm_bindgen(js_name = needsHelp)]
    pub fn needs_help(&self) -> bool {
        self.shared_review.is_some()
    }

    /// Works for a slice. With nothing to do, it returns nothing.
    pub fn advance(&mut self) -> Option<String> {
        let message = self.queue.advance(SLICE)?;
        if message.is_last && self.shared_review == Some(message.id) {
            self.shared_review = None;
        }
        Some(serde_json::to_string(&message).expect("plain data"))
    }
}
