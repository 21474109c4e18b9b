//! Languages for tests, with one that is made to be too long.

use std::borrow::Cow;

use bevy::prelude::*;

use crate::base::language::{Language, follow_settings};
use crate::base::settings::Settings;
use crate::base::text::{ENGLISH_TEXT, bundle};

/// Repeats two letters of every five.
fn lengthened(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    let mut owed = 2;
    for letter in text.chars() {
        longer.push(letter);
        owed += 2;
        if owed >= 5 && letter.is_alphabetic() {
            longer.push(letter);
            owed -= 5;
        }
    }
    longer.into()
}

pub fn set(world: &mut World, code: &str) {
    world.resource_mut::<Settings>().language = Some(code.replace("long", "en"));
    // The same language is loaded again, in case it was made long.
    world.resource_mut::<Language>().spoken = "";
    world.run_system_cached(follow_settings).expect("its resources are there");
    if code == "long" {
        let mut english = bundle("en", ENGLISH_TEXT.into());
        english.set_transform(Some(lengthened));
        world.resource::<Language>().words.replace(Some(english));
    }
}
