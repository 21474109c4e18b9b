//! What the analysis board is busy with, if anything: a ladder that is played out, a question, or a tool
//! that needs a word.

use bevy_egui::egui::Ui;
use hex_coach::{Ladder, LadderEnd};
use hex_core::Move;
use hex_library::Edit;
use hex_tactics::End;

use super::ask_card;
use super::commands::StudyCommand;
use super::state::StudyView;
use super::tool::Tool;
use crate::base::text::tr;
use crate::coach::{CoachUi, Voice};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card};
use crate::kit::shell::{Effect, Offers};

pub struct Focus {
    pub text: CardText,
    /// The most useful first.
    pub offers: Offers,
}

pub fn of(coach_ui: &CoachUi, study: &StudyView) -> Option<Focus> {
    if let Some(ladder) = study.shown_ladder() {
        let text = ladder_text(ladder, coach_ui.voice(ladder.color));
        return Some(Focus { text, offers: ladder_offers(study, ladder) });
    }
    if let Some(ask) = &study.ask {
        let voice = coach_ui.voice(ask.owner);
        return Some(Focus { text: ask_card::text(ask, voice), offers: ask_card::offers(ask, voice) });
    }
    let text = match study.tool {
        Tool::Ask => CardText::new(tr!("ask-kicker"), tr!("ask-choose"), tr!("ask-choose-detail")),
        Tool::Arrow(_) => CardText::plain(tr!("tool-arrow-detail")),
        _ => return None,
    };
    Some(Focus {
        text,
        offers: ladder_offer(study).into_iter().filter(|_| study.tool == Tool::Ask).collect(),
    })
}

pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, Focus { text, mut offers }: Focus) {
    card(ui, "focus", |ui| {
        if offers.is_empty() {
            return text.show_tightly(ui);
        }
        text.show(ui);
        while !offers.is_empty() {
            let pair = offers.drain(..offers.len().min(2)).collect();
            coach_ui.offer_in(ui, pair);
        }
    });
}

/// If there is a ladder that is not on show.
pub fn ladder_offer(study: &StudyView) -> Option<(Button, Effect)> {
    let is_on_offer = !study.ladders().is_empty() && study.shown_ladder().is_none();
    is_on_offer.then(|| (Button::new(tr!("ladder-play")), StudyCommand::ShowLadder(Some(0)).into()))
}

fn ladder_text(ladder: &Ladder, voice: Voice) -> CardText {
    let last = ladder.pushes[1];
    let to = voice.end(End::Edge(ladder.edge));
    let (headline, body) = match ladder.end {
        LadderEnd::Escape(stone) => {
            (tr!("ladder-escapes"), tr!("ladder-escapes-detail", last = last, stone = stone, to = to))
        }
        LadderEnd::Blocker(stone) => {
            (tr!("ladder-fails"), tr!("ladder-blocked-detail", last = last, stone = stone))
        }
        LadderEnd::Side => (tr!("ladder-fails"), tr!("ladder-side-detail", last = last)),
    };
    CardText::new(tr!("ladder-kicker", color = voice.own(), cell = ladder.from), headline, body)
}

fn ladder_offers(study: &StudyView, ladder: &Ladder) -> Offers {
    let position = study.moment().position();
    let stones = ladder.stones_to_come(position);
    let count = study.ladders().len();
    let mut offers = vec![(Button::new(tr!("ladder-hide")), StudyCommand::ShowLadder(None).into())];
    if count > 1 {
        let next = study.ladder_place.map(|place| (place + 1) % count);
        offers.push((Button::new(tr!("ladder-next")), StudyCommand::ShowLadder(next).into()));
    }
    if stones.first().is_some_and(|&(_, color)| color == position.to_move()) {
        let moves = stones.iter().map(|&(cell, _)| Move::Place(cell)).collect();
        offers.push((Button::new(tr!("ladder-keep")), StudyCommand::Edit(Edit::Play(moves)).into()));
    }
    offers
}
