//! Why a club refuses a request.

use serde::{Deserialize, Serialize};

use super::ClubId;
use crate::OnlineError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "cause", content = "detail", rename_all = "snake_case")]
pub enum ClubError {
    #[error("there is no such club, or it has been deleted or has expired")]
    NoSuchClub,
    #[error("a code has eight letters and digits, without 0, 1, I, L or O")]
    NotACode,
    #[error("no club has that code")]
    WrongCode,
    #[error("too many wrong codes have come from this address; wait a minute")]
    TooManyGuesses,
    #[error("this server has no open lobby")]
    NoLobby,
    /// With the club's id and name, by which a device also knows a club that it is in already.
    #[error("joining {1} needs a name")]
    NameNeeded(ClubId, String),
    #[error("another member has that name")]
    NameTaken,
    #[error("the club takes no new members")]
    DoorClosed,
    /// Of members, of a round robin's players, or of kept profiles.
    #[error("the limit of {0} people has been reached")]
    Full(usize),
    #[error("one address may make at most {0} clubs a day")]
    TooManyClubs(u32),
    #[error("one address may add at most {0} members a day")]
    TooManyJoins(u32),
    #[error("a club may begin at most {0} games a day")]
    TooManyClubGames(u32),
    #[error("that token belongs to no member of this club")]
    NotAMember,
    #[error("only an organiser can do that")]
    NotAnOrganiser,
    #[error("a club needs an organiser; name another first, or delete the club")]
    LastOrganiser,
    #[error("the server's open lobby keeps its code, and cannot be deleted")]
    IsLobby,
    /// A member, a challenge, a tournament or a pairing.
    #[error("what that names is not there any more")]
    Gone,
    #[error("one of the players is in a live game, or has too many games")]
    Busy,
    #[error("a tournament needs two players")]
    TooFewPlayers,
    #[error("another device has changed the profile; fetch it and merge")]
    ProfileChanged,
    #[error("at most {0} screens can show all of a club's boards at once")]
    TooManyScreens(usize),
    /// What any route can answer.
    #[error(transparent)]
    #[serde(untagged)]
    Online(#[from] OnlineError),
}

impl ClubError {
    /// Whether the same request may succeed in a moment.
    pub const fn is_temporary(&self) -> bool {
        matches!(self, Self::Online(cause) if cause.is_temporary())
    }
}
