//! The connection to the engine. Systems never search: they send questions and read the answers.

mod link;
mod query;

use bevy::prelude::*;
pub use link::Engine;
pub use query::EngineQuery;

use crate::base::step::Step;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, link::route_messages.in_set(Step::Pick))
        .add_systems(Update, link::cancel_abandoned.in_set(Step::Animate));
}
