//! How a game ended, and what to do next.

use bevy_egui::egui::Ui;
use hex_core::Ending;
use hex_library::{NewGame, Opponent};
use hex_progress::{CountedResult, Profile, Stop};

use super::view::GameView;
use super::{takeaway, tally};
use crate::base::navigation::{Go, Purpose};
use crate::base::text::tr;
use crate::base::words::{lesson_title, rival_name, sentences};
use crate::coach::{CoachUi, open_lesson};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, is_cramped};
use crate::kit::icons;
use crate::kit::layout::row;
use crate::kit::shell::{Effect, Offers};
use crate::session::{Intent, Session};

fn play_it_out(session: &GameView) -> Option<(String, Effect)> {
    session.computer_resigned().then(|| (tr!("button-play-it-out"), Intent::PlayItOut.into()))
}

/// The game's result and the profile that it counts for, unless this ending is one of practice.
pub fn counted<'a>(session: &Session<'a>) -> Option<(&'a CountedResult, &'a Profile)> {
    if session.is_practice() { None } else { session.library_game.counted_result(session.progress) }
}

fn other_rival(coach_ui: &CoachUi, session: &GameView) -> Option<(String, Effect)> {
    let (result, profile) = counted(session)?;
    let level = profile.rating().best_match(coach_ui.settings.new_game.evaluator);
    if session.match_winner().is_none() || level == result.against.level {
        return None;
    }
    let options = NewGame { level, ..coach_ui.settings.new_game.against(Opponent::Ai) };
    // A win should not lead down, nor a loss up.
    let is_fitting = (level > result.against.level) == result.won;
    is_fitting.then(|| (tr!("progress-play", rival = rival_name(level)), Go::NewGame(options).into()))
}

fn kicker(session: &GameView) -> String {
    match counted(session) {
        Some((result, profile)) if result.won && wins(profile, result).0 == 1 => {
            tr!("result-kicker-first", rival = rival_name(result.against.level).to_uppercase())
        }
        _ if session.is_practice() => tr!("result-kicker-practice"),
        _ if session.info.is_guided => tr!("result-kicker"),
        _ if session.info.training => tr!("result-kicker-training"),
        _ => tr!("result-kicker"),
    }
}

/// All of those against the same rival, and how many of the latest games against it were wins.
pub fn wins(profile: &Profile, result: &CountedResult) -> (usize, usize) {
    let games = || profile.games_against(result.against.level);
    (games().filter(|game| game.won).count(), games().take_while(|game| game.won).count())
}

/// Whether this win has just opened the way on in the journey.
fn leads_on(session: &GameView) -> bool {
    let Some((result, profile)) = counted(session).filter(|(result, _)| result.won) else { return false };
    let level = result.against.level;
    let wins_here = profile.games_against(level).filter(|game| game.won && game.size == result.size).count();
    let is_a_stop = Stop::for_game(level, result.size.width()).is_some() && session.terms().best_of == 1;
    session.info.is_guided || is_a_stop && wins_here == 1
}

fn again_label(session: &GameView) -> String {
    if session.is_cancelled() {
        tr!("cancel-again")
    } else if session.match_winner().is_some() {
        tr!("button-rematch")
    } else {
        tr!("button-next-game")
    }
}

fn review(session: &GameView) -> Effect {
    Go::Stored(session.info.id.clone(), Purpose::Review).into()
}

/// The way back into the game is at the left, and the way on at the right.
fn buttons(session: &GameView) -> Offers {
    let lesson = Button::new(tr!("button-the-lesson"));
    let back = match session.to_learn {
        Some(to_learn) => (lesson.detail(lesson_title(to_learn.lesson())), open_lesson(to_learn.lesson())),
        None if takeaway::loser(session).is_some() => (lesson.enabled(false), Effect::new(|_| {})),
        None => (Button::new(tr!("review-title")), review(session)),
    };
    let on = if leads_on(session) {
        (Button::new(tr!("journey-tool")).with_icon(icons::JOURNEY).main(), Go::Journey.into())
    } else {
        (Button::new(again_label(session)).main(), Go::PlayAgain.into())
    };
    vec![back, on]
}

/// Review or Rematch, if the card has given its place away. It goes among the tools.
pub fn displaced_tool(session: &GameView) -> Option<(Button, Effect)> {
    if takeaway::loser(session).is_some() {
        Some((Button::tool(tr!("review-title"), icons::LAYERS), review(session)))
    } else {
        leads_on(session)
            .then(|| (Button::tool(again_label(session), icons::TURN_RIGHT), Go::PlayAgain.into()))
    }
}

/// What else can be done after a game, for the menu.
pub fn further_offers(coach_ui: &CoachUi, session: &GameView) -> Vec<(String, Effect)> {
    let result = session.is_practice().then(|| (tr!("button-show-result"), Intent::EndPractice.into()));
    let offers = [play_it_out(session), result, other_rival(coach_ui, session)].into_iter().flatten();
    offers.filter(|_| session.is_local() && session.winner().is_some()).collect()
}

pub fn message(coach_ui: &CoachUi, session: &GameView) -> Option<(CardText, Offers)> {
    let (headline, detail) = if session.is_cancelled() {
        (tr!("cancel-done"), tr!("cancel-done-detail"))
    } else {
        session.ending(coach_ui.theme.palette, &coach_ui.frame.layout)?
    };
    if let Some(remote) = session.remote {
        let (detail, offers) = super::remote::after_the_game(session, remote, detail, again_label(session));
        let text = CardText::new(kicker(session), headline, detail);
        // The countdown to a tournament's next round would be read out every second.
        return Some((if remote.club.is_some() { text.unspoken() } else { text }, offers));
    }
    Some((CardText::new(kicker(session), headline, detail).unspoken(), buttons(session)))
}

fn to_learn(coach_ui: &CoachUi, session: &GameView) -> Option<String> {
    takeaway::loser(session)?;
    Some(session.to_learn.map_or_else(|| tr!("takeaway-looking"), |it| it.words(coach_ui)))
}

/// For a dock, in which a loss gives most of the room to what can be learned.
pub fn short_message(coach_ui: &CoachUi, session: &GameView) -> Option<(CardText, Offers)> {
    let (text, offers) = message(coach_ui, session)?;
    let Some(to_learn) = to_learn(coach_ui, session) else { return Some((text, offers)) };
    // The board shows a connection.
    let cause = (session.game().outcome()?.ending != Ending::Connection).then_some(text.body);
    Some((
        CardText::new(String::new(), text.headline, sentences(cause.into_iter().chain([to_learn]))),
        offers,
    ))
}

pub fn draw_cards(ui: &mut Ui, coach_ui: &mut CoachUi, session: &GameView) {
    let Some((text, offers)) = message(coach_ui, session) else { return };
    card(ui, "result", |ui| {
        // The words always take the same room, so that the buttons are where they were after the last game.
        let end = ui.cursor().top() + if is_cramped(ui) { 68.0 } else { 80.0 };
        text.show_tightly(ui);
        ui.add_space((end - ui.cursor().top()).max(0.0));
        let strip = row(ui, if is_cramped(ui) { 40.0 } else { 48.0 });
        tally::draw(ui, session, strip);
        coach_ui.offer_in(ui, offers);
    });
    if let Some(words) = to_learn(coach_ui, session) {
        card(ui, "to learn", |ui| {
            CardText::new(tr!("takeaway-kicker"), String::new(), words).show_tightly(ui)
        });
    }
}
