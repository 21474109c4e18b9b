//! What a connection asks of the rooms.

use std::net::IpAddr;

use hex_online::{ConditionalMoves, Greeting, Hello, OnlineError, Room, RoomCommand, RoomId, ServerMessage};
use tokio::sync::{mpsc, oneshot};

use super::{ClubCall, LoadProgress};
use crate::push::Recipient;

/// Whatever the rooms' thread is sent.
pub enum Job {
    Room(ServerRequest),
    Club(ClubCall),
}

impl From<ServerRequest> for Job {
    fn from(request: ServerRequest) -> Self {
        Self::Room(request)
    }
}

impl From<ClubCall> for Job {
    fn from(call: ClubCall) -> Self {
        Self::Club(call)
    }
}

pub struct ServerRequest {
    pub id: RoomId,
    pub kind: RequestKind,
}

/// Each `u64` is the number of a socket.
pub enum RequestKind {
    /// A whole HTTP request. The answer has the room and the server's clock.
    Http {
        from: IpAddr,
        hello: Hello,
        command: Option<RoomCommand>,
        answer: oneshot::Sender<Result<(Room, u64), OnlineError>>,
    },
    Subscribe {
        socket: u64,
        from: IpAddr,
        hello: Hello,
        outbox: mpsc::Sender<ServerMessage>,
    },
    Command(u64, RoomCommand),
    Greet(u64, Greeting),
    /// Whether the player can see Hex.
    Presence(u64, bool),
    Conditional(u64, ConditionalMoves),
    Push(u64, Option<Recipient>),
    Unsubscribe(u64),
    /// Takes the first step of reading the room into memory, or with `continues` the next.
    Load {
        continues: bool,
        answer: oneshot::Sender<LoadProgress>,
    },
}
