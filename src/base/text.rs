//! Messages by their ids. They are Fluent, in `assets/text/`.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// The message with an id, with its arguments filled in.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::text::message($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use tr;

pub const ENGLISH_TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

pub type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", ENGLISH_TEXT.into()));

/// A message that is badly formed is left out, and so falls back to English.
pub fn bundle(code: &str, text: String) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The fonts have no glyphs for the marks that would isolate each argument.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest));
    bundle
}

/// The translated messages, which take precedence over English. The threads of one game share them, and other games in
/// the process, as in tests, have their own.
#[derive(Clone, Default)]
pub struct Translation(Arc<RwLock<Option<Bundle>>>);

thread_local! {
    static TRANSLATION: RefCell<Translation> = RefCell::default();
}

impl Translation {
    pub fn use_on_this_thread(&self) {
        TRANSLATION.set(self.clone());
    }

    pub fn replace(&self, bundle: Option<Bundle>) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = bundle;
    }
}

fn with_translation<T>(read: impl FnOnce(&Bundle) -> Option<T>) -> Option<T> {
    TRANSLATION.with_borrow(|it| read(it.0.read().unwrap_or_else(PoisonError::into_inner).as_ref()?))
}

pub fn language_code() -> String {
    with_translation(|bundle| Some(bundle.locales.first()?.to_string())).unwrap_or_else(|| "en".into())
}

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
    let mut arguments = FluentArgs::new();
    // A translation may ask who is meant wherever there is a name.
    arguments.set("who", "other");
    for (name, value) in values {
        value.add_to(name, &mut arguments);
    }
    let format = |bundle: &Bundle| {
        let found = bundle.get_message(id)?;
        let pattern =
            attribute.map_or(found.value(), |name| found.get_attribute(name).map(|it| it.value()))?;
        let mut faults = vec![];
        Some((bundle.format_pattern(pattern, Some(&arguments), &mut faults).into_owned(), faults))
    };
    let translated = with_translation(format).filter(|(_, faults)| faults.is_empty());
    let (text, faults) = translated.or_else(|| format(&ENGLISH))?;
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

    #[test]
    fn a_message_that_is_missing_or_faulty_falls_back_to_english() {
        let text =
            "button-back = Zurück\nbutton-more = { $what }\nbutton-stop = Halt }\nbutton-undo = Zug zurück";
        let translation = Translation::default();
        translation.replace(Some(bundle("de", text.into())));
        translation.use_on_this_thread();
        assert_eq!(
            [
                tr!("button-back"),
                tr!("button-more"),
                tr!("button-stop"),
                tr!("button-undo"),
                tr!("button-redo")
            ],
            ["Zurück", "More", "Stop", "Zug zurück", "Redo"]
        );
    }
}
