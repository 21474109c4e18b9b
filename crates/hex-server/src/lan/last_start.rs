//! Where the server was last time. A browser keeps a player's memberships by the page's address and port, so
//! the port should stay, and the owner should hear of a change in either.

use std::fs;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpListener};
use std::path::Path;

use hex_online::ServerAddress;
use serde::{Deserialize, Serialize};

use crate::StartError;

const FILE: &str = "lan.json";
const VERSION: u32 = 1;
const PORTS_TO_TRY: u16 = 20;

#[derive(Serialize, Deserialize)]
pub struct LastStart {
    version: u32,
    pub port: u16,
    address: Option<ServerAddress>,
}

impl LastStart {
    pub const fn new(port: u16, address: Option<ServerAddress>) -> Self {
        Self { version: VERSION, port, address }
    }

    pub fn read(data_dir: &Path) -> Option<Self> {
        let last: Self = serde_json::from_slice(&fs::read(data_dir.join(FILE)).ok()?).ok()?;
        (last.version == VERSION).then_some(last)
    }

    pub fn write(&self, data_dir: &Path) -> Result<(), StartError> {
        let path = data_dir.join(FILE);
        let json = serde_json::to_string(self).expect("plain data");
        fs::write(&path, json).map_err(|error| StartError::Folder(path, error))
    }

    /// What the owner should know, if the server is somewhere else today.
    pub fn change(&self, port: u16, address: Option<&ServerAddress>) -> Option<String> {
        if port != self.port {
            return Some(format!(
                "Another program has the usual port, {}, and browsers keep their clubs under that one. \
                 To get them back, close that program and start again.",
                self.port
            ));
        }
        let old = self.address.as_ref().filter(|&old| address.is_some_and(|new| new != old))?;
        Some(format!(
            "Last time the address was {old}. A member who joined there needs a new link from the organiser."
        ))
    }
}

/// If none is free it gives `first`, so that the error names that one.
pub fn free_port_from(first: u16) -> u16 {
    (first..=first.saturating_add(PORTS_TO_TRY)).find(|&port| is_free(port)).unwrap_or(first)
}

/// Some systems let a program have a port on loopback alone, and `localhost` would then lead to that program.
fn is_free(port: u16) -> bool {
    let addresses: [IpAddr; 3] =
        [Ipv4Addr::UNSPECIFIED.into(), Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    let is_taken = |ip| {
        TcpListener::bind((ip, port))
            .is_err_and(|error| matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied))
    };
    !addresses.into_iter().any(is_taken)
}
