//! Telling a server whether a seat's player is looking, and where to reach them when they are not.

use hex_online::{ClientMessage, PushSubscription, PushTexts, Update};

use crate::base::sight::Sight;
use crate::base::text::tr;
use crate::platform::{PushAddress, push_address};

/// What one room's server has been told.
#[derive(Default)]
pub struct Presence {
    /// None while this connection has been told neither.
    is_in_sight: Option<bool>,
    /// A player who stops answering updates counts as away.
    owes_answer: bool,
    server_key: Option<String>,
    subscription: Option<PushSubscription>,
    /// The server may have lost what an earlier connection gave it.
    owes_subscription: bool,
}

impl Presence {
    pub fn hear(&mut self, update: &Update) {
        self.owes_answer = true;
        let is_first = update.terms.is_some();
        if is_first {
            self.is_in_sight = None;
            self.server_key.clone_from(&update.push_key);
            self.owes_subscription = true;
        }
    }

    /// What is due on a seat's live connection.
    pub fn messages(
        &mut self,
        sight: Sight,
        wants_pushes: bool,
    ) -> impl Iterator<Item = ClientMessage> + use<> {
        let subscription = self.server_key.as_deref().filter(|_| wants_pushes).and_then(push_address);
        [self.tell_sight(sight), self.tell_subscription(subscription.map(with_texts))].into_iter().flatten()
    }

    /// For a seat that is being forgotten.
    pub fn farewell(&mut self) -> Option<ClientMessage> {
        self.tell_subscription(None)
    }

    fn tell_sight(&mut self, sight: Sight) -> Option<ClientMessage> {
        let is_in_sight = sight != Sight::Hidden;
        let is_news = self.is_in_sight.replace(is_in_sight) != Some(is_in_sight);
        let owes_answer = std::mem::take(&mut self.owes_answer);
        if is_in_sight {
            (is_news || owes_answer).then_some(ClientMessage::Here)
        } else {
            is_news.then_some(ClientMessage::Away)
        }
    }

    /// It withdraws only what it gave, since another tab or device may hold the seat too.
    fn tell_subscription(&mut self, wanted: Option<PushSubscription>) -> Option<ClientMessage> {
        let is_owed = std::mem::take(&mut self.owes_subscription) && wanted.is_some();
        if wanted == self.subscription && !is_owed {
            return None;
        }
        self.subscription.clone_from(&wanted);
        Some(ClientMessage::Push(wanted))
    }
}

fn with_texts(PushAddress { endpoint, keys }: PushAddress) -> PushSubscription {
    let texts =
        PushTexts { your_move: tr!("push-your-move"), asked: tr!("push-asked"), ended: tr!("push-ended") };
    PushSubscription { endpoint, keys, texts }
}
