//! How a game ended, and what to do next.

use bevy_egui::egui::Ui;

use crate::base::navigation::{Go, Use};
use crate::base::settings::{NewGame, Opponent};
use crate::base::text::tr;
use crate::coach::Desk;
use crate::kit::cards::CardText;
use crate::kit::shell::Effect;
use crate::kit::widgets::Button;
use crate::session::{HandOver, Intent, Session};

pub fn summary(desk: &Desk, session: &Session) -> Option<(String, String)> {
    session.result(desk.theme.palette, &desk.frame.layout)
}

pub fn again_label(session: &Session) -> String {
    if session.match_winner().is_some() { tr!("button-rematch") } else { tr!("button-next-game") }
}

/// The one further offer that a narrow window has room for.
pub fn offer(desk: &Desk, session: &Session) -> Option<(String, Effect)> {
    play_it_out(session).or_else(|| other_level(desk, session))
}

fn play_it_out(session: &Session) -> Option<(String, Effect)> {
    session.computer_resigned().then(|| (tr!("button-play-it-out"), Intent::PlayItOut.into()))
}

fn other_level(desk: &Desk, session: &Session) -> Option<(String, Effect)> {
    let computer =
        session.sheet.players.computer().filter(|_| {
            !session.sheet.training && !session.is_watched() && session.match_winner().is_some()
        })?;
    let level = desk.progress.suggested_level(computer)?;
    let options = NewGame { level, ..desk.settings.new_game.against(Opponent::Ai) };
    Some((tr!("button-try-level", level = level), Go::NewGame(options).into()))
}

pub fn draw_card(ui: &mut Ui, desk: &mut Desk, session: &Session) {
    let Some((headline, detail)) = summary(desk, session) else { return };
    let kicker = if session.sheet.training { tr!("result-kicker-training") } else { tr!("result-kicker") };
    CardText::new(kicker, headline, detail).show_unspoken(ui);
    let again = (Button::new(again_label(session)).main(), Go::PlayAgain.into());
    // A phone shows only the first row without scrolling, and a newcomer's way on is the course.
    let mut onward = vec![(Button::new(tr!("review-title")), HandOver(Use::Review).into())];
    onward.extend(session.sheet.is_guided.then(super::coach_card::after_a_guided_game));
    desk.offer_in(ui, [again].into_iter().chain(onward.pop()).collect());
    let others = [play_it_out(session), other_level(desk, session)].into_iter().flatten();
    let mut offers: Vec<_> = others.map(|(label, effect)| (Button::new(label), effect)).collect();
    offers.extend(onward);
    // In the middle of a match, "New game" would be mistaken for "Next game".
    offers.extend(session.match_winner().map(|_| (Button::new(tr!("new-title")), desk.new_game_form())));
    offers.into_iter().for_each(|offer| desk.offer_in(ui, vec![offer]));
}
