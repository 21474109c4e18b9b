//! All that the screen of a game draws from.

use bevy::prelude::Deref;

use super::program::ProgramTurn;
use crate::online::Remote;
use crate::session::Session;

#[derive(Deref)]
pub struct GameView<'a> {
    #[deref]
    pub session: Session<'a>,
    /// How things stand with a friend far away, if it is such a game.
    pub remote: Option<&'a Remote>,
    pub program: &'a ProgramTurn,
}
