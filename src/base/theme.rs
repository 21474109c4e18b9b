//! The colours. One value feeds both egui and the board.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rgba};
use hex_core::ByColor;

use super::settings::{Palette, Preset, Settings};
use super::step::Step;
use super::trail::{Trail, UnderRules};

pub fn plugin(app: &mut App) {
    app.insert_resource(Theme::new(&Settings::default(), Preset::Classic))
        .add_systems(Update, follow_settings.in_set(Step::React));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Theme {
    pub is_dark: bool,
    pub background: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// For the one main action on a screen.
    pub accent: Color32,
    pub on_accent: Color32,
    /// For a clock that is running out, and a move that failed.
    pub alarm: Color32,
    pub cell: Color32,
    pub cell_line: Color32,
    pub palette: Palette,
    pub stones: ByColor<Color32>,
    /// For shapes on a stone.
    pub on_stones: ByColor<Color32>,
    /// An outline for stones and edges that would vanish into the background.
    pub rim: Option<Color32>,
    /// Whether stones and edges also differ by shape.
    pub shapes: bool,
    pub shading: bool,
    pub reduced_motion: bool,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// WCAG's ratio, from 1 to 21.
fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|color| {
        let linear = Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}

impl Theme {
    /// The colour for text on any fill.
    pub fn ink_on(fill: Color32) -> Color32 {
        if contrast(fill, Color32::WHITE) >= contrast(fill, Color32::BLACK) {
            Color32::WHITE
        } else {
            Color32::BLACK
        }
    }

    pub fn stones_of(palette: Palette, is_dark: bool) -> ByColor<Color32> {
        let pick = |dark, light| rgb(if is_dark { dark } else { light });
        let blue = pick(0x4592ff, 0x1f66d6);
        match palette {
            Palette::BlueVermilion => ByColor::new(blue, pick(0xf25c3d, 0xd9411e)),
            Palette::RedBlue => ByColor::new(pick(0xf0504a, 0xd32f2f), blue),
            Palette::BlackWhite => ByColor::new(pick(0x101216, 0x23262b), pick(0xe9ebee, 0xfbfbfa)),
        }
    }

    fn new(settings: &Settings, preset: Preset) -> Self {
        let is_dark = !settings.light_theme;
        let pick = |dark, light| rgb(if is_dark { dark } else { light });
        let palette = settings.palette.unwrap_or(preset.palette());
        let grey = palette == Palette::BlackWhite;
        Self {
            is_dark,
            background: pick(0x11151c, 0xf3eee4),
            panel: pick(0x1a202a, 0xfffdf8),
            raised: pick(0x262e3b, 0xe8e0cf),
            text: pick(0xeaeef4, 0x22262c),
            muted: pick(0x9ba7b8, 0x5c636e),
            accent: pick(0xf2c14e, 0x1b7355),
            on_accent: pick(0x1c1606, 0xffffff),
            alarm: pick(0xff8f7a, 0xb02a14),
            cell: if grey { pick(0x5d6879, 0xdcc494) } else { pick(0x2c3543, 0xeadfc8) },
            cell_line: if grey { pick(0x434c5a, 0xb39b69) } else { pick(0x181d26, 0xc9b994) },
            palette,
            stones: Self::stones_of(palette, is_dark),
            on_stones: ByColor::new(Color32::WHITE, if grey { rgb(0x22262c) } else { Color32::WHITE }),
            rim: grey.then(|| pick(0x7a8596, 0x9c8757)),
            shapes: settings.color_blind,
            shading: settings.cell_shading,
            reduced_motion: settings.reduced_motion,
        }
    }
}

fn follow_settings(
    settings: Res<Settings>,
    trail: Res<Trail>,
    rules: Query<&UnderRules>,
    mut theme: ResMut<Theme>,
) {
    let preset = trail.screens().rev().find_map(|screen| rules.get(screen).ok()).map(|rules| rules.0);
    theme.set_if_neq(Theme::new(&settings, preset.unwrap_or(Preset::Classic)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_meets_wcag_aa_in_each_theme_and_palette() {
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
        for palette in [Palette::BlueVermilion, Palette::RedBlue, Palette::BlackWhite] {
            for light_theme in [false, true] {
                let mut settings = Settings::default();
                (settings.palette, settings.light_theme) = (Some(palette), light_theme);
                let theme = Theme::new(&settings, Preset::Classic);
                let mut pairs = vec![
                    (theme.on_accent, theme.accent),
                    (theme.text, theme.raised),
                    (theme.muted, theme.raised),
                ];
                for fill in [theme.background, theme.panel] {
                    pairs.extend([theme.text, theme.muted, theme.accent, theme.alarm].map(|ink| (ink, fill)));
                }
                let fills =
                    hex_core::Color::BOTH.map(|color| theme.stones[color]).into_iter().chain([theme.cell]);
                pairs.extend(fills.map(|fill| (Theme::ink_on(fill), fill)));
                for (ink, fill) in pairs {
                    assert!(contrast(ink, fill) >= 4.5, "{ink:?} on {fill:?}");
                }
            }
        }
    }
}
