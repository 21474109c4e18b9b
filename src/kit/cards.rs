//! The cards of a side panel.

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align2, Color32, Frame, Id, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::easing::arrival;
use super::facing::PaintedShapes;
use super::layout::take_top;
use super::style::{CARD_CORNER, CARD_PADDING, CONTROL, GAP, display, glass, regular, strong, theme};
use super::widgets::{fitted, flowing, line_height, paragraph, text, text_height};
use super::{access, terms};
use crate::base::text::tr;

/// With less height than this, a panel's type and margins are smaller.
const CRAMPED: f32 = 320.0;
/// The height of a headline that has one line.
const HEADLINE: f32 = 21.0;

pub fn is_cramped(ui: &Ui) -> bool {
    ui.clip_rect().height() < CRAMPED
}

/// A column of cards that scrolls. `subject` names what it shows, so that a new one starts at the top.
pub fn panel(
    ui: &mut Ui,
    rect: Rect,
    subject: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui),
) {
    let mut ui = ui.new_child(UiBuilder::new().id_salt("panel").max_rect(rect));
    ui.set_clip_rect(rect);
    let subject = Id::new(subject);
    let is_new =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), subject), subject)) != subject;
    let area = ScrollArea::vertical().auto_shrink(false);
    let area = if is_new { area.vertical_scroll_offset(0.0) } else { area };
    area.show(&mut ui, |ui| {
        scroll_by_keys(ui);
        contents(ui);
    });
}

/// Tab reaches controls, and these keys the text between them.
pub fn scroll_by_keys(ui: &Ui) {
    let pages =
        ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
    if pages != 0.0 && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        ui.scroll_with_delta(vec2(0.0, 0.8 * pages * ui.clip_rect().height()));
    }
}

pub fn card<T>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let padding = if is_cramped(ui) { 11.0 } else { CARD_PADDING };
    let frame = Frame::NONE
        .fill(glass(&theme(ui)))
        .stroke((1.0, theme(ui).hairline()))
        .corner_radius(CARD_CORNER)
        .inner_margin(padding);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    let shown = |ui: &mut Ui| {
        ui.multiply_opacity(arrival(ui.ctx(), ui.id()));
        frame.show(ui, filled).inner
    };
    // In one of egui's columns, text would be justified.
    let layout = ui.layout().with_cross_justify(false);
    ui.scope_builder(UiBuilder::new().id(ui.id().with(name)).layout(layout), shown).inner
}

/// What a card says. Any part may be empty.
#[derive(Default)]
pub struct CardText {
    pub kicker: String,
    pub headline: String,
    pub body: String,
    is_bad_news: bool,
    is_known: bool,
    has_terms: bool,
}

impl CardText {
    pub const fn new(kicker: String, headline: String, body: String) -> Self {
        Self { kicker, headline, body, is_bad_news: false, is_known: false, has_terms: false }
    }

    pub const fn plain(body: String) -> Self {
        Self::new(String::new(), String::new(), body)
    }

    pub fn bad_news(self) -> Self {
        Self { is_bad_news: true, ..self }
    }

    /// Lets the terms of Hex in the body be pressed for their meaning.
    pub fn with_terms(self) -> Self {
        Self { has_terms: true, ..self }
    }

    /// For what a screen reader has been told already.
    pub fn unspoken(self) -> Self {
        Self { is_known: true, ..self }
    }

    /// Has it read out, and returns the colours of the kicker and the body.
    fn announce(&self, ui: &Ui) -> [Color32; 2] {
        let said = match (&self.headline, &self.body) {
            (only, none) | (none, only) if none.is_empty() => only.clone(),
            (headline, body) => tr!("say-headed", headline = headline, detail = body),
        };
        if !self.is_known {
            access::say(ui, &said);
        }
        let theme = theme(ui);
        let body = theme.text.lerp_to_gamma(theme.muted, if self.headline.is_empty() { 0.0 } else { 0.6 });
        [if self.is_bad_news { theme.alarm } else { theme.accent }, body]
    }

    pub fn show(self, ui: &mut Ui) {
        self.show_tightly(ui);
        ui.add_space(if is_cramped(ui) { GAP - 3.0 } else { GAP });
    }

    /// With no room below it for buttons.
    pub fn show_tightly(self, ui: &mut Ui) {
        let [kicker_color, body_color] = self.announce(ui);
        let is_cramped = is_cramped(ui);
        let painted = PaintedShapes::begin(ui);
        let room = ui.available_rect_before_wrap();
        ui.spacing_mut().item_spacing.y = 3.0;
        let parts = [
            (self.kicker, strong(11.5), kicker_color),
            (self.headline, display(if is_cramped { 17.0 } else { 21.0 }), theme(ui).text),
        ];
        for (text, font, color) in parts {
            if !text.is_empty() {
                paragraph(ui, text, font, color);
            }
        }
        let font = regular(if is_cramped { 14.0 } else { 15.0 });
        if self.has_terms && !self.body.is_empty() {
            let mut job = LayoutJob::default();
            let line_height = Some(line_height(&font));
            let plain = TextFormat { line_height, ..TextFormat::simple(font, body_color) };
            terms::append_underlined(ui, &mut job, &self.body, plain);
            let rect = flowing(ui, job);
            terms::offer(ui, rect.with_max_x(room.right()), &self.body);
        } else if !self.body.is_empty() {
            paragraph(ui, self.body, font, body_color);
        }
        painted.face_the_mover(ui, room.with_max_y(ui.cursor().top()));
        ui.spacing_mut().item_spacing.y = GAP;
    }

    /// What [`Self::show_within`] needs for the headline and the body.
    pub fn height_at(&self, ui: &Ui, width: f32) -> f32 {
        let headline = if self.headline.is_empty() { 0.0 } else { HEADLINE };
        headline
            + text_height(ui, &self.body, regular(14.0), width).max(if self.has_terms {
                CONTROL
            } else {
                0.0
            })
    }

    /// As much of it as fits a rectangle. The kicker is the first to go, and then the headline's own line.
    pub fn show_within(self, ui: &Ui, whole: Rect) {
        let [kicker_color, body_color] = self.announce(ui);
        let painted = PaintedShapes::begin(ui);
        let [kicker, headline] = [(&self.kicker, 15.0), (&self.headline, HEADLINE)]
            .map(|(it, height)| if it.is_empty() { 0.0 } else { height });
        let body_at = |size| {
            if self.body.is_empty() { 0.0 } else { text_height(ui, &self.body, regular(size), whole.width()) }
        };
        let has_room = self.body.is_empty() || headline + body_at(12.0) <= whole.height();
        let lead = if has_room || headline == 0.0 {
            String::new()
        } else {
            self.headline.clone() + &tr!("separator-facts")
        };
        let [kicker, headline] = if has_room { [kicker, headline] } else { [0.0; 2] };
        let size = if headline + body_at(14.0) <= whole.height() { 14.0 } else { 13.0 };
        let kicker = if kicker + headline + body_at(size) <= whole.height() { kicker } else { 0.0 };
        let height =
            if has_room { whole.height().min(kicker + headline + body_at(size)) } else { whole.height() };
        let mut rect = Rect::from_center_size(whole.center(), vec2(whole.width(), height));
        let headline_color = if self.is_bad_news && kicker == 0.0 { kicker_color } else { theme(ui).text };
        let parts = [
            (&self.kicker, kicker, strong(11.0), kicker_color),
            (&self.headline, headline, display(17.0), headline_color),
        ];
        for (words, height, font, color) in parts.into_iter().filter(|&(_, height, ..)| height >= 14.0) {
            text(ui, take_top(&mut rect, height), Align2::LEFT_CENTER, words, font, color);
            rect.min.y -= GAP;
        }
        if rect.height() >= 14.0 {
            let mut job = LayoutJob::default();
            if !lead.is_empty() {
                job.append(&lead, 0.0, TextFormat::simple(strong(size), headline_color));
            }
            if self.has_terms {
                terms::append_underlined(
                    ui,
                    &mut job,
                    &self.body,
                    TextFormat::simple(regular(size), body_color),
                );
                terms::offer(ui, whole, &self.body);
            } else {
                job.append(&self.body, 0.0, TextFormat::simple(regular(size), body_color));
            }
            fitted(ui, rect, Align2::LEFT_CENTER, job, size);
        }
        painted.face_the_mover(ui, whole);
    }
}

/// A quiet line.
pub fn note(ui: &mut Ui, text: String) {
    paragraph(ui, text, regular(13.0), theme(ui).muted);
}

pub fn heading(ui: &mut Ui, text: String) {
    paragraph(ui, text, strong(12.0), theme(ui).muted);
}
