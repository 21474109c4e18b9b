//! A room's WebSocket.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use hex_online::{ClientMessage, OLDEST_PROTOCOL, OnlineError, PROTOCOL, RoomId, ServerMessage};
use tokio::sync::mpsc;

use super::stream::{BACKLOG, CloseReason, Event, Stream, Upgrade, accept, site_of};
use crate::api::{Api, ApiError, MAX_MESSAGE_BYTES, Peer};
use crate::game_rooms::{RequestKind, ServerRequest};
use crate::limits::ConnectionPermit;
use crate::push::Recipient;

/// A socket keeps its room in memory, so it counts as one more connection for each so many entries.
const ENTRIES_PER_CONNECTION: usize = 100;

pub async fn open(
    State(api): State<Arc<Api>>,
    Extension(peer): Extension<Peer>,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let id: RoomId = id.parse()?;
    let site = site_of(&headers);
    Ok(accept(upgrade, MAX_MESSAGE_BYTES)?.on_upgrade(move |socket| {
        RoomSocket { id, site, stream: Stream::new(api, peer, socket), extra_permits: vec![] }.serve()
    }))
}

struct RoomSocket {
    id: RoomId,
    /// The host of the page that opened it.
    site: Option<String>,
    stream: Stream,
    extra_permits: Vec<ConnectionPermit>,
}

impl RoomSocket {
    async fn serve(mut self) {
        let api = self.stream.api.clone();
        let reason = tokio::select! {
            Err(reason) = self.exchange_messages() => reason,
            () = api.stopped() => CloseReason::Ended,
        };
        self.request(RequestKind::Unsubscribe(self.stream.number));
        self.stream.close(reason).await;
    }

    async fn exchange_messages(&mut self) -> Result<Infallible, CloseReason> {
        let ClientMessage::Hello(hello) = self.stream.first_message(OLDEST_PROTOCOL..=PROTOCOL).await? else {
            return Err(OnlineError::NoToken.into());
        };
        self.stream.api.load_room(&self.stream.peer, &self.id).await;
        let (outbox, mut outgoing) = mpsc::channel(BACKLOG);
        let from = self.stream.peer.address;
        self.request(RequestKind::Subscribe { socket: self.stream.number, from, hello, outbox });
        loop {
            match self.stream.next(&mut outgoing).await? {
                Event::Received(message) => self.handle(message).await?,
                Event::ToSend(message) => self.forward(&message).await?,
            }
        }
    }

    async fn handle(&mut self, message: ClientMessage) -> Result<(), OnlineError> {
        let number = self.stream.number;
        match message {
            ClientMessage::Command(command) => self.request(RequestKind::Command(number, command)),
            ClientMessage::Greet(greeting) => self.request(RequestKind::Greet(number, greeting)),
            ClientMessage::Here => self.request(RequestKind::Presence(number, true)),
            ClientMessage::Away => self.request(RequestKind::Presence(number, false)),
            ClientMessage::Conditional(moves) => {
                self.stream.peer.paces.conditional.wait().await;
                self.request(RequestKind::Conditional(number, moves));
            }
            ClientMessage::Push(subscription) => {
                let recipient =
                    subscription.map(|subscription| Recipient { subscription, site: self.site.clone() });
                self.request(RequestKind::Push(number, recipient));
            }
            ClientMessage::Hello(_) => return Err(OnlineError::malformed("a socket has one hello")),
        }
        Ok(())
    }

    fn request(&self, kind: RequestKind) {
        self.stream.api.requests.send(ServerRequest { id: self.id.clone(), kind }.into()).ok();
    }

    async fn forward(&mut self, message: &ServerMessage) -> Result<(), CloseReason> {
        if let ServerMessage::Update(update) = message {
            while self.extra_permits.len() < (update.after + update.entries.len()) / ENTRIES_PER_CONNECTION {
                self.extra_permits.push(self.stream.api.limiter.connect_from(self.stream.peer.address)?);
            }
        }
        self.stream.send(message).await
    }
}
