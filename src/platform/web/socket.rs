//! A WebSocket, which the page keeps up even while it is hidden and the game has no frames.

use async_channel::Receiver;
use bevy::platform::time::Instant;
use wasm_bindgen::prelude::Closure;

use super::page;
use crate::platform::socket::{PAUSES, SILENCE};
use crate::platform::{ConnectionFault, SocketEvent};

pub struct Socket {
    number: u32,
    heard: Receiver<SocketEvent>,
}

impl Socket {
    pub fn open(address: String, hello: String) -> Self {
        let (sender, heard) = async_channel::unbounded();
        let callback = Closure::<dyn Fn(Option<String>)>::new(move |text: Option<String>| {
            sender
                .try_send(text.map_or(SocketEvent::Lost(ConnectionFault::Cut), |text| {
                    SocketEvent::Text(text, Instant::now())
                }))
                .ok();
        });
        let times = [SILENCE, PAUSES[0], PAUSES[1]].map(|time| time.as_millis() as u32);
        Self { number: page::open_line(&address, &hello, times.into(), &callback.into_js_value()), heard }
    }

    pub fn set_hello(&self, hello: String) {
        page::set_hello(self.number, &hello);
    }

    /// It is dropped if there is no connection.
    pub fn send(&self, text: String) {
        page::send_on_line(self.number, &text);
    }

    pub fn next(&self) -> Option<SocketEvent> {
        self.heard.try_recv().ok()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        page::close_line(self.number);
    }
}
