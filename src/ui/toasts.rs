//! Shows the notices.

use bevy_egui::egui::{Align2, Area, Context, Frame, Id, Margin, Order, Rect, UiBuilder, vec2};

use super::icons;
use super::style::{self, CARD_CORNER, CONTROL, regular};
use super::widgets::{Button, icon, paragraph};
use crate::notices::Notices;
use crate::words::tr;

/// Returns the part of the window in which a click is not for the board.
pub fn draw(context: &Context, notices: &mut Notices, place: Rect) -> Rect {
    if notices.0.is_empty() {
        return Rect::NOTHING;
    }
    // A passing remark lets clicks through.
    let blocks = notices.0.iter().any(|notice| notice.is_warning);
    let area =
        Area::new(Id::new("notices")).order(Order::Tooltip).interactable(blocks).pivot(Align2::CENTER_BOTTOM);
    let shown = area.fixed_pos(place.center_bottom()).show(context, |ui| {
        let theme = style::theme(ui);
        ui.set_width(place.width());
        notices.0.retain(|notice| {
            let [left, right] = if notice.is_warning { [44, CONTROL as i8 + 8] } else { [16, 16] };
            let frame =
                Frame::NONE.fill(theme.raised).corner_radius(CARD_CORNER).shadow(style::shadow(&theme));
            let card = frame.inner_margin(Margin { left, right, top: 16, bottom: 15 }).show(ui, |ui| {
                ui.set_width(ui.available_width());
                paragraph(ui, notice.text.clone(), regular(14.0), theme.text);
            });
            if !notice.is_warning {
                return true;
            }
            let square = |align: Align2| {
                align.align_size_within_rect(vec2(CONTROL, CONTROL), card.response.rect.shrink(3.0))
            };
            icon(ui, square(Align2::LEFT_TOP), icons::WARNING, theme.accent);
            let dismiss = Button::new(tr!("button.dismiss")).icon(icons::CLOSE);
            !dismiss.at(&ui.new_child(UiBuilder::new().id(Id::new(&notice.text))), square(Align2::RIGHT_TOP))
        });
    });
    if blocks { shown.response.rect } else { Rect::NOTHING }
}
