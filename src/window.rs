//! The real window: Bevy's and egui's plugins, and what it takes to let them sleep.

use std::time::Duration;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContext, EguiInput, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext, egui};

use crate::pace::Pace;
use crate::ui::Egui;
use crate::words::tr;

pub const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);
const IDLE_WAKE: Duration = Duration::from_secs(60);

/// Winit panics without a display, with a message that helps nobody.
pub fn check_display() -> Result<(), String> {
    let needs_x11 = cfg!(all(unix, not(target_os = "macos")));
    let missing = needs_x11 && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty());
    if missing { Err(tr!("error.no-display")) } else { Ok(()) }
}

pub fn plugin(app: &mut App) {
    let window = Window {
        title: tr!("title"),
        name: Some("hex".into()),
        resolution: FIRST_SIZE.into(),
        resize_constraints: WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() });
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }))
        .add_systems(Startup, spawn_camera)
        .add_systems(
            PreUpdate,
            (share_context, drop_unchanged_modifiers)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, keep_pace);
}

fn spawn_camera(mut commands: Commands) {
    // The board's shader smooths its own edges, and the theme's colours must arrive unchanged.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn share_context(mut commands: Commands, mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    commands.insert_resource(Egui::new(context.get_mut().clone()));
}

/// `bevy_egui` reports the modifier keys every frame, and egui redraws after every report.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, *now) != *now,
        _ => true,
    });
}

fn keep_pace(pace: Res<Pace>, mut winit: ResMut<WinitSettings>, mut redraw: MessageWriter<RequestRedraw>) {
    let wait = pace.next_frame().unwrap_or(IDLE_WAKE);
    if wait.is_zero() {
        redraw.write(RequestRedraw);
        return;
    }
    // Each change of mode costs a frame, so a countdown must not change it every time.
    let steps = [40, 250, 1000].map(Duration::from_millis);
    let wait = if wait == IDLE_WAKE {
        wait
    } else {
        steps.into_iter().rfind(|&step| step <= wait).unwrap_or(steps[0])
    };
    let mode = UpdateMode::reactive_low_power(wait);
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
