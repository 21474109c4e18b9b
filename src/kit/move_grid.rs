//! A game's moves, two to a row.

use bevy_egui::egui::{Align, Align2, Color32, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use hex_core::{Color, Move, Swap};

use super::access::{self, Role};
use super::double_click::is_pressed;
use super::layout::{columns, row};
use super::style::{CONTROL, GAP, regular, strong, theme};
use super::widgets::{stone, text};
use crate::base::text::tr;
use crate::base::words::move_name;

pub struct ListedMove {
    pub color: Color,
    pub mv: Move,
    /// Such as "?" for a mistake, or nothing.
    pub sign: &'static str,
}

/// Keeps move number `played` in sight, below whatever `heading` draws. Returns the number that was pressed.
pub fn move_grid(
    ui: &mut Ui,
    moves: &[ListedMove],
    played: usize,
    heading: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let sight = Some((played, ui.available_size().round()));
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), sight)) != sight;
    let area = ScrollArea::vertical().id_salt("moves").min_scrolled_height(0.0).auto_shrink([false, true]);
    let mut pressed = None;
    area.show(ui, |ui| {
        heading(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (pair, moves) in moves.chunks(2).enumerate() {
            for ((number, listed), rect) in (2 * pair + 1..).zip(moves).zip(columns(row(ui, CONTROL), 2, 4.0))
            {
                if number == played.max(1) && has_moved {
                    ui.scroll_to_rect(rect, Some(Align::Center));
                }
                if ui.is_rect_visible(rect) && draw_move(ui, rect, number, listed, played) {
                    pressed = Some(number);
                }
            }
        }
    });
    pressed
}

/// The keyboard reaches every move by stepping, so these take no focus.
fn draw_move(
    ui: &Ui,
    rect: Rect,
    number: usize,
    &ListedMove { color, mv, sign }: &ListedMove,
    played: usize,
) -> bool {
    let theme = theme(ui);
    let response = ui.interact(rect, ui.id().with(number), Sense::CLICK);
    let label = tr!("review-plain", number = number, name = move_name(mv));
    access::describe(ui, &response, Role::Button, &label, true);
    let fill = match (number == played, response.hovered()) {
        (true, _) => theme.raised,
        (false, true) => theme.raised.lerp_to_gamma(theme.panel, 0.5),
        (false, false) => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect.shrink2(vec2(0.0, 3.0)), GAP, fill);
    let ink = if number <= played { theme.text } else { theme.muted };
    text(
        ui,
        rect.with_max_x(rect.left() + 30.0),
        Align2::RIGHT_CENTER,
        &number.to_string(),
        regular(13.0),
        theme.muted,
    );
    // A swap of sides shows the colour that it takes over.
    let color = if mv == Move::Swap(Swap::Sides) { color.opponent() } else { color };
    stone(ui, pos2(rect.left() + 46.0, rect.center().y), if number <= played { 6.5 } else { 4.0 }, color);
    text(ui, rect.translate(vec2(60.0, 0.0)), Align2::LEFT_CENTER, &move_name(mv), regular(15.0), ink);
    if !sign.is_empty() {
        text(ui, rect.shrink(GAP), Align2::RIGHT_CENTER, sign, strong(15.0), theme.alarm);
    }
    is_pressed(&response, &label)
}
