//! How a game ended, and what to do next.

use bevy_egui::egui::Ui;

use crate::session::{Intent, Session};
use crate::settings::{NewGame, Opponent};
use crate::ui::cards::Message;
use crate::ui::widgets::Button;
use crate::ui::{Action, Game};
use crate::words::{self, tr};

pub fn summary(game: &Game, session: &Session) -> Option<(String, String)> {
    words::result(session, game.theme.palette, &game.frame.layout)
}

pub fn again_label(session: &Session) -> String {
    if session.match_winner().is_some() { tr!("button.rematch") } else { tr!("button.next-game") }
}

/// The one further offer that a narrow window has room for.
pub fn offer(game: &Game, session: &Session) -> Option<(String, Intent)> {
    play_it_out(session).or_else(|| other_level(game, session))
}

fn play_it_out(session: &Session) -> Option<(String, Intent)> {
    session.computer_resigned().then(|| (tr!("button.play-it-out"), Intent::PlayItOut))
}

fn other_level(game: &Game, session: &Session) -> Option<(String, Intent)> {
    let computer = session.table.computer().filter(|_| {
        !session.table.training && !session.table.is_watched() && session.match_winner().is_some()
    })?;
    let level = game.progress.suggested_level(computer)?;
    let options = NewGame { level, opponent: Opponent::Ai, ..game.settings.new_game.clone() };
    Some((tr!("button.try-level", level = level), Intent::NewGame(options)))
}

pub fn draw_card(ui: &mut Ui, game: &mut Game, session: &Session) {
    let Some((headline, detail)) = summary(game, session) else { return };
    let kicker = if session.table.training { tr!("result.kicker-training") } else { tr!("result.kicker") };
    Message::new(kicker, headline, detail).show(ui);
    let again = (Button::new(again_label(session)).main(), Intent::PlayAgain.into());
    // A phone shows only the first row without scrolling, and a newcomer's way on is the course.
    let mut onward = vec![(Button::new(tr!("review.title")), Action::Review)];
    onward.extend(session.is_guided.then(super::coach::after_a_guided_game));
    game.offer_in(ui, [again].into_iter().chain(onward.pop()).collect());
    let intents = [play_it_out(session), other_level(game, session)].into_iter().flatten();
    let mut offers: Vec<_> = intents.map(|(label, intent)| (Button::new(label), intent.into())).collect();
    offers.extend(onward);
    // In the middle of a match, "New game" would be mistaken for "Next game".
    offers.extend(
        session.match_winner().map(|_| (Button::new(tr!("new.title")), game.new_game_dialog().into())),
    );
    offers.into_iter().for_each(|offer| game.offer_in(ui, vec![offer]));
}
