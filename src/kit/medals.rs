//! The medals of the rivals and the journey's stops, and stars.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hex_engine::Level;
use hex_progress::{Activity, Stop};

use super::icons;
use super::layout::take_left;
use super::portrait::{Mood, Portrait};
use super::style::{self, GAP, regular, theme};
use super::widgets::{centered_glyph, icon, medal, text, text_width};

/// What a star of a legend takes, with the gaps around it.
const STAR_ROOM: f32 = 8.0 + 2.0 * GAP;

const INKS: [u32; 10] =
    [0x9ccc65, 0xecc9a8, 0x6cc5a0, 0xdca560, 0xd0906a, 0xc5cbd6, 0xf79a45, 0x9aa8f0, 0xd7aef2, 0xf4c14d];

pub fn rival_ink(level: Level) -> Color32 {
    let [_, red, green, blue] = INKS[usize::from(level.number()) - 1].to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn rival_medal(ui: &Ui, center: Pos2, radius: f32, level: Level, rim: Color32) {
    Portrait { level, mood: Mood::Rest, rim }.draw(ui, center, radius);
}

/// At the head of a row.
pub fn icon_medal(ui: &Ui, place: Rect, glyph: &str) {
    medal(ui, place.center(), 22.0, theme(ui).raised, theme(ui).accent);
    icon(ui, place, glyph, theme(ui).accent);
}

/// A stop of the journey, away from its map.
pub fn stop_medal(ui: &Ui, center: Pos2, radius: f32, stop: &Stop) {
    let theme = theme(ui);
    let glyph = match stop.activity {
        Activity::Game(game) => return rival_medal(ui, center, radius, game.level, rival_ink(game.level)),
        Activity::Puzzles(..) => icons::PUZZLE,
        Activity::Lesson => icons::BOOK,
    };
    medal(ui, center, radius, theme.gold.lerp_to_gamma(theme.on_gold, 0.14), theme.gold);
    centered_glyph(ui, center, glyph, style::icon((0.66 * radius).max(18.0).round()), theme.on_gold);
}

pub fn star(ui: &Ui, center: Pos2, radius: f32, color: Color32) {
    let corner = |tenth: u8| {
        let reach = if tenth.is_multiple_of(2) { radius } else { 0.47 * radius };
        center + reach * Vec2::angled(PI * (f32::from(tenth) / 5.0 - 0.5))
    };
    // Only convex shapes have smooth edges. Each point reaches across the middle, so that no seam shows.
    for point in [0, 2, 4, 6, 8] {
        let outline = [point + 9, point + 10, point + 11, point + 15].map(corner);
        ui.painter().add(Shape::convex_polygon(outline.into(), color, Stroke::NONE));
    }
}

/// The colour of a star that has been earned, or has not.
pub fn star_ink(ui: &Ui, is_earned: bool) -> Color32 {
    let theme = theme(ui);
    if is_earned { theme.accent } else { theme.panel.lerp_to_gamma(theme.muted, 0.35) }
}

/// A line of stars, each with what earns it, and lit if it has been earned.
pub fn star_legend(ui: &Ui, mut line: Rect, goals: [String; 3], earned: [bool; 3]) {
    let widths = goals.each_ref().map(|goal| text_width(ui, goal, regular(12.0)) + 4.0);
    let squeeze = ((line.width() - 3.0 * STAR_ROOM) / widths.iter().sum::<f32>()).min(1.0);
    for ((goal, width), is_earned) in goals.iter().zip(widths).zip(earned) {
        star(ui, take_left(&mut line, 8.0).center() + vec2(2.0, 0.0), 6.0, star_ink(ui, is_earned));
        let place = take_left(&mut line, squeeze * width);
        text(ui, place, Align2::LEFT_CENTER, goal, regular(12.0), theme(ui).muted);
    }
}

/// A row of three, in which those that were earned spring up one by one as `share` goes from 0 to 1.
pub fn arriving_stars(ui: &Ui, center: Pos2, radius: f32, earned: u8, share: f32) {
    stars(ui, center, radius, 0);
    for place in 0..earned {
        let grown = (share * f32::from(earned) - f32::from(place)).clamp(0.0, 1.0);
        let center = center + star_shift(place, radius);
        if grown > 0.0 {
            let ink = star_ink(ui, true);
            ui.painter().circle_stroke(
                center,
                radius * (0.8 + grown),
                (2.0, ink.gamma_multiply(1.0 - grown)),
            );
            star(ui, center, radius * (grown + 0.8 * (PI * grown).sin()), ink);
        }
    }
}

fn star_shift(place: u8, radius: f32) -> Vec2 {
    vec2((f32::from(place) - 1.0) * 2.15 * radius, 0.0)
}

/// A row of three, with so many lit.
pub fn stars(ui: &Ui, center: Pos2, radius: f32, earned: u8) {
    for place in 0..3 {
        star(ui, center + star_shift(place, radius), radius, star_ink(ui, place < earned));
    }
}
