//! What goes over a room's WebSocket, as JSON. `docs/server.md` describes it.

use std::time::Duration;

use hex_table::Seat;
use serde::{Deserialize, Serialize};

use crate::{
    ConditionalMoves, GameTerms, LogEntry, OnlineError, PushSubscription, Room, RoomAction, RoomCommand,
    SeatToken,
};

pub const PROTOCOL: u32 = 2;
/// A client of this version is served, in the rooms that it can read.
pub const OLDEST_PROTOCOL: u32 = 1;
/// A device that has said neither hello nor [`ClientMessage::Here`] for this long is away.
pub const PRESENCE_TIMEOUT: Duration = Duration::from_secs(25);
/// The server is never silent for longer.
pub const HEARTBEAT: Duration = Duration::from_secs(10);

impl Room {
    /// Whether a client of this version can read the terms, and the log after so many entries.
    pub fn is_readable_in(&self, protocol: u32, after: usize) -> bool {
        // An answer to an offer never comes without it.
        let cancels = |entry: &LogEntry| {
            matches!(entry.action, RoomAction::Cancel | RoomAction::AskCancel | RoomAction::CallOff)
        };
        protocol > 1 || !self.terms().is_slow() && !self.log().iter().skip(after).any(cancels)
    }
}

/// From a device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClientMessage {
    Hello(Hello),
    #[serde(rename = "order")]
    Command(RoomCommand),
    Greet(Greeting),
    /// The player can see Hex. A seated device says so when it comes into sight, and while it is in sight, in
    /// answer to each update. So it needs no timer, and a frozen page falls silent though its browser answers
    /// pings.
    Here,
    /// Hex has gone out of sight, or was so at the hello. Commands are still taken, and updates still sent.
    Away,
    /// Replaces the seat's conditional moves. Send it after any command that leads to their position.
    Conditional(ConditionalMoves),
    /// Replaces the seat's subscription to Web Push, or with none withdraws it. Repeating it does no harm.
    Push(Option<PushSubscription>),
}

/// The first message on a socket. Sending it again on a new socket changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    /// A watcher has none.
    pub token: Option<SeatToken>,
    /// How the token is to get a seat, if it has none yet.
    pub claim: Option<SeatClaim>,
}

impl Hello {
    pub const fn new(token: Option<SeatToken>, claim: Option<SeatClaim>) -> Self {
        Self { protocol: PROTOCOL, token, claim }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatClaim {
    Create(GameTerms),
    /// Takes the free seat, under this name.
    Join(String),
    /// Takes over the seat of this token, which then holds none.
    Transfer(SeatToken),
}

/// All that one player can say to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Greeting {
    Hello,
    GoodLuck,
    NiceMove,
    BackSoon,
    GoodGame,
    Thanks,
}

impl Greeting {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::NiceMove, Self::BackSoon, Self::GoodGame, Self::Thanks];
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "nearly every message is an update")]
pub enum ServerMessage {
    Update(Update),
    Greeting(Seat, Greeting),
    /// A command changed nothing.
    Refused(OnlineError),
    /// The socket is about to close.
    #[serde(rename = "barred")]
    Closed(OnlineError),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// Only in the first update, which has the whole log.
    #[serde(rename = "charter", default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<GameTerms>,
    /// The number of entries before these.
    pub after: usize,
    pub entries: Vec<LogEntry>,
    /// The server's clock, in milliseconds.
    pub now: u64,
    /// The receiver's seat.
    pub seat: Option<Seat>,
    pub present: [bool; 2],
    pub watchers: usize,
    /// Whether the receiver is waited for. A page that is out of sight reads only this.
    pub awaited: bool,
    /// After a start, the most milliseconds for which `now` still stands, as the server waits for the mover.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait: Option<u64>,
    /// The receiver's own, from the position that this update leads to. None if it has never left any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conditional: Option<ConditionalMoves>,
    /// Only in a seat's first update: the server's VAPID key in base64url, for `applicationServerKey`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push_key: Option<String>,
}
