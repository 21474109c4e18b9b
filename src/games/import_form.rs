//! The form that takes a record as text. A text with a fault stays in it, with the place marked.

use std::ops::Range;

use bevy::prelude::{MessageReader, ResMut};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Stroke, TextFormat, Ui};
use hex_core::Size;
use hex_records::{Caveat, Collection, Place};

use super::Incoming;
use super::import::good_part_offer;
use crate::base::causes::{caveat_words, read_cause};
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::OpenForm;
use crate::base::text::tr;
use crate::base::words::capitalized;
use crate::kit::access;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{select_in_field, stepper_showing, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{columns, row};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, regular, strong, theme};
use crate::kit::widgets::{flowing, paragraph};
use crate::platform::Exchange;

/// A field lays its text out at every frame. Pasting outside it takes any length.
const LONGEST_TYPED: usize = 200_000;
/// Among the sizes, the step that leaves the board to the list. It stands just below the usual side.
const AUTOMATIC: u8 = Size::STANDARD.width() as u8;
/// How many letters are shown on each side of a fault.
const CONTEXT: usize = 14;

#[derive(Clone)]
pub(super) struct ImportForm {
    text: String,
    size_step: u8,
    fault: Option<TypedFault>,
}

#[derive(Clone)]
struct TypedFault {
    message: String,
    /// The word at fault, as letters of the text.
    word: Option<Range<usize>>,
    /// The field has yet to select it.
    is_new: bool,
    /// What can be opened all the same, and the words for that.
    offer: Option<(String, Incoming)>,
    /// What was assumed in reading the part before the fault.
    caveats: Vec<Caveat>,
}

impl ImportForm {
    /// The board for a move list, if one has been chosen.
    pub fn list_size(&self) -> Option<Size> {
        let side = self.size_step - u8::from(self.size_step > AUTOMATIC);
        Size::square(side.into()).ok().filter(|_| self.size_step != AUTOMATIC)
    }

    fn incoming(&self) -> Incoming {
        let mut incoming = Incoming::pasted(self.text.clone());
        incoming.0.list_size = self.list_size();
        incoming
    }

    /// The first thing that the library would refuse.
    fn find_fault(&self) -> Option<TypedFault> {
        let bytes = self.text.as_bytes();
        if hex_library::is_backup(bytes) || hex_online::has_link(&self.text) {
            return None;
        }
        let games = || Collection::new(bytes, self.list_size());
        let damaged = games().find_map(Result::err).filter(|damaged| !damaged.error.fault.may_be_hex())?;
        let offer = if games().any(|game| game.is_ok()) {
            Some((tr!("import-the-rest"), self.incoming()))
        } else {
            damaged.good_part.as_deref().map(good_part_offer)
        };
        Some(TypedFault {
            message: tr!("import-fault", cause = capitalized(&read_cause(&damaged.error))),
            word: damaged.error.place.map(|place| word_at(&self.text, place)),
            is_new: true,
            offer,
            caveats: damaged.good_part.map(|part| part.caveats).unwrap_or_default(),
        })
    }
}

/// Moves may be run together, so a word ends after its number.
fn word_at(text: &str, Place { line, column }: Place) -> Range<usize> {
    let lines_before = text.split_inclusive('\n').take(line - 1);
    let start = lines_before.map(|line| line.chars().count()).sum::<usize>() + column - 1;
    let mut has_digit = false;
    let rest = text.chars().skip(start).enumerate().take_while(|&(index, letter)| {
        let has_ended = has_digit && !letter.is_ascii_digit() || index > 0 && ",;)".contains(letter);
        has_digit |= letter.is_ascii_digit();
        !has_ended && !letter.is_whitespace()
    });
    start..start + rest.take(CONTEXT).count()
}

pub(super) fn open(mut requests: MessageReader<OpenForm>, mut dialog: ResMut<OpenDialog>) {
    if requests.read().filter(|request| **request == OpenForm::Import).count() > 0 {
        dialog.open(ImportForm { text: String::new(), size_step: AUTOMATIC, fault: None });
    }
}

pub(super) fn draw(mut shell: Shell, mut exchange: ResMut<Exchange>) {
    let Some(mut form @ ImportForm { .. }) = shell.dialog.claim() else { return };
    shell.modal(Placement::Middle(560.0), |ui, shell| {
        shell.title(ui, &tr!("import-title"));
        dialog_body(ui, CONTROL + GAP, |ui| draw_fields(ui, shell, &mut form));
        let places: Vec<_> = columns(row(ui, CONTROL), 2, GAP).collect();
        let has_text = !form.text.trim().is_empty();
        if Button::new(tr!("import-file")).main_if(!has_text).at(ui, places[0]) {
            exchange.pick_file(&tr!("import-title"));
        }
        if Button::new(tr!("import-text")).main_if(has_text).enabled(has_text).at(ui, places[1]) {
            form.fault = form.find_fault();
            match form.fault {
                Some(_) => ui.ctx().request_repaint(),
                None => shell.act(form.incoming()),
            }
        }
        shell.dialog.update(form);
    });
}

fn draw_fields(ui: &mut Ui, shell: &mut Shell, form: &mut ImportForm) {
    // On a phone the keyboard leaves little room, and the fault needs it more.
    if form.fault.is_none() || shell.viewport.is_roomy {
        note(ui, tr!("import-detail"));
    }
    let rect = row(ui, 104.0);
    let hint = tr!("import-field");
    if let Some(fault) = &mut form.fault
        && std::mem::take(&mut fault.is_new)
        && let Some(word) = fault.word.clone()
    {
        select_in_field(ui, &hint, word);
    }
    if text_field(ui, rect, &hint, &mut form.text, LONGEST_TYPED) {
        form.fault = None;
    }
    if let Some(fault) = &form.fault {
        draw_fault(ui, shell, &form.text, fault);
    }
    let shown =
        form.list_size().map_or_else(|| tr!("import-size-automatic"), |size| size.width().to_string());
    let steps = 1..=Size::MAX_SIDE as u8 + 1;
    let detail = tr!("import-size-detail");
    if let Some(step) = stepper_showing(ui, &tr!("options-size"), &detail, form.size_step, steps, &shown) {
        form.size_step = step;
        form.fault = None;
    }
}

fn draw_fault(ui: &mut Ui, shell: &mut Shell, text: &str, fault: &TypedFault) {
    access::say(ui, &fault.message);
    paragraph(ui, fault.message.clone(), regular(14.0), shell.theme.alarm);
    if let Some(word) = &fault.word {
        draw_excerpt(ui, text, word);
    }
    for caveat in &fault.caveats {
        note(ui, caveat_words(caveat, shell.theme.palette));
    }
    if let Some((label, incoming)) = &fault.offer
        && Button::new(label.clone()).quiet().show(ui)
    {
        shell.act(incoming.clone());
    }
}

/// The word among its neighbours. In a browser the field is the page's own, and cannot mark it.
fn draw_excerpt(ui: &mut Ui, text: &str, word: &Range<usize>) {
    let theme = theme(ui);
    let letters = |range: Range<usize>| -> String {
        let letters = text.chars().skip(range.start).take(range.len());
        letters.map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
    };
    let dots = |is_cut| if is_cut { "…" } else { "" };
    let before =
        dots(word.start > CONTEXT).to_owned() + &letters(word.start.saturating_sub(CONTEXT)..word.start);
    let after = letters(word.end..word.end + CONTEXT) + dots(text.chars().count() > word.end + CONTEXT);
    let plain = TextFormat::simple(regular(15.0), theme.muted);
    let marked = TextFormat {
        underline: Stroke::new(2.0, theme.alarm),
        ..TextFormat::simple(strong(15.0), theme.alarm)
    };
    let mut job = LayoutJob::default();
    job.append(&before, 0.0, plain.clone());
    job.append(&if word.is_empty() { "…".into() } else { letters(word.clone()) }, 0.0, marked);
    job.append(&after, 0.0, plain);
    flowing(ui, job);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marked_word_is_the_one_at_fault() {
        let cases = [
            ("b2\n“c3” b2 d4", "b2"),
            ("9,a1b2a1c3", "a1"),
            ("a1, oops, b2", "oops"),
            ("(;GM[11];B[a1];W[a1])", ";W[a1"),
            ("a1 (b2", ""),
        ];
        for (text, word) in cases {
            let form = ImportForm { text: text.into(), size_step: AUTOMATIC, fault: None };
            let range = form.find_fault().unwrap().word.unwrap();
            assert_eq!(text.chars().skip(range.start).take(range.len()).collect::<String>(), word);
        }
    }
}
