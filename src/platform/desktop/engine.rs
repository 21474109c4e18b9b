//! The engine's queue on a thread of its own. Bevy's task pool is too small to search on, and
//! compiles the shaders.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use hex_coach::{EngineCommand, EngineMessage, Queue};

/// The longest that the engine goes without checking for a command.
const SLICE: Duration = Duration::from_millis(25);

/// Dropping the port ends the thread within a slice.
pub struct EnginePort(Sender<EngineCommand>);

impl EnginePort {
    /// `messages` closes if the engine dies.
    pub fn open(messages: Sender<EngineMessage>) -> Self {
        let (sender, commands) = async_channel::unbounded();
        thread::spawn(move || serve(&commands, &messages));
        Self(sender)
    }

    pub fn send(&self, command: EngineCommand) {
        self.0.try_send(command).ok();
    }
}

fn serve(commands: &Receiver<EngineCommand>, messages: &Sender<EngineMessage>) -> Option<()> {
    let mut queue = Queue::new(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    loop {
        while let Ok(command) = commands.try_recv() {
            queue.receive(command);
        }
        match queue.advance(SLICE) {
            Some(message) => messages.try_send(message).ok()?,
            None => queue.receive(commands.recv_blocking().ok()?),
        }
    }
}
