//! A browser. The other half of each item here is in `web/page/`.

mod mirror;
mod page;
mod store;

use std::path::Path;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use clap::Parser;
use hex_coach::{Message, Order};
pub use store::{Disk, Worker};
use wasm_bindgen::prelude::Closure;

use crate::audio::{FILES, Tone};
use crate::board::BoardInput;
use crate::inbox::Arrival;
use crate::launch::Flags;
use crate::session::Hidden;
use crate::ui::{Egui, GoBack, access};
use crate::words::tr;

/// A first review of a long game. The worker has one thread, and narrower vectors.
pub const REVIEW_TIME: Duration = Duration::from_secs(20);

/// Reads the flags from the address. One that is wrong is reported, and the game starts without any.
pub fn prepare() -> Result<Flags, String> {
    Ok(Flags::try_parse_from(page::arguments()).unwrap_or_else(|error| {
        let cause =
            error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned();
        let mut flags = Flags::parse_from(["hex"]);
        flags.complaint = Some(tr!("error.address", cause = cause));
        flags
    }))
}

pub fn plugin(app: &mut App) {
    let events = take_events.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(Startup, listen)
        .add_systems(PreUpdate, events.run_if(resource_exists::<Egui>))
        .add_systems(Last, mirror::describe_screen.run_if(resource_exists::<Egui>));
}

pub fn entropy() -> u64 {
    (js_sys::Math::random() * 2_f64.powi(53)) as u64
}

/// What the page reports: a kind, a name, and bytes or text.
#[derive(Resource)]
struct Events(Receiver<(String, String, Vec<u8>)>);

fn listen(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
    let (sender, events) = async_channel::unbounded();
    let event_loop = (**event_loop).clone();
    let callback = Closure::<dyn Fn(String, String, Vec<u8>)>::new(move |kind, name, bytes| {
        sender.try_send((kind, name, bytes)).ok();
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    });
    page::listen(&callback.into_js_value());
    commands.insert_resource(Events(events));
}

fn take_events(
    events: Res<Events>,
    exchange: Res<Exchange>,
    egui: Res<Egui>,
    mut input: Single<&mut EguiInput>,
    mut board: MessageWriter<BoardInput>,
    mut back: MessageWriter<GoBack>,
    mut hidden: MessageWriter<Hidden>,
) {
    while let Ok((kind, name, bytes)) = events.0.try_recv() {
        let text = || String::from_utf8_lossy(&bytes).into_owned();
        match kind.as_str() {
            "file" => exchange.receive(Arrival::record(name, bytes)),
            "paste" => exchange.receive(Arrival::pasted(text(), None)),
            "link" => exchange.receive(Arrival::record(name, bytes).for_play()),
            "unreadable" => {
                exchange.receive(Arrival::Trouble(tr!("error.open", name = name, cause = text())))
            }
            "move" => drop(board.write(BoardInput::Typed(name))),
            "back" => drop(back.write(GoBack)),
            "hidden" => drop(hidden.write(Hidden)),
            "press" => input.events.extend(access::action(&name, egui::accesskit::Action::Click)),
            "focus" => input.events.extend(access::action(&name, egui::accesskit::Action::Focus)),
            "blur" => egui.0.memory_mut(egui::Memory::stop_text_input),
            "edit" => access::edit(&egui.0, name, text()),
            _ => {}
        }
    }
}

#[derive(Resource)]
pub struct Exchange(Sender<Arrival>);

impl Exchange {
    pub const fn new(_: &Flags, arrivals: Sender<Arrival>) -> Self {
        Self(arrivals)
    }

    fn receive(&self, arrival: Arrival) {
        self.0.try_send(arrival).ok();
    }

    pub fn pick_file(&mut self) {
        page::pick_file();
    }

    pub fn save_file(&mut self, name: String, text: String) {
        page::download(&name, &text);
        self.receive(Arrival::Remark(tr!("notice.saved", path = name)));
    }
}

/// All that can be given to a page as its input is the end of its address.
pub fn load(input: &Path) -> Arrival {
    let link = input.display().to_string();
    Arrival::record(tr!("import.link"), link.into_bytes())
}

pub fn copy(_: &egui::Context, text: String) {
    page::copy(&text);
}

pub fn link_to(fragment: &str) -> String {
    page::address() + fragment
}

/// The Web Worker. Opening a port ends the one before.
pub struct EnginePort;

impl EnginePort {
    /// `messages` closes if the engine dies.
    pub fn open(messages: Sender<Message>) -> Self {
        let callback = Closure::<dyn Fn(Option<String>)>::new(move |json: Option<String>| {
            match json.and_then(|json| serde_json::from_str(&json).ok()) {
                Some(message) => drop(messages.try_send(message)),
                None => drop(messages.close()),
            }
        });
        page::start_engine(&callback.into_js_value());
        Self
    }

    pub fn send(&self, order: Order) {
        page::tell_engine(&serde_json::to_string(&order).expect("plain data"));
    }
}

#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        FILES.into_iter().for_each(|file| page::add_sound(file.to_vec()));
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
