//! A browser. The other half of each item here is in `web/page/`.

mod notifier;
pub mod page;
mod socket;
mod storage;

use std::path::Path;
use std::task::Poll;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::prelude::Resource;
use bevy_egui::egui;
use hex_coach::{EngineCommand, EngineMessage};
pub use notifier::{Notifier, notification_permission, push_address};
pub use page::{has_share_sheet, languages, site_server, vibrate};
pub use socket::Socket;
pub use storage::{Background, storage};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;

use super::sounds::FILES;
use super::{Arrival, Extra, Tone};

/// A first review of a long game. The worker has one thread, and narrower vectors.
pub const REVIEW_TIME: Duration = Duration::from_secs(20);

pub fn entropy() -> u64 {
    (js_sys::Math::random() * 2_f64.powi(53)) as u64
}

/// The browser knows the time zone, so the game need not carry a table of them.
pub fn local_date() -> jiff::civil::Date {
    let now = js_sys::Date::new_0();
    let date =
        jiff::civil::Date::new(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8);
    date.unwrap_or_default()
}

#[derive(Resource)]
pub struct Exchange {
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
}

impl Exchange {
    pub fn new(_: Option<&Path>) -> Self {
        let (sender, arrivals) = async_channel::unbounded();
        Self { sender, arrivals }
    }

    pub fn receive(&self, arrival: Arrival) {
        self.sender.try_send(arrival).ok();
    }

    pub fn next_arrival(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }

    /// Whether something has come. The page wakes the game for what comes later.
    pub fn is_expecting(&mut self) -> bool {
        !self.arrivals.is_empty()
    }

    pub fn pick_file(&mut self, _: &str) {
        page::pick_file();
    }

    pub fn save_file(&mut self, name: String, bytes: Vec<u8>) {
        page::download(&name, &bytes);
        self.receive(Arrival::Saved(name));
    }
}

/// All that can be given to a page as its input is the end of its address.
pub fn load(input: &Path) -> Arrival {
    Arrival::Link(input.display().to_string())
}

/// A browser may refuse, so the page reports the `remark` once it has been done.
pub fn copy(_: &egui::Context, text: String, remark: String) -> Option<String> {
    page::copy(&text, &remark);
    None
}

/// Opens the system's sheet, or else copies.
pub fn share(_: &egui::Context, link: String, remark: String) -> Option<String> {
    page::share(&link, &remark);
    None
}

/// The same, for words.
pub fn share_text(_: &egui::Context, text: String, remark: String) -> Option<String> {
    page::share_text(&text, &remark);
    None
}

/// Fetches them from the site, and gives none if that fails. The page wakes the game when it has ended.
pub fn extras(names: Vec<String>) -> Poll<Option<Vec<Extra>>> {
    match page::extras(names) {
        None => Poll::Pending,
        Some(files) => Poll::Ready(
            files
                .into_iter()
                .map(|file| Some(file.dyn_ref::<js_sys::Uint8Array>()?.to_vec().into()))
                .collect(),
        ),
    }
}

pub fn secret() -> [u8; 16] {
    page::random_bytes(16).try_into().expect("as many as were asked for")
}

pub fn site() -> Option<String> {
    Some(page::address())
}

/// The Web Worker. Opening a port ends the one before.
pub struct EnginePort;

impl EnginePort {
    /// `messages` closes if the engine dies.
    pub fn open(messages: Sender<EngineMessage>) -> Self {
        let callback = Closure::<dyn Fn(Option<String>)>::new(move |json: Option<String>| {
            match json.and_then(|json| serde_json::from_str(&json).ok()) {
                Some(message) => drop(messages.try_send(message)),
                None => drop(messages.close()),
            }
        });
        page::start_engine(&callback.into_js_value());
        Self
    }

    pub fn send(&self, order: EngineCommand) {
        page::tell_engine(&serde_json::to_string(&order).expect("plain data"));
    }
}

#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        for file in FILES {
            page::add_sound(file.to_vec());
        }
        Self
    }

    /// The page opens the device at the first gesture.
    pub fn send(&self, tone: Option<Tone>) {
        if let Some(Tone { sound, decibels, pitch }) = tone {
            page::play_sound(sound as usize, decibels, pitch);
        }
    }

    pub const fn is_missing(&self) -> bool {
        false
    }
}
