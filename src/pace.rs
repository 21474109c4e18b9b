//! When the next frame is due. The app sleeps unless a system asks otherwise.

use std::time::Duration;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(First, |mut pace: ResMut<Pace>| *pace = Pace::default());
}

/// Requests hold for one frame.
#[derive(Resource, Default)]
pub struct Pace(Option<Duration>);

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
        self.0 = Some(self.0.map_or(delay, |sooner| sooner.min(delay)));
    }

    pub const fn next_frame(&self) -> Option<Duration> {
        self.0
    }
}
