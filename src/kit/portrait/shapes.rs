//! From a portrait's marks to egui's shapes.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, vec2};

use super::canvas::{MEDAL, MEDAL_RADIUS, Mark};

/// A medal of that radius, with the marks on it.
pub fn medal_shapes(marks: &[Mark], center: Pos2, radius: f32, ground: Color32, rim: Color32) -> Vec<Shape> {
    let scale = radius / MEDAL_RADIUS;
    let place = |point: &Vec2| center + scale * vec2(point.x, point.y);
    let corners = MEDAL.map(|corner| place(&corner.into()));
    let rim = Stroke::new((0.055 * radius).max(2.0), rim);
    let mut shapes = vec![Shape::convex_polygon(corners.into(), ground, rim)];
    shapes.extend(marks.iter().map(|mark| match mark {
        Mark::Fill(outline, color) => {
            Shape::convex_polygon(outline.points().iter().map(place).collect(), *color, Stroke::NONE)
        }
        Mark::Line(points, width, color) => {
            Shape::line(points.iter().map(place).collect(), (width * scale, *color))
        }
    }));
    // The body is behind the rim, and the ears are in front of it.
    shapes.push(Shape::line(corners[..5].into(), rim));
    shapes
}
