//! Draws the board's shapes.
//!
//! Software rendering runs every branch of a shader for every pixel. So flat shapes have a shader of their own, and
//! so has each material of stone.

use std::ops::Range;

use bevy::prelude::Vec2;
use hex_library::StoneStyle;
use wgpu::{BlendState, BufferUsages};

use super::gpu::{Gpu, layout_of};
use crate::board::{Frame, Shapes, Vertex, triangles_of};

const SHARED: &str = include_str!("../../../assets/shaders/shapes.wgsl");
const FLAT: &str = include_str!("../../../assets/shaders/flat.wgsl");
const STONES: &str = include_str!("../../../assets/shaders/stones.wgsl");
const VERTICES_PER_SHAPE: u32 = 6;

fn shader_for(material: Option<StoneStyle>) -> String {
    let number = match material {
        None => return [SHARED, FLAT].concat(),
        Some(StoneStyle::Plain) => 0,
        Some(StoneStyle::Glass) => 1,
        Some(StoneStyle::Pebble) => 2,
        Some(StoneStyle::Turned) => 3,
        Some(StoneStyle::Metal) => 4,
        Some(StoneStyle::Gem) => 5,
    };
    format!("{SHARED}{STONES}const MATERIAL = {number}u;")
}

/// Each is compiled when a shape first needs it.
#[derive(Default)]
pub struct ShapePipelines(Vec<(Option<StoneStyle>, wgpu::RenderPipeline)>);

impl ShapePipelines {
    fn get(&mut self, gpu: &Gpu, material: Option<StoneStyle>) -> wgpu::RenderPipeline {
        if let Some((_, known)) = self.0.iter().find(|(of, _)| *of == material) {
            return known.clone();
        }
        let attributes =
            wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4];
        let buffers = [layout_of::<Vertex>(&attributes)];
        let pipeline = gpu.pipeline(&shader_for(material), &buffers, Some(BlendState::ALPHA_BLENDING));
        self.0.push((material, pipeline.clone()));
        pipeline
    }
}

/// Draws one layer.
pub struct ShapePainter {
    vertices: wgpu::Buffer,
    /// The vertices of each run of shapes that share a shader.
    runs: Vec<(wgpu::RenderPipeline, Range<u32>)>,
}

impl ShapePainter {
    pub fn new(gpu: &Gpu) -> Self {
        Self { vertices: gpu.buffer(0, BufferUsages::VERTEX), runs: vec![] }
    }

    pub fn upload(
        &mut self,
        gpu: &Gpu,
        pipelines: &mut ShapePipelines,
        shapes: &Shapes,
        frame: &Frame,
        window_size: Vec2,
    ) {
        gpu.write(&mut self.vertices, &triangles_of(shapes, frame, window_size));
        self.runs.clear();
        let mut start = 0;
        for run in shapes.0.chunk_by(|one, next| one.material == next.material) {
            let end = start + VERTICES_PER_SHAPE * run.len() as u32;
            self.runs.push((pipelines.get(gpu, run[0].material), start..end));
            start = end;
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        for (pipeline, vertices) in &self.runs {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, self.vertices.slice(..));
            pass.draw(vertices.clone(), 0..1);
        }
    }
}

#[cfg(test)]
mod tests {
    use wgpu::naga::front::wgsl;
    use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::*;

    /// Most materials must be earned, so a fault in one would show only much later.
    #[test]
    fn the_shader_of_every_material_is_valid() {
        use StoneStyle::*;
        for material in [Plain, Glass, Pebble, Turned, Metal, Gem].map(Some).into_iter().chain([None]) {
            let module = wgsl::parse_str(&shader_for(material)).unwrap();
            Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).unwrap();
        }
    }
}
