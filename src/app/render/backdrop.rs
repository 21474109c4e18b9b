//! The table and the board's slab are costly to draw and seldom change, so they are drawn into a picture that
//! each frame copies.

use bevy::prelude::{UVec2, default};
use wgpu::{BindingResource, BufferUsages, TextureUsages};

use super::gpu::Gpu;
use crate::board::{Backdrop, Ripple, TableUniforms};

const COVER: &str = include_str!("../../../assets/shaders/cover.wgsl");
const TABLE: &str = include_str!("../../../assets/shaders/table.wgsl");
const BACKDROP: &str = include_str!("../../../assets/shaders/backdrop.wgsl");

struct Picture {
    size: UVec2,
    view: wgpu::TextureView,
    bindings: wgpu::BindGroup,
    shows: Option<TableUniforms>,
}

pub struct BackdropPainter {
    table_pipeline: wgpu::RenderPipeline,
    table: wgpu::Buffer,
    pipeline: wgpu::RenderPipeline,
    ripple: wgpu::Buffer,
    picture: Option<Picture>,
}

impl BackdropPainter {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            table_pipeline: gpu.pipeline(&[COVER, TABLE].concat(), &[], None),
            table: gpu.buffer(size_of::<TableUniforms>(), BufferUsages::UNIFORM),
            pipeline: gpu.pipeline(&[COVER, BACKDROP].concat(), &[], None),
            ripple: gpu.buffer(size_of::<Ripple>(), BufferUsages::UNIFORM),
            picture: None,
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, backdrop: &Backdrop, size: UVec2) {
        gpu.write(&mut self.ripple, &[backdrop.ripple]);
        self.picture.take_if(|picture| picture.size != size);
        let picture = self.picture.get_or_insert_with(|| {
            let view =
                gpu.texture(size, gpu.format, TextureUsages::RENDER_ATTACHMENT).create_view(&default());
            let resources = [self.ripple.as_entire_binding(), BindingResource::TextureView(&view)];
            Picture { size, bindings: gpu.bind(&self.pipeline, resources), view, shows: None }
        });
        if picture.shows.replace(backdrop.table) == Some(backdrop.table) {
            return;
        }
        gpu.write(&mut self.table, &[backdrop.table]);
        let bindings = gpu.bind(&self.table_pipeline, [self.table.as_entire_binding()]);
        gpu.draw(&picture.view, |pass| cover(pass, &self.table_pipeline, &bindings));
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        if let Some(picture) = &self.picture {
            cover(pass, &self.pipeline, &picture.bindings);
        }
    }
}

fn cover(pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline, bindings: &wgpu::BindGroup) {
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, bindings, &[]);
    pass.draw(0..3, 0..1);
}
