//! The journey's map: ten regions, each a rival's home, with one path that climbs through them.

mod homes;
mod landscape;
mod layout;
mod markers;
mod props;
mod regions;
mod scenery;
mod sprite;

use bevy_egui::egui::{Rangef, Rect, ScrollArea, Shape, Ui, UiBuilder, vec2};
use hex_progress::{Challenge, Profile};
use layout::MapLayout;
use markers::Markers;
pub use markers::{paint_spot, place_name};
use sprite::Light;

use crate::kit::cards::scroll_by_keys;
use crate::kit::style::theme;

/// Something on the map that can be played.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    /// By its place in the journey.
    Stop(usize),
    Challenge(&'static Challenge),
}

#[derive(Default)]
pub struct Map {
    layout: Option<MapLayout>,
    /// The room that it had when it was last scrolled to the chosen spot.
    scrolled_in: Option<Rect>,
}

impl Map {
    /// Brings the chosen spot into sight in the next frame.
    pub const fn scroll_to_choice(&mut self) {
        self.scrolled_in = None;
    }

    /// Draws all that can be pressed within `room`. Returns the landscape that goes under it, and fills `sight`.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        [sight, room]: [Rect; 2],
        profile: &Profile,
        chosen: &mut Spot,
    ) -> Shape {
        let spans: [Rangef; 2] = [sight.x_range(), room.x_range()];
        self.layout.take_if(|layout| layout.spans != spans);
        let layout = self.layout.get_or_insert_with(|| MapLayout::new(spans));
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if self.scrolled_in.replace(room) != Some(room) {
            let top = layout.height + layout.surroundings(*chosen).center().y - room.height() / 2.0;
            area = area.vertical_scroll_offset(top.min(layout.height - room.height()).max(0.0));
        }
        let light = Light { is_dusk: theme(ui).is_dark };

        let mut ui = ui.new_child(UiBuilder::new().id_salt("map").max_rect(room));
        ui.set_clip_rect(room);
        let scrolled = area.show(&mut ui, |ui| {
            scroll_by_keys(ui);
            // The wheel also works over the landscape beside the path.
            let pointer = ui.input(|input| input.pointer.hover_pos());
            if pointer.is_some_and(|at| !room.contains(at))
                && ui.ctx().rect_contains_pointer(ui.layer_id(), sight)
            {
                ui.scroll_with_delta(ui.input(|input| input.smooth_scroll_delta()));
            }
            let whole = ui.allocate_space(vec2(ui.available_width(), layout.height)).1;
            let shift = vec2(0.0, whole.bottom().round());
            Markers { ui, layout, shift, profile }.draw(chosen);
            shift
        });
        landscape::landscape(layout, sight, scrolled.inner, light, profile)
    }
}
