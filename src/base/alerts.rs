//! Calling back a player who is looking elsewhere.

use bevy::prelude::*;

use super::navigation::Go;

/// Something waits for the player. It becomes a notification of the system's, if they have asked for those
/// and are not looking at Hex. So a feature writes it without asking either.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Alert {
    pub title: String,
    pub body: String,
    /// Where a press on it leads. It replaces an earlier one that leads there too.
    pub go: Go,
}
