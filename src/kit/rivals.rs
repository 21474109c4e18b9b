//! The ten rivals, to choose from.

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, Ui, pos2, vec2};
use hex_engine::{EvaluatorKind, Level};
use hex_progress::{Computer, Profile};

use super::access::Role;
use super::double_click::is_pressed;
use super::layout::{columns, row, take_left};
use super::medals::{rival_ink, rival_medal, stars};
use super::style::{CORNER, display, regular, strong, theme};
use super::widgets::{surface_as, text};
use crate::base::text::tr;
use crate::base::words::{facts, rival_name, rival_words};

pub fn choose(ui: &mut Ui, chosen: &mut Level, evaluator: EvaluatorKind, profile: &Profile, is_roomy: bool) {
    let theme = theme(ui);
    let suggested = profile.rating().best_match(evaluator);
    let (height, radius, gap) = if is_roomy { (132.0, 33.0, 6.0) } else { (68.0, 23.0, 2.0) };
    let rows = [(); 2].map(|()| row(ui, height));
    let levels = (1..).map_while(|number| Level::new(number).ok());
    for (level, rect) in levels.zip(rows.into_iter().flat_map(|row| columns(row, 5, gap))) {
        let name = facts([rival_name(level), tr!("name-level", level = level)]);
        let is_on = level == *chosen;
        let fill = if is_roomy { theme.raised } else { Color32::TRANSPARENT };
        let response = surface_as(ui, rect, Role::Switch { is_on }, &name, true, fill);
        if is_pressed(&response, &name) {
            *chosen = level;
        }
        if is_on && !response.has_focus() {
            ui.painter().rect_stroke(rect, CORNER, (2.0, theme.accent), StrokeKind::Inside);
        }
        let center = pos2(rect.center().x, rect.top() + radius + if is_roomy { 13.0 } else { 5.0 });
        rival_medal(ui, center, radius, level, rival_ink(level));
        if level == suggested {
            ui.painter().circle_filled(rect.right_top() + vec2(-10.0, 10.0), 3.5, theme.accent);
        }
        if is_roomy {
            let place =
                Rect::from_center_size(center + vec2(0.0, radius + 15.0), vec2(rect.width() - 4.0, 18.0));
            text(ui, place, Align2::CENTER_CENTER, &rival_name(level), strong(14.0), theme.text);
        }
        let (size, rise) = if is_roomy { (6.5, 17.0) } else { (4.5, 9.0) };
        stars(ui, rect.center_bottom() - vec2(0.0, rise), size, profile.stars_against(level));
    }
}

/// It takes the same room for every rival, so that nothing jumps.
pub fn introduce(ui: &mut Ui, rival: Computer, profile: &Profile, is_roomy: bool) {
    let level = rival.level;
    let theme = theme(ui);
    let mut head = row(ui, if is_roomy { 84.0 } else { 42.0 });
    if is_roomy {
        rival_medal(ui, take_left(&mut head, 80.0).center(), 40.0, level, rival_ink(level));
        head = head.shrink2(vec2(4.0, 14.0));
    }
    let (upper, lower) = head.split_top_bottom_at_fraction(0.62);
    text(
        ui,
        upper,
        Align2::LEFT_CENTER,
        &rival_name(level),
        display(if is_roomy { 28.0 } else { 20.0 }),
        theme.text,
    );
    let is_good_match = level == profile.rating().best_match(rival.evaluator);
    let standing = if is_good_match {
        tr!("new-good-match")
    } else {
        tr!("home-puzzles-detail", rating = rival.rating())
    };
    let standing = facts([tr!("name-level", level = level), standing]);
    text(ui, lower, Align2::LEFT_CENTER, &standing, regular(13.0), theme.muted);
    let line = row(ui, if is_roomy { 76.0 } else { 36.0 });
    let size = if is_roomy { 15.0 } else { 13.5 };
    text(ui, line, Align2::LEFT_TOP, &rival_words(level, "line"), regular(size), theme.text);
}
