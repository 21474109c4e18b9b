//! The frame of every screen but the first and a game's: a header, and a board with a panel.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::layout::{centered, square, take_bottom, take_left, take_right, take_top};
use super::style::{CONTROL, GAP, regular, strong, theme};
use super::widgets::{Button, text};
use super::{Dialog, Game, Places, icons};
use crate::session::Intent;
use crate::words::tr;

pub const PANEL_WIDTH: f32 = 316.0;

pub fn is_roomy(window: Rect) -> bool {
    window.width() >= 600.0 && window.height() >= 560.0
}

pub fn inside_margins(window: Rect) -> Rect {
    window.shrink2(if is_roomy(window) { vec2(24.0, 16.0) } else { vec2(GAP, GAP) })
}

pub fn is_landscape(window: Rect) -> bool {
    window.width() > 1.15 * window.height()
}

/// Cuts a panel off `area`: beside the board, or else under it with this share of the height.
pub fn take_panel(area: &mut Rect, window: Rect, share: f32) -> Rect {
    if !is_landscape(window) {
        return centered(take_bottom(area, (share * window.height()).min(420.0)), 680.0);
    }
    let panel = take_right(area, PANEL_WIDTH.min(0.44 * window.width()));
    area.max.x -= if is_roomy(window) { 16.0 } else { 0.0 };
    panel
}

/// Cuts the header off `area` and draws it. Returns where its menu hangs.
pub fn header(
    ui: &Ui,
    game: &mut Game,
    area: &mut Rect,
    [title, subtitle]: [&str; 2],
    menu: Option<Dialog>,
) -> Rect {
    let theme = theme(ui);
    let mut strip = take_top(area, if is_roomy(ui.max_rect()) { 56.0 } else { CONTROL });
    if Button::new(tr!("button.back")).icon(icons::BACK).at(ui, square(take_left(&mut strip, CONTROL))) {
        game.intents.push(Intent::Back);
    }
    let more = square(take_right(&mut strip, if menu.is_some() { CONTROL } else { 0.0 }));
    let words = Rect::from_center_size(strip.center(), vec2(strip.width() - GAP, CONTROL));
    let (upper, lower) = words.split_top_bottom_at_fraction(if subtitle.is_empty() { 1.0 } else { 0.58 });
    text(ui, upper, Align2::LEFT_CENTER, title, strong(20.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, subtitle, regular(13.0), theme.muted);
    if let Some(menu) = menu.filter(|_| Button::new(tr!("button.more")).icon(icons::MORE).at(ui, more)) {
        game.open(menu);
    }
    more.translate(vec2(0.0, CONTROL + GAP))
}

pub fn places(board: Rect, menu: Rect) -> Places {
    Places { board, toasts: centered(board, 520.0), menu, shows_remark: false }
}
