//! What the painters need of the graphics card.

use bevy::prelude::{UVec2, default};
use bytemuck::NoUninit;

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The format of the window, and of each picture that is drawn.
    pub format: wgpu::TextureFormat,
}

impl Gpu {
    /// The shader has the functions `vertex` and `fragment`.
    pub fn pipeline(
        &self,
        shader: &str,
        buffers: &[wgpu::VertexBufferLayout],
        blend: Option<wgpu::BlendState>,
    ) -> wgpu::RenderPipeline {
        let source = wgpu::ShaderSource::Wgsl(shader.into());
        let module = &self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let targets = &[Some(wgpu::ColorTargetState { blend, ..self.format.into() })];
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState { module, entry_point: None, compilation_options: default(), buffers },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: default(),
                targets,
            }),
            primitive: default(),
            depth_stencil: None,
            multisample: default(),
            multiview_mask: None,
            cache: None,
        })
    }

    /// The resources are in the order of their bindings.
    pub fn bind<const N: usize>(
        &self,
        pipeline: &wgpu::RenderPipeline,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let layout = &pipeline.get_bind_group_layout(0);
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    pub fn texture(
        &self,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    pub fn buffer(&self, bytes: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// A buffer that is too small is replaced.
    pub fn write<T: NoUninit>(&self, buffer: &mut wgpu::Buffer, values: &[T]) {
        let bytes = bytemuck::cast_slice(values);
        if buffer.size() < bytes.len() as u64 {
            *buffer = self.buffer(bytes.len().next_power_of_two(), buffer.usage());
        }
        self.queue.write_buffer(buffer, 0, bytes);
    }

    pub fn draw(&self, view: &wgpu::TextureView, paint: impl FnOnce(&mut wgpu::RenderPass)) {
        let mut encoder = self.device.create_command_encoder(&default());
        let target =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: default() };
        let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(target)], ..default() };
        paint(&mut encoder.begin_render_pass(&pass));
        self.queue.submit([encoder.finish()]);
    }
}

pub const fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub const fn layout_of<Vertex>(attributes: &[wgpu::VertexAttribute]) -> wgpu::VertexBufferLayout<'_> {
    let array_stride = size_of::<Vertex>() as u64;
    wgpu::VertexBufferLayout { array_stride, step_mode: wgpu::VertexStepMode::Vertex, attributes }
}
