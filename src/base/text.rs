//! Messages by their ids. They are Fluent, in `assets/text/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// The message with an id, with its arguments filled in.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::text::message($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use tr;

const ENGLISH: [&str; 8] = [
    include_str!("../../assets/text/en/coach.ftl"),
    include_str!("../../assets/text/en/course.ftl"),
    include_str!("../../assets/text/en/dialogs.ftl"),
    include_str!("../../assets/text/en/errors.ftl"),
    include_str!("../../assets/text/en/learn.ftl"),
    include_str!("../../assets/text/en/library.ftl"),
    include_str!("../../assets/text/en/play.ftl"),
    include_str!("../../assets/text/en/study.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language code")]);
    // The fonts have no glyphs for the marks that would isolate each argument.
    bundle.set_use_isolating(false);
    let file = FluentResource::try_new(ENGLISH.concat()).expect("the messages are well formed");
    bundle.add_resource(file).expect("no id is used twice");
    bundle
});

/// A number stays a number, so that a message can choose its plural by it.
pub trait Argument {
    fn add_to<'a>(&'a self, name: &'a str, arguments: &mut FluentArgs<'a>);
}

macro_rules! arguments {
    ($($kind:ty),+ => $value:expr) => {$(
        impl Argument for $kind {
            fn add_to<'a>(&'a self, name: &'a str, arguments: &mut FluentArgs<'a>) {
                arguments.set(name, $value(self));
            }
        }
    )+};
}
arguments!(u8, usize, u64, i32, f32 => Clone::clone);
arguments!(str, String, hex_core::Cell, hex_core::Size => ToString::to_string);
arguments!(hex_engine::Level => |level: &hex_engine::Level| level.number());

impl<T: Argument + ?Sized> Argument for &T {
    fn add_to<'a>(&'a self, name: &'a str, arguments: &mut FluentArgs<'a>) {
        T::add_to(self, name, arguments);
    }
}

/// What a player is called. As `$name` it brings `$who` along, since "you" takes another verb.
#[derive(Clone, PartialEq)]
pub struct PlayerName {
    pub text: String,
    pub is_you: bool,
}

impl Argument for PlayerName {
    fn add_to<'a>(&'a self, name: &'a str, arguments: &mut FluentArgs<'a>) {
        arguments.set(name, &self.text);
        if name == "name" {
            arguments.set("who", if self.is_you { "you" } else { "other" });
        }
    }
}

pub fn message(id: &str, values: &[(&str, &dyn Argument)]) -> String {
    message_part(id, None, values).unwrap_or_else(|| id.into())
}

/// A message, or one of its attributes, if it has that.
pub fn message_part(id: &str, attribute: Option<&str>, values: &[(&str, &dyn Argument)]) -> Option<String> {
    let found = BUNDLE.get_message(id)?;
    let pattern = attribute.map_or(found.value(), |name| found.get_attribute(name).map(|it| it.value()))?;
    let (mut arguments, mut faults) = (FluentArgs::new(), vec![]);
    values.iter().for_each(|(name, value)| value.add_to(name, &mut arguments));
    let text = BUNDLE.format_pattern(pattern, Some(&arguments), &mut faults).into_owned();
    debug_assert!(faults.is_empty(), "{id}: {faults:?}");
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_chooses_its_plural_and_a_name_stays_text() {
        assert_eq!(
            [1_usize, 2, 5000].map(|count| tr!("library-moves", count = count)),
            ["1 move", "2 moves", "5000 moves"]
        );
        let name = PlayerName { text: "{ $who }}".into(), is_you: false };
        assert_eq!(tr!("result-won", name = name), "{ $who }} won");
    }
}
