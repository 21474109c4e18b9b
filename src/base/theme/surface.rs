//! The board's materials.

use bevy_egui::egui::Color32;
use hex_library::BoardStyle;

use super::color::rgb;

#[derive(Clone, Copy, PartialEq)]
pub struct Surface {
    pub style: BoardStyle,
    pub face: Color32,
    /// Of its veins, rings or ripples, at their strongest. Text must be as clear on this as on the face.
    pub figure: Color32,
    /// Between the cells.
    pub line: Color32,
    /// For coordinates and quiet marks.
    pub ink: Color32,
    /// For lines that call for attention, and for lighting a cell.
    pub accent: Color32,
    pub light: Color32,
    /// Whether stones need their brighter colours.
    pub is_dark: bool,
    /// How strong the grain is, and how coarse it is along the rows beside across them.
    pub grain: [f32; 2],
    /// How deep the grooves are, and how shiny the stones, from 0 to 1.
    pub relief: f32,
    pub gloss: f32,
}

impl Surface {
    /// Black and white stones both need a face of middle brightness.
    pub fn of(style: BoardStyle, is_dark: bool, is_for_grey_stones: bool) -> Self {
        let pick = |dark, light| rgb(if is_dark { dark } else { light });
        let wood = Self {
            style,
            face: pick(0xe0b678, 0xe6bf85),
            figure: pick(0xe0b678, 0xe6bf85),
            line: rgb(0x7d5a2e),
            ink: rgb(0x53391a),
            accent: rgb(0x0b5c41),
            light: rgb(0xfffbe0),
            is_dark: false,
            grain: [0.27, 11.0],
            relief: 1.0,
            gloss: 1.0,
        };
        let on_dark =
            Self { ink: rgb(0xdfe5ee), accent: rgb(0xffd772), light: rgb(0xf2c14e), is_dark: true, ..wood };
        let on_pale = Self { ink: rgb(0x4d4639), light: rgb(0xf5b400), ..wood };
        let (colors, face, line) = match (style, is_dark, is_for_grey_stones) {
            (BoardStyle::Wood, ..) => return wood,
            (BoardStyle::Slate, _, false) => (on_dark, pick(0x3a444f, 0x414b57), rgb(0x74808e)),
            (BoardStyle::Slate, _, true) => (on_dark, rgb(0x56616e), rgb(0x909ba8)),
            (BoardStyle::Paper, _, false) => (on_pale, pick(0xe4ddcb, 0xfbf7ec), rgb(0x6f6859)),
            (BoardStyle::Paper, _, true) => (on_pale, rgb(0xd3c9b0), rgb(0x6f6859)),
            (BoardStyle::Flat, true, false) => (on_dark, rgb(0x2c3543), rgb(0x181d26)),
            (BoardStyle::Flat, true, true) => (on_dark, rgb(0x566171), rgb(0x3c4452)),
            (BoardStyle::Flat, false, false) => (on_pale, rgb(0xeadfc8), rgb(0xc9b994)),
            (BoardStyle::Flat, false, true) => (on_pale, rgb(0xdcc494), rgb(0xb39b69)),
            (BoardStyle::Bamboo, ..) => (on_pale, rgb(0xe2d79f), rgb(0x56662e)),
            (BoardStyle::Marble, _, false) => (on_pale, rgb(0xeceef0), rgb(0x9a7a34)),
            (BoardStyle::Marble, _, true) => (on_pale, rgb(0xc8ccd2), rgb(0x85682a)),
            (BoardStyle::Sand, ..) => (on_pale, rgb(0xe6ceb2), rgb(0x8a6a4e)),
            (BoardStyle::Walnut, _, false) => (on_dark, rgb(0x573a27), rgb(0xb8935a)),
            (BoardStyle::Walnut, _, true) => (on_dark, rgb(0x7c583c), rgb(0xd0ac72)),
            (BoardStyle::Night, _, false) => (on_dark, rgb(0x141a3c), rgb(0xa08c58)),
            (BoardStyle::Night, _, true) => (on_dark, rgb(0x47548c), rgb(0xc9b578)),
        };
        let (grain, relief, gloss) = match style {
            BoardStyle::Slate => ([0.26, 1.8], 1.0, 0.85),
            BoardStyle::Paper => ([0.045, 1.0], 0.0, 0.4),
            BoardStyle::Bamboo => ([0.2, 34.0], 0.9, 1.0),
            BoardStyle::Marble | BoardStyle::Night => ([0.03, 1.0], 0.8, 1.0),
            BoardStyle::Sand => ([0.05, 1.0], 0.7, 0.85),
            BoardStyle::Walnut => ([0.3, 16.0], 1.0, 1.0),
            BoardStyle::Wood | BoardStyle::Flat => ([0.0, 1.0], 0.0, 0.0),
        };
        let figure = match style {
            BoardStyle::Bamboo => rgb(0xb9ba74),
            BoardStyle::Marble => rgb(0xaeb6c2),
            BoardStyle::Sand => rgb(0xd0af8c),
            BoardStyle::Walnut => face.lerp_to_gamma(Color32::BLACK, 0.45),
            BoardStyle::Night if is_for_grey_stones => rgb(0x6c5696),
            BoardStyle::Night => rgb(0x43307c),
            _ => face,
        };
        Self { face, figure, line, grain, relief, gloss, ..colors }
    }

    /// The flat board is only its cells.
    pub fn has_slab(&self) -> bool {
        self.style != BoardStyle::Flat
    }
}
