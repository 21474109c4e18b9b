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
            for variant in variants.iter() {
                add_variables(&variant.value, names);
            }
        }
    }
}

/// The variables of each message, and of each attribute under `id.attribute`.
fn parts(language: &str) -> BTreeMap<String, Names> {
    let mut parts = BTreeMap::new();
    for (path, text) in files_in(format!("assets/text/{language}")) {
        let file = fluent_syntax::parser::parse(text.trim_start_matches('\u{feff}'));
        for entry in file.unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display())).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (name, pattern) in message.value.iter().map(|value| (id.into(), value)).chain(attributes) {
                let mut names = Names::new();
                add_variables(pattern, &mut names);
                assert!(parts.insert(name, names).is_none(), "{id} is twice in {language}");
            }
        }
    }
    parts
}

/// Each English message's variables.
fn messages() -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::<String, Names>::new();
    for (name, variables) in parts("en") {
        messages.entry(name.split('.').next().unwrap().into()).or_default().extend(variables);
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    // Whether a verb changes for "you" is each language's own affair.
    let without_who = |mut parts: BTreeMap<String, Names>| {
        for names in parts.values_mut() {
            names.remove("who");
        }
        parts.into_iter().collect::<BTreeSet<_>>()
    };
    let english = without_who(parts("en"));
    let folders = std::fs::read_dir("assets/text").unwrap();
    let languages: Vec<_> = folders.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    assert!(languages.len() >= 7);
    for language in languages {
        let translated = without_who(parts(&language));
        assert_eq!(english.symmetric_difference(&translated).next(), None, "in {language}");
    }
}

#[test]
fn the_loading_page_says_in_english_what_its_messages_do() {
    let page = std::fs::read_to_string("web/root/index.html").unwrap();
    let text = std::fs::read_to_string("assets/text/en/language.ftl").unwrap();
    let lines: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix("loading-")?.split_once(" = ")).collect();
    let is_there =
        |(id, words): &&(&str, &str)| page.contains(&format!("data-words=\"{id}\"")) && page.contains(words);
    assert!(!lines.is_empty());
    assert_eq!(lines.iter().find(|line| !is_there(line)), None);
}

/// The id and the names of the arguments in what follows `tr!(`.
fn call(text: &str) -> (String, Names) {
    let mut depth = 1;
    let mut names = Names::new();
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
    let mut messages = messages();
    let mut used = Names::new();
    let is_named_by_data = |id: &str| {
        ["lesson-", "loading-", "chapter-", "challenge-", "place-", "rival-", "term-"]
            .iter()
            .any(|kind| id.starts_with(kind))
    };
    messages.retain(|id, _| id == "lesson-place" || !is_named_by_data(id));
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

#[test]
fn each_rival_term_challenge_and_chapter_of_the_journey_has_its_words() {
    let rivals = (1..=10).map(|level| format!("rival-{level}"));
    let terms = hex_progress::Term::all().map(|term| format!("term-{}", term.id()));
    let chapters = hex_progress::journey().iter().map(|stop| format!("chapter-{}", stop.chapter));
    let places = (1..=10).map(|level| format!("place-{level}"));
    let lines = hex_progress::challenges().iter().flat_map(|it| [it.id.clone(), format!("{}.line", it.id)]);
    let messages = parts("en");
    assert_eq!(
        rivals.chain(terms).chain(chapters).chain(places).chain(lines).find(|id| !messages.contains_key(id)),
        None
    );
}
