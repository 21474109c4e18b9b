//! The desktop: threads, files and the system's dialogs.

mod audio_device;
mod engine;
mod exchange;
mod speaker;
mod store;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy_egui::EguiPreUpdateSet;
use clap::Parser;
pub use engine::EnginePort;
pub use exchange::{Exchange, copy, link_to, load};
pub use speaker::Speaker;
pub use store::{Disk, Worker};

use crate::launch::Flags;
use crate::pace::Pace;
use crate::session::Hidden;
use crate::ui::Egui;

/// A first review of a long game.
pub const REVIEW_TIME: Duration = Duration::from_secs(9);

/// Reads the flags, and makes sure of a display.
pub fn prepare() -> Result<Flags, String> {
    let flags = Flags::parse();
    // Winit panics without one, with a message that helps nobody. The connection stays open, since a
    // server whose last client leaves resets itself, and turns winit away meanwhile.
    #[cfg(all(unix, not(target_os = "macos")))]
    std::mem::forget(
        x11rb::connect(None).map_err(|cause| crate::words::tr!("error.no-display", cause = cause))?,
    );
    Ok(flags)
}

/// What needs a real window.
pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Exchange>().has_dialogs = true;
    app.add_systems(
        PreUpdate,
        (
            exchange::take_drops,
            exchange::take_pastes,
            exchange::await_dialogs,
            notice_hiding,
            serve_screen_readers,
        )
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

fn notice_hiding(mut events: MessageReader<WindowOccluded>, mut hidden: MessageWriter<Hidden>) {
    hidden.write_batch(events.read().filter(|event| event.occluded).map(|_| Hidden));
}

/// `bevy_egui` passes the controls on to a screen reader, but neither asks egui for them nor passes
/// back what the reader does.
fn serve_screen_readers(
    egui: Option<Res<Egui>>,
    requested: Res<AccessibilityRequested>,
    mut actions: MessageReader<bevy::a11y::ActionRequest>,
    mut inputs: Query<&mut bevy_egui::EguiInput>,
    mut pace: ResMut<Pace>,
) {
    let (Some(egui), Ok(mut input)) = (egui.filter(|_| requested.get()), inputs.single_mut()) else { return };
    egui.0.enable_accesskit();
    // What a screen reader does wakes no window.
    pace.poll();
    for action in actions.read() {
        input.events.push(bevy_egui::egui::Event::AccessKitActionRequest(action.0.clone()));
    }
}
