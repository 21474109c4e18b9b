//! The desktop's window comes back as it was left.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, WindowMode, WindowMoved, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use hex_library::{LibraryEvent, WindowPlace};

use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::step::Step;
use crate::library::LibraryNews;

/// The window's place is saved once it has not changed for this long.
const REST: Duration = Duration::from_millis(400);
/// This many pixels of the window must be on a monitor, or else the system chooses its place.
const GRIP: i32 = 80;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (restore, take_keys, follow_full_screen, remember).chain().in_set(Step::React));
}

fn restore(
    mut news: MessageReader<LibraryNews>,
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    monitors: Query<&Monitor>,
) {
    if news.read().filter(|news| matches!(news.0, LibraryEvent::Opened)).count() == 0 {
        return;
    }
    let WindowPlace { size, corner, .. } = settings.window;
    let logical_size = |monitor: &Monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let largest = monitors.iter().map(logical_size).reduce(Vec2::max).unwrap_or(window.size());
    if let Some(size) = size {
        let least = Vec2::new(window.resize_constraints.min_width, window.resize_constraints.min_height);
        let size = Vec2::from(size.map(f32::from)).min(largest).max(least);
        window.resolution.set(size.x, size.y);
    }
    let is_in_reach = |corner: &IVec2| {
        let area = |it: &Monitor| {
            IRect::from_corners(it.physical_position, it.physical_position + it.physical_size().as_ivec2())
        };
        monitors.iter().any(|monitor| area(monitor).contains(corner.saturating_add(IVec2::splat(GRIP))))
    };
    if let Some(corner) = corner.map(IVec2::from).filter(is_in_reach) {
        window.position.set(corner);
    }
}

fn take_keys(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.window.is_full_screen ^= true;
    }
}

fn follow_full_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.window.is_full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember(
    mut moves: MessageReader<WindowMoved>,
    mut resizes: MessageReader<WindowResized>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut due: Local<Option<Duration>>,
    mut settings: ResMut<Settings>,
    mut pace: ResMut<Pace>,
    _: NonSendMarker,
) {
    if moves.read().count() + resizes.read().count() > 0 {
        *due = Some(time.elapsed() + REST);
    }
    if due.take_if(|due| *due <= time.elapsed()).is_some()
        && !settings.window.is_full_screen
        && window.size().min_element() >= 1.0
    {
        settings.window.size = Some(window.size().round().as_u16vec2().into());
        let corner =
            WINIT_WINDOWS.with_borrow(|all| all.windows.values().find_map(|it| it.outer_position().ok()));
        settings.window.corner = corner.map(Into::into);
    }
    if due.is_some() {
        pace.poll();
    }
}
