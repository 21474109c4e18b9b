//! A WebSocket, which `web/page/lines.js` keeps up.

use async_channel::Receiver;
use bevy::platform::time::Instant;
use wasm_bindgen::prelude::Closure;

use super::page;
use crate::platform::SocketEvent;
use crate::platform::socket::{PAUSES, SILENCE};

pub struct Socket {
    number: u32,
    heard: Receiver<SocketEvent>,
}

impl Socket {
    pub fn open(address: String, hello: String) -> Self {
        let (sender, heard) = async_channel::unbounded();
        let hear = move |text: Option<String>, fault: Option<String>| {
            let event = match text {
                Some(text) => SocketEvent::Text(text, Instant::now()),
                None => {
                    SocketEvent::Lost(serde_json::from_value(fault.into()).expect("the page names a fault"))
                }
            };
            sender.try_send(event).ok();
        };
        let callback = Closure::<dyn Fn(Option<String>, Option<String>)>::new(hear);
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
