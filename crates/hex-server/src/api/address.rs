//! The server's address on the network, for a game that has reached it by `localhost` and has links to make.
//! It is a WebSocket, since the game speaks nothing else, and the address may change while a page is open.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use hex_online::{HEARTBEAT, NetworkAddress, OnlineError};
use tokio::time::{interval, timeout};

use super::{Api, ApiError, CLIENT_TIMEOUT, Peer};
use crate::lan::network_addresses;

/// The game's hello is empty.
const LONGEST_MESSAGE: usize = 128;

pub async fn open(
    State(api): State<Arc<Api>>,
    Extension(peer): Extension<Peer>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| OnlineError::malformed("this route is a WebSocket"))?;
    let upgrade = upgrade
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE)
        .read_buffer_size(LONGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| async move {
        tell(&api, &peer, socket).await;
    }))
}

async fn tell(api: &Api, peer: &Peer, mut socket: WebSocket) -> Option<()> {
    let mut beats = interval(HEARTBEAT);
    loop {
        tokio::select! {
            _ = beats.tick() => {
                let address = network_addresses(&api.options).into_iter().next();
                let json = serde_json::to_string(&NetworkAddress { address }).expect("plain data");
                timeout(CLIENT_TIMEOUT, socket.send(Message::text(json))).await.ok()?.ok()?;
            }
            message = socket.recv() => {
                message?.ok()?;
                api.admit(peer).await.ok()?;
            }
            () = api.stopped() => return None,
        }
    }
}
