//! Telling a server where to reach a player who has closed Hex. A room and a club are each told.

use hex_online::{PushSubscription, PushTexts};

use crate::base::text::tr;
use crate::platform::{PushAddress, push_address};

/// What one connection has told its server.
#[derive(Default)]
pub struct Pushes {
    server_key: Option<String>,
    subscription: Option<PushSubscription>,
    /// The server may have lost what an earlier connection gave it.
    is_owed: bool,
}

impl Pushes {
    /// For each new connection.
    pub fn hear_key(&mut self, server_key: Option<String>) {
        self.server_key = server_key;
        self.is_owed = true;
    }

    /// The subscription or its end as a `message`, if one is due. It withdraws only what it gave, since another
    /// tab or device may hold the seat too.
    pub fn news<M>(&mut self, wants_pushes: bool, message: fn(Option<PushSubscription>) -> M) -> Option<M> {
        let wanted =
            self.server_key.as_deref().filter(|_| wants_pushes).and_then(push_address).map(with_texts);
        let is_owed = std::mem::take(&mut self.is_owed) && wanted.is_some();
        if wanted == self.subscription && !is_owed {
            return None;
        }
        self.subscription.clone_from(&wanted);
        Some(message(wanted))
    }
}

fn with_texts(PushAddress { endpoint, keys }: PushAddress) -> PushSubscription {
    let texts =
        PushTexts { your_move: tr!("push-your-move"), asked: tr!("push-asked"), ended: tr!("push-ended") };
    PushSubscription { endpoint, keys, texts }
}
