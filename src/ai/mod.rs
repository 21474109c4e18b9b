//! The engine, and the computer's moves. No system searches: each only asks, and reads answers.

mod inquiry;
mod link;
mod opponent;

use bevy::prelude::*;
pub use inquiry::Inquiry;
pub use link::Engine;

use crate::Step;

pub fn plugin(app: &mut App) {
    app.insert_resource(Engine::start())
        .init_resource::<opponent::Ai>()
        .add_systems(Update, link::route_messages.in_set(Step::Pick))
        .add_systems(Update, opponent::deliver_answer.in_set(Step::Collect))
        .add_systems(Update, (opponent::ask_engine, link::tend_orders).chain().in_set(Step::React));
}
