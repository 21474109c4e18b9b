//! The line to the engine: whose each message is, and what to do when the engine dies.

use std::collections::BTreeMap;

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use hex_coach::{Message, Order};

use crate::notices::Notices;
use crate::pace::Pace;
use crate::platform::EnginePort;
use crate::words::tr;

/// An order that has seen this many engines die is taken to be the cause.
const MOST_DEATHS: u8 = 3;

#[derive(Resource)]
pub struct Engine {
    port: EnginePort,
    messages: Receiver<Message>,
    orders_given: u64,
    open: BTreeMap<u64, OpenOrder>,
}

struct OpenOrder {
    order: Order,
    listener: Sender<Message>,
    deaths: u8,
}

fn connect() -> (EnginePort, Receiver<Message>) {
    let (sender, messages) = async_channel::unbounded();
    (EnginePort::open(sender), messages)
}

impl Engine {
    pub(super) fn start() -> Self {
        let (port, messages) = connect();
        Self { port, messages, orders_given: 0, open: BTreeMap::new() }
    }

    /// `order` is given the id to use. The channel closes after the last message, and dropping it
    /// cancels the order.
    pub(super) fn order(&mut self, order: impl FnOnce(u64) -> Order) -> Receiver<Message> {
        self.orders_given += 1;
        let (order, (listener, messages)) = (order(self.orders_given), async_channel::unbounded());
        self.port.send(order.clone());
        self.open.insert(self.orders_given, OpenOrder { order, listener, deaths: 0 });
        messages
    }
}

pub(super) fn route_messages(
    mut engine: ResMut<Engine>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    while let Ok(message) = engine.messages.try_recv() {
        let (id, is_last) = message.subject();
        engine.open.get(&id).map(|open| open.listener.try_send(message));
        if is_last {
            engine.open.remove(&id);
            pace.animate();
        }
    }
    // A dead engine is left alone until there is work, so that one that cannot start is not tried forever.
    if engine.messages.is_closed() && !engine.open.is_empty() {
        (engine.port, engine.messages) = connect();
        engine.open.values_mut().for_each(|open| open.deaths += 1);
        if engine.open.extract_if(.., |_, open| open.deaths > MOST_DEATHS).count() > 0 {
            notices.warn(tr!("error.engine"));
        }
        engine.open.values().for_each(|open| engine.port.send(open.order.clone()));
    }
}

pub(super) fn tend_orders(mut engine: ResMut<Engine>, mut pace: ResMut<Pace>) {
    let Engine { port, open, .. } = &mut *engine;
    open.extract_if(.., |_, open| open.listener.is_closed()).for_each(|(id, _)| port.send(Order::Cancel(id)));
    if !open.is_empty() {
        pace.poll();
    }
}
