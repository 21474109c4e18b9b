//! Which language the game speaks, and fetching it.

use std::task::Poll;

use bevy::prelude::*;
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use super::notices::Notices;
use super::settings::Settings;
use super::step::Step;
use super::text::{Translation, bundle, tr};
use crate::platform::{self, Extra};

/// Each one's code, and its name in itself.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The files in `assets/fonts/extra`. A language's own are named `CODE.FAMILY.ttf`.
pub const EXTRA_FONTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

const ENGLISH: &str = "en";

pub fn plugin(app: &mut App) {
    app.init_resource::<Language>()
        .add_systems(First, |world: &mut World| world.resource::<Language>().words.use_on_this_thread())
        .add_systems(Update, follow_settings.after(Step::Collect).before(Step::Navigate));
}

/// The game's language that comes nearest to the first of these that it has.
pub fn nearest<'a>(wanted: impl IntoIterator<Item = &'a str>) -> Option<&'static str> {
    let offered = convert_vec_str_to_langids_lossy(LANGUAGES.iter().map(|(code, _)| code));
    // A system may add an encoding, as in `de_DE.UTF-8`.
    let wanted = convert_vec_str_to_langids_lossy(wanted.into_iter().filter_map(|it| it.split('.').next()));
    let found = *negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup).first()?;
    LANGUAGES.iter().map(|&(code, _)| code).find(|code| found == code)
}

#[derive(Resource)]
pub struct Language {
    pub words: Translation,
    /// What the system or the browser asks for.
    pub of_device: &'static str,
    /// The one on the screen, and its own fonts by their families.
    pub spoken: &'static str,
    pub fonts: Vec<(&'static str, Extra)>,
    /// One that could not be fetched, and is not asked for until it is chosen again.
    pub failed: Option<&'static str>,
}

impl Default for Language {
    fn default() -> Self {
        Self::new(&platform::languages())
    }
}

impl Language {
    pub fn new(of_device: &[String]) -> Self {
        let of_device = nearest(of_device.iter().map(String::as_str)).unwrap_or(ENGLISH);
        Self { words: Translation::default(), of_device, spoken: ENGLISH, fonts: vec![], failed: None }
    }

    /// Switches once the texts and their fonts have been fetched. Gives `None` if a fetch failed.
    fn switch_to(&mut self, code: &'static str) -> Poll<Option<()>> {
        let family_of = |file: &'static str| file.strip_prefix(code)?.strip_prefix('.')?.strip_suffix(".ttf");
        let (families, files): (Vec<_>, Vec<_>) =
            EXTRA_FONTS.iter().filter_map(|&file| Some((family_of(file)?, file.to_owned()))).unzip();
        let text = (code != ENGLISH).then(|| format!("{code}.ftl"));
        platform::extras(files.into_iter().chain(text).collect()).map(|files| {
            let mut files = files?.into_iter();
            self.spoken = code;
            self.fonts = families.into_iter().zip(&mut files).collect();
            self.words.replace(files.next().map(|text| bundle(code, String::from_utf8_lossy(&text).into())));
            Some(())
        })
    }
}

pub fn follow_settings(
    settings: Res<Settings>,
    mut language: ResMut<Language>,
    mut notices: ResMut<Notices>,
) {
    let wanted = nearest(settings.language.as_deref()).unwrap_or(language.of_device);
    let is_due = wanted != language.spoken && Some(wanted) != language.failed;
    if is_due && language.switch_to(wanted) == Poll::Ready(None) {
        language.failed = Some(wanted);
        notices.warn(tr!("error-language"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wish_that_can_be_met_wins_whatever_its_region_or_script() {
        let wishes: [&[&str]; 6] = [
            &["de-AT"],
            &["nl", "fr_CA.UTF-8", "en"],
            &["zh-Hans-CN"],
            &["en-GB", "pl"],
            &["JA"],
            &["C", "ko"],
        ];
        assert_eq!(
            wishes.map(|wanted| nearest(wanted.iter().copied())),
            [Some("de"), Some("fr"), Some("zh"), Some("en"), Some("ja"), None]
        );
    }
}
