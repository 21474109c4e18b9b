//! A seat's clock, and how sure it is.

use bevy_egui::egui::{Align2, Rect, Ui};
use hex_online::ClockReading;
use hex_table::Seat;

use super::view::GameView;
use crate::base::text::tr;
use crate::base::words::{CLOCK_IN_SECONDS, clock_face};
use crate::kit::access::describe_text;
use crate::kit::style::{strong, theme};
use crate::kit::widgets::text_width;
use crate::session::SHORT_TIME;

/// What is drawn. A question mark stands for what the server has not confirmed.
pub fn face(session: &GameView, reading: ClockReading) -> String {
    match reading {
        ClockReading::Exact(left) => clock_face(left),
        ClockReading::AtLeast(left) => format!("{}?", clock_face(left)),
        ClockReading::Unknown if session.is_slow() => tr!("clock-face-days", d = "?", h = "?"),
        ClockReading::Unknown => "?:??".into(),
    }
}

/// What a screen reader says.
fn name(session: &GameView, seat: Seat, reading: ClockReading) -> String {
    let time = match reading {
        ClockReading::Exact(left) => clock_face(left),
        ClockReading::AtLeast(left) => tr!("clock-at-least", time = clock_face(left)),
        ClockReading::Unknown => tr!("clock-unknown"),
    };
    if session.info.players.lone_person() == Some(seat) {
        tr!("clock-yours", time = time)
    } else {
        tr!("clock-theirs", player = session.name_or_number(seat).text, time = time)
    }
}

/// In type of this size, or smaller if it would not fit.
pub fn draw(ui: &Ui, session: &GameView, seat: Seat, reading: ClockReading, place: Rect, size: f32) {
    let theme = theme(ui);
    let short = if session.is_slow() { CLOCK_IN_SECONDS } else { SHORT_TIME };
    let ink = match reading {
        ClockReading::AtLeast(_) => theme.alarm,
        ClockReading::Exact(left) if left < short => theme.alarm,
        ClockReading::Exact(_) if session.mover() == Some(seat) => theme.text,
        _ => theme.muted,
    };
    let face = face(session, reading);
    let scale = place.width() / text_width(ui, &face, strong(size));
    // Anchored at the left, so that the digits do not jitter.
    ui.painter().text(
        place.left_center(),
        Align2::LEFT_CENTER,
        face,
        strong((size * scale.min(1.0)).floor()),
        ink,
    );
    describe_text(ui, place, &name(session, seat, reading));
}
