//! Shows the notices that have no other place on the screen.

use bevy_egui::egui::{Align2, Area, Context, Frame, Id, Margin, Order, Rect, Ui, UiBuilder, vec2};

use super::style::{self, CARD_CORNER, CONTROL, regular, theme};
use super::widgets::{Button, icon, paragraph};
use super::{access, icons};
use crate::words::tr;

/// Returns the part of the window in which a click is not for the board.
pub fn draw(context: &Context, warnings: &mut Vec<String>, remark: Option<String>, place: Rect) -> Rect {
    // A passing remark lets clicks through.
    let blocks = !warnings.is_empty();
    if !blocks && remark.is_none() {
        return Rect::NOTHING;
    }
    let area =
        Area::new(Id::new("notices")).order(Order::Tooltip).interactable(blocks).pivot(Align2::CENTER_BOTTOM);
    let shown = area.fixed_pos(place.center_bottom()).show(context, |ui| {
        ui.set_width(place.width());
        if let Some(remark) = remark {
            card(ui, remark, 16);
        }
        warnings.retain(|warning| {
            let inside = card(ui, warning.clone(), CONTROL as i8 + 4).shrink(3.0);
            let square = |align: Align2| align.align_size_within_rect(vec2(CONTROL, CONTROL), inside);
            icon(ui, square(Align2::LEFT_TOP), icons::WARNING, theme(ui).accent);
            let dismiss = Button::new(tr!("button.dismiss")).icon(icons::CLOSE);
            !dismiss.at(&ui.new_child(UiBuilder::new().id(Id::new(warning))), square(Align2::RIGHT_TOP))
        });
    });
    if blocks { shown.response.rect } else { Rect::NOTHING }
}

fn card(ui: &mut Ui, text: String, side_margin: i8) -> Rect {
    access::say(ui, &text);
    let theme = theme(ui);
    let frame = Frame::NONE.fill(theme.raised).corner_radius(CARD_CORNER).shadow(style::shadow(&theme));
    let shown = frame.inner_margin(Margin::symmetric(side_margin, 15)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        paragraph(ui, text, regular(14.0), theme.text);
    });
    shown.response.rect
}
