//! The fonts. Those of a language come with it, and the other Chinese and Japanese letters, as in a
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

/// As `scripts/assets/make-fonts` cuts them.
const BLOCK: u32 = 0x800;
pub const FIRST_IN_A_BLOCK: char = '\u{3000}';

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
    for letter in text.chars().filter(|&letter| letter >= FIRST_IN_A_BLOCK) {
        if !context.fonts_mut(|fonts| fonts.has_glyph(&regular(15.0), letter)) {
            let name = format!("block-{:04x}.ttf", u32::from(letter) / BLOCK * BLOCK);
            let Some(file) = EXTRA_FONTS.iter().find(|file| **file == name) else { continue };
            if context.data_mut(|data| data.get_temp_mut_or_default::<WantedBlocks>(Id::NULL).0.insert(file))
            {
                context.request_repaint();
            }
        }
    }
}

/// The fonts that the board's labels are set in just now, in the order in which they are tried.
pub fn of_labels(context: &Context) -> Vec<Arc<FontData>> {
    context.fonts(|fonts| {
        let FontDefinitions { families, font_data } = fonts.definitions();
        families[&strong(15.0).family].iter().map(|name| font_data[name].clone()).collect()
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
