//! Draws one layer of the board's shapes.

use bevy::prelude::Vec2;
use wgpu::{BlendState, BufferUsages};

use super::gpu::{Gpu, layout_of};
use crate::board::{Frame, Shapes, Vertex, triangles_of};

pub fn pipeline(gpu: &Gpu) -> wgpu::RenderPipeline {
    let attributes = wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4];
    let shader = include_str!("../../../assets/shaders/shapes.wgsl");
    gpu.pipeline(shader, &[layout_of::<Vertex>(&attributes)], Some(BlendState::ALPHA_BLENDING))
}

pub struct ShapePainter {
    pipeline: wgpu::RenderPipeline,
    vertices: wgpu::Buffer,
    count: u32,
}

impl ShapePainter {
    pub fn new(gpu: &Gpu, pipeline: &wgpu::RenderPipeline) -> Self {
        Self { pipeline: pipeline.clone(), vertices: gpu.buffer(0, BufferUsages::VERTEX), count: 0 }
    }

    pub fn upload(&mut self, gpu: &Gpu, shapes: &Shapes, frame: &Frame, window_size: Vec2) {
        let vertices = triangles_of(shapes, frame, window_size);
        gpu.write(&mut self.vertices, &vertices);
        self.count = vertices.len() as u32;
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        if self.count > 0 {
            pass.set_pipeline(&self.pipeline);
            pass.set_vertex_buffer(0, self.vertices.slice(..));
            pass.draw(0..self.count, 0..1);
        }
    }
}
