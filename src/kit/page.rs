//! The screens that are lists.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::layout::centered;
use super::screen_layout::header;
use super::shell::Shell;
use super::style::{GAP, regular, strong, theme};
use super::viewport::Places;
use super::widgets::{described_surface, surface, text, text_height};

const WIDEST: f32 = 860.0;
/// The height of a row's first line.
const TITLE: f32 = 23.0;
/// The type of a row's second line.
pub const DETAIL_SIZE: f32 = 13.0;

/// Draws a page's header, and returns the room under it.
pub fn page_frame(ui: &Ui, shell: &mut Shell, titles: [&str; 2], has_menu: bool) -> Rect {
    let mut area = centered(shell.viewport.area, WIDEST);
    let menu = header(ui, shell, &mut area, titles, has_menu);
    *shell.places = Places { board: Rect::ZERO, ..Places::new(area, menu) };
    area
}

pub fn has_two_columns(ui: &Ui) -> bool {
    ui.available_width() >= 680.0
}

/// Side by side where there is room, and else one under the other.
pub fn two_columns(
    ui: &mut Ui,
    shell: &mut Shell,
    first: impl FnOnce(&mut Ui, &mut Shell),
    second: impl FnOnce(&mut Ui, &mut Shell),
) {
    if !has_two_columns(ui) {
        first(ui, shell);
        return second(ui, shell);
    }
    ui.spacing_mut().item_spacing.x = 2.0 * GAP;
    ui.columns_const(|[left, right]| {
        // In one of egui's columns, text would be justified.
        left.vertical(|ui| first(ui, shell));
        right.vertical(|ui| second(ui, shell));
    });
}

/// A row to press, with a title and a detail after `inset`.
pub fn list_row(ui: &Ui, rect: Rect, name: &str, title: &str, detail: &str, inset: f32) -> bool {
    let is_pressed = surface(ui, rect, name, true, theme(ui).panel);
    row_words(ui, rect.with_min_x(rect.left() + inset), title, detail, 42.0);
    is_pressed
}

/// The same, named by its title. Its detail is read out too, and it leaves `end` free at its right.
pub fn described_row(ui: &Ui, rect: Rect, title: &str, detail: &str, inset: f32, end: f32) -> bool {
    let is_pressed = described_surface(ui, rect, title, detail, theme(ui).panel);
    let room = rect.with_min_x(rect.left() + inset).with_max_x(rect.right() - end);
    let lines = text_height(ui, detail, regular(DETAIL_SIZE), room.width() - GAP);
    row_words(ui, room, title, detail, (TITLE + lines).min(rect.height() - 4.0));
    is_pressed
}

/// A title and a detail, which take `height` in the middle of `room`.
pub fn row_words(ui: &Ui, room: Rect, title: &str, detail: &str, height: f32) {
    let theme = theme(ui);
    let words =
        Rect::from_center_size(room.center(), vec2(room.width(), height)).with_max_x(room.right() - GAP);
    let (upper, lower) =
        words.split_top_bottom_at_y(words.top() + if detail.is_empty() { height } else { TITLE });
    text(ui, upper, Align2::LEFT_CENTER, title, strong(15.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, detail, regular(DETAIL_SIZE), theme.muted);
}
