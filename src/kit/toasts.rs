//! Shows the notices that have no other place on the screen.

use bevy_egui::egui::{Align2, Area, Frame, Id, Margin, Order, Rect, Ui, UiBuilder, vec2};

use super::button::Button;
use super::layout::{centered, row, take_right};
use super::shell::Shell;
use super::style::{CARD_CORNER, CONTROL, GAP, regular, theme};
use super::widgets::{icon, paragraph, text};
use super::{access, icons, style};
use crate::base::notices::{Offer, OfferTaken, StopWork};
use crate::base::text::tr;

/// Returns the part of the window in which a click is not for the board.
pub fn draw(shell: &mut Shell) -> Rect {
    let context = shell.context().clone();
    // A dialog may stand where they usually do.
    let (place, anchor) = if shell.dialog.is_open() {
        (centered(shell.viewport.area, 520.0), Align2::CENTER_TOP)
    } else {
        (shell.places.toasts, Align2::CENTER_BOTTOM)
    };
    let shows_remark = !shell.places.shows_remark && !shell.dialog.is_open();
    let remark = if shows_remark { shell.notices.remark.clone() } else { None };
    // A passing remark lets clicks through.
    let blocks =
        !shell.notices.warnings.is_empty() || shell.notices.work.is_some() || shell.notices.offer.is_some();
    if !blocks && remark.is_none() {
        return Rect::NOTHING;
    }
    let area = Area::new(Id::new("notices")).order(Order::Tooltip).interactable(blocks).pivot(anchor);
    let shown = area.fixed_pos(anchor.pos_in_rect(&place)).show(&context, |ui| {
        ui.set_width(place.width());
        if let Some(remark) = remark {
            card(ui, remark, 16);
        }
        if shell.notices.work.clone().is_some_and(|(words, share)| work(ui, &words, share)) {
            shell.send(StopWork);
        }
        if let Some(offer) = shell.notices.offer.clone() {
            draw_offer(ui, shell, offer);
        }
        shell.notices.warnings.retain(|warning| {
            let inside = card(ui, warning.clone(), CONTROL as i8 + 4).shrink(3.0);
            let square = |align: Align2| align.align_size_within_rect(vec2(CONTROL, CONTROL), inside);
            icon(ui, square(Align2::LEFT_TOP), icons::WARNING, theme(ui).accent);
            let dismiss = Button::new(tr!("button-dismiss")).icon(icons::CLOSE);
            !dismiss.at(&ui.new_child(UiBuilder::new().id(Id::new(warning))), square(Align2::RIGHT_TOP))
        });
    });
    if blocks { shown.response.rect } else { Rect::NOTHING }
}

/// Draws the ground of a notice that is one row high, and returns the room in it.
fn strip(ui: &mut Ui) -> Rect {
    let theme = theme(ui);
    let whole = row(ui, CONTROL + 2.0 * GAP);
    ui.painter().add(style::shadow(&theme).as_shape(whole, CARD_CORNER));
    ui.painter().rect_filled(whole, CARD_CORNER, theme.raised);
    whole.shrink(GAP).with_min_x(whole.left() + 16.0)
}

fn draw_offer(ui: &mut Ui, shell: &mut Shell, offer: Offer) {
    access::say(ui, &offer.text);
    let mut inside = strip(ui);
    let dismiss = take_right(&mut inside, CONTROL).translate(vec2(4.0, 0.0));
    inside.max.x += GAP;
    let button = take_right(&mut inside, 92.0);
    text(ui, inside.expand2(vec2(0.0, 4.0)), Align2::LEFT_CENTER, &offer.text, regular(14.0), theme(ui).text);
    if Button::new(offer.button).quiet().at(ui, button) {
        shell.send(OfferTaken);
    }
    if Button::new(tr!("button-dismiss")).icon(icons::CLOSE).bare().at(ui, dismiss) {
        shell.notices.offer = None;
    }
}

/// Says whether Stop was pressed.
fn work(ui: &mut Ui, words: &str, share: f32) -> bool {
    let theme = theme(ui);
    let mut inside = strip(ui);
    let button = take_right(&mut inside, 72.0);
    let (line, below) = inside.split_top_bottom_at_fraction(0.7);
    text(ui, line, Align2::LEFT_CENTER, words, regular(14.0), theme.text);
    let track = Rect::from_min_size(below.min, vec2(below.width() - GAP, 4.0));
    ui.painter().rect_filled(track, 2.0, theme.panel);
    ui.painter().rect_filled(track.split_left_right_at_fraction(share).0, 2.0, theme.accent);
    Button::new(tr!("button-stop")).quiet().at(ui, button)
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
