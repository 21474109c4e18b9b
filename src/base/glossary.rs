//! Finds the terms of Hex in a text, by the forms that the language lists for each.

use std::ops::Range;

use hex_progress::Term;

use super::text::message_part;

/// A term's name, or one of its other parts.
pub fn term_words(term: Term, part: Option<&str>) -> String {
    message_part(&format!("term-{}", term.id()), part, &[]).unwrap_or_default()
}

/// Whether it is a letter of a script that separates its words with spaces.
fn is_in_a_word(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}

/// The length of the word that `text` begins with, if that begins with `stem` in either case.
fn word_from(text: &str, stem: &str) -> Option<usize> {
    let mut letters = text.chars();
    let is_alike = stem.chars().all(|wanted| letters.next().is_some_and(|it| it.to_lowercase().eq([wanted])));
    is_alike.then(|| text.len() - letters.as_str().trim_start_matches(is_in_a_word).len())
}

/// In the text's order.
pub fn terms_in(text: &str) -> Vec<(Range<usize>, Term)> {
    let forms: Vec<_> = Term::all().map(|term| (term, term_words(term, Some("forms")))).collect();
    let stems = || forms.iter().flat_map(|(term, forms)| forms.split(',').map(|stem| (*term, stem.trim())));
    let mut found: Vec<(Range<usize>, Term)> = vec![];
    for (at, _) in text.char_indices().filter(|&(at, _)| !text[..at].ends_with(is_in_a_word)) {
        if found.last().is_none_or(|(range, _)| range.end <= at) {
            let words =
                stems().filter_map(|(term, stem)| Some((at..at + word_from(&text[at..], stem)?, term)));
            found.extend(words.max_by_key(|(range, _)| range.end));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_found_in_any_form_but_not_inside_another_word() {
        let text = "Bridges in Cambridge: “a dead cell” blinks, bridged.";
        let found: Vec<_> = terms_in(text).into_iter().map(|(range, term)| (&text[range], term)).collect();
        assert_eq!(
            found,
            [("Bridges", Term::Bridge), ("dead cell", Term::DeadCell), ("bridged", Term::Bridge)]
        );
    }
}
