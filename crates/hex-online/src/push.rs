//! Web Push: what a browser gives the server, and what its service worker gets.

use serde::{Deserialize, Serialize};

use crate::RoomId;
use crate::club::ClubId;

/// Where to reach a seat that is not present. `endpoint` and `keys` are as the browser's
/// `PushSubscription.toJSON()` has them. A seat has one at a time, which ends when the seat moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushKeys,
    pub texts: PushTexts,
}

/// In base64url.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// What to say, in the player's language, since neither the server nor a service worker has the translations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushTexts {
    pub your_move: String,
    /// The opponent asks for a take-back, to cancel, or for another game.
    pub asked: String,
    pub ended: String,
}

impl PushTexts {
    /// In characters.
    pub const LONGEST: usize = 200;
}

/// The JSON that the server encrypts and posts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushMessage {
    pub game: RoomId,
    /// The opponent's. It is empty if they gave none.
    pub name: String,
    /// One of the subscription's texts.
    pub text: String,
    /// The game's club, if the device has yet to take its seat there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
}
