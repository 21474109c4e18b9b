//! The real window: Bevy's plugins, and sleeping between frames.

use std::time::Duration;

use bevy::a11y::AccessibilityPlugin;
use bevy::app::PanicHandlerPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};

use crate::base::language::Language;
use crate::base::pace::Pace;
use crate::base::text::tr;
use crate::online::RoomSummaries;

pub const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);
/// A page cannot refuse a size.
const SMALLEST: f32 = if cfg!(target_family = "wasm") { 1.0 } else { 360.0 };
const IDLE_WAKE: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    let window = Window {
        title: tr!("title"),
        name: Some("hex".into()),
        resolution: FIRST_SIZE.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST,
            min_height: SMALLEST,
            ..default()
        },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let level = if cfg!(target_family = "wasm") { Level::ERROR } else { Level::WARN };
    // `DefaultPlugins` would link much that the game never uses, also if it were disabled.
    app.add_plugins((
        PanicHandlerPlugin,
        LogPlugin { level, ..default() },
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        AccessibilityPlugin,
        #[cfg(any(unix, windows))]
        bevy::app::TerminalCtrlCHandlerPlugin,
        WinitPlugin::default(),
        StatesPlugin,
    ))
    .add_systems(
        Last,
        (
            keep_pace,
            set_title.run_if(resource_changed::<RoomSummaries>.or_else(resource_changed::<Language>)),
        ),
    );
}

/// For the window or the tab, when so many friends are waiting for the player.
pub fn title(awaited: usize) -> String {
    if awaited == 0 { tr!("title") } else { tr!("title-awaited", count = awaited) }
}

fn set_title(summaries: Res<RoomSummaries>, mut window: Single<&mut Window>) {
    window.title = title(summaries.awaited());
}

fn keep_pace(pace: Res<Pace>, mut winit: ResMut<WinitSettings>, mut redraw: MessageWriter<RequestRedraw>) {
    let wait = pace.next_frame().unwrap_or(IDLE_WAKE);
    if wait.is_zero() {
        redraw.write(RequestRedraw);
        return;
    }
    // Each change of the wait costs a frame, so a countdown goes in whole seconds, and may be late.
    let wait = if wait > Pace::POLL { Duration::from_secs(wait.as_secs() + 1) } else { Pace::POLL };
    let mode = UpdateMode::reactive_low_power(wait);
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
