//! The frame of every screen but the first and a game's: a header, and a board with a panel.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::form::Form;
use super::icons;
use super::layout::{centered, square, take_bottom, take_left, take_right, take_top};
use super::shell::Shell;
use super::style::{CONTROL, GAP, regular, strong, theme};
use super::widgets::{Button, text};
use crate::base::dialogs::Menu;
use crate::base::navigation::Go;
use crate::base::text::tr;

pub const PANEL_WIDTH: f32 = 316.0;

/// Cuts a panel off `area`: beside the board, or else under it with this share of the height.
pub fn take_panel(area: &mut Rect, Form { window, is_landscape, is_roomy, .. }: Form, share: f32) -> Rect {
    if !is_landscape {
        return centered(take_bottom(area, (share * window.height()).min(420.0)), 680.0);
    }
    let panel = take_right(area, PANEL_WIDTH.min(0.44 * window.width()));
    area.max.x -= if is_roomy { 16.0 } else { 0.0 };
    panel
}

/// Cuts the header off `area` and draws it. Returns where its menu hangs.
pub fn header(
    ui: &Ui,
    shell: &mut Shell,
    area: &mut Rect,
    [title, subtitle]: [&str; 2],
    has_menu: bool,
) -> Rect {
    let theme = theme(ui);
    let mut strip = take_top(area, if shell.form.is_roomy { 56.0 } else { CONTROL });
    if Button::new(tr!("button-back")).icon(icons::BACK).at(ui, square(take_left(&mut strip, CONTROL))) {
        shell.send(Go::Back);
    }
    let more = square(take_right(&mut strip, if has_menu { CONTROL } else { 0.0 }));
    let words = Rect::from_center_size(strip.center(), vec2(strip.width() - GAP, CONTROL));
    let (upper, lower) = words.split_top_bottom_at_fraction(if subtitle.is_empty() { 1.0 } else { 0.58 });
    text(ui, upper, Align2::LEFT_CENTER, title, strong(20.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, subtitle, regular(13.0), theme.muted);
    if has_menu && Button::new(tr!("button-more")).icon(icons::MORE).at(ui, more) {
        shell.open(Menu);
    }
    more.translate(vec2(0.0, CONTROL + GAP))
}
