//! Telling a server whether a seat's player is looking, and where to reach them when they are not.

use hex_online::{ClientMessage, Update};

use super::Pushes;
use crate::base::sight::Sight;

/// What one room's server has been told.
#[derive(Default)]
pub struct Presence {
    /// None while this connection has been told neither.
    is_in_sight: Option<bool>,
    /// A player who stops answering updates counts as away.
    owes_answer: bool,
    pushes: Pushes,
}

impl Presence {
    pub fn hear(&mut self, update: &Update) {
        self.owes_answer = true;
        let is_first = update.terms.is_some();
        if is_first {
            self.is_in_sight = None;
            self.pushes.hear_key(update.push_key.clone());
        }
    }

    /// What is due on a seat's live connection.
    pub fn messages(
        &mut self,
        sight: Sight,
        wants_pushes: bool,
    ) -> impl Iterator<Item = ClientMessage> + use<> {
        [self.tell_sight(sight), self.pushes.news(wants_pushes, ClientMessage::Push)].into_iter().flatten()
    }

    /// For a seat that is being forgotten.
    pub fn farewell(&mut self) -> Option<ClientMessage> {
        self.pushes.news(false, ClientMessage::Push)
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
}
