//! What a device and a server say to each other about a club. `docs/club-server.md` describes it, and the
//! crate `hex-club` has the rules.
//!
//! A member's token is a [`SeatToken`](crate::SeatToken) that the device makes for that one club. It also
//! holds their seat in each of the club's games, which are ordinary rooms.

mod client;
mod error;
mod ids;
mod link;
mod protocol;
mod terms;
mod view;

pub use client::{ClubClient, ClubEvent};
pub use error::ClubError;
pub use ids::{ClubCode, ClubId, MemberId};
pub use link::ClubLink;
pub use protocol::{
    CLUB_PROTOCOL, ClubAction, ClubEntry, ClubHello, ClubQuery, ClubReply, ClubRequest, ExportKind, Feed,
    KeptProfile, LONGEST_CLUB_MESSAGE, LONGEST_PROFILE, Stars,
};
pub use terms::{
    Challenge, ClubGame, ClubTerms, Format, Handicap, MOST_MEMBERS, MOST_ROUND_ROBIN_PLAYERS, MOST_ROUNDS,
    TournamentTerms, suggested_handicap,
};
pub use view::{
    BoardView, ChallengeView, ClubView, EntrantState, GameView, MemberView, Outcome, OwnView, Pairing,
    PastTournament, Round, Stage, Standing, TournamentView,
};
