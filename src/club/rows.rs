//! The lists of a club's pages.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::Ui;

use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::layout::row;
use crate::kit::page::described_row;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, theme};
use crate::kit::widgets::icon;

/// A row to press, with an icon at its right. `id` tells it from another with the same title.
pub fn link_row(ui: &mut Ui, id: impl Hash + Debug, title: &str, detail: &str, glyph: &str) -> bool {
    let draw = |ui: &mut Ui| {
        let rect = row(ui, 58.0);
        let is_pressed = described_row(ui, rect, title, detail, 16.0, CONTROL);
        icon(ui, rect.with_min_x(rect.right() - CONTROL - 8.0), glyph, theme(ui).accent);
        is_pressed
    };
    ui.push_id(id, draw).inner
}

/// Draws the first `shown` items, and a button that unfolds the rest.
pub fn folded<T>(
    ui: &mut Ui,
    shell: &mut Shell,
    name: &str,
    items: &[T],
    shown: usize,
    mut draw: impl FnMut(&mut Ui, &mut Shell, &T),
) {
    let is_unfolded = shell.is_unfolded(name);
    for item in items.iter().take(if is_unfolded { items.len() } else { shown }) {
        draw(ui, shell, item);
    }
    if items.len() > shown {
        let label =
            if is_unfolded { tr!("club-show-fewer") } else { tr!("club-show-all", total = items.len()) };
        let offers = vec![(Button::new(label).quiet(), shell.flip_fold(name))];
        ui.push_id(name, |ui| shell.offer_in(ui, offers));
    }
}
