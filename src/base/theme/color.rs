//! Contrast between colours.

use bevy_egui::egui::{Color32, Rgba};

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// WCAG's ratio, from 1 to 21.
pub fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|color| {
        let linear = Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}

/// The colour for text on any fill.
pub fn ink_on(fill: Color32) -> Color32 {
    if contrast(fill, Color32::WHITE) >= contrast(fill, Color32::BLACK) {
        Color32::WHITE
    } else {
        Color32::BLACK
    }
}

/// `color`, made just so much darker or lighter that a line of it shows on `ground`.
pub fn legible(color: Color32, ground: Color32) -> Color32 {
    let extreme = ink_on(ground);
    let mut shades = (0..20_u8).map(|step| color.lerp_to_gamma(extreme, f32::from(step) / 20.0));
    shades.find(|&shade| contrast(shade, ground) >= 3.2).unwrap_or(extreme)
}
