//! A room's WebSocket. The token comes in the first message, so no address or proxy's log holds one.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseCode, CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use axum::response::Response;
use hex_online::{
    ClientMessage, HEARTBEAT, Hello, OLDEST_PROTOCOL, OnlineError, PROTOCOL, RoomId, ServerMessage,
};
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use crate::api::{Api, ApiError, CLIENT_TIMEOUT, MAX_MESSAGE_BYTES, Peer};
use crate::game_rooms::{RequestKind, ServerRequest};
use crate::limits::ConnectionPermit;
use crate::push::{Origin, Recipient};

/// A socket that has this many messages waiting is dropped.
const BACKLOG: usize = 32;
/// Enough for any usual message, and it grows for a longer one. The default is 128 KiB for each socket.
const READ_BUFFER_BYTES: usize = 512;
const LONGEST_HOST: usize = 253;

/// A socket keeps its room in memory, so it counts as one more connection for each so many entries.
const ENTRIES_PER_CONNECTION: usize = 100;

/// Why a socket is closed.
enum CloseReason {
    /// The client has left, is silent or has fallen behind, or the server is stopping.
    Ended,
    /// The client is sent this error first.
    Refused(OnlineError),
    /// The client sent a frame that cannot be accepted, and gets this code.
    BadFrame(CloseCode),
}

impl From<OnlineError> for CloseReason {
    fn from(error: OnlineError) -> Self {
        Self::Refused(error)
    }
}

/// axum reports a bad frame, and leaves it to us to send the close code for it.
impl From<axum::Error> for CloseReason {
    fn from(error: axum::Error) -> Self {
        match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Self::BadFrame(close_code::SIZE),
            Some(tungstenite::Error::Utf8) => Self::BadFrame(close_code::INVALID),
            Some(tungstenite::Error::Protocol(_)) => Self::BadFrame(close_code::PROTOCOL),
            _ => Self::Ended,
        }
    }
}

pub async fn open(
    State(api): State<Arc<Api>>,
    Extension(peer): Extension<Peer>,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);
    let id: RoomId = id.parse()?;
    let upgrade = upgrade.map_err(|_| OnlineError::malformed("this route is a WebSocket"))?;
    let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
    let origin = headers.get(ORIGIN).and_then(|it| it.to_str().ok()?.parse::<Origin>().ok());
    let site = origin.map(|origin| origin.host().to_owned()).filter(|host| host.len() <= LONGEST_HOST);
    Ok(upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(move |stream| {
            RoomSocket { api, peer, id, number, site, stream, extra_permits: vec![] }.serve()
        }))
}

struct RoomSocket {
    api: Arc<Api>,
    peer: Peer,
    id: RoomId,
    number: u64,
    /// The host of the page that opened it.
    site: Option<String>,
    stream: WebSocket,
    extra_permits: Vec<ConnectionPermit>,
}

impl RoomSocket {
    async fn serve(mut self) {
        let api = self.api.clone();
        let reason = tokio::select! {
            result = self.exchange_messages() => result.err().unwrap_or(CloseReason::Ended),
            () = api.stopped() => CloseReason::Ended,
        };
        self.request(RequestKind::Unsubscribe(self.number));
        let code = match reason {
            CloseReason::Ended => close_code::NORMAL,
            CloseReason::BadFrame(code) => code,
            CloseReason::Refused(error) => {
                self.send_json(&ServerMessage::Closed(error)).await.ok();
                close_code::NORMAL
            }
        };
        timeout(CLIENT_TIMEOUT, self.close(code)).await.ok();
    }

    /// Reads on until the client has closed too. Dropping the connection with data unread would reset it,
    /// and could lose the last message.
    async fn close(&mut self, code: CloseCode) {
        self.stream.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok();
        while let Some(Ok(_)) = self.stream.recv().await {
            self.peer.paces.incoming.wait().await;
        }
    }

    async fn exchange_messages(&mut self) -> Result<(), CloseReason> {
        let hello = timeout(CLIENT_TIMEOUT, self.read_hello()).await.map_err(|_| OnlineError::TooSlow)??;
        self.api.admit(&self.peer).await?;
        self.api.load_room(&self.peer, &self.id).await;
        let (sender, mut outgoing) = mpsc::channel(BACKLOG);
        self.request(RequestKind::Subscribe {
            socket: self.number,
            from: self.peer.address,
            hello,
            outbox: sender,
        });
        let mut deadline = Instant::now() + HEARTBEAT;
        let mut is_pinged = false;
        loop {
            tokio::select! {
                message = outgoing.recv() => self.forward(&message.ok_or(CloseReason::Ended)?).await?,
                message = self.receive() => {
                    deadline = Instant::now() + HEARTBEAT;
                    is_pinged = false;
                    let message = message?;
                    self.api.admit(&self.peer).await?;
                    self.handle(&message)?;
                }
                () = sleep_until(deadline) => {
                    if is_pinged {
                        return Ok(());
                    }
                    is_pinged = true;
                    deadline += HEARTBEAT;
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn read_hello(&mut self) -> Result<Hello, CloseReason> {
        let bytes = self.receive().await?.into_data();
        let first: Value = serde_json::from_slice(&bytes).map_err(OnlineError::malformed)?;
        let spoken = u64::from(OLDEST_PROTOCOL)..=u64::from(PROTOCOL);
        // Another version's hello may have another shape.
        if first["hello"]["protocol"].as_u64().is_some_and(|version| !spoken.contains(&version)) {
            return Err(OnlineError::Protocol(PROTOCOL).into());
        }
        match serde_json::from_value(first).map_err(OnlineError::malformed)? {
            ClientMessage::Hello(hello) => Ok(hello),
            _ => Err(OnlineError::NoToken.into()),
        }
    }

    fn handle(&self, message: &Message) -> Result<(), OnlineError> {
        let Message::Text(text) = message else { return Ok(()) };
        match serde_json::from_str(text).map_err(OnlineError::malformed)? {
            ClientMessage::Command(command) => self.request(RequestKind::Command(self.number, command)),
            ClientMessage::Greet(greeting) => self.request(RequestKind::Greet(self.number, greeting)),
            ClientMessage::Here => self.request(RequestKind::Presence(self.number, true)),
            ClientMessage::Away => self.request(RequestKind::Presence(self.number, false)),
            ClientMessage::Conditional(moves) => self.request(RequestKind::Conditional(self.number, moves)),
            ClientMessage::Push(subscription) => {
                let recipient =
                    subscription.map(|subscription| Recipient { subscription, site: self.site.clone() });
                self.request(RequestKind::Push(self.number, recipient));
            }
            ClientMessage::Hello(_) => return Err(OnlineError::malformed("a socket has one hello")),
        }
        Ok(())
    }

    fn request(&self, kind: RequestKind) {
        self.api.requests.send(ServerRequest { id: self.id.clone(), kind }).ok();
    }

    async fn receive(&mut self) -> Result<Message, CloseReason> {
        let message = self.stream.recv().await.ok_or(CloseReason::Ended)??;
        if matches!(message, Message::Close(_)) { Err(CloseReason::Ended) } else { Ok(message) }
    }

    async fn forward(&mut self, message: &ServerMessage) -> Result<(), CloseReason> {
        if let ServerMessage::Update(update) = message {
            while self.extra_permits.len() < (update.after + update.entries.len()) / ENTRIES_PER_CONNECTION {
                self.extra_permits.push(self.api.limiter.connect_from(self.peer.address)?);
            }
        }
        self.peer.paces.outgoing.wait().await;
        self.send_json(message).await
    }

    async fn send_json(&mut self, message: &ServerMessage) -> Result<(), CloseReason> {
        self.send(Message::text(serde_json::to_string(message).expect("plain data"))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), CloseReason> {
        match timeout(CLIENT_TIMEOUT, self.stream.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(CloseReason::Ended),
        }
    }
}
