//! What goes over a club's WebSocket, as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    BoardView, Challenge, ClubCode, ClubError, ClubId, ClubTerms, ClubView, MemberId, Outcome, OwnView,
    TournamentTerms, TournamentView,
};
use crate::{PushSubscription, SeatToken};

pub const CLUB_PROTOCOL: u32 = 1;
/// Of a kept profile's text, in bytes.
pub const LONGEST_PROFILE: usize = 96 << 10;
/// Of a message from a device, in bytes.
pub const LONGEST_CLUB_MESSAGE: usize = 128 << 10;

/// By the ids of tasks: at most 200, each of at most 64 ASCII letters, digits and `-_.:/=`.
pub type Stars = BTreeMap<String, u8>;

/// From a device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubRequest {
    Hello(ClubHello),
    /// Answered by [`ClubReply::Done`] or [`ClubReply::Refused`], in the order of asking.
    Act(ClubAction),
    /// Answered by the reply of the same name, or by [`ClubReply::Refused`].
    Ask(ClubQuery),
    /// Starts or stops a feed on this connection. It is answered as an action is.
    Follow(Feed, bool),
    /// Where to reach the member about a game that their device has not seen yet. None withdraws it. It is
    /// answered as an action is.
    Push(Option<PushSubscription>),
}

/// The first message on a socket. Sending it again on a new socket changes nothing, but a device says
/// [`ClubEntry::Return`] once it knows the club's id, since a code may change and a member may be removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubHello {
    pub protocol: u32,
    pub token: SeatToken,
    pub entry: ClubEntry,
}

impl ClubHello {
    pub const fn new(token: SeatToken, entry: ClubEntry) -> Self {
        Self { protocol: CLUB_PROTOCOL, token, entry }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubEntry {
    /// Makes a club, with its first organiser.
    Create {
        club: String,
        name: String,
    },
    /// With no code, it joins the open lobby. With an empty name, a club's code is refused with
    /// [`ClubError::NameNeeded`], which names the club. A pass needs no name.
    Join {
        code: Option<ClubCode>,
        name: String,
    },
    Return(ClubId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubAction {
    /// Looks for an opponent of about the same rating, or stops.
    Seek(bool),
    /// Replaces the member's earlier challenge. One to a live game lapses soon after they leave.
    Challenge(Challenge),
    /// With the challenge's number, as in the next.
    Accept(u32),
    /// Withdraws one's own challenge, or declines one that is meant for oneself.
    Decline(u32),
    /// Enters the tournament, or comes back to it.
    Enter,
    /// Leaves the tournament once the present game is over.
    Withdraw,
    /// Writes the member's profile, if its revision is still `after`.
    KeepProfile {
        after: u32,
        text: String,
        stars: Stars,
    },
    ForgetProfile,
    /// Leaves the club, resigns its games, and erases the member's name, rating and profile.
    Leave,

    // The rest are an organiser's.
    RenameClub(String),
    SetOpen(bool),
    ChangeCode,
    SetTerms(ClubTerms),
    SetTask(Option<String>),
    /// Turning it off erases the profiles that are kept.
    SetKeepsProfiles(bool),
    RenameMember(MemberId, String),
    /// As if the member had left.
    RemoveMember(MemberId),
    SetOrganiser(MemberId, bool),
    /// Makes a pass: a code that works once, within a week. Whoever joins with it becomes that member, and the
    /// member's earlier token stops working.
    MakePass(MemberId),
    /// Opens a tournament for entries, or changes the terms of one that has not started.
    AnnounceTournament(TournamentTerms),
    StartTournament,
    /// Ends it now, with no result for the games under way. One that has not started is dropped.
    EndTournament,
    /// In the latest tournament. The round is numbered from one, and the board from zero.
    SetResult {
        round: usize,
        board: usize,
        outcome: Outcome,
    },
    DeleteClub,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubQuery {
    /// With that round, or else its latest.
    Tournament { number: u32, round: Option<usize> },
    /// The member's own.
    Profile,
    /// Of the tournament with this number. Only an organiser can ask.
    Export(u32, ExportKind),
    /// What a browser needs in order to subscribe to this server's pushes.
    PushKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExportKind {
    Csv,
    Sgf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feed {
    /// A [`ClubReply::Boards`] for the games under way and the latest round's, and again as they change.
    Boards,
    /// A [`ClubReply::Stars`] for every kept profile, and again as they change. Only for an organiser.
    Stars,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptProfile {
    pub revision: u32,
    /// The server does not read it.
    pub text: String,
}

/// From the server. A hello is answered by `Club` and then `You`, and each comes again when it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubReply {
    Club(Box<ClubView>),
    You(Box<OwnView>),
    /// The server's clock, in milliseconds. It comes after the first `You`, and then as the heartbeat.
    Now(u64),
    Done,
    Refused(ClubError),
    Tournament(Box<TournamentView>),
    Profile(Option<KeptProfile>),
    Export(u32, ExportKind, String),
    PushKey(String),
    /// Only those that have changed.
    Boards(Vec<BoardView>),
    /// Only those that have changed. None means that the member's profile is no longer kept.
    Stars(Vec<(MemberId, Option<Stars>)>),
    /// The socket is about to close.
    #[serde(rename = "barred")]
    Closed(ClubError),
}
