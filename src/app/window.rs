//! The real window: Bevy's plugins, the camera, and sleeping between frames.

use std::time::Duration;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::{Level, LogPlugin};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::PrimaryEguiContext;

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
    let plugins =
        DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(LogPlugin {
            level: if cfg!(target_family = "wasm") { Level::ERROR } else { Level::WARN },
            ..default()
        });
    app.add_plugins(plugins)
        .add_systems(Startup, spawn_camera)
        .add_systems(First, read_clock.before(TimeSystems))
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

fn spawn_camera(mut commands: Commands) {
    // The board's shader smooths its own edges, and the theme's colours must arrive unchanged.
    commands.spawn((Camera2d, PrimaryEguiContext, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Bevy takes its time from the last frame that was drawn, which after a sleep is long ago. The
/// jump would come a frame late, and cut short whatever had just begun.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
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
