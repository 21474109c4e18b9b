//! The stars and the figures of a result, which count up while the light runs.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Align2, Id, Rect, Ui, lerp, vec2};
use hex_core::Move;
use hex_table::Seat;

use super::result::{counted, wins};
use super::view::GameView;
use crate::base::text::tr;
use crate::base::words::signed;
use crate::board::timing;
use crate::kit::access::describe_text;
use crate::kit::easing::age;
use crate::kit::layout::{columns, take_right};
use crate::kit::medals::arriving_stars;
use crate::kit::style::{GAP, display, regular, theme};
use crate::kit::widgets::text;

const COUNTING: f32 = 1.3;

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

/// How far the counting has come, from 0 to 1.
fn progress(ui: &Ui, session: &GameView) -> f32 {
    if theme(ui).reduced_motion {
        return 1.0;
    }
    let age = age(ui.ctx(), Id::new(("tally", &session.info.id)), timing::LIGHT_DELAY + COUNTING);
    timing::share(age - timing::LIGHT_DELAY, COUNTING)
}

fn earned_stars(session: &GameView) -> Option<u8> {
    counted(session).map(|(result, _)| result.stars()).filter(|&stars| stars > 0)
}

fn draw_stars(ui: &Ui, place: Rect, earned: u8, share: f32) {
    arriving_stars(ui, place.center(), place.width() / 6.5, earned, share);
    describe_text(ui, place, &tr!("stars-earned", stars = earned));
}

impl Statistic {
    fn value_at(&self, share: f32) -> String {
        let [from, to] = self.values.map(|value| value as f32);
        format!("{:.0}", lerp(from..=to, easing::quadratic_out(share)))
    }

    fn draw(&self, ui: &Ui, rect: Rect, align: Align2, share: f32) {
        let theme = theme(ui);
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.62);
        let ink = if self.is_earned { theme.accent } else { theme.text };
        text(ui, upper, align, &self.value_at(share), display(0.55 * rect.height()), ink);
        text(ui, lower, align, &self.name, regular(12.0), theme.muted);
    }
}

pub fn draw(ui: &Ui, session: &GameView, mut strip: Rect) {
    let share = progress(ui, session);
    if let Some(earned) = earned_stars(session) {
        let width = (0.36 * strip.width()).min(110.0);
        draw_stars(ui, take_right(&mut strip, width), earned, share);
    }
    let statistics = tally(session);
    for (statistic, rect) in statistics.iter().zip(columns(strip, statistics.len(), GAP / 2.0)) {
        statistic.draw(ui, rect, Align2::LEFT_CENTER, share);
    }
}

/// Where the whole has no room: the stars and the rating, in a corner that it takes from `within`.
pub fn draw_reward(ui: &Ui, session: &GameView, within: &mut Rect) {
    if counted(session).is_none() {
        return;
    }
    let share = progress(ui, session);
    let corner = take_right(within, 72.0);
    let earned = earned_stars(session);
    let height = if earned.is_some() { 60.0 } else { 38.0 };
    let whole = Rect::from_center_size(corner.center(), vec2(corner.width(), height));
    let (upper, lower) = whole.split_top_bottom_at_y(whole.bottom() - 38.0);
    if let Some(earned) = earned {
        draw_stars(ui, upper, earned, share);
    }
    tally(session)[0].draw(ui, lower, Align2::CENTER_CENTER, share);
}
