//! From shapes to triangles, with two for each.

use bevy::prelude::*;
use bevy_egui::egui::Rgba;
use bytemuck::NoUninit;

use super::Frame;
use super::shapes::Shapes;

const CORNERS: [Vec2; 4] =
    [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];
/// Room around a shape for its smoothed edge, in pixels.
const FRINGE: f32 = 1.5;

/// As `assets/shaders/shapes.wgsl` reads it.
#[derive(Clone, Copy, NoUninit)]
#[repr(C)]
pub struct Vertex {
    /// In clip space.
    position: Vec2,
    local: Vec2,
    color: [f32; 4],
    measures: [f32; 4],
}

pub fn triangles_of(shapes: &Shapes, frame: &Frame, window_size: Vec2) -> Vec<Vertex> {
    let to_clip = Vec2::new(2.0, -2.0) / window_size;
    let mut vertices = Vec::with_capacity(6 * shapes.0.len());
    for shape in &shapes.0 {
        let [red, green, blue, _] = Rgba::from(shape.color).to_array();
        let [a, b, c, d] = CORNERS.map(|corner| {
            let local = corner * (shape.half_size + FRINGE / frame.scale.max(1.0));
            let from_middle = frame.to_window(shape.center + shape.axis.rotate(local)) - window_size / 2.0;
            let color = [red, green, blue, shape.opacity];
            Vertex { position: from_middle * to_clip, local, color, measures: shape.measures }
        });
        vertices.extend([a, b, c, a, c, d]);
    }
    vertices
}
