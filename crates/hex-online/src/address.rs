//! What a server says when it is asked how other devices reach it.

use serde::{Deserialize, Serialize};

use crate::ServerAddress;

/// Comes on [`ServerAddress::address_socket`] at once, and again with each heartbeat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NetworkAddress {
    /// None if it is not open to a local network, or its computer is on none.
    pub address: Option<ServerAddress>,
}
