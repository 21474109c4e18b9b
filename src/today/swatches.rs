//! Small pictures of the materials. They only hint at what the shaders draw.

use std::f32::consts::{FRAC_PI_3, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hex_core::Color;
use hex_library::{BoardStyle, Material, StoneStyle};

use crate::base::theme::Surface;
use crate::kit::style::theme;

pub fn draw(ui: &Ui, rect: Rect, material: Material) {
    let theme = theme(ui);
    let painter = &ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    match material {
        Material::Board(style) => board(painter, rect, Surface::of(style, theme.is_dark, false)),
        Material::Stones(style) => {
            painter.rect_filled(rect, 7.0, theme.raised);
            for (side, shift) in [(Color::Black, -15.0), (Color::White, 15.0)] {
                stone(painter, rect.center() + vec2(shift, 0.0), 13.0, theme.stones[side], style);
            }
        }
    }
}

fn board(painter: &Painter, rect: Rect, surface: Surface) {
    painter.rect_filled(rect, 7.0, surface.face);
    let inside = rect.shrink(3.0);
    // The height of a line's wave, and how far it falls on its way across.
    let lines = match surface.style {
        BoardStyle::Bamboo => Some((0.0, 0.0)),
        BoardStyle::Marble => Some((0.05, 0.5)),
        BoardStyle::Sand => Some((0.06, 0.0)),
        BoardStyle::Walnut => Some((0.03, -0.12)),
        _ => None,
    };
    if let Some((wave, fall)) = lines {
        for height in [0.1, 0.3, 0.5, 0.7, 0.9] {
            let point = |x: f32| vec2(x, height + wave * (2.0 * TAU * x).sin() + fall * (x - 0.5));
            let points = (0..=24_u8).map(|step| inside.lerp_inside(point(f32::from(step) / 24.0)));
            painter.line(points.filter(|&point| inside.contains(point)).collect(), (2.0, surface.figure));
        }
    }
    if surface.style == BoardStyle::Night {
        for place in [[0.06, 0.2], [0.14, 0.8], [0.3, 0.08], [0.52, 0.55], [0.75, 0.93], [0.93, 0.3]] {
            painter.circle_filled(inside.lerp_inside(Vec2::from(place)), 1.2, surface.ink);
        }
    }
    for shift in [-1.0, 0.0, 1.0] {
        let center = rect.center() + vec2(shift * 19.0, 0.0);
        painter.add(Shape::closed_line(hexagon(center, 11.0), (1.0, surface.line)));
    }
}

fn hexagon(center: Pos2, radius: f32) -> Vec<Pos2> {
    (0..6_u8).map(|sixth| center + radius * Vec2::angled(FRAC_PI_3 * (f32::from(sixth) + 0.5))).collect()
}

fn stone(painter: &Painter, center: Pos2, radius: f32, color: Color32, style: StoneStyle) {
    let light = color.lerp_to_gamma(Color32::WHITE, 0.5);
    let dark = color.lerp_to_gamma(Color32::BLACK, 0.4);
    let spot =
        |x, y, size: f32, color| painter.circle_filled(center + radius * vec2(x, y), size * radius, color);
    spot(0.0, 0.0, 1.0, if style == StoneStyle::Glass { dark } else { color });
    match style {
        StoneStyle::Plain => {
            spot(-0.3, -0.4, 0.14, Color32::WHITE);
        }
        StoneStyle::Glass => {
            spot(0.12, 0.18, 0.72, color);
            spot(0.25, 0.42, 0.38, light);
            spot(-0.35, -0.45, 0.22, Color32::WHITE);
        }
        StoneStyle::Pebble => {
            for step in 1..18_u8 {
                let place = 0.21 * f32::from(step).sqrt() * Vec2::angled(2.4 * f32::from(step));
                spot(place.x, place.y, 0.075, if step % 2 == 0 { light } else { dark });
            }
        }
        StoneStyle::Turned => {
            for size in [0.4, 0.72] {
                painter.circle_stroke(center, size * radius, (1.3, dark));
            }
        }
        StoneStyle::Metal => {
            for (angle, shade) in [(0.9, light), (2.5, dark), (4.04, light), (5.64, dark)] {
                let rim = [-0.35, 0.0, 0.35].map(|turn| center + 0.9 * radius * Vec2::angled(angle + turn));
                painter.add(Shape::convex_polygon([&[center], &rim[..]].concat(), shade, Stroke::NONE));
            }
        }
        StoneStyle::Gem => {
            let table = hexagon(center, 0.5 * radius);
            for (&inner, outer) in table.iter().zip(hexagon(center, radius)) {
                painter.line_segment([inner, outer], (1.2, light));
            }
            painter.add(Shape::convex_polygon(table, light, Stroke::NONE));
        }
    }
}
