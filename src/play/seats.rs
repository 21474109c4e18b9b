//! The two seats.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shadow, StrokeKind, Ui, pos2, vec2};
use hex_table::Seat;

use super::view::GameView;
use crate::base::text::tr;
use crate::base::words::{capitalized, clock_face, color_name, direction};
use crate::board::timing;
use crate::coach::CoachUi;
use crate::kit::facing::PaintedShapes;
use crate::kit::icons;
use crate::kit::layout::{take_left, take_right};
use crate::kit::medals::rival_medal;
use crate::kit::style::{CARD_CORNER, regular, strong, theme};
use crate::kit::widgets::{icon, medal, plate, stone, text, text_width};
use crate::session::SHORT_TIME;

const BREATH_SECONDS: f32 = 1.8;
const PRESENT: Color32 = Color32::from_rgb(0x2f, 0xb3, 0x6b);

/// With `is_across` the second seat faces the other way. Says whether there was room to put into words whose
/// move it is.
pub fn draw(ui: &Ui, coach_ui: &CoachUi, session: &GameView, plates: [Rect; 2], is_across: bool) -> bool {
    let mut shows_turn = true;
    let mut stones = [Pos2::ZERO; 2];
    for (seat, rect) in Seat::BOTH.into_iter().zip(plates) {
        let painted = PaintedShapes::begin(ui);
        draw_ground(ui, coach_ui, session, seat, rect);
        let (stone, has_status) = draw_words(ui, coach_ui, session, seat, rect);
        shows_turn &= has_status || session.on_turn() != Some(seat);
        stones[seat as usize] = stone;
        draw_presence(ui, session, seat, rect);
        if is_across && seat == Seat::Two {
            painted.turn_round(ui, rect);
            stones[seat as usize] = rect.center() - (stone - rect.center());
        }
    }
    draw_stones(ui, session, stones, if is_large(plates[0]) { 6.0 } else { 7.5 });
    shows_turn
}

fn is_large(plate: Rect) -> bool {
    plate.height() > 56.0
}

fn own_color(ui: &Ui, session: &GameView, seat: Seat) -> Color32 {
    let theme = theme(ui);
    if theme.rim.is_some() { theme.text } else { theme.stones[session.color_of(seat)] }
}

/// The seat on turn glows, and a computer's breathes.
fn draw_ground(ui: &Ui, coach_ui: &CoachUi, session: &GameView, seat: Seat, rect: Rect) {
    let lit = ui.ctx().animate_bool(ui.id().with(("turn", seat as usize)), session.on_turn() == Some(seat));
    let breathes =
        session.info.players.at(seat).is_machine() && !session.is_paused() && !theme(ui).reduced_motion;
    let phase = TAU * (coach_ui.time.elapsed_secs_wrapped() / BREATH_SECONDS).fract();
    let color = own_color(ui, session, seat)
        .gamma_multiply(lit * if breathes { 0.65 + 0.35 * phase.cos() } else { 1.0 });
    if lit > 0.0 {
        ui.painter().add(
            Shadow { offset: [0, 0], blur: 14, spread: 0, color: color.gamma_multiply(0.22) }
                .as_shape(rect, CARD_CORNER),
        );
        ui.painter().rect_filled(rect, CARD_CORNER, theme(ui).panel);
    }
    plate(ui, rect);
    ui.painter().rect_stroke(rect, CARD_CORNER, (2.0, color), StrokeKind::Inside);
}

/// A light in the corner while a player at another device has the game open, and a ring while not.
fn draw_presence(ui: &Ui, session: &GameView, seat: Seat, plate: Rect) {
    if session.is_person(seat) {
        return;
    }
    let Some(present) = session.remote.and_then(|it| it.present) else { return };
    let center = plate.right_top() + vec2(-11.0, 11.0);
    if present[seat as usize] {
        ui.painter().circle_filled(center, 4.0, PRESENT);
    } else {
        ui.painter().circle_stroke(center, 3.5, (1.2, theme(ui).muted));
    }
}

/// Returns where the seat's stone belongs, and whether its status fitted.
fn draw_words(ui: &Ui, coach_ui: &CoachUi, session: &GameView, seat: Seat, plate: Rect) -> (Pos2, bool) {
    let theme = theme(ui);
    let is_large = is_large(plate);
    let mut rect = Rect::from_center_size(
        plate.center(),
        vec2(plate.width() - if is_large { 24.0 } else { 14.0 }, 40.0),
    );
    let badge = take_left(&mut rect, if is_large { 44.0 } else { 16.0 });
    if is_large {
        let rim = own_color(ui, session, seat);
        if let Some(computer) = session.info.players.at(seat).computer {
            rival_medal(ui, badge.center(), 24.0, computer.level, rim);
        } else {
            medal(ui, badge.center(), 24.0, theme.raised, rim);
            let is_program = session.info.players.at(seat).is_program;
            icon(ui, badge, if is_program { icons::PROGRAM } else { icons::PERSON }, theme.text);
        }
    } else {
        rect.min.x -= 2.0;
    }
    let (mut upper, mut lower) = rect.split_top_bottom_at_fraction(0.53);
    let stone = if is_large { pos2(lower.left() + 6.0, lower.center().y) } else { badge.center() };
    lower.min.x += if is_large { 17.0 } else { 0.0 };

    if let Some(left) = session.time_left(seat, coach_ui.time.elapsed()) {
        let ink = if left < SHORT_TIME {
            theme.alarm
        } else if session.on_turn() == Some(seat) {
            theme.text
        } else {
            theme.muted
        };
        // Anchored at the left, so that the digits do not jitter.
        let (place, size) =
            if is_large { (take_right(&mut upper, 58.0), 19.0) } else { (take_left(&mut lower, 44.0), 14.0) };
        text(ui, place, Align2::LEFT_CENTER, &clock_face(left), strong(size), ink);
    }
    let name = session.player_name(seat).text;
    let is_match = session.terms().best_of > 1 && !session.is_replay();
    let name = if is_match && !is_large {
        tr!("seat-scored", score = session.score(seat), name = name)
    } else {
        name
    };
    text(ui, upper, Align2::LEFT_CENTER, &name, strong(if is_large { 16.0 } else { 14.0 }), theme.text);
    // Where the edges do not fit, the prompt names them.
    let font = regular(if is_large { 13.0 } else { 12.0 });
    let fits = |words: &String| text_width(ui, words, font.clone()) <= lower.width();
    let status = [true, false].into_iter().map(|in_full| status(coach_ui, session, seat, in_full)).find(fits);
    if let Some(status) = &status {
        text(ui, lower, Align2::LEFT_CENTER, status, font.clone(), theme.muted);
    }
    (stone, status.is_some())
}

fn status(coach_ui: &CoachUi, session: &GameView, seat: Seat, in_full: bool) -> String {
    let edges = direction(session.color_of(seat), &coach_ui.frame.layout);
    let state = match session.on_turn() {
        _ if let Some(status) = super::remote::status(session, seat) => status,
        Some(mover) if mover == seat && session.is_paused() => tr!("seat-paused"),
        Some(mover) if mover == seat && session.is_person(seat) => tr!("seat-your-move"),
        Some(mover) if mover == seat && coach_ui.coach.mistake().is_some() => tr!("seat-waiting"),
        Some(mover) if mover == seat => tr!("seat-thinking"),
        None if session.winner() == Some(seat) => tr!("seat-winner"),
        _ if in_full => return capitalized(&edges),
        Some(_) => tr!("seat-waiting"),
        None => color_name(session.color_of(seat), coach_ui.theme.palette),
    };
    if in_full { tr!("seat-status", state = state, edges = edges) } else { state }
}

/// At a swap of sides the two stones trade places, one over and one under.
fn draw_stones(ui: &Ui, session: &GameView, discs: [Pos2; 2], radius: f32) {
    let seconds = if theme(ui).reduced_motion { 0.0 } else { timing::SWAP };
    let id = ui.id().with((&session.info.id, session.info.seed));
    let progress = ui.ctx().animate_bool_with_time_and_easing(
        id,
        session.game().sides_swapped(),
        seconds,
        easing::linear,
    );
    let lift = (PI * progress).sin();
    let progress = easing::cubic_in_out(progress);
    let opener = session.seating().opener;
    for (color, from, bow) in
        [(hex_core::Color::Black, opener, -1.0), (hex_core::Color::White, opener.other(), 1.0)]
    {
        let [start, end] = [from, from.other()].map(|seat| discs[seat as usize]);
        let aside = (discs[1] - discs[0]).normalized().rot90() * 16.0 * bow * lift;
        stone(ui, start.lerp(end, progress) + aside, radius * (1.0 + lift), color);
    }
}
