//! The date where the player is.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use jiff::Zoned;
use jiff::civil::Date;

use crate::platform;

pub fn plugin(app: &mut App) {
    app.insert_resource(Today(platform::local_date())).add_systems(First, follow_clock.after(TimeSystems));
}

/// It changes at the device's midnight, and with its time zone.
#[derive(Resource, Clone, Copy, Deref, PartialEq)]
pub struct Today(Date);

/// Stands in for the device's clock: the time that it showed, and how long the app had run by then.
#[derive(Resource)]
pub struct SetClock(pub Zoned, pub Duration);

fn follow_clock(set: Option<Res<SetClock>>, time: Res<Time<Real>>, mut today: ResMut<Today>) {
    let date = match set.as_deref() {
        Some(SetClock(shown, since)) => (shown + time.elapsed().saturating_sub(*since)).date(),
        None => platform::local_date(),
    };
    today.set_if_neq(Today(date));
}
