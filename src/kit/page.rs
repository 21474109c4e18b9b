//! The screens that are lists.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::layout::centered;
use super::screen_layout::header;
use super::shell::Shell;
use super::style::{GAP, regular, strong, theme};
use super::viewport::Places;
use super::widgets::{surface, text};

const WIDEST: f32 = 860.0;
/// The type of a row's second line.
pub const DETAIL_SIZE: f32 = 13.0;

/// Draws a page's header, and returns the room under it.
pub fn page_frame(ui: &Ui, shell: &mut Shell, titles: [&str; 2], has_menu: bool) -> Rect {
    let mut area = centered(shell.viewport.area, WIDEST);
    let menu = header(ui, shell, &mut area, titles, has_menu);
    *shell.places = Places { board: Rect::ZERO, ..Places::new(area, menu) };
    area
}

/// A row to press, with a title and a detail after `inset`.
pub fn list_row(ui: &Ui, rect: Rect, name: &str, title: &str, detail: &str, inset: f32) -> bool {
    let theme = theme(ui);
    let is_pressed = surface(ui, rect, name, true, theme.panel);
    let words = Rect::from_center_size(rect.center(), vec2(rect.width(), 42.0))
        .with_min_x(rect.left() + inset)
        .with_max_x(rect.right() - GAP);
    let (upper, lower) = words.split_top_bottom_at_fraction(if detail.is_empty() { 1.0 } else { 0.55 });
    text(ui, upper, Align2::LEFT_CENTER, title, strong(15.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, detail, regular(DETAIL_SIZE), theme.muted);
    is_pressed
}
