//! How a game ended, and what to do next.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Align2, Id, Rect, Ui, lerp, vec2};
use hex_core::Move;
use hex_library::{NewGame, Opponent};
use hex_progress::{CountedResult, Profile, Stop};
use hex_table::Seat;

use super::view::GameView;
use crate::base::navigation::{Go, OpenForm, Purpose};
use crate::base::text::tr;
use crate::base::words::{rival_name, signed};
use crate::board::timing;
use crate::coach::CoachUi;
use crate::kit::access::describe_text;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, note};
use crate::kit::easing::age;
use crate::kit::icons;
use crate::kit::layout::{columns, row, take_right};
use crate::kit::medals::stars;
use crate::kit::shell::{Effect, Offers};
use crate::kit::style::{GAP, display, regular, theme};
use crate::kit::widgets::text;
use crate::session::{Intent, Session};

const COUNTING: f32 = 1.1;

fn play_it_out(session: &GameView) -> Option<(String, Effect)> {
    session.computer_resigned().then(|| (tr!("button-play-it-out"), Intent::PlayItOut.into()))
}

/// The game's result and the profile that it counts for, unless this ending is one of practice.
fn counted<'a>(session: &Session<'a>) -> Option<(&'a CountedResult, &'a Profile)> {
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
        _ if session.info.training => tr!("result-kicker-training"),
        _ => tr!("result-kicker"),
    }
}

/// All of those against the same rival, and how many of the latest games against it were wins.
fn wins(profile: &Profile, result: &CountedResult) -> (usize, usize) {
    let games = || profile.games_against(result.against.level);
    (games().filter(|game| game.won).count(), games().take_while(|game| game.won).count())
}

/// The first two offers are the ones that matter most.
pub fn message(coach_ui: &CoachUi, session: &GameView) -> Option<(CardText, Offers)> {
    let (headline, detail) = session.ending(coach_ui.theme.palette, &coach_ui.frame.layout)?;
    let again =
        if session.match_winner().is_some() { tr!("button-rematch") } else { tr!("button-next-game") };
    if let Some(remote) = session.remote {
        let (detail, offers) = super::remote::after_the_game(session, remote, detail, again);
        return Some((CardText::new(kicker(session), headline, detail), offers));
    }
    let is_a_stop = |(result, _): (&CountedResult, _)| {
        result.won && Stop::for_game(result.against.level, result.size.width()).is_some()
    };
    let leads_on =
        session.info.is_guided || session.terms().best_of == 1 && counted(session).is_some_and(is_a_stop);
    let mut offers: Offers = vec![];
    if leads_on {
        offers.push((Button::new(tr!("journey-tool")).with_icon(icons::JOURNEY).main(), Go::Journey.into()));
    }
    offers.push((Button::new(again).main_if(!leads_on), Go::PlayAgain.into()));
    offers.push((
        Button::new(tr!("review-title")),
        Go::Stored(session.info.id.clone(), Purpose::Review).into(),
    ));
    let result = session.is_practice().then(|| (tr!("button-show-result"), Intent::EndPractice.into()));
    let others = [play_it_out(session), result, other_rival(coach_ui, session)].into_iter().flatten();
    offers.extend(others.map(|(label, effect)| (Button::new(label), effect)));
    // In the middle of a match, "New game" would be mistaken for "Next game".
    if session.match_winner().is_some() {
        offers.push((Button::new(tr!("new-title")), OpenForm::NewGame.into()));
    }
    Some((CardText::new(kicker(session), headline, detail).unspoken(), offers))
}

pub fn draw_card(ui: &mut Ui, coach_ui: &mut CoachUi, session: &GameView) {
    let Some((text, mut offers)) = message(coach_ui, session) else { return };
    text.show(ui);
    if let Some(words) = super::remarks::last_word(coach_ui, session) {
        note(ui, words);
    }
    let tally = row(ui, 46.0);
    let further = offers.split_off(offers.len().min(2));
    draw_tally(ui, session, tally);
    coach_ui.offer_in(ui, offers);
    for offer in further {
        coach_ui.offer_in(ui, vec![offer]);
    }
}

/// A number on the result card, such as the moves or the rating.
struct Statistic {
    /// The animation counts from the first value to the second.
    values: [i32; 2],
    name: String,
    is_earned: bool,
}

fn tally(session: &GameView) -> Vec<Statistic> {
    let game = session.game();
    let count = |value: usize, name, is_earned| Statistic { values: [0, value as i32], name, is_earned };
    let moves = game.moves().iter().filter(|(_, mv)| *mv != Move::Resign).count();
    let moves = count(moves, tr!("tally-moves", count = moves), false);
    if let Some((result, profile)) = counted(session) {
        let values = profile.rating_around(session.info.id.original()).unwrap_or_default();
        let name = tr!("tally-rating", change = signed(values[1] - values[0]));
        let other = match wins(profile, result) {
            (_, 0) => moves,
            (wins, 1) => count(wins, tr!("tally-wins", count = wins), true),
            (_, run) => count(run, tr!("tally-run"), true),
        };
        return vec![Statistic { values, name, is_earned: result.won }, other];
    }
    let others: Vec<_> = if session.terms().best_of > 1 {
        Seat::BOTH
            .map(|seat| {
                count(session.score(seat), session.player_name(seat).text, session.winner() == Some(seat))
            })
            .into()
    } else {
        game.position()
            .winning_chain()
            .iter()
            .map(|chain| count(chain.len(), tr!("tally-chain", count = chain.len()), true))
            .collect()
    };
    [moves].into_iter().chain(others).collect()
}

/// The figures count up while the light runs, and the stars come one by one.
pub fn draw_tally(ui: &Ui, session: &GameView, mut strip: Rect) {
    let theme = theme(ui);
    let age = age(ui.ctx(), Id::new(("tally", &session.info.id)), timing::LIGHT_DELAY + COUNTING);
    let share = if theme.reduced_motion { 1.0 } else { timing::share(age - timing::LIGHT_DELAY, COUNTING) };
    if let Some(earned) = counted(session).map(|(result, _)| result.stars()).filter(|&stars| stars > 0) {
        let place = take_right(&mut strip, 78.0);
        stars(ui, place.center(), 12.0, earned.min((3.5 * share) as u8));
        describe_text(ui, place, &tr!("stars-earned", stars = earned));
    }
    let statistics = tally(session);
    for (Statistic { values: [from, to], name, is_earned }, rect) in
        statistics.iter().zip(columns(strip, statistics.len(), GAP / 2.0))
    {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.62);
        let ink = if *is_earned { theme.accent } else { theme.text };
        let value = lerp(*from as f32..=*to as f32, easing::quadratic_out(share));
        text(ui, upper, Align2::LEFT_CENTER, &format!("{value:.0}"), display(0.55 * strip.height()), ink);
        text(ui, lower, Align2::LEFT_CENTER, name, regular(12.0), theme.muted);
    }
}

/// Where the tally has no room: the stars and the rating's change, in a corner that it takes from `within`.
pub fn draw_reward(ui: &Ui, session: &GameView, within: &mut Rect) {
    let Some((result, _)) = counted(session) else { return };
    let (upper, lower) = take_right(within, 72.0).split_top_bottom_at_fraction(0.5);
    stars(ui, upper.center_bottom() - vec2(0.0, 11.0), 10.0, result.stars());
    describe_text(ui, upper, &tr!("stars-earned", stars = result.stars()));
    text(ui, lower, Align2::CENTER_CENTER, &tally(session)[0].name, regular(12.0), theme(ui).text);
}
