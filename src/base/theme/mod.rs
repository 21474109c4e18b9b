//! The colours. One value feeds both egui and the board.

mod color;
mod surface;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use color::rgb;
pub use color::{ink_on, legible};
use hex_core::ByColor;
use hex_library::{Material, Materials, Palette, Preset, StoneStyle};
pub use surface::Surface;

use super::screens::{Active, ScreenStack, UnderRules};
use super::settings::Settings;
use super::step::Step;

pub fn plugin(app: &mut App) {
    app.insert_resource(Theme::new(&default(), Preset::Classic, default()))
        .init_resource::<EarnedStars>()
        .add_systems(Update, follow_settings.in_set(Step::React));
}

/// Those of the profile in use, which decide the materials that it may have.
#[derive(Resource, Default, PartialEq)]
pub struct EarnedStars(pub usize);

/// On a screen that shows a material which has not been earned yet.
#[derive(Component)]
pub struct TryingOn(pub Option<Material>);

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Theme {
    pub is_dark: bool,
    /// The table at the window's corners, and in its middle.
    pub background: Color32,
    pub spotlight: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// For text and lines that call for attention.
    pub accent: Color32,
    /// For the one main action on a screen.
    pub gold: Color32,
    pub on_gold: Color32,
    /// For a clock that is running out, and a move that failed.
    pub alarm: Color32,
    pub board: Surface,
    pub stone_style: StoneStyle,
    pub palette: Palette,
    /// None if it goes by the rules of the game on show.
    chosen_palette: Option<Palette>,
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

impl Theme {
    /// A line round a card.
    pub fn hairline(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.text, if self.is_dark { 0.11 } else { 0.2 })
    }

    /// The palette of a game with these rules, which need not be the game on show.
    pub fn palette_for(&self, preset: Preset) -> Palette {
        self.chosen_palette.unwrap_or(preset.palette())
    }

    pub fn stones_of(palette: Palette, is_dark: bool) -> ByColor<Color32> {
        let pick = |dark, light| rgb(if is_dark { dark } else { light });
        let blue = pick(0x4592ff, 0x236ee2);
        match palette {
            Palette::BlueVermilion => ByColor::new(blue, pick(0xf25c3d, 0xdc4420)),
            Palette::RedBlue => ByColor::new(pick(0xf0504a, 0xd32f2f), blue),
            Palette::BlackWhite => ByColor::new(pick(0x101216, 0x23262b), pick(0xe9ebee, 0xfbfbfa)),
        }
    }

    fn new(settings: &hex_library::Settings, preset: Preset, materials: Materials) -> Self {
        let is_dark = !settings.light_theme;
        let pick = |dark, light| rgb(if is_dark { dark } else { light });
        let palette = settings.palette.unwrap_or(preset.palette());
        let grey = palette == Palette::BlackWhite;
        let board = Surface::of(materials.board, is_dark, grey);
        Self {
            is_dark,
            background: pick(0x0d1418, 0xdfd6c2),
            spotlight: pick(0x27403f, 0xf8f3e8),
            panel: pick(0x131b21, 0xfffdf8),
            raised: pick(0x29343b, 0xebe3d2),
            text: pick(0xeef2f5, 0x22262c),
            muted: pick(0xa7b4bf, 0x545a63),
            accent: pick(0xf2c14e, 0x7a4f00),
            gold: rgb(0xf2c14e),
            on_gold: rgb(0x1c1606),
            alarm: pick(0xff9783, 0xa82610),
            board,
            stone_style: materials.stones,
            palette,
            chosen_palette: settings.palette,
            stones: Self::stones_of(palette, board.is_dark),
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
    stack: Res<ScreenStack>,
    rules: Query<&UnderRules>,
    stars: Res<EarnedStars>,
    trying_on: Query<&TryingOn, With<Active>>,
    mut theme: ResMut<Theme>,
) {
    let preset = stack.screens().rev().find_map(|screen| rules.get(screen).ok()).map(|rules| rules.0);
    let mut materials = settings.materials(stars.0);
    if let Ok(&TryingOn(Some(material))) = trying_on.single() {
        materials = materials.with(material);
    }
    theme.set_if_neq(Theme::new(&settings, preset.unwrap_or(Preset::Classic), materials));
}

#[cfg(test)]
mod tests {
    use hex_core::Color;

    use super::color::contrast;
    use super::*;

    fn themes() -> Vec<Theme> {
        let mut themes = vec![];
        for palette in [Palette::BlueVermilion, Palette::RedBlue, Palette::BlackWhite] {
            for (material, light_theme) in Material::all().flat_map(|it| [(it, false), (it, true)]) {
                let mut settings = hex_library::Settings::default();
                settings.palette = Some(palette);
                settings.light_theme = light_theme;
                themes.push(Theme::new(&settings, Preset::Classic, Materials::default().with(material)));
            }
        }
        themes
    }

    #[test]
    fn all_text_meets_wcag_aa_in_each_theme_style_and_palette() {
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
        for theme in themes() {
            let board = theme.board;
            let mut pairs = vec![
                (theme.on_gold, theme.gold),
                (theme.text, theme.raised),
                (theme.muted, theme.raised),
                (board.ink, board.face),
                (board.ink, board.figure),
            ];
            for fill in [theme.background, theme.spotlight, theme.panel] {
                pairs.extend([theme.text, theme.muted, theme.accent, theme.alarm].map(|ink| (ink, fill)));
            }
            pairs.extend(Color::BOTH.map(|color| (ink_on(theme.stones[color]), theme.stones[color])));
            for (ink, fill) in pairs {
                assert!(contrast(ink, fill) >= 4.5, "{ink:?} on {fill:?}");
            }
        }
    }

    #[test]
    fn overlays_and_colour_blind_shapes_show_on_every_board() {
        for Theme { board, stones, on_stones, .. } in themes() {
            let sides = Color::BOTH.map(|side| {
                [(legible(stones[side], board.face), board.face), (on_stones[side], stones[side])]
            });
            for (ink, fill) in
                sides.into_iter().flatten().chain([(board.accent, board.face), (board.accent, board.figure)])
            {
                assert!(contrast(ink, fill) >= 3.0, "{ink:?} on {fill:?}");
            }
        }
    }
}
