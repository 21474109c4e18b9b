//! Why the server or a room refuses a request.

use hex_core::MoveError;
use hex_table::Refusal;
use serde::{Deserialize, Serialize};

use crate::ConditionalMoves;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "cause", content = "detail", rename_all = "snake_case")]
pub enum OnlineError {
    #[error("the request is malformed: {0}")]
    Malformed(String),
    #[error("this server speaks version {0} of the protocol")]
    Protocol(u32),
    #[error("there is no such route")]
    NoSuchRoute,
    #[error("there is no such game, or it has expired")]
    NoSuchGame,
    #[error("this needs a seat's token")]
    NoToken,
    #[error("that token holds no seat in this game")]
    WrongToken,
    #[error("both seats are taken")]
    SeatTaken,
    #[error("the game is at ply {0}, and that was meant for another position")]
    Stale(usize),
    #[error("it is the other player's turn")]
    NotOnTurn,
    #[error("the move is illegal: {0}")]
    Illegal(String),
    #[error("the game is over")]
    GameOver,
    #[error("the state of the game does not allow that")]
    NotNow,
    #[error(
        "conditional moves may have at most {} lines, with {} moves in all",
        ConditionalMoves::MOST_LINES,
        ConditionalMoves::MOST_MOVES
    )]
    TooManyLines,
    #[error("this server posts notifications only to the push services that it knows")]
    UnknownPushService,
    #[error("a request may have at most {0} bytes")]
    TooLarge(usize),
    #[error("the request took too long to arrive")]
    TooSlow,
    #[error("one address may make at most {0} requests a second")]
    TooFast(u32),
    #[error("one address may begin at most {0} games a day")]
    TooManyGames(u32),
    #[error("the limit of {0} connections has been reached")]
    TooManyConnections(u32),
    #[error("the server could not store that, so nothing has changed: {0}")]
    NotStored(String),
    #[error("the server's database is at its limit, so nothing new can be begun")]
    DatabaseFull,
    #[error("the server's copy of this game is damaged")]
    Damaged,
}

impl OnlineError {
    /// Whether the same request may succeed in a moment.
    pub const fn is_temporary(&self) -> bool {
        matches!(self, Self::TooSlow | Self::TooFast(_) | Self::TooManyConnections(_) | Self::NotStored(_))
    }

    /// Shortens the reason, since a parser may quote a long input.
    pub fn malformed(reason: impl ToString) -> Self {
        Self::Malformed(reason.to_string().chars().take(200).collect())
    }
}

impl From<Refusal> for OnlineError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Illegal(MoveError::GameOver) | Refusal::Abandoned => Self::GameOver,
            Refusal::Illegal(error) => Self::Illegal(error.to_string()),
            Refusal::NotOnTurn => Self::NotOnTurn,
            _ => Self::NotNow,
        }
    }
}
