//! The colours. One value feeds both egui and the board.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::ByColor;

use crate::Step;
use crate::session::{Active, Session};
use crate::settings::{Palette, Preset, Settings};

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
    pub cell: Color32,
    pub cell_line: Color32,
    pub palette: Palette,
    pub stones: ByColor<Color32>,
    /// For marks and numbers on a stone.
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

impl Theme {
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
            accent: pick(0xf2c14e, 0x1d7a5a),
            on_accent: pick(0x1c1606, 0xffffff),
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
    session: Option<Single<&Session, With<Active>>>,
    mut theme: ResMut<Theme>,
) {
    theme.set_if_neq(Theme::new(&settings, session.map_or(Preset::Classic, |session| session.table.preset)));
}
