//! The two seats.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shadow, StrokeKind, Ui, pos2, vec2};
use hex_table::Seat;

use super::rival_seat::{StandingPortrait, draw_face, level_at};
use super::view::GameView;
use super::{clock, remote};
use crate::base::text::tr;
use crate::base::words::{capitalized, color_name, direction};
use crate::board::timing;
use crate::coach::CoachUi;
use crate::kit::facing::PaintedShapes;
use crate::kit::icons;
use crate::kit::layout::{take_left, take_right};
use crate::kit::screen_layout::{Arrangement, ScreenLayout};
use crate::kit::style::{CARD_CORNER, glass, regular, strong, theme};
use crate::kit::widgets::{icon, medal, stone, text, text_width};

const BREATH_SECONDS: f32 = 1.8;
const PRESENT: Color32 = Color32::from_rgb(0x2f, 0xb3, 0x6b);

/// What the seats have turned out to show.
pub struct Seats {
    /// Whether there was room to put into words whose move it is.
    pub shows_turn: bool,
    /// The middle of the second seat's face, if it has one, and all that this seat takes.
    pub face: Option<(Pos2, Rect)>,
}

/// Where the parts of a seat go.
struct SeatParts {
    plate: Rect,
    /// For a face or a person's medal. A person's small seat has none.
    badge: Option<Rect>,
    name: Rect,
    status: Rect,
    stone: Pos2,
}

impl SeatParts {
    fn within(plate: Rect, has_face: bool) -> Self {
        let is_large = is_large(plate);
        let margins = if is_large { 24.0 } else { 14.0 };
        let mut words = Rect::from_center_size(plate.center(), vec2(plate.width() - margins, 40.0));
        let side = if has_face { plate.height() - 8.0 } else { 48.0 };
        let width = match (is_large, has_face) {
            (true, _) => side - 4.0,
            (false, true) => side - 12.0,
            (false, false) => 14.0,
        };
        let middle = take_left(&mut words, width).center();
        let (name, mut status) = words.split_top_bottom_at_fraction(0.53);
        let stone = match (is_large, has_face) {
            (true, _) => pos2(take_left(&mut status, 9.0).left() + 6.0, status.center().y),
            (false, true) => middle + vec2(13.0, 14.0),
            (false, false) => middle,
        };
        let badge = (is_large || has_face).then(|| Rect::from_center_size(middle, vec2(side, side)));
        Self { plate, badge, name, status, stone }
    }

    fn under(StandingPortrait { face, plate }: StandingPortrait) -> Self {
        let margin = (0.1 * plate.width() - 2.0).max(8.0);
        let (name, mut status) = plate.shrink2(vec2(margin, 2.0)).split_top_bottom_at_fraction(0.53);
        let stone = pos2(take_left(&mut status, 8.0).left() + 6.0, status.center().y);
        Self { plate, badge: Some(face), name, status, stone }
    }
}

/// With `is_across` the second seat faces the other way.
pub fn draw(
    ui: &Ui,
    coach_ui: &CoachUi,
    session: &GameView,
    layout: &ScreenLayout,
    is_across: bool,
) -> Seats {
    let mut seats = Seats { shows_turn: true, face: None };
    let mut stones = [Pos2::ZERO; 2];
    for (seat, rect) in Seat::BOTH.into_iter().zip(layout.plates) {
        let painted = PaintedShapes::begin(ui);
        let has_face = level_at(session, seat).is_some();
        let may_stand = has_face && layout.arrangement != Arrangement::Column;
        // A medal's point may reach up beside the menu's icon.
        let corner = if layout.is_docked() { rect.translate(vec2(0.0, -6.0)) } else { rect };
        let standing = if may_stand { StandingPortrait::at(coach_ui, session, corner) } else { None };
        let parts = standing.map_or_else(|| SeatParts::within(rect, has_face), SeatParts::under);
        // A portrait stands behind its name plate, and otherwise lies on the seat.
        if standing.is_none() {
            draw_ground(ui, coach_ui, session, seat, parts.plate);
        }
        if let Some(badge) = parts.badge {
            draw_badge(ui, coach_ui, session, seat, badge);
            seats.face = has_face.then(|| (badge.center(), parts.plate.union(badge))).or(seats.face);
        }
        if standing.is_some() {
            ui.painter().rect_filled(parts.plate, corner_of(parts.plate), theme(ui).panel);
            draw_ground(ui, coach_ui, session, seat, parts.plate);
        }
        let has_status = draw_words(ui, coach_ui, session, seat, &parts);
        seats.shows_turn &= has_status || has_face || session.mover() != Some(seat);
        stones[seat as usize] = parts.stone;
        draw_score(ui, session, seat, parts.plate);
        draw_presence(ui, session, seat, rect);
        if is_across && seat == Seat::Two {
            painted.turn_round(ui, rect);
            stones[seat as usize] = rect.center() - (parts.stone - rect.center());
        }
    }
    draw_stones(ui, session, stones, if is_large(layout.plates[0]) { 6.0 } else { 6.5 });
    seats
}

fn draw_badge(ui: &Ui, coach_ui: &CoachUi, session: &GameView, seat: Seat, badge: Rect) {
    let rim = own_color(ui, session, seat);
    if let Some(level) = level_at(session, seat) {
        draw_face(ui, coach_ui, session, seat, level, badge, rim);
    } else {
        medal(ui, badge.center(), badge.height() / 2.0, theme(ui).raised, rim);
        let is_program = session.info.players.at(seat).is_program;
        icon(ui, badge, if is_program { icons::PROGRAM } else { icons::PERSON }, theme(ui).text);
    }
}

/// In a match, each seat carries its own wins on a tab.
fn draw_score(ui: &Ui, session: &GameView, seat: Seat, plate: Rect) {
    if session.terms().best_of == 1 || session.is_replay() {
        return;
    }
    let corner = if is_large(plate) {
        plate.right_bottom() - vec2(10.0, 5.0)
    } else {
        plate.right_bottom() + vec2(-8.0, 13.0)
    };
    draw_tab(ui, &tr!("seat-wins", count = session.score(seat)), Align2::RIGHT_BOTTOM, corner);
}

/// On a tab above the seat, or below one that is at the window's edge.
fn draw_alert(ui: &Ui, words: &str, plate: Rect) {
    if plate.top() > 16.0 {
        draw_tab(ui, words, Align2::CENTER_BOTTOM, plate.center_top() + vec2(0.0, 5.0));
    } else {
        draw_tab(ui, words, Align2::LEFT_BOTTOM, plate.left_bottom() + vec2(8.0, 13.0));
    }
}

fn draw_tab(ui: &Ui, words: &str, align: Align2, anchor: Pos2) {
    let tab = align.anchor_size(anchor, vec2(text_width(ui, words, strong(11.0)) + 14.0, 16.0));
    ui.painter().rect_filled(tab, 8.0, theme(ui).raised);
    text(ui, tab, Align2::CENTER_CENTER, words, strong(11.0), theme(ui).accent);
}

fn corner_of(plate: Rect) -> f32 {
    CARD_CORNER.min(plate.height() / 3.0)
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
    let lit = ui.ctx().animate_bool(ui.id().with(("turn", seat as usize)), session.mover() == Some(seat));
    let breathes =
        session.info.players.at(seat).is_machine() && !session.is_paused() && !theme(ui).reduced_motion;
    let phase = TAU * (coach_ui.time.elapsed_secs_wrapped() / BREATH_SECONDS).fract();
    let color = own_color(ui, session, seat)
        .gamma_multiply(lit * if breathes { 0.65 + 0.35 * phase.cos() } else { 1.0 });
    let corner = corner_of(rect);
    if lit > 0.0 {
        ui.painter().add(
            Shadow { offset: [0, 0], blur: 14, spread: 0, color: color.gamma_multiply(0.22) }
                .as_shape(rect, corner),
        );
        ui.painter().rect_filled(rect, corner, theme(ui).panel);
    }
    ui.painter().rect(rect, corner, glass(&theme(ui)), (1.0, theme(ui).hairline()), StrokeKind::Inside);
    ui.painter().rect_stroke(rect, corner, (2.0, color), StrokeKind::Inside);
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

/// Says whether the seat's status fitted.
fn draw_words(ui: &Ui, coach_ui: &CoachUi, session: &GameView, seat: Seat, parts: &SeatParts) -> bool {
    let theme = theme(ui);
    let is_large = is_large(parts.plate);
    let [mut upper, mut lower] = [parts.name, parts.status];
    if let Some(reading) = session.clock(seat, coach_ui.time.elapsed()) {
        let (size, least) = if is_large { (19.0, 58.0) } else { (14.0, 44.0) };
        // The width goes by the number of digits, so that the words beside it stand still.
        let widest = clock::face(session, reading).replace(|letter: char| letter.is_ascii_digit(), "0");
        let width = text_width(ui, &widest, strong(size)).max(least).min(lower.width());
        let place = if is_large { take_right(&mut upper, width) } else { take_left(&mut lower, width) };
        clock::draw(ui, session, seat, reading, place, size);
    }
    let name = session.player_name(seat).text;
    text(ui, upper, Align2::LEFT_CENTER, &name, strong(if is_large { 16.0 } else { 14.0 }), theme.text);
    // Where the edges do not fit, the prompt names them.
    let font = regular(if is_large { 13.0 } else { 12.0 });
    let fits = |words: &String| text_width(ui, words, font.clone()) <= lower.width();
    let status = [true, false].into_iter().map(|in_full| status(coach_ui, session, seat, in_full)).find(fits);
    if let Some(status) = &status {
        text(ui, lower, Align2::LEFT_CENTER, status, font.clone(), theme.muted);
    } else if let Some(alert) = remote::alert(session, seat) {
        draw_alert(ui, &alert, parts.plate);
    }
    status.is_some()
}

fn status(coach_ui: &CoachUi, session: &GameView, seat: Seat, in_full: bool) -> String {
    let edges = direction(session.color_of(seat), &coach_ui.frame.layout);
    let state = match session.mover() {
        _ if let Some(status) = remote::status(session, seat) => status,
        Some(mover) if mover == seat && session.is_paused() => tr!("seat-paused"),
        Some(mover) if mover == seat && session.is_person(seat) => tr!("seat-your-move"),
        Some(mover) if mover == seat && coach_ui.coach.mistake().is_some() => tr!("seat-waiting"),
        Some(mover) if mover == seat && session.program.has_failed() => tr!("seat-waiting"),
        Some(mover) if mover == seat => tr!("seat-thinking"),
        None if session.winner() == Some(seat) => tr!("seat-winner"),
        _ if in_full => return capitalized(&edges),
        _ if let Some(level) = level_at(session, seat) => tr!("name-level", level = level),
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
