//! How a game ended, and what to do next.

use bevy_egui::egui::Ui;
use hex_core::Ending;

use crate::session::{Intent, Session};
use crate::settings::{NewGame, Opponent};
use crate::ui::Game;
use crate::ui::style::{CONTROL, GAP, regular, strong, theme};
use crate::ui::widgets::{Button, paragraph, row, take_right};
use crate::words::{color_name, direction, seat_name, tr};

/// A headline, and a sentence about the cause.
pub fn summary(game: &Game, session: &Session) -> Option<(String, String)> {
    let (table, outcome, winner) = (&session.table, session.game().outcome()?, session.winner()?);
    let name = seat_name(table, winner);
    let (one, two) = (session.score(winner), session.score(winner.other()));
    let headline = match table.best_of > 1 && session.match_winner().is_some() {
        true => tr!("result.won-match", name = name, one = one, two = two),
        false => tr!("result.won", name = name),
    };
    let loser = seat_name(table, winner.other());
    let detail = match outcome.ending {
        Ending::Connection => {
            let (color, edges) = (
                color_name(outcome.winner, game.theme.palette),
                direction(outcome.winner, &game.frame.layout),
            );
            tr!("result.connected", color = color, edges = edges)
        }
        Ending::Resignation => tr!("result.resigned", name = loser),
        Ending::Forfeit => tr!("result.forfeited", name = loser),
        Ending::Time => tr!("result.time", name = loser),
        _ => tr!("result.recorded"),
    };
    Some((headline, detail))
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
    let computer =
        session.table.computer().filter(|_| !session.table.training && session.match_winner().is_some())?;
    let level = game.progress.suggested_level(computer)?;
    let options = NewGame { level, opponent: Opponent::Ai, ..game.settings.new_game.clone() };
    Some((tr!("button.try-level", level = level), Intent::NewGame(options)))
}

pub fn draw_card(ui: &mut Ui, game: &mut Game, session: &Session) {
    let theme = theme(ui);
    let Some((headline, detail)) = summary(game, session) else { return };
    ui.spacing_mut().item_spacing.y = 2.0;
    let kicker = if session.table.training { tr!("result.kicker-training") } else { tr!("result.kicker") };
    paragraph(ui, kicker, strong(12.0), theme.accent);
    paragraph(ui, headline, strong(22.0), theme.text);
    paragraph(ui, detail, regular(15.0), theme.muted);
    ui.add_space(14.0);
    ui.spacing_mut().item_spacing.y = GAP;
    let mut buttons = row(ui, CONTROL);
    // In the middle of a match, "New game" would be mistaken for "Next game".
    let half = (buttons.width() - GAP) / 2.0;
    let new_game = session.match_winner().map(|_| take_right(&mut buttons, half));
    if Button::new(again_label(session)).main().at(ui, buttons) {
        game.intents.push(Intent::PlayAgain);
    }
    if new_game.is_some_and(|rect| Button::new(tr!("new.title")).at(ui, rect)) {
        game.open_new_game();
    }
    for (label, intent) in [play_it_out(session), other_level(game, session)].into_iter().flatten() {
        if Button::new(label).show(ui) {
            game.intents.push(intent);
        }
    }
}
