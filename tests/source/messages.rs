//! The code and the Fluent messages agree on ids and on arguments.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::{files_in, first_word};

type Names = BTreeSet<String>;

fn add_variables(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_variables(&variant.value, names));
        }
    }
}

/// Each message's variables.
fn messages() -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for (_, text) in files_in("assets/text/en") {
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let patterns = message.value.iter().chain(message.attributes.iter().map(|it| &it.value));
            patterns.for_each(|pattern| {
                add_variables(pattern, messages.entry(message.id.name.into()).or_default())
            });
        }
    }
    messages
}

/// The id and the names of the arguments in what follows `tr!(`.
fn call(text: &str) -> (String, Names) {
    let (mut depth, mut names) = (1, Names::new());
    for (at, c) in text.char_indices() {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        match (depth, c) {
            (0, _) => break,
            (1, ',') => names.extend(
                Some(first_word(text[at + 1..].trim_start()).into()).filter(|it: &String| !it.is_empty()),
            ),
            _ => {}
        }
    }
    (text.split('"').nth(1).unwrap().into(), names)
}

#[test]
fn each_call_gives_its_message_just_the_arguments_that_it_has_and_each_message_is_used() {
    let (mut messages, mut used) = (messages(), Names::new());
    messages
        .retain(|id, _| id == "lesson-place" || !id.starts_with("lesson-") && !id.starts_with("chapter-"));
    for (path, source) in files_in("src") {
        for (at, opening) in source.match_indices("tr!(").filter(|&(at, _)| !source[..at].ends_with("_s")) {
            let (id, given) = call(&source[at + opening.len()..]);
            let mut wanted = messages.get(&id).unwrap_or_else(|| panic!("{id} is missing")).clone();
            // It comes with a player's name.
            if given.contains("name") {
                wanted.remove("who");
            }
            assert_eq!(given, wanted, "{id} in {}", path.display());
            used.insert(id);
        }
    }
    assert_eq!(used, messages.into_keys().collect());
}

#[test]
fn the_course_has_words_for_each_stage_and_no_more_and_they_name_only_colours_and_directions() {
    let mut words = messages();
    words.retain(|id, _| id.starts_with("lesson-") && id != "lesson-place");
    let ids = hex_coach::course().iter().flat_map(|lesson| {
        let id = format!("lesson-{}", lesson.id);
        (1..=lesson.stages.len())
            .map(|number| format!("{id}-{number}"))
            .chain([id.clone()])
            .collect::<Vec<_>>()
    });
    assert_eq!(ids.collect::<Names>(), words.keys().cloned().collect());
    assert_eq!(
        words.into_values().flatten().collect::<Names>(),
        ["them", "their_way", "you", "your_way"].map(String::from).into()
    );
}
