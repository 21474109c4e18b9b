//! The streak, with the last seven days as a chain of cells.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_progress::Streak;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::base::text::tr;
use crate::kit::icons;
use crate::kit::layout::{centered, columns, row, take_left, take_top};
use crate::kit::style::{GAP, display, regular, strong, theme};
use crate::kit::widgets::{centered_glyph, icon, medal, plate, text};

pub fn draw(ui: &mut Ui, streak: &Streak, today: Date) {
    let theme = theme(ui);
    let card = row(ui, 132.0);
    plate(ui, card);
    let mut inside = card.shrink2(vec2(14.0, 10.0));
    let mut head = take_top(&mut inside, 26.0);
    let days = streak.length(today);
    icon(ui, take_left(&mut head, 22.0), icons::FLAME, if days > 0 { theme.accent } else { theme.muted });
    let headline = if days > 0 { tr!("puzzles-streak", days = days) } else { tr!("today-streak-none") };
    text(ui, head, Align2::LEFT_CENTER, &headline, display(21.0), theme.text);
    draw_week(ui, centered(take_top(&mut inside, 42.0), 380.0), streak, today);
    let note = inside.expand2(vec2(0.0, GAP / 2.0));
    text(ui, note, Align2::CENTER_CENTER, &tr!("today-streak-note"), regular(12.5), theme.muted);
}

fn draw_week(ui: &Ui, strip: Rect, streak: &Streak, today: Date) {
    let theme = theme(ui);
    let days = (0..7).rev().map(|back| today.saturating_sub(back.days()));
    for (day, place) in days.zip(columns(strip, 7, 0.0)) {
        let is_lit = streak.has(day);
        let (fill, ink) = if is_lit { (theme.gold, theme.on_gold) } else { (theme.raised, theme.muted) };
        let rim = if day == today && !is_lit { theme.accent } else { fill };
        medal(ui, place.center(), 19.0, fill, rim);
        centered_glyph(ui, place.center(), &day.day().to_string(), strong(13.0), ink);
    }
}
