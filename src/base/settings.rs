//! The settings in force. The library stores what the player changes in them.

use std::collections::BTreeMap;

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
    /// What the servers on this computer have said that other devices reach them by.
    pub network_addresses: BTreeMap<String, ServerAddress>,
}

impl Settings {
    /// The one that the player has set, or else the site's own.
    pub fn server(&self) -> Option<ServerAddress> {
        self.server.parse().ok().or_else(site_server)
    }

    /// The address that a link must carry. For a server at `localhost` it is the one on the network, if it has one.
    pub fn for_others(&self, server: &ServerAddress) -> ServerAddress {
        self.network_addresses.get(&server.to_string()).unwrap_or(server).clone()
    }

    /// The same for the game's page, which a desktop has not.
    pub fn site_for_others(&self) -> Option<ServerAddress> {
        Some(self.for_others(&crate::platform::site()?.parse().ok()?))
    }
}

/// The server that the game's page names.
pub fn site_server() -> Option<ServerAddress> {
    crate::platform::site_server()?.parse().ok()
}
