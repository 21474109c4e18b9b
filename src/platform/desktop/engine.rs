//! The engine's queue on a thread of its own. Bevy's task pool is too small to search on, and
//! compiles the shaders.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use hex_coach::{EngineCommand, EngineMessage, Queue};

/// The longest that the engine goes without hearing an order.
const SLICE: Duration = Duration::from_millis(25);

/// Dropping the port ends the thread within a slice.
pub struct EnginePort(Sender<EngineCommand>);

impl EnginePort {
    /// `messages` closes if the engine dies.
    pub fn open(messages: Sender<EngineMessage>) -> Self {
        let (sender, orders) = async_channel::unbounded();
        thread::spawn(move || serve(&orders, &messages));
        Self(sender)
    }

    pub fn send(&self, order: EngineCommand) {
        self.0.try_send(order).ok();
    }
}

fn serve(orders: &Receiver<EngineCommand>, messages: &Sender<EngineMessage>) -> Option<()> {
    let mut queue = Queue::new(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    loop {
        while let Ok(order) = orders.try_recv() {
            queue.receive(order);
        }
        match queue.advance(SLICE) {
            Some(message) => messages.try_send(message).ok()?,
            None => queue.receive(orders.recv_blocking().ok()?),
        }
    }
}
