//! A count chooses the form of the word that follows it, so that nothing says "1 wins".

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use crate::files_in;

/// The arguments that are counts, and may be one. A total, such as `$all`, never is.
const COUNTS: &str = "cells count days done files games left lives lost missed moves needs points positions \
    puzzles seconds solved stars steps stones tries visits wins won";

/// Each language that has plurals, with the words after a count that do not agree with it.
const LANGUAGES: [(&str, &str); 5] = [
    ("en", "and in lost of out reviewed s solved to watching won"),
    ("de", "Zuschauer ausgewertet gelöst getauscht gewonnen im in Rätsel s und verloren von öffnen"),
    ("es", "a de en mirando s y"),
    ("fr", "au dans de du et fois s sur"),
    ("pl", "i pkt s w z"),
];

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    if let InlineExpression::VariableReference { id } = expression { Some(id.name) } else { None }
}

/// Adds the counts that stand before a word, and are not among those that have `chosen` this pattern.
fn add_faults<'a>(pattern: &Pattern<&'a str>, chosen: &[&'a str], neutral: &str, faults: &mut Vec<&'a str>) {
    for (place, element) in pattern.elements.iter().enumerate() {
        match element {
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let chosen: Vec<_> = chosen.iter().copied().chain(variable(selector)).collect();
                for variant in variants {
                    add_faults(&variant.value, &chosen, neutral, faults);
                }
                let has_singular = variants.iter().any(|variant| {
                    matches!(
                        variant.key,
                        VariantKey::Identifier { name: "one" } | VariantKey::NumberLiteral { value: "1" }
                    )
                });
                faults.extend(variable(selector).filter(|name| is_among(name, COUNTS) && !has_singular));
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                let Some(PatternElement::TextElement { value }) = pattern.elements.get(place + 1) else {
                    continue;
                };
                let after = value.strip_prefix([' ', '\u{a0}']).unwrap_or_default();
                let word = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
                let agrees = !word.is_empty() && !is_among(&word.to_lowercase(), &neutral.to_lowercase());
                faults.extend(
                    variable(inline)
                        .filter(|name| agrees && is_among(name, COUNTS) && !chosen.contains(name)),
                );
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

#[test]
fn every_count_before_a_word_has_a_singular() {
    let mut found = vec![];
    for (language, neutral) in LANGUAGES {
        for (_, text) in files_in(format!("assets/text/{language}")) {
            for entry in fluent_syntax::parser::parse(text.trim_start_matches('\u{feff}')).unwrap().body {
                let Entry::Message(message) = entry else { continue };
                let mut faults = vec![];
                for pattern in message.value.iter().chain(message.attributes.iter().map(|it| &it.value)) {
                    add_faults(pattern, &[], neutral, &mut faults);
                }
                found.extend(faults.iter().map(|name| format!("{language}: ${name} in {}", message.id.name)));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
