//! Names that are written from right to left.
//!
//! egui gives each stretch of one font its own direction, and lays the stretches out from left to right. So a name
//! never turns the sentence round, but a space between its words would end the stretch and put them in the wrong order.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{CCursor, CCursorRange, LayoutJob};
use bevy_egui::egui::{Context, Id, TextEdit};

/// The letters of Hebrew and of Arabic, each with a space that only its font has.
const SCRIPTS: [(RangeInclusive<char>, char); 2] =
    [('\u{590}'..='\u{5ff}', '\u{f8f0}'), ('\u{600}'..='\u{77f}', '\u{f8f1}')];

fn space_of(letter: char) -> Option<char> {
    SCRIPTS.iter().find(|(letters, _)| letters.contains(&letter)).map(|&(_, space)| space)
}

/// The same text, with neighbouring words of such a script in one stretch.
pub fn join_words(job: LayoutJob) -> LayoutJob {
    if job.text.is_ascii() || !job.text.chars().any(|letter| space_of(letter).is_some()) {
        return job;
    }
    let mut joined = LayoutJob { text: String::new(), sections: vec![], ..job.clone() };
    for section in job.sections {
        let mut text = String::new();
        for word in job.text[section.byte_range.start.0..section.byte_range.end.0].split_inclusive(' ') {
            let before = text.strip_suffix(' ').and_then(|text| space_of(text.chars().next_back()?));
            if before.is_some() && before == word.chars().next().and_then(space_of) {
                text.pop();
                text.extend(before);
            }
            text += word;
        }
        joined.append(&text, section.leading_space, section.format);
    }
    joined
}

/// egui counts too many letters in such a stretch, so End or a click can put a field's cursor beyond its text,
/// where Backspace does nothing.
pub fn keep_cursor_inside(context: &Context, field: Id, text: &str) {
    let Some(mut state) = TextEdit::load_state(context, field) else { return };
    let Some(range) = state.cursor.char_range() else { return };
    let end = CCursor::new(text.chars().count());
    let inside = |cursor: CCursor| if cursor.index > end.index { end } else { cursor };
    let kept = CCursorRange { primary: inside(range.primary), secondary: inside(range.secondary), ..range };
    state.cursor.set_char_range(Some(kept));
    state.store(context, field);
}
