//! The controls of a form. Each takes the next rows of a column.

use std::ops::{Range, RangeInclusive};

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{
    self, Align2, CursorIcon, EventFilter, Key, Margin, Rect, Sense, Stroke, StrokeKind, TextEdit, Ui,
    UiBuilder, lerp, pos2, vec2,
};

use super::access::Role;
use super::button::Button;
use super::double_click::is_pressed;
use super::layout::{columns, row, take_left, take_right};
use super::style::{CONTROL, CORNER, GAP, regular, strong, theme};
use super::widgets::{focus_ring, has_focus, icon, surface_as, text, text_height, text_width};
use super::{access, direction, fonts, icons};
use crate::base::text::tr;

/// A heading and the row under it.
pub fn captioned_row(ui: &mut Ui, caption: &str) -> Rect {
    let (heading, control) = row(ui, 24.0 + CONTROL).split_top_bottom_at_fraction(24.0 / (24.0 + CONTROL));
    text(ui, heading.translate(vec2(2.0, -1.0)), Align2::LEFT_CENTER, caption, strong(13.0), theme(ui).muted);
    control
}

/// One of a few values, side by side.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    caption: &str,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    let rect = captioned_row(ui, caption);
    segments(ui, rect, caption, value, options, |_, _| false)
}

/// `picture` may draw an option in place of its label, and says whether it did.
pub fn segments<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    group: &str,
    value: &mut T,
    options: &[(T, String)],
    picture: impl Fn(T, Rect) -> bool,
) -> bool {
    let theme = theme(ui);
    ui.painter().rect_filled(rect, CORNER, theme.raised);
    let mut pressed = false;
    for ((option, label), rect) in options.iter().zip(columns(rect, options.len(), 0.0)) {
        let name = tr!("control-value", name = group, value = label);
        let response =
            surface_as(ui, rect, Role::Switch { is_on: *value == *option }, &name, true, theme.raised);
        if is_pressed(&response, &name) {
            *value = *option;
            pressed = true;
        }
        let chosen = *value == *option;
        if chosen {
            mark_chosen(ui, rect, &response);
        }
        let (font, ink) = if chosen {
            (strong(14.0), theme.text)
        } else {
            (regular(14.0), theme.text.lerp_to_gamma(theme.muted, 0.5))
        };
        if !picture(*option, rect) {
            text(ui, rect.shrink2(vec2(5.0, 10.0)), Align2::CENTER_CENTER, label, font, ink);
        }
    }
    pressed
}

/// The heights of a label and of the quieter line under it, at this width.
fn label_heights(ui: &Ui, width: f32, label: &str, detail: &str) -> [f32; 2] {
    let height = |words: &str, size| {
        if words.is_empty() { 0.0 } else { text_height(ui, words, regular(size), width - 2.0) }
    };
    [height(label, 15.0), height(detail, 12.5)]
}

/// Takes the next row, as high as its labels need. Returns it, and the place of the control at its right.
fn labelled_row(ui: &mut Ui, label: &str, detail: &str, control_width: f32) -> [Rect; 2] {
    let heights = label_heights(ui, ui.available_width() - control_width - GAP, label, detail);
    let whole = row(ui, CONTROL.max(heights[0] + heights[1] + 4.0));
    let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(control_width, CONTROL), whole);
    [whole, place]
}

/// A label, with a quieter line under it if there is one.
fn labels(ui: &Ui, rect: Rect, label: &str, detail: &str) {
    let theme = theme(ui);
    let heights = label_heights(ui, rect.width(), label, detail);
    let size = vec2(rect.width() - 2.0, rect.height().min(heights[0] + heights[1]));
    let words = Align2::RIGHT_CENTER.align_size_within_rect(size, rect);
    let (upper, lower) = words.split_top_bottom_at_y(words.bottom() - heights[1]);
    text(ui, upper, Align2::LEFT_CENTER, label, regular(15.0), theme.text);
    if !detail.is_empty() {
        text(ui, lower, Align2::LEFT_CENTER, detail, regular(12.5), theme.muted);
    }
}

pub fn switch(ui: &mut Ui, label: &str, detail: &str, on: &mut bool) -> bool {
    let theme = theme(ui);
    let [rect, place] = labelled_row(ui, label, detail, 56.0);
    let response =
        ui.interact(rect, ui.id().with(label), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let is_flipped = is_pressed(&response, label);
    *on ^= is_flipped;
    access::describe(ui, &response, Role::Switch { is_on: *on }, label, true);
    if !detail.is_empty() {
        access::describe_detail(ui, &response, detail);
    }
    let track = Rect::from_center_size(place.center(), vec2(44.0, 26.0));
    focus_ring(ui, &response.clone().with_new_rect(track.expand(6.0)));
    labels(ui, rect.with_max_x(place.left() - GAP), label, detail);
    let slid = ui.ctx().animate_bool_with_time(
        response.id.with("knob"),
        *on,
        if theme.reduced_motion { 0.0 } else { 0.12 },
    );
    let off = theme.raised.lerp_to_gamma(theme.muted, 0.25);
    ui.painter().rect_filled(track, 13.0, off.lerp_to_gamma(theme.gold, slid));
    let knob = pos2(lerp(track.left() + 13.0..=track.right() - 13.0, slid), track.center().y);
    ui.painter().circle_filled(knob, 9.0, theme.muted.lerp_to_gamma(theme.on_gold, slid));
    is_flipped
}

/// A number between a minus and a plus. Returns the new one.
pub fn stepper(ui: &mut Ui, label: &str, detail: &str, value: u8, range: RangeInclusive<u8>) -> Option<u8> {
    stepper_showing(ui, label, detail, value, range, &value.to_string())
}

/// The same, with other text in place of the number.
pub fn stepper_showing(
    ui: &mut Ui,
    label: &str,
    detail: &str,
    value: u8,
    range: RangeInclusive<u8>,
    shown: &str,
) -> Option<u8> {
    let [rect, mut control] = labelled_row(ui, label, detail, 3.0 * CONTROL);
    labels(ui, rect.with_max_x(control.left() - GAP), label, detail);
    let less = take_left(&mut control, CONTROL);
    let more = take_right(&mut control, CONTROL);
    text(
        ui,
        control.expand2(vec2(8.0, 0.0)),
        Align2::CENTER_CENTER,
        shown,
        strong(if shown.len() > 3 { 14.0 } else { 17.0 }),
        theme(ui).text,
    );
    let names = [tr!("control-less", name = label), tr!("control-more", name = label)];
    if names.iter().any(|name| has_focus(ui, name)) {
        access::say(ui, &tr!("control-value", name = label, value = shown));
    }
    let [lower, raise] = names.map(Button::new);
    let less = lower.icon(icons::MINUS).enabled(value > *range.start()).at(ui, less);
    let more = raise.icon(icons::PLUS).enabled(value < *range.end()).at(ui, more);
    (less || more).then(|| if less { value - 1 } else { value + 1 }.clamp(*range.start(), *range.end()))
}

pub fn percent_slider(ui: &mut Ui, label: &str, percent: &mut u8) {
    const STEP: f32 = 5.0;
    let theme = theme(ui);
    let mut rect = row(ui, CONTROL);
    labels(ui, take_left(&mut rect, 84.0), label, "");
    let response = ui.interact(rect, ui.id().with(label), Sense::click_and_drag());
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 26.0, 6.0));
    let mut value = f32::from(*percent);
    if let Some(pointer) = response.interact_pointer_pos() {
        value = (100.0 * (pointer.x - track.left()) / track.width() / STEP).round() * STEP;
    }
    if response.has_focus() {
        let keeps_arrows = EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
        value += STEP
            * ui.input(|input| {
                input.num_presses(Key::ArrowRight) as f32 - input.num_presses(Key::ArrowLeft) as f32
            });
    }
    *percent = value.clamp(0.0, 100.0) as u8;
    access::describe(ui, &response, Role::Slider { percent: *percent }, label, true);
    let knob = pos2(lerp(track.x_range(), f32::from(*percent) / 100.0), track.center().y);
    ui.painter().rect_filled(track, 3.0, theme.raised.lerp_to_gamma(theme.muted, 0.25));
    ui.painter().rect_filled(track.with_max_x(knob.x), 3.0, theme.accent);
    ui.painter().circle_filled(knob, 10.0, theme.accent);
    focus_ring(ui, &response);
}

/// Says whether the text changed. In a browser the page lays a real field over it, since only that
/// brings up a phone's keyboard and takes its pasting.
pub fn text_field(ui: &mut Ui, rect: Rect, placeholder: &str, value: &mut String, limit: usize) -> bool {
    ui.painter().rect(rect, CORNER, theme(ui).raised, (1.0, theme(ui).hairline()), StrokeKind::Inside);
    let id = ui.id().with(placeholder);
    let lines = ((rect.height() - 24.0) / 18.0) as usize;
    let (response, is_changed) = if cfg!(target_family = "wasm") {
        let edit = access::take_edit(ui.ctx(), id);
        let is_changed = edit.is_some();
        if let Some(typed) = edit {
            *value = typed;
        }
        (ui.interact(rect, id, Sense::focusable_noninteractive()), is_changed)
    } else {
        fonts::prepare_for(ui, value);
        let field = if lines > 1 {
            TextEdit::multiline(value).desired_rows(lines)
        } else {
            TextEdit::singleline(value)
        };
        let field = field
            .id(id)
            .hint_text(egui::RichText::new(placeholder).font(regular(15.0)))
            .font(regular(15.0))
            .char_limit(limit)
            .frame(egui::Frame::NONE.inner_margin(Margin::symmetric(14, 13)))
            .desired_width(f32::INFINITY);
        let area = egui::ScrollArea::vertical()
            .id_salt(id)
            .max_height(rect.height())
            .min_scrolled_height(0.0)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
        let response =
            area.show(&mut ui.new_child(UiBuilder::new().max_rect(rect)), |ui| ui.add(field)).inner;
        direction::keep_cursor_inside(ui.ctx(), id, value);
        (response.clone().with_new_rect(rect), response.changed())
    };
    access::describe(ui, &response, Role::Field { value: value.clone(), lines, limit }, placeholder, true);
    focus_ring(ui, &response);
    is_changed
}

/// Selects some letters of the [`text_field`] with this placeholder, so that typing replaces them.
/// A browser's field is the page's own, and is left alone.
pub fn select_in_field(ui: &Ui, placeholder: &str, letters: Range<usize>) {
    let id = ui.id().with(placeholder);
    if let Some(mut state) = TextEdit::load_state(ui.ctx(), id) {
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(letters.start), CCursor::new(letters.end))));
        state.store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

/// The row that sums up what is folded away. Says whether it was pressed.
pub fn fold(ui: &mut Ui, summary: &str, is_on: bool) -> bool {
    let theme = theme(ui);
    let mut rect = row(ui, CONTROL + 4.0);
    let name = tr!("new-fold");
    let response = surface_as(ui, rect, Role::Switch { is_on }, &name, true, theme.raised);
    access::describe_detail(ui, &response, summary);
    // In a low window, all that unfolds could be out of sight.
    let was_on = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, is_on), is_on));
    if is_on && !was_on {
        ui.scroll_to_rect(rect.with_max_y(rect.bottom() + 2.0 * CONTROL), None);
    }
    icon(ui, take_right(&mut rect, CONTROL), if is_on { icons::UP } else { icons::DOWN }, theme.text);
    let place = rect.translate(vec2(14.0, 0.0)).shrink2(vec2(0.0, 6.0));
    text(ui, place, Align2::LEFT_CENTER, summary, strong(14.0), theme.text);
    is_pressed(&response, &name)
}

/// A switch that is as wide as its name, for a wrapping row. Says whether it was pressed.
pub fn chip(ui: &mut Ui, label: &str, is_on: bool) -> bool {
    let theme = theme(ui);
    let width = text_width(ui, label, regular(14.0)) + 24.0;
    let rect = ui.allocate_exact_size(vec2(width.max(CONTROL), CONTROL), Sense::hover()).0;
    let response = surface_as(ui, rect, Role::Switch { is_on }, label, true, theme.raised);
    if is_on {
        mark_chosen(ui, rect, &response);
    }
    text(ui, rect, Align2::CENTER_CENTER, label, regular(14.0), if is_on { theme.text } else { theme.muted });
    is_pressed(&response, label)
}

fn mark_chosen(ui: &Ui, rect: Rect, response: &egui::Response) {
    let theme = theme(ui);
    let fill = if theme.is_dark { theme.background } else { theme.panel };
    ui.painter().rect(
        rect.shrink(3.0),
        CORNER - 3.0,
        fill,
        Stroke::new(1.5, theme.accent),
        StrokeKind::Inside,
    );
    focus_ring(ui, response);
}
