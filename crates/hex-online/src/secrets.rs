//! Tokens, and the ids that are made from them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::OnlineError;

/// What the server stores instead of a token.
pub type TokenHash = [u8; 32];

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn is_hexadecimal(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

/// Whoever has it holds a seat. A device may generate its own, so that it can repeat a request for a seat
/// if the answer is lost.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SeatToken(String);

impl SeatToken {
    pub fn new(random: [u8; 16]) -> Self {
        Self(hexadecimal(&random))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// A token is too long to guess, so it needs neither salt nor a slow hash.
    pub fn hash(&self) -> TokenHash {
        blake3::derive_key("Hex: a seat's token, version 1", self.0.as_bytes())
    }

    /// The room that this token makes. Nobody can choose an id, or learn the token from it.
    pub fn room(&self) -> RoomId {
        let key = blake3::derive_key("Hex: a room's id, version 1", self.0.as_bytes());
        RoomId(hexadecimal(&key[..RoomId::BYTES]))
    }
}

impl TryFrom<String> for SeatToken {
    type Error = OnlineError;

    fn try_from(text: String) -> Result<Self, OnlineError> {
        if is_hexadecimal(&text, 16) { Ok(Self(text)) } else { Err(OnlineError::WrongToken) }
    }
}

impl From<SeatToken> for String {
    fn from(value: SeatToken) -> Self {
        value.0
    }
}

impl fmt::Debug for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SeatToken(hidden)")
    }
}

/// Whoever has it can watch, and take a free seat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomId(String);

impl RoomId {
    const BYTES: usize = 16;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for RoomId {
    type Error = OnlineError;

    fn try_from(text: String) -> Result<Self, OnlineError> {
        if is_hexadecimal(&text, Self::BYTES) { Ok(Self(text)) } else { Err(OnlineError::NoSuchGame) }
    }
}

impl From<RoomId> for String {
    fn from(value: RoomId) -> Self {
        value.0
    }
}

impl FromStr for RoomId {
    type Err = OnlineError;

    fn from_str(text: &str) -> Result<Self, OnlineError> {
        text.to_owned().try_into()
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
