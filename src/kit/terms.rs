//! The terms in a text are underlined, and a press on the text explains them. A single word would be
//! too small for a finger.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{CursorIcon, Id, Rect, Sense, Stroke, TextFormat, Ui};
use hex_progress::Term;

use super::access::{self, Role};
use super::double_click::is_pressed;
use super::shell::Shell;
use super::style::{CONTROL, theme};
use super::widgets::focus_ring;
use crate::base::dialogs::Glossary;
use crate::base::glossary::{term_words, terms_in};
use crate::base::text::tr;

pub fn append_underlined(ui: &Ui, job: &mut LayoutJob, text: &str, plain: TextFormat) {
    let marked =
        TextFormat { color: theme(ui).text, underline: Stroke::new(1.0, theme(ui).accent), ..plain.clone() };
    let mut done = 0;
    for (range, _) in terms_in(text) {
        job.append(&text[done..range.start], 0.0, plain.clone());
        done = range.end;
        job.append(&text[range], 0.0, marked.clone());
    }
    job.append(&text[done..], 0.0, plain);
}

/// Makes a control of the text at `rect`, if it has terms.
pub fn offer(ui: &Ui, rect: Rect, text: &str) {
    let mut terms: Vec<Term> = vec![];
    for (_, term) in terms_in(text) {
        if !terms.contains(&term) {
            terms.push(term);
        }
    }
    if terms.is_empty() {
        return;
    }
    let names: Vec<_> = terms.iter().map(|&term| term_words(term, None)).collect();
    let name = tr!("glossary-offer", terms = names.join(&tr!("separator-list")));
    let rect = rect.with_min_y(rect.top().min(rect.bottom() - CONTROL));
    let response = ui.interact(rect, ui.id().with(text), Sense::click()).on_hover_cursor(CursorIcon::Help);
    access::describe(ui, &response, Role::Button, &name, true);
    focus_ring(ui, &response.clone().with_new_rect(rect.expand(6.0)));
    if is_pressed(&response, &name) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, terms));
    }
}

pub fn open_glossary(shell: &mut Shell) {
    if let Some(terms) = shell.context().data_mut(|data| data.remove_temp(Id::NULL)) {
        shell.open(Glossary(terms));
    }
}
