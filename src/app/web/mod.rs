//! What a page adds: its address, and its events.

mod mirror;

use std::io::ErrorKind;

use async_channel::Receiver;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use clap::Parser;
use clap::error::ContextKind;
use wasm_bindgen::prelude::Closure;

use super::flags::Flags;
use crate::base::dialogs::OpenDialog;
use crate::base::language::Language;
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::sight::Sight;
use crate::base::text::tr;
use crate::board::BoardInput;
use crate::kit::{Egui, access};
use crate::platform::{Arrival, Exchange, page};
use crate::session::Hidden;

/// Reads the flags from the address. One that is wrong is reported, and the game starts without any.
pub fn prepare() -> Result<Flags, String> {
    Ok(Flags::try_parse_from(page::arguments()).unwrap_or_else(|error| {
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let option = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
        Flags { refused: Some(option.into()), ..Flags::parse_from(["hex"]) }
    }))
}

pub fn plugin(app: &mut App) {
    let events = take_events.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(Startup, listen)
        .add_systems(PreUpdate, events.run_if(resource_exists::<Egui>))
        .add_systems(Last, mirror::describe_screen.run_if(resource_exists::<Egui>));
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
    mut commands: Commands,
    mut board: MessageWriter<BoardInput>,
    mut dialog: ResMut<OpenDialog>,
    mut go: MessageWriter<Go>,
    mut sight: ResMut<Sight>,
    mut hidden: MessageWriter<Hidden>,
    mut notices: ResMut<Notices>,
    mut language: ResMut<Language>,
) {
    while let Ok((kind, name, bytes)) = events.0.try_recv() {
        let text = || String::from_utf8_lossy(&bytes).into_owned();
        match kind.as_str() {
            "file" => exchange.receive(Arrival::File(name, bytes)),
            "paste" => exchange.receive(Arrival::Pasted(text())),
            "link" => exchange.receive(Arrival::Link(name)),
            "unreadable" => exchange.receive(Arrival::Unreadable(name, std::io::Error::other(text()))),
            "too-large" => exchange.receive(Arrival::Unreadable(name, ErrorKind::FileTooLarge.into())),
            "move" => {
                board.write(BoardInput::Typed(name));
            }
            "back" => {
                let had_dialog = dialog.close();
                if !had_dialog {
                    go.write(Go::Back);
                }
            }
            "hidden" => {
                *sight = Sight::Hidden;
                hidden.write(Hidden);
            }
            "unfocused" => *sight = Sight::Unfocused,
            "focused" => *sight = Sight::Focused,
            "languages" => language.of_device = Language::default().of_device,
            "remark" => notices.remark(name),
            "unshared" => commands.run_system_cached(crate::online::take_link_back),
            "fleeting" => notices.warn(tr!("notice-safari")),
            "press" => input.events.extend(access::action(&name, egui::accesskit::Action::Click)),
            "focus" => input.events.extend(access::action(&name, egui::accesskit::Action::Focus)),
            "blur" => egui.0.memory_mut(egui::Memory::stop_text_input),
            "edit" => access::edit(&egui.0, name, text()),
            _ => {}
        }
    }
}
