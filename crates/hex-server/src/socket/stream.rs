//! What every WebSocket does: its hello, its pings, its limits, and closing with a reason.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseCode, CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use hex_online::club::{ClubError, ClubReply};
use hex_online::{HEARTBEAT, OnlineError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use crate::api::{Api, CLIENT_TIMEOUT, Peer};
use crate::push::Origin;

/// A socket that has this many messages waiting is dropped.
pub const BACKLOG: usize = 32;
/// Enough for any usual message, and it grows for a longer one. The default is 128 KiB for each socket.
const READ_BUFFER_BYTES: usize = 512;
const LONGEST_HOST: usize = 253;

/// Why a socket is closed.
pub enum CloseReason {
    /// The client has left, is silent or has fallen behind, or the server is stopping.
    Ended,
    /// The client is sent this error first. A room's socket has only those that any route has.
    Refused(ClubError),
    /// The client sent a frame that cannot be accepted, and gets this code.
    BadFrame(CloseCode),
}

impl From<ClubError> for CloseReason {
    fn from(error: ClubError) -> Self {
        Self::Refused(error)
    }
}

impl From<OnlineError> for CloseReason {
    fn from(error: OnlineError) -> Self {
        Self::Refused(error.into())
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

pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub fn accept(upgrade: Upgrade, most_bytes: usize) -> Result<WebSocketUpgrade, OnlineError> {
    Ok(upgrade
        .map_err(|_| OnlineError::malformed("this route is a WebSocket"))?
        .max_message_size(most_bytes)
        .max_frame_size(most_bytes)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0))
}

/// The host of the page that opens a socket.
pub fn site_of(headers: &HeaderMap) -> Option<String> {
    let origin: Origin = headers.get(ORIGIN)?.to_str().ok()?.parse().ok()?;
    Some(origin.host().to_owned()).filter(|host| host.len() <= LONGEST_HOST)
}

pub enum Event<Incoming, Outgoing> {
    Received(Incoming),
    ToSend(Outgoing),
}

pub struct Stream {
    pub api: Arc<Api>,
    pub peer: Peer,
    /// No other socket has it.
    pub number: u64,
    socket: WebSocket,
    /// When the client is next pinged or, if it has been, given up.
    deadline: Instant,
    is_pinged: bool,
}

impl Stream {
    pub fn new(api: Arc<Api>, peer: Peer, socket: WebSocket) -> Self {
        static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        Self { api, peer, number, socket, deadline: Instant::now() + HEARTBEAT, is_pinged: false }
    }

    /// Reads the first message, if it is in one of these versions of the protocol.
    pub async fn first_message<T: DeserializeOwned>(
        &mut self,
        spoken: RangeInclusive<u32>,
    ) -> Result<T, CloseReason> {
        // Another version's hello may have another shape.
        #[derive(Deserialize)]
        struct AnyHello {
            hello: AnyVersion,
        }
        #[derive(Deserialize)]
        struct AnyVersion {
            protocol: u32,
        }
        let bytes =
            timeout(CLIENT_TIMEOUT, self.receive()).await.map_err(|_| OnlineError::TooSlow)??.into_data();
        self.api.admit(&self.peer).await?;
        if serde_json::from_slice(&bytes).is_ok_and(|first: AnyHello| !spoken.contains(&first.hello.protocol))
        {
            return Err(OnlineError::Protocol(*spoken.end()).into());
        }
        Ok(serde_json::from_slice(&bytes).map_err(OnlineError::malformed)?)
    }

    /// Waits for a message from the client, or for one that is to be sent to it.
    pub async fn next<Incoming: DeserializeOwned, Outgoing>(
        &mut self,
        outgoing: &mut mpsc::Receiver<Outgoing>,
    ) -> Result<Event<Incoming, Outgoing>, CloseReason> {
        loop {
            let deadline = self.deadline;
            tokio::select! {
                // An answer to a ping may be waiting, if the last request took long.
                biased;
                message = outgoing.recv() => return message.map(Event::ToSend).ok_or(CloseReason::Ended),
                message = self.receive() => {
                    let message = message?;
                    self.api.admit(&self.peer).await?;
                    if let Message::Text(text) = message {
                        return Ok(Event::Received(serde_json::from_str(&text).map_err(OnlineError::malformed)?));
                    }
                }
                () = sleep_until(deadline) => {
                    if std::mem::replace(&mut self.is_pinged, true) {
                        return Err(CloseReason::Ended);
                    }
                    self.deadline = Instant::now() + HEARTBEAT;
                    self.send_frame(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn receive(&mut self) -> Result<Message, CloseReason> {
        let message = self.socket.recv().await.ok_or(CloseReason::Ended)??;
        self.deadline = Instant::now() + HEARTBEAT;
        self.is_pinged = false;
        if matches!(message, Message::Close(_)) { Err(CloseReason::Ended) } else { Ok(message) }
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Result<(), CloseReason> {
        self.send_text(serde_json::to_string(message).expect("plain data").into()).await
    }

    pub async fn send_text(&mut self, text: Utf8Bytes) -> Result<(), CloseReason> {
        self.peer.paces.outgoing.wait().await;
        self.send_frame(Message::Text(text)).await
    }

    async fn send_frame(&mut self, message: Message) -> Result<(), CloseReason> {
        match timeout(CLIENT_TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(CloseReason::Ended),
        }
    }

    pub async fn close(mut self, reason: CloseReason) {
        let code = match reason {
            CloseReason::Ended => close_code::NORMAL,
            CloseReason::BadFrame(code) => code,
            CloseReason::Refused(error) => {
                // A room's message of this kind is written alike.
                self.send(&ClubReply::Closed(error)).await.ok();
                close_code::NORMAL
            }
        };
        timeout(CLIENT_TIMEOUT, self.shake_hands(code)).await.ok();
    }

    /// Reads on until the client has closed too. Dropping the connection with data unread would reset it,
    /// and could lose the last message.
    async fn shake_hands(&mut self, code: CloseCode) {
        self.socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok();
        while let Some(Ok(_)) = self.socket.recv().await {
            self.peer.paces.incoming.wait().await;
        }
    }
}
