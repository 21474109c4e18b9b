//! The cards of a side panel.

use bevy_egui::egui::{Color32, Frame, Id, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::access;
use super::style::{CARD_CORNER, CARD_PADDING, GAP, regular, strong, theme};
use super::widgets::paragraph;
use crate::base::text::tr;

/// With less height than this, a panel's type and margins are smaller.
const CRAMPED: f32 = 400.0;

fn is_cramped(ui: &Ui) -> bool {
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
    if is_new { area.vertical_scroll_offset(0.0) } else { area }.show(&mut ui, |ui| {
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
    let padding = if is_cramped(ui) { 14.0 } else { CARD_PADDING };
    let frame = Frame::NONE.fill(theme(ui).panel).corner_radius(CARD_CORNER).inner_margin(padding);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    ui.scope_builder(UiBuilder::new().id(ui.id().with(name)), |ui| frame.show(ui, filled).inner).inner
}

/// What a card says. Any part may be empty.
#[derive(Default)]
pub struct CardText {
    pub kicker: String,
    pub headline: String,
    pub body: String,
    pub is_bad_news: bool,
}

impl CardText {
    pub const fn new(kicker: String, headline: String, body: String) -> Self {
        Self { kicker, headline, body, is_bad_news: false }
    }

    pub fn bad_news(self) -> Self {
        Self { is_bad_news: true, ..self }
    }

    pub fn show(self, ui: &mut Ui) {
        let said = match (&self.headline, &self.body) {
            (only, none) | (none, only) if none.is_empty() => only.clone(),
            (headline, body) => tr!("say-headed", headline = headline, detail = body),
        };
        access::say(ui, &said);
        self.show_unspoken(ui);
    }

    /// For what a screen reader has been told already.
    pub fn show_unspoken(self, ui: &mut Ui) {
        let (theme, is_cramped) = (theme(ui), is_cramped(ui));
        let kicker_color: Color32 = if self.is_bad_news { theme.alarm } else { theme.accent };
        let body_color = if self.headline.is_empty() { theme.text } else { theme.muted };
        ui.spacing_mut().item_spacing.y = 2.0;
        let parts = [
            (self.kicker, strong(12.0), kicker_color),
            (self.headline, strong(if is_cramped { 16.0 } else { 19.0 }), theme.text),
            (self.body, regular(if is_cramped { 14.0 } else { 15.0 }), body_color),
        ];
        parts
            .into_iter()
            .filter(|(text, ..)| !text.is_empty())
            .for_each(|(text, font, color)| paragraph(ui, text, font, color));
        ui.spacing_mut().item_spacing.y = GAP;
        ui.add_space(if is_cramped { GAP - 2.0 } else { GAP + 2.0 });
    }
}

/// A quiet line.
pub fn note(ui: &mut Ui, text: String) {
    paragraph(ui, text, regular(13.0), theme(ui).muted);
}

pub fn heading(ui: &mut Ui, text: String) {
    paragraph(ui, text, strong(12.0), theme(ui).muted);
}
