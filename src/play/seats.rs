//! The two seats, and a match's score between them.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, emath::easing, pos2, vec2};
use hex_table::Seat;

use crate::base::text::tr;
use crate::base::words::{capitalized, clock_face, color_name, direction};
use crate::board::timing;
use crate::coach::Desk;
use crate::kit::style::{CARD_CORNER, GAP, display, regular, strong, theme};
use crate::kit::widgets::{stone, text, text_width};
use crate::session::{Purpose, SHORT_TIME, Session};

const BREATH_SECONDS: f32 = 1.8;

/// Says whether there was room to put into words whose move it is.
pub fn draw(ui: &Ui, desk: &Desk, session: &Session, strip: Rect) -> bool {
    let theme = theme(ui);
    let is_match = session.terms().best_of > 1 && session.purpose == Purpose::Play;
    let has_scoreboard = is_match && strip.width() >= 440.0;
    let width = (strip.width() - if has_scoreboard { 96.0 } else { GAP }) / 2.0;
    let cards = [strip.with_max_x(strip.left() + width), strip.with_min_x(strip.right() - width)];
    let (radius, inset) = if width < 170.0 { (9.0, 18.0) } else { (13.0, 28.0) };
    let discs = cards.map(|card| pos2(card.left() + inset, card.center().y));

    let mut shows_turn = true;
    for (seat, card) in Seat::BOTH.into_iter().zip(cards) {
        let outline = outline(ui, desk, session, seat);
        ui.painter().rect(card, CARD_CORNER, theme.panel, outline, StrokeKind::Inside);
        let words = Rect::from_min_max(card.min + vec2(2.0 * inset - 3.0, 8.0), card.max - vec2(6.0, 8.0));
        let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
        let (upper, lower) = draw_clock(ui, session, seat, [upper, lower], desk.time.elapsed());
        // Where the edges do not fit, the prompt names them.
        let fits = |words: &String| text_width(ui, words, regular(13.0)) <= lower.width();
        let status = [true, false].into_iter().map(|in_full| status(desk, session, seat, in_full)).find(fits);
        shows_turn &= status.is_some() || session.on_turn() != Some(seat);
        let name = session.sheet.players.name(seat).text;
        let name = if is_match && !has_scoreboard {
            tr!("seat-scored", score = session.score(seat), name = name)
        } else {
            name
        };
        text(
            ui,
            upper,
            Align2::LEFT_CENTER,
            &name,
            strong(if width < 170.0 { 14.0 } else { 16.0 }),
            theme.text,
        );
        if let Some(status) = status {
            text(ui, lower, Align2::LEFT_CENTER, &status, regular(13.0), theme.muted);
        }
    }
    draw_stones(ui, session, discs, radius);
    if has_scoreboard {
        let (upper, lower) =
            Rect::from_center_size(strip.center(), vec2(92.0, 48.0)).split_top_bottom_at_fraction(0.62);
        let score = tr!("seat-score", one = session.score(Seat::One), two = session.score(Seat::Two));
        text(ui, upper, Align2::CENTER_CENTER, &score, display(23.0), theme.text);
        text(
            ui,
            lower,
            Align2::CENTER_CENTER,
            &tr!("seat-best-of", games = session.terms().best_of),
            regular(12.0),
            theme.muted,
        );
    }
    shows_turn
}

/// Returns what is left of a seat's two lines.
fn draw_clock(
    ui: &Ui,
    session: &Session,
    seat: Seat,
    [upper, lower]: [Rect; 2],
    now: Duration,
) -> (Rect, Rect) {
    const WIDTH: f32 = 72.0;
    let Some(left) = session.time_left(seat, now) else { return (upper, lower) };
    let theme = theme(ui);
    let ink = match session.on_turn() == Some(seat) {
        _ if left < SHORT_TIME => theme.alarm,
        true => theme.text,
        false => theme.muted,
    };
    if upper.width() < 2.0 * WIDTH {
        text(ui, lower, Align2::LEFT_CENTER, &clock_face(left), strong(15.0), ink);
        return (upper, lower.with_min_x(lower.left() + 50.0));
    }
    // Anchored at the left, so that the digits do not jitter.
    let place = upper.union(lower).with_min_x(upper.right() - WIDTH);
    text(ui, place, Align2::LEFT_CENTER, &clock_face(left), display(21.0), ink);
    (upper.with_max_x(place.left() - GAP), lower.with_max_x(place.left() - GAP))
}

fn outline(ui: &Ui, desk: &Desk, session: &Session, seat: Seat) -> Stroke {
    let theme = theme(ui);
    if session.on_turn() != Some(seat) {
        return Stroke::NONE;
    }
    let color = if theme.rim.is_some() { theme.text } else { theme.stones[session.color_of(seat)] };
    let breathes = !session.is_person(seat) && !session.is_paused() && !theme.reduced_motion;
    let phase = TAU * (desk.time.elapsed_secs_wrapped() / BREATH_SECONDS).fract();
    Stroke::new(2.0, color.gamma_multiply(if breathes { 0.65 + 0.35 * phase.cos() } else { 1.0 }))
}

fn status(desk: &Desk, session: &Session, seat: Seat, in_full: bool) -> String {
    let edges = direction(session.color_of(seat), &desk.frame.layout);
    let state = match session.on_turn() {
        Some(mover) if mover == seat && session.is_paused() => tr!("seat-paused"),
        Some(mover) if mover == seat && session.is_person(seat) => tr!("seat-your-move"),
        Some(mover) if mover == seat && desk.coach.slip().is_some() => tr!("seat-waiting"),
        Some(mover) if mover == seat => tr!("seat-thinking"),
        None if session.winner() == Some(seat) => tr!("seat-winner"),
        _ if in_full => return capitalized(&edges),
        Some(_) => tr!("seat-waiting"),
        None => color_name(session.color_of(seat), desk.theme.palette),
    };
    if in_full { tr!("seat-status", state = state, edges = edges) } else { state }
}

/// At a swap of sides the two stones trade places, one over and one under.
fn draw_stones(ui: &Ui, session: &Session, discs: [Pos2; 2], radius: f32) {
    let seconds = if theme(ui).reduced_motion { 0.0 } else { timing::SWAP };
    let id = ui.id().with((&session.sheet.id, session.sheet.seed));
    let way = ui.ctx().animate_bool_with_time_and_easing(
        id,
        session.game().sides_swapped(),
        seconds,
        easing::linear,
    );
    let (way, lift) = (easing::cubic_in_out(way), (PI * way).sin());
    let opener = session.seating().opener;
    for (color, from, bow) in
        [(hex_core::Color::Black, opener, -1.0), (hex_core::Color::White, opener.other(), 1.0)]
    {
        let center =
            discs[from as usize].lerp(discs[from.other() as usize], way) + vec2(0.0, 14.0 * bow * lift);
        stone(ui, center, radius * (1.0 + 0.25 * lift), color);
    }
}
