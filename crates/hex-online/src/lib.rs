//! A match between two people far apart.
//!
//! A [`Room`] is its [`GameTerms`] and a log, which gives the same tables wherever it is replayed. The
//! server writes the log, and each device keeps a [`Replica`] of it. With no server, a [`MoveLink`]
//! carries the match in a link. Nothing here does input or output, or reads a clock.

#![allow(missing_docs, reason = "most names say enough")]

mod address;
pub mod club;
mod conditional;
mod error;
mod link;
mod move_link;
mod protocol;
mod push;
mod replica;
mod room;
mod secrets;
mod task_link;
mod terms;

pub use address::NetworkAddress;
pub use conditional::ConditionalMoves;
pub use error::OnlineError;
pub use link::{GameLink, LinkError, ServerAddress, has_link};
pub use move_link::{MergeResult, MoveLink};
pub use protocol::{
    ClientMessage, Greeting, HEARTBEAT, Hello, OLDEST_PROTOCOL, PRESENCE_TIMEOUT, PROTOCOL, SeatClaim,
    ServerMessage, Update,
};
pub use push::{PushKeys, PushMessage, PushSubscription, PushTexts};
pub use replica::{ClockReading, Outgoing, Replica, ReplicaEvent};
pub use room::{LAG_ALLOWANCE, LogEntry, Offer, Room, RoomAction, RoomCommand};
pub use secrets::{RoomId, SeatToken, TokenHash};
pub use task_link::TaskLink;
pub use terms::{GameTerms, LONGEST_NAME, checked_name};
