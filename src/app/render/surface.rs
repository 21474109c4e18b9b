//! The graphics card and the window's surface, as Bevy's own systems open and resize them.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::render::camera::SortedCameras;
use bevy::render::render_resource::SurfaceTexture;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::render::view::{
    ExtractedWindow, ExtractedWindows, WindowSurfaces, create_surfaces, prepare_windows,
};
use bevy::tasks::block_on;
use bevy::window::{RawHandleWrapper, RawHandleWrapperHolder};

use super::gpu::Gpu;

/// The key of the only window.
const WINDOW: Entity = Entity::PLACEHOLDER;

pub struct Surface {
    pub gpu: Gpu,
    /// The resources of those systems.
    world: World,
    /// Dropped last, since a surface must not outlive its window.
    _window: RawHandleWrapper,
}

impl Surface {
    pub fn open(window: &Window, handle: &RawHandleWrapper) -> Result<Self> {
        let settings = WgpuSettings::default();
        let backends = settings.backends.ok_or("no graphics backend is allowed")?;
        let holder = RawHandleWrapperHolder(Arc::new(Mutex::new(Some(handle.clone()))));
        // Only WebGPU would make this wait, and the page uses WebGL.
        let RenderResources(device, queue, _, adapter, instance) =
            block_on(initialize_renderer(backends, Some(holder), &settings));

        let mut world = World::new();
        world.insert_resource(device.clone());
        world.insert_resource(adapter);
        world.insert_resource(instance);
        world.init_resource::<SortedCameras>();
        world.init_resource::<WindowSurfaces>();
        world.get_resource_or_init::<ExtractedWindows>().insert(WINDOW, extract(window, handle));
        world.run_system_cached(create_surfaces)?;
        world.run_system_cached(prepare_windows)?;
        let format = world.resource::<ExtractedWindows>()[&WINDOW].swap_chain_texture_format;
        let gpu = Gpu {
            device: device.wgpu_device().clone(),
            queue: wgpu::Queue::clone(&queue),
            format: format.ok_or("the window cannot be drawn in")?.add_srgb_suffix(),
        };
        Ok(Self { gpu, world, _window: handle.clone() })
    }

    /// What the next frame is drawn in. A window that is covered may have none.
    pub fn next_texture(&mut self, window: &Window) -> Result<Option<SurfaceTexture>> {
        let size = window.physical_size().max(UVec2::ONE);
        let mut extracted = self.window();
        extracted.size_changed = size != UVec2::new(extracted.physical_width, extracted.physical_height);
        extracted.physical_width = size.x;
        extracted.physical_height = size.y;
        self.world.run_system_cached(create_surfaces)?;
        self.world.run_system_cached(prepare_windows)?;
        let mut extracted = self.window();
        extracted.swap_chain_texture_view = None;
        Ok(extracted.swap_chain_texture.take())
    }

    fn window(&mut self) -> Mut<'_, ExtractedWindow> {
        let windows = self.world.resource_mut::<ExtractedWindows>();
        windows.map_unchanged(|windows| windows.get_mut(&WINDOW).expect("it is never removed"))
    }
}

fn extract(window: &Window, handle: &RawHandleWrapper) -> ExtractedWindow {
    ExtractedWindow {
        entity: WINDOW,
        handle: handle.clone(),
        physical_width: window.physical_width().max(1),
        physical_height: window.physical_height().max(1),
        present_mode: window.present_mode,
        desired_maximum_frame_latency: window.desired_maximum_frame_latency,
        swap_chain_texture_view: None,
        swap_chain_texture: None,
        swap_chain_texture_format: None,
        swap_chain_texture_view_format: None,
        size_changed: false,
        present_mode_changed: false,
        alpha_mode: window.composite_alpha_mode,
        // This stays set, so that Bevy gives a texture to a window with no camera of its own.
        needs_initial_present: true,
    }
}
