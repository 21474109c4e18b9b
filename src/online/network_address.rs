//! A link with `localhost` is of no use on another device, so a server that is reached by that name is asked for
//! its address on the network.

use bevy::prelude::*;
use hex_online::{NetworkAddress, ServerAddress};

use crate::base::settings::{Settings, site_server};
use crate::library::Library;
use crate::platform::{Socket, SocketEvent};

/// The servers that have been asked. One that has said that it has no address has no socket any more.
#[derive(Default)]
pub struct AskedServers(Vec<(ServerAddress, Option<Socket>)>);

pub fn follow(mut asked: Local<AskedServers>, mut settings: ResMut<Settings>, library: Res<Library>) {
    let of_games =
        library.online_games().filter(|(_, game)| !game.needs_consent).filter_map(|(_, it)| it.server());
    let of_clubs = library.memberships().filter(|it| !it.needs_consent).map(|it| &it.server);
    let in_use =
        [site_server(), settings.server()].into_iter().flatten().chain(of_games.chain(of_clubs).cloned());
    let local: Vec<_> = in_use.filter(ServerAddress::is_loopback).collect();
    asked.0.retain(|(server, _)| local.contains(server));
    for server in local {
        if asked.0.iter().all(|(other, _)| *other != server) {
            let socket = Socket::open(server.address_socket(), String::new());
            asked.0.push((server, Some(socket)));
        }
    }
    for (server, socket) in &mut asked.0 {
        while let Some(event) = socket.as_ref().and_then(Socket::next) {
            let SocketEvent::Text(text, _) = event else { continue };
            match serde_json::from_str(&text).ok().and_then(|told: NetworkAddress| told.address) {
                Some(address) => {
                    settings.network_addresses.insert(server.to_string(), address);
                }
                None => {
                    settings.network_addresses.remove(&server.to_string());
                    *socket = None;
                }
            }
        }
    }
}
