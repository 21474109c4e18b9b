//! Draws egui's meshes. Its only texture is the font atlas.

use std::ops::Range;

use bevy::prelude::{URect, UVec2, Vec2, default};
use bevy_egui::EguiRenderOutput;
use egui::epaint::{ImageData, ImageDelta, Primitive, Vertex};
use wgpu::{BindingResource, BlendState, BufferUsages, FilterMode, TextureFormat, TextureUsages};

use super::gpu::{Gpu, extent, layout_of};

/// The indices that are drawn within one rectangle of pixels.
struct Batch {
    clip: URect,
    indices: Range<u32>,
}

pub struct UiPainter {
    pipeline: wgpu::RenderPipeline,
    screen: wgpu::Buffer,
    atlas: Option<(wgpu::Texture, wgpu::BindGroup)>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    batches: Vec<Batch>,
}

impl UiPainter {
    pub fn new(gpu: &Gpu) -> Self {
        let attributes = wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4];
        let shader = include_str!("../../../assets/shaders/egui.wgsl");
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            pipeline: gpu.pipeline(shader, &[layout_of::<Vertex>(&attributes)], blend),
            screen: gpu.buffer(size_of::<[Vec2; 2]>(), BufferUsages::UNIFORM),
            atlas: None,
            vertices: gpu.buffer(0, BufferUsages::VERTEX),
            indices: gpu.buffer(0, BufferUsages::INDEX),
            batches: vec![],
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, output: &mut EguiRenderOutput, pixels_per_point: f32, size: UVec2) {
        for change in output.textures_delta.set.values().flatten() {
            self.update_atlas(gpu, change);
        }
        output.textures_delta.clear();
        let scale = Vec2::new(2.0, -2.0) * pixels_per_point / size.as_vec2();
        gpu.write(&mut self.screen, &[scale, Vec2::new(-1.0, 1.0)]);

        let in_pixels =
            |at: egui::Pos2| (Vec2::new(at.x, at.y) * pixels_per_point).round().as_uvec2().min(size);
        let mut vertices = vec![];
        let mut indices = vec![];
        self.batches.clear();
        for job in &output.paint_jobs {
            let Primitive::Mesh(mesh) = &job.primitive else { continue };
            let clip = URect { min: in_pixels(job.clip_rect.min), max: in_pixels(job.clip_rect.max) };
            if clip.is_empty() || mesh.is_empty() {
                continue;
            }
            let first = indices.len() as u32;
            // WebGL cannot add a base to the indices as it draws.
            indices.extend(mesh.indices.iter().map(|index| index + vertices.len() as u32));
            vertices.extend_from_slice(&mesh.vertices);
            self.batches.push(Batch { clip, indices: first..indices.len() as u32 });
        }
        gpu.write(&mut self.vertices, &vertices);
        gpu.write(&mut self.indices, &indices);
    }

    fn update_atlas(&mut self, gpu: &Gpu, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let size = UVec2::new(image.width() as u32, image.height() as u32);
        if change.is_whole() {
            let texture = gpu.texture(size, TextureFormat::Rgba8Unorm, TextureUsages::COPY_DST);
            let smooth = FilterMode::Linear;
            let sampler = wgpu::SamplerDescriptor { mag_filter: smooth, min_filter: smooth, ..default() };
            let bindings = gpu.bind(
                &self.pipeline,
                [
                    self.screen.as_entire_binding(),
                    BindingResource::TextureView(&texture.create_view(&default())),
                    BindingResource::Sampler(&gpu.device.create_sampler(&sampler)),
                ],
            );
            self.atlas = Some((texture, bindings));
        }
        let Some((texture, _)) = &self.atlas else { return };
        let [x, y] = change.pos.unwrap_or_default().map(|at| at as u32);
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..texture.as_image_copy() },
            bytemuck::cast_slice(&image.pixels),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..default() },
            extent(size),
        );
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        let Some((_, bindings)) = &self.atlas else { return };
        if self.batches.is_empty() {
            return;
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, bindings, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for Batch { clip, indices } in &self.batches {
            pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}
