//! The second click of a double click counts only where the first did. A control or a board that has
//! appeared under the pointer in between was chosen by nobody.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{Context, Id, PointerButton, Response};

use super::Egui;
use crate::base::pace::Pace;

pub const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// How far apart the two may be, in pixels.
const MOUSE_SLOP: f32 = 6.0;
pub const FINGER_SLOP: f32 = 20.0;

#[derive(Clone, Default)]
struct Clicks {
    pointer: Vec2,
    /// Where and when the latest press was.
    latest: Option<(Vec2, Duration)>,
    is_down: bool,
    /// Whether a frame has been drawn since the latest click.
    is_answered: bool,
    is_second: bool,
    /// What the first click hit.
    target: Option<Id>,
}

impl Clicks {
    /// The press was made at some time from `earliest` to `now`.
    fn press(&mut self, at: Vec2, slop: f32, earliest: Duration, now: Duration) {
        let follows = |(place, time): (Vec2, Duration)| {
            place.distance(at) <= slop && earliest < time + DOUBLE_CLICK_TIME
        };
        self.is_second = std::mem::take(&mut self.is_answered) && self.latest.is_some_and(follows);
        self.latest = Some((at, now));
        if !self.is_second {
            self.target = None;
        }
    }
}

fn with_clicks<T>(context: &Context, change: impl FnOnce(&mut Clicks) -> T) -> T {
    context.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

pub(super) fn watch(
    mut events: MessageReader<WindowEvent>,
    egui: Res<Egui>,
    time: Res<Time<Real>>,
    pace: Res<Pace>,
) {
    // An event wakes a sleeping app at once, but may wait through the whole of a slow frame.
    let now = time.elapsed();
    let earliest = if pace.is_animating { now - time.delta() } else { now };
    with_clicks(&egui.0, |clicks| {
        clicks.is_answered |= !clicks.is_down;
        for event in events.read() {
            let (is_down, at, slop) = match event {
                WindowEvent::CursorMoved(moved) => {
                    clicks.pointer = moved.position;
                    continue;
                }
                WindowEvent::MouseButtonInput(input) => {
                    (input.state.is_pressed(), clicks.pointer, MOUSE_SLOP)
                }
                WindowEvent::TouchInput(touch) if touch.phase != TouchPhase::Moved => {
                    (touch.phase == TouchPhase::Started, touch.position, FINGER_SLOP)
                }
                _ => continue,
            };
            clicks.is_down = is_down;
            if is_down {
                clicks.press(at, slop, earliest, now);
            }
        }
    });
}

/// Whether the click that has just landed on the thing of that name counts.
pub fn counts(context: &Context, name: &str) -> bool {
    let target = Some(Id::new(name));
    with_clicks(context, |clicks| {
        if !clicks.is_second {
            clicks.target = target;
        }
        clicks.target == target
    })
}

/// What every control asks in place of egui's `clicked`.
pub fn is_pressed(response: &Response, name: &str) -> bool {
    response.clicked() && (!response.clicked_by(PointerButton::Primary) || counts(&response.ctx, name))
}
