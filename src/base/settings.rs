//! The settings in force. The library stores what the player changes in them.

use bevy::prelude::*;
use hex_library::First;
use hex_online::ServerAddress;

pub fn plugin(app: &mut App) {
    app.init_resource::<Settings>();
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Settings {
    /// The stored ones, with this run's flags laid over them.
    #[deref]
    pub values: hex_library::Settings,
    /// Who opens this run's games, if the command line says.
    pub first_by_flag: Option<First>,
}

impl Settings {
    /// The one that the player has set, or else the site's own.
    pub fn server(&self) -> Option<ServerAddress> {
        self.server.parse().ok().or_else(site_server)
    }
}

/// The server that the game's page names.
pub fn site_server() -> Option<ServerAddress> {
    crate::platform::site_server()?.parse().ok()
}
