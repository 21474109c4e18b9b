//! From shapes to a mesh, with a quad for each.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexFormat};
use bevy::prelude::*;
use bevy_egui::egui::Rgba;

use super::Frame;
use super::shapes::Shapes;

pub(super) const MEASURES: MeshVertexAttribute =
    MeshVertexAttribute::new("Measures", 0x4845_5801, VertexFormat::Float32x4);
const CORNERS: [Vec2; 4] =
    [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];
/// Room around a shape for its smoothed edge, in pixels.
const FRINGE: f32 = 1.5;

pub fn mesh_of(shapes: &Shapes, frame: &Frame, window_size: Vec2) -> Mesh {
    // Bevy cannot upload an empty mesh, so the first quad has no size.
    let vertices = 4 * (shapes.0.len() + 1);
    let mut positions = vec![[0.0_f32; 3]; vertices];
    let mut locals = vec![[0.0_f32; 2]; vertices];
    let mut colors = vec![[0.0_f32; 4]; vertices];
    let mut measures = vec![[0.0_f32; 4]; vertices];
    for (first, shape) in (4..).step_by(4).zip(&shapes.0) {
        let [red, green, blue, _] = Rgba::from(shape.color).to_array();
        for (vertex, corner) in (first..).zip(CORNERS) {
            let local = corner * (shape.half_size + FRINGE / frame.scale.max(1.0));
            let from_middle = frame.to_window(shape.center + shape.axis.rotate(local)) - window_size / 2.0;
            positions[vertex] = [from_middle.x, -from_middle.y, 0.0];
            locals[vertex] = local.into();
            colors[vertex] = [red, green, blue, shape.opacity];
            measures[vertex] = shape.measures;
        }
    }
    let indices =
        (0..vertices as u32).step_by(4).flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, locals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
        .with_inserted_attribute(MEASURES, measures)
        .with_inserted_indices(Indices::U32(indices.collect()))
}
