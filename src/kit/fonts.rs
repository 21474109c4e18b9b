//! The fonts. Those of a language come with it, and the letters of other scripts, as in a
//! name, come in blocks when they are first drawn.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, Id, Ui};

use super::Egui;
use super::style::{regular, strong};
use crate::base::language::{EXTRA_FONTS, Language};
use crate::platform::{self, Extra};

static FAMILIES: [(&str, &[u8]); 4] = [
    ("regular", include_bytes!("../../assets/fonts/Inter-Regular.ttf")),
    ("strong", include_bytes!("../../assets/fonts/Inter-SemiBold.ttf")),
    ("display", include_bytes!("../../assets/fonts/Fraunces-SemiBold.ttf")),
    ("icons", include_bytes!("../../assets/fonts/Lucide.ttf")),
];

/// Just the letters of the languages' names, so that their list fetches nothing.
static NAMES_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSans-Names.ttf");

/// Only the box that stands for a letter which no font has. egui lays out each font's stretch of text by itself, so a
/// missing letter of a right-to-left script cannot turn the words beside it round.
static MISSING_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSans-Missing.ttf");

/// By their files. One that could not be fetched is none.
type Blocks = BTreeMap<&'static str, Option<Extra>>;

#[derive(Clone, Default)]
struct WantedBlocks(BTreeSet<&'static str>);

pub fn definitions(of_language: &[(&str, Extra)], blocks: &Blocks) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: String, font: Extra| {
        fonts.font_data.insert(name.clone(), Arc::new(FontData { font, ..FontData::from_static(&[]) }));
        name
    };
    let mut last_resorts = vec![add("names".into(), NAMES_FONT.into())];
    last_resorts.extend(blocks.iter().filter_map(|(&name, file)| Some(add(name.into(), file.clone()?))));
    last_resorts.push(add("missing".into(), MISSING_FONT.into()));
    let own = FAMILIES.map(|(family, file)| {
        let more = of_language.iter().find(|(of, _)| *of == family);
        let mut names = vec![add(family.into(), file.into())];
        names.extend(more.map(|(_, file)| add(format!("{family} of the language"), file.clone())));
        names
    });
    for ((family, _), names) in FAMILIES.iter().zip(&own) {
        fonts.families.insert(
            FontFamily::Name((*family).into()),
            [names, &own[1], &last_resorts].map(Vec::clone).concat(),
        );
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, [own[0].clone(), last_resorts.clone()].concat());
    }
    fonts
}

/// Asks for the blocks that this text needs.
pub fn prepare_for(ui: &Ui, text: &str) {
    prepare_in(ui.ctx(), text);
}

/// The same for text that is drawn in no `Ui`.
pub fn prepare_in(context: &Context, text: &str) {
    let is_missing = |letter: &char| !context.fonts_mut(|fonts| fonts.has_glyph(&regular(15.0), *letter));
    for file in text.chars().filter(|letter| !letter.is_ascii() && is_missing(letter)).filter_map(block_of) {
        if context.data_mut(|data| data.get_temp_mut_or_default::<WantedBlocks>(Id::NULL).0.insert(file)) {
            context.request_repaint();
        }
    }
}

/// `scripts/assets/make-fonts` calls each block's file by its first and last letter.
fn block_of(letter: char) -> Option<&'static str> {
    let range_of = |file: &str| {
        let (first, last) = file.strip_prefix("block-")?.strip_suffix(".ttf")?.split_once('-')?;
        Some(u32::from_str_radix(first, 16).ok()?..=u32::from_str_radix(last, 16).ok()?)
    };
    EXTRA_FONTS
        .iter()
        .copied()
        .find(|file| range_of(file).is_some_and(|range| range.contains(&letter.into())))
}

/// The fonts that the board's labels are set in just now, in the order in which they are tried.
pub fn of_labels(context: &Context) -> Vec<Arc<FontData>> {
    context.fonts(|fonts| {
        let FontDefinitions { families, font_data } = fonts.definitions();
        // A picture sets its letters one by one from the left, which would garble the scripts below U+1000.
        let names = families[&strong(15.0).family].iter().filter(|name| !name.starts_with("block-0"));
        names.map(|name| font_data[name].clone()).collect()
    })
}

pub fn follow(
    egui: Res<Egui>,
    language: Res<Language>,
    mut spoken: Local<&'static str>,
    mut blocks: Local<Blocks>,
) {
    let mut is_changed = std::mem::replace(&mut *spoken, language.spoken) != language.spoken;
    let WantedBlocks(wanted) = egui.0.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    for name in wanted {
        if !blocks.contains_key(name)
            && let Poll::Ready(files) = platform::extras(vec![name.into()])
        {
            blocks.insert(name, files.and_then(|mut files| files.pop()));
            is_changed = true;
        }
    }
    if is_changed {
        egui.0.set_fonts(definitions(&language.fonts, &blocks));
    }
}
