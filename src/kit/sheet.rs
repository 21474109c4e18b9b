//! The card under an upright board. It opens downwards, over the tools, and never over the board.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::button::Button;
use super::icons;
use super::layout::take_right;
use super::screen_layout::ScreenLayout;
use super::shell::{Offers, Shell};
use super::style::CONTROL;
use super::widgets::plate;
use crate::base::text::tr;

/// With the room for what it shows.
pub enum BottomSheet {
    Closed(Rect),
    Open(Rect),
}

impl Shell<'_, '_> {
    /// Draws the sheet of that name. With no name there is no more to see, and it does not open.
    pub fn sheet(&mut self, ui: &Ui, layout: &ScreenLayout, name: Option<&str>) -> BottomSheet {
        let is_open = name.is_some_and(|name| self.is_unfolded(name));
        let mut room = if is_open { layout.panel.union(layout.tools) } else { layout.panel };
        if !is_open {
            plate(ui, room);
        }
        if let Some(name) = name {
            let handle = Button::new(tr!("button-details")).lit(is_open);
            let handle =
                if is_open { handle.icon(icons::DOWN).quiet() } else { handle.icon(icons::UP).bare() };
            if handle.at(
                ui,
                Align2::RIGHT_TOP
                    .align_size_within_rect(vec2(CONTROL, CONTROL), take_right(&mut room, CONTROL)),
            ) {
                self.send(self.flip_fold(name));
            }
            room.max.x += if is_open { 4.0 } else { 18.0 };
        }
        if is_open { BottomSheet::Open(room) } else { BottomSheet::Closed(room.shrink2(vec2(14.0, 6.0))) }
    }

    /// Puts the first two offers in the dock's corners, the main one at the right, and returns the rest.
    pub fn offer_in_corners(&mut self, ui: &Ui, layout: &ScreenLayout, mut offers: Offers) -> Offers {
        let rest = offers.split_off(offers.len().min(2));
        offers.sort_by_key(|(button, _)| button.is_main());
        for (offer, place) in offers.into_iter().rev().zip(layout.actions.into_iter().rev()) {
            self.offer(ui, place, vec![offer]);
        }
        rest
    }
}
