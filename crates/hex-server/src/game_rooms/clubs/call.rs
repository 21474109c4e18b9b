//! What a connection asks of the clubs.

use std::net::IpAddr;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use hex_online::club::{
    ClubAction, ClubError, ClubHello, ClubId, ClubQuery, ClubReply, ClubView, Feed, OwnView,
};
use hex_online::{RoomId, TokenHash};
use tokio::sync::{mpsc, oneshot};

use crate::push::Recipient;

pub struct ClubCall {
    pub from: IpAddr,
    pub kind: CallKind,
    /// With the time that the call cost the rooms' thread.
    pub answer: oneshot::Sender<(Result<ClubAnswer, ClubError>, Duration)>,
}

/// They are checked anew with each call, since a member can be removed at any time.
#[derive(Clone)]
pub struct Credentials {
    pub club: ClubId,
    pub token: TokenHash,
}

/// Each `u64` is the number of a socket.
pub enum CallKind {
    Enter(ClubHello),
    View(Credentials),
    /// With the socket that it came by, if any, whose views then change before the answer.
    Act(Credentials, ClubAction, Option<u64>),
    Ask(Credentials, ClubQuery),
    /// The outbox takes replies as JSON, which is written once for all members.
    Subscribe(Credentials, u64, mpsc::Sender<Utf8Bytes>),
    Follow(Credentials, u64, Feed, bool),
    Push(Credentials, Option<Recipient>),
    Unsubscribe(ClubId, u64),
}

pub enum ClubAnswer {
    Entered(ClubId),
    View(Box<ClubView>, Box<OwnView>),
    Reply(ClubReply),
    /// The rooms are read one by one afterwards, so that no move waits for all of them.
    Export(ClubExport),
}

pub struct ClubExport {
    pub number: u32,
    /// The tournament's name, or else the club's.
    pub event: String,
    /// Each with its round, from one.
    pub rooms: Vec<(usize, RoomId)>,
}
