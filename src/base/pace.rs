//! When the next frame is due. The app sleeps unless a system asks otherwise.

use std::time::Duration;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(First, begin_frame);
}

/// Requests hold for one frame.
#[derive(Resource, Default)]
pub struct Pace {
    next: Option<Duration>,
    /// Whether this frame follows the last at once, with no sleep between.
    pub is_animating: bool,
}

fn begin_frame(mut pace: ResMut<Pace>) {
    *pace = Pace { next: None, is_animating: pace.next == Some(Duration::ZERO) };
}

impl Pace {
    pub const POLL: Duration = Duration::from_millis(40);

    /// Something moves: draw again at once.
    pub fn animate(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    /// An answer is awaited: look again soon, but leave the processor to the work.
    pub fn poll(&mut self) {
        self.wake_in(Self::POLL);
    }

    pub fn wake_in(&mut self, delay: Duration) {
        self.next = Some(self.next.map_or(delay, |sooner| sooner.min(delay)));
    }

    pub const fn next_frame(&self) -> Option<Duration> {
        self.next
    }
}
