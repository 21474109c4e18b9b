//! The line to the engine. No system searches: each only asks, and reads answers.

mod inquiry;
mod link;

use bevy::prelude::*;
pub use inquiry::Inquiry;
pub use link::Engine;

use crate::base::step::Step;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, link::route_messages.in_set(Step::Pick))
        .add_systems(Update, link::tend_orders.in_set(Step::Animate));
}
