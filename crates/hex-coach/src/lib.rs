//! The jobs that a front end gives the engine, and the queue that runs them.
//!
//! The messages are plain data and the queue works in short steps, so the same code serves a
//! thread behind a channel and a worker behind a message port.

mod protocol;
mod queue;

pub use protocol::{Job, Order, Reply, Request};
pub use queue::Queue;
