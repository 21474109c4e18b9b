//! Whether the player can see the game.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Focused,
    /// Another window has the keyboard, and may cover this one.
    Unfocused,
    /// The window is minimised, or the tab is in the background.
    Hidden,
}
