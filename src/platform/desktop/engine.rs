//! The engine on the desktop: the job queue on a thread of its own. Bevy's task pool is too small
//! to search on, and compiles the shaders.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use hex_coach::{Order, Queue, Reply, Request};

/// The longest that the engine goes without hearing an order.
const SLICE: Duration = Duration::from_millis(25);

/// Dropping the link ends the thread within a slice.
pub struct EngineLink(Sender<(Order, Option<Sender<Reply>>)>);

impl EngineLink {
    pub fn open() -> Self {
        let (sender, orders) = async_channel::unbounded();
        thread::spawn(move || serve(&orders));
        Self(sender)
    }

    /// The replies end without a `Done` if the engine is gone.
    pub fn start(&self, request: Request) -> Receiver<Reply> {
        let (sender, replies) = async_channel::unbounded();
        self.0.try_send((Order::Start(Box::new(request)), Some(sender))).ok();
        replies
    }

    pub fn cancel(&self, id: u64) {
        self.0.try_send((Order::Cancel(id), None)).ok();
    }
}

fn serve(orders: &Receiver<(Order, Option<Sender<Reply>>)>) {
    let mut queue = Queue::new(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    let mut listeners: HashMap<u64, Sender<Reply>> = HashMap::new();
    while !orders.is_closed() {
        let next = if listeners.is_empty() { orders.recv_blocking().ok() } else { orders.try_recv().ok() };
        if let Some((order, listener)) = next {
            match &order {
                Order::Start(request) => listeners.extend(listener.map(|listener| (request.id, listener))),
                Order::Cancel(id) => drop(listeners.remove(id)),
                _ => {}
            }
            queue.receive(order);
            continue;
        }
        let (listener, reply) = match queue.step(SLICE) {
            Some(reply @ Reply::Progress(id, _)) => (listeners.get(&id).cloned(), reply),
            Some(reply @ Reply::Done(id, _)) => (listeners.remove(&id), reply),
            _ => continue,
        };
        // A listener that has left is about to cancel.
        listener.and_then(|listener| listener.try_send(reply).ok());
    }
}
