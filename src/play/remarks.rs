//! What a rival says: a greeting, a word when the game first turns either way, and one at the end.

use bevy::prelude::Component;
use hex_engine::Decision;

use crate::base::text::tr;
use crate::base::words::{rival_name, rival_words};
use crate::coach::CoachUi;
use crate::kit::cards::CardText;
use crate::session::Session;

/// How far from even the rival's chance must be for it to say so.
const CLEAR_LEAD: f32 = 0.4;
/// The moves from one remark to the next, at least.
const PAUSE: usize = 5;

/// Each remark since the greeting, with the number of the move that it came with.
#[derive(Component, Default)]
pub struct Remarks(Vec<(&'static str, usize)>);

impl Remarks {
    pub fn follow(&mut self, session: &Session, decision: &Decision) {
        let number = session.game().moves().len() + 1;
        let part = match decision.win_chance - 0.5 {
            _ if number <= PAUSE => return,
            // How it stands would be a hint.
            _ if session.terms().strict || self.0.last().is_some_and(|(_, last)| number < last + PAUSE) => {
                return;
            }
            lead if lead > CLEAR_LEAD => "ahead",
            lead if lead < -CLEAR_LEAD => "behind",
            _ => return,
        };
        if self.0.iter().all(|(said, _)| *said != part) {
            self.0.push((part, number));
        }
    }

    /// What came with the rival's latest move. It stays until the next.
    pub fn current(&self, coach_ui: &CoachUi, session: &Session) -> Option<CardText> {
        session.on_turn()?;
        let played = session.game().moves().len();
        let greeting = ("hello", if session.is_person(session.seating().opener) { 2 } else { 1 });
        let (part, _) =
            self.0.iter().chain([&greeting]).find(|(_, number)| (*number..number + 2).contains(&played))?;
        let (name, words) = said(coach_ui, session, part)?;
        Some(CardText::new(name.to_uppercase(), String::new(), tr!("remark", words = words)))
    }
}

/// The rival's name and its words, if remarks are on and it plays against a person.
fn said(coach_ui: &CoachUi, session: &Session, part: &str) -> Option<(String, String)> {
    let players = &session.info.players;
    if !coach_ui.settings.remarks || players.lone_person().is_none() {
        return None;
    }
    let level = players.computer()?.level;
    Some((rival_name(level), rival_words(level, part)))
}

pub fn last_word(coach_ui: &CoachUi, session: &Session) -> Option<String> {
    let (name, words) =
        said(coach_ui, session, if session.is_person(session.winner()?) { "lost" } else { "won" })?;
    Some(tr!("remark-by", name = name, words = words))
}
