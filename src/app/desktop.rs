//! What a real window on the desktop adds: drops, pastes, screen readers, and going out of sight.

use bevy::a11y::AccessibilityRequested;
use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::{EguiClipboard, EguiInput, EguiPreUpdateSet, egui};
use clap::Parser;

use super::flags::Flags;
use crate::base::pace::Pace;
use crate::base::sight::Sight;
use crate::board::BoardArea;
use crate::kit::Egui;
use crate::platform;
use crate::platform::Exchange;
use crate::session::Hidden;

/// Reads the flags, and makes sure of a display.
pub fn prepare() -> Result<Flags, String> {
    let flags = Flags::parse();
    #[cfg(all(unix, not(target_os = "macos")))]
    find_display().map_err(|cause| crate::base::text::tr!("error-no-display", cause = cause))?;
    Ok(flags)
}

/// Checks for a display first, since winit panics without one. Like winit, it prefers Wayland.
#[cfg(all(unix, not(target_os = "macos")))]
fn find_display() -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WAYLAND_SOCKET") {
        // The socket can be connected to only once, so it is left for winit.
        Ok(())
    } else if is_set("WAYLAND_DISPLAY") {
        wayland_client::Connection::connect_to_env().map(drop).map_err(|cause| cause.to_string())
    } else {
        // The connection stays open, since a server whose last client leaves resets itself.
        x11rb::connect(None).map(std::mem::forget).map_err(|cause| cause.to_string())
    }
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Exchange>().has_dialogs = true;
    let inputs = (take_drops, take_pastes, follow_sight, serve_screen_readers);
    app.add_plugins(super::window_place::plugin).add_systems(Startup, let_sockets_wake).add_systems(
        PreUpdate,
        inputs.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

fn let_sockets_wake(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    platform::WAKE.get_or_init(|| {
        Box::new(move || {
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        })
    });
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, exchange: Res<Exchange>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            exchange.receive(platform::load(path_buf));
        }
    }
}

/// `bevy_egui` makes a paste look like typing, and misses one whose keys all fall in one frame.
fn take_pastes(
    mut keys: MessageReader<KeyboardInput>,
    mut is_command_held: Local<bool>,
    window: Single<&Window>,
    area: Res<BoardArea>,
    mut clipboard: ResMut<EguiClipboard>,
    mut input: Single<&mut EguiInput>,
) {
    *is_command_held &= window.focused;
    for key in keys.read() {
        match &key.logical_key {
            Key::Control | Key::Super => *is_command_held = key.state.is_pressed(),
            Key::Character(letter)
                if letter.eq_ignore_ascii_case("v")
                    && key.state.is_pressed()
                    && *is_command_held
                    && !area.is_typing =>
            {
                input.events.extend(clipboard.get_text().map(egui::Event::Paste));
            }
            _ => {}
        }
    }
}

/// X11 and Windows tell nobody that a window was minimised, so one that has lost the focus is asked.
fn follow_sight(
    mut events: MessageReader<WindowOccluded>,
    mut is_occluded: Local<bool>,
    window: Single<&Window>,
    mut sight: ResMut<Sight>,
    mut hidden: MessageWriter<Hidden>,
    _: NonSendMarker,
) {
    let is_minimised = || {
        WINIT_WINDOWS
            .with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)))
    };
    if let Some(event) = events.read().last() {
        *is_occluded = event.occluded;
    }
    let latest = if *is_occluded || !window.focused && is_minimised() {
        Sight::Hidden
    } else if window.focused {
        Sight::Focused
    } else {
        Sight::Unfocused
    };
    if sight.set_if_neq(latest) && latest == Sight::Hidden {
        hidden.write(Hidden);
    }
}

/// `bevy_egui` passes the controls on to a screen reader, but neither asks egui for them nor passes
/// back what the reader does.
fn serve_screen_readers(
    egui: Option<Res<Egui>>,
    requested: Res<AccessibilityRequested>,
    mut actions: MessageReader<bevy::a11y::ActionRequest>,
    mut inputs: Query<&mut EguiInput>,
    mut pace: ResMut<Pace>,
) {
    if !requested.get() {
        return;
    }
    let Some(egui) = egui else { return };
    let Ok(mut input) = inputs.single_mut() else { return };
    egui.0.enable_accesskit();
    // A screen reader's actions do not wake the window, so they are polled for.
    pace.poll();
    for action in actions.read() {
        input.events.push(egui::Event::AccessKitActionRequest(action.0.clone()));
    }
}
