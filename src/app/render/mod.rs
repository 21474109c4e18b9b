//! Draws each frame: the backdrop, the board's shapes, and egui over them.
//!
//! Bevy opens the graphics card and the window's surface. Its cameras, materials and passes are left out: these few
//! shaders need none of them, and they would add much to the download.

mod backdrop;
mod gpu;
mod shapes;
mod surface;
mod ui;

use bevy::camera::RenderTargetInfo;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, EguiRenderOutput, PrimaryEguiContext};

use self::backdrop::BackdropPainter;
use self::shapes::{ShapePainter, ShapePipelines};
use self::surface::Surface;
use self::ui::UiPainter;
use crate::board::{Backdrop, Frame, StoneShapes, TableShapes};

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Camera::default(), PrimaryEguiContext));
    app.add_systems(PreUpdate, fit_camera.before(EguiPreUpdateSet::InitContexts))
        .add_systems(PostUpdate, (open, upload, draw).chain().in_set(EguiPostUpdateSet::PostProcessOutput));
}

struct Renderer {
    backdrop: BackdropPainter,
    shape_pipelines: ShapePipelines,
    table: ShapePainter,
    stones: ShapePainter,
    ui: UiPainter,
    surface: Surface,
}

/// `bevy_egui` takes the window's size from a camera.
fn fit_camera(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: window.physical_size(), scale_factor: window.scale_factor() });
}

fn open(world: &mut World) -> Result {
    if world.contains_non_send::<Renderer>() {
        return Ok(());
    }
    let mut windows = world.query::<(&Window, &RawHandleWrapper)>();
    let Ok((window, handle)) = windows.single(world) else { return Ok(()) };
    let surface = Surface::open(window, handle)?;
    let gpu = &surface.gpu;
    world.insert_non_send(Renderer {
        backdrop: BackdropPainter::new(gpu),
        shape_pipelines: ShapePipelines::default(),
        table: ShapePainter::new(gpu),
        stones: ShapePainter::new(gpu),
        ui: UiPainter::new(gpu),
        surface,
    });
    Ok(())
}

fn upload(
    renderer: Option<NonSendMut<Renderer>>,
    window: Single<&Window>,
    backdrop: Res<Backdrop>,
    frame: Res<Frame>,
    table: Res<TableShapes>,
    stones: Res<StoneShapes>,
    egui: Single<(&mut EguiRenderOutput, &EguiOutput)>,
    mut uploaded_for: Local<Option<(Frame, Vec2)>>,
) {
    let Some(renderer) = renderer.map(NonSendMut::into_inner) else { return };
    let gpu = &renderer.surface.gpu;
    let size = window.physical_size().max(UVec2::ONE);
    renderer.backdrop.upload(gpu, &backdrop, size);
    let placement = (*frame, window.size());
    let has_moved = uploaded_for.replace(placement) != Some(placement);
    if has_moved || table.is_changed() {
        renderer.table.upload(gpu, &mut renderer.shape_pipelines, &table, &frame, window.size());
    }
    if has_moved || stones.is_changed() {
        renderer.stones.upload(gpu, &mut renderer.shape_pipelines, &stones, &frame, window.size());
    }
    let (mut painted, output) = egui.into_inner();
    renderer.ui.upload(gpu, &mut painted, output.pixels_per_point, size);
}

fn draw(renderer: Option<NonSendMut<Renderer>>, window: Single<&Window>) -> Result {
    let Some(renderer) = renderer.map(NonSendMut::into_inner) else { return Ok(()) };
    let Some(texture) = renderer.surface.next_texture(&window)? else { return Ok(()) };
    let gpu = &renderer.surface.gpu;
    let view = wgpu::TextureViewDescriptor { format: Some(gpu.format), ..default() };
    gpu.draw(&texture.texture.create_view(&view), |pass| {
        renderer.backdrop.draw(pass);
        renderer.table.draw(pass);
        renderer.stones.draw(pass);
        renderer.ui.draw(pass);
    });
    texture.present();
    Ok(())
}
