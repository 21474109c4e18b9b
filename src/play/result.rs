//! How a game ended, and what to do next.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Align2, Id, Rect, Ui};
use hex_core::Move;
use hex_table::Seat;

use crate::base::navigation::{Go, Use};
use crate::base::settings::{NewGame, Opponent};
use crate::base::text::tr;
use crate::board::timing;
use crate::coach::Desk;
use crate::kit::button::Button;
use crate::kit::cards::CardText;
use crate::kit::easing::age;
use crate::kit::layout::{columns, row};
use crate::kit::shell::{Effect, Offers};
use crate::kit::style::{GAP, display, regular, theme};
use crate::kit::widgets::text;
use crate::session::{HandOver, Intent, Session};

const COUNTING: f32 = 1.1;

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

/// The first two offers are the ones that matter most.
pub fn message(desk: &Desk, session: &Session) -> Option<(CardText, Offers)> {
    let (headline, detail) = session.result(desk.theme.palette, &desk.frame.layout)?;
    let kicker = if session.sheet.training { tr!("result-kicker-training") } else { tr!("result-kicker") };
    let again =
        if session.match_winner().is_some() { tr!("button-rematch") } else { tr!("button-next-game") };
    let mut offers = vec![(Button::new(again).main(), Go::PlayAgain.into())];
    offers.extend(session.sheet.is_guided.then(super::coach_card::after_a_guided_game));
    offers.push((Button::new(tr!("review-title")), HandOver(Use::Review).into()));
    let others = [play_it_out(session), other_level(desk, session)].into_iter().flatten();
    offers.extend(others.map(|(label, effect)| (Button::new(label), effect)));
    // In the middle of a match, "New game" would be mistaken for "Next game".
    offers.extend(session.match_winner().map(|_| (Button::new(tr!("new-title")), desk.new_game_form())));
    Some((CardText::new(kicker, headline, detail).unspoken(), offers))
}

pub fn draw_card(ui: &mut Ui, desk: &mut Desk, session: &Session) {
    let Some((text, mut offers)) = message(desk, session) else { return };
    text.show(ui);
    let (tally, further) = (row(ui, 46.0), offers.split_off(2));
    draw_tally(ui, desk, session, tally);
    desk.offer_in(ui, offers);
    further.into_iter().for_each(|offer| desk.offer_in(ui, vec![offer]));
}

/// What the game has come to: each figure, its name, and whether this game has added to it.
fn tally(desk: &Desk, session: &Session) -> Vec<(usize, String, bool)> {
    let (game, players) = (session.game(), &session.sheet.players);
    let mut figures =
        vec![(game.moves().iter().filter(|(_, mv)| *mv != Move::Resign).count(), tr!("tally-moves"), false)];
    let counts = !session.sheet.training && session.terms().handicap == 0;
    if let Some((you, computer)) = players.you().zip(players.computer()).filter(|_| counts) {
        let (has_won, (wins, run)) =
            (session.winner() == Some(you), desk.progress.wins_against(computer.level));
        figures.push((wins, tr!("tally-wins", level = computer.level), has_won));
        figures.extend((run > 1).then(|| (run, tr!("tally-run"), has_won)));
    } else if session.terms().best_of > 1 {
        figures.extend(
            Seat::BOTH
                .map(|seat| (session.score(seat), players.name(seat).text, session.winner() == Some(seat))),
        );
    } else {
        figures.extend(game.position().winning_chain().map(|chain| (chain.len(), tr!("tally-chain"), true)));
    }
    figures
}

/// The figures count up while the light runs.
pub fn draw_tally(ui: &Ui, desk: &Desk, session: &Session, strip: Rect) {
    let theme = theme(ui);
    let age = age(ui.ctx(), Id::new(("tally", &session.sheet.id)), timing::LIGHT_DELAY + COUNTING);
    let counted = if theme.reduced_motion {
        1.0
    } else {
        easing::quadratic_out(timing::share(age - timing::LIGHT_DELAY, COUNTING))
    };
    let figures = tally(desk, session);
    for ((value, name, is_earned), rect) in figures.iter().zip(columns(strip, figures.len(), GAP / 2.0)) {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.62);
        let ink = if *is_earned { theme.accent } else { theme.text };
        text(
            ui,
            upper,
            Align2::LEFT_CENTER,
            &format!("{:.0}", counted * *value as f32),
            display(0.55 * strip.height()),
            ink,
        );
        text(ui, lower, Align2::LEFT_CENTER, name, regular(12.0), theme.muted);
    }
}
