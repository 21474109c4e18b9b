//! The table and the board's slab, behind all else. They are costly to draw and seldom change, so a camera
//! of their own draws them into a picture, and then rests.

mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::uuid_handle;
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, CachedPipelineState, PipelineCache, TextureFormat};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};
use bevy_egui::egui::{Color32, Rgba};
use table::TableMaterial;

use super::timing::share;
use super::{BoardView, Frame, Motion, is_in_place, slab, timing};
use crate::base::pace::Pace;
use crate::base::step::Step;
use crate::base::theme::Theme;

const SHADER: Handle<Shader> = uuid_handle!("c4e1a8f0-52d7-4b36-8e19-7f03b6d9a425");
/// The camera works for so many frames after a change, since the renderer may be one behind.
const FRAMES_AFTER_CHANGE: u8 = 2;

pub fn plugin(app: &mut App) {
    let shaders = [
        (SHADER, Shader::from_wgsl(include_str!("../../../assets/shaders/backdrop.wgsl"), "backdrop.wgsl")),
        (table::SHADER, Shader::from_wgsl(include_str!("../../../assets/shaders/table.wgsl"), "table.wgsl")),
    ];
    for (handle, shader) in shaders {
        app.world_mut()
            .resource_mut::<Assets<Shader>>()
            .insert(&handle, shader)
            .expect("a UUID handle is never stale");
    }
    let compiling = Compiling(Arc::new(AtomicBool::new(true)));
    let report = compiling.0.clone();
    // Some of Bevy's own pipelines wait for ever in a browser, so only those that make progress count.
    let watch = move |cache: Res<PipelineCache>, mut ready: Local<usize>| {
        let now = cache.pipelines().filter(|it| matches!(it.state, CachedPipelineState::Ok(_))).count();
        let is_under_way = cache.pipelines().any(|it| matches!(it.state, CachedPipelineState::Creating(_)));
        report.store(std::mem::replace(&mut *ready, now) != now || is_under_way, Ordering::Relaxed);
    };
    app.sub_app_mut(RenderApp).add_systems(Render, watch.in_set(RenderSystems::Cleanup));
    app.insert_resource(compiling)
        .add_plugins((Material2dPlugin::<TableMaterial>::default(), Material2dPlugin::<Backdrop>::default()))
        .add_systems(Startup, spawn)
        .add_systems(Update, (draw_picture, show_picture).chain().run_if(is_in_place).after(Step::Paint));
}

/// Whether a shader is being made or has just been, so that the picture may lack it.
#[derive(Resource)]
struct Compiling(Arc<AtomicBool>);

#[derive(Component)]
struct BackdropCamera {
    picture: Handle<Image>,
    frames_left: u8,
}

/// `assets/shaders/backdrop.wgsl` says what each is.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
struct Backdrop {
    #[uniform(0)]
    face: Vec4,
    #[uniform(0)]
    wave: Vec4,
    #[texture(1)]
    picture: Handle<Image>,
}

impl Material2d for Backdrop {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

fn linear(color: Color32) -> Vec4 {
    Rgba::from(color).to_array().into()
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut tables: ResMut<Assets<TableMaterial>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
) {
    let everywhere = Mesh2d(meshes.add(Rectangle::from_length(32_768.0)));
    let own_layer = RenderLayers::layer(1);
    commands.spawn((
        everywhere.clone(),
        MeshMaterial2d(backdrops.add(Backdrop::default())),
        Transform::from_xyz(0.0, 0.0, -1.0),
    ));
    commands.spawn((everywhere, MeshMaterial2d(tables.add(TableMaterial::default())), own_layer.clone()));
    commands.spawn((
        BackdropCamera { picture: Handle::default(), frames_left: FRAMES_AFTER_CHANGE },
        (Camera2d, Camera { order: -1, ..default() }, own_layer),
        (Msaa::Off, Tonemapping::None, DebandDither::Disabled),
    ));
}

fn draw_picture(
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
    window: Single<&Window>,
    painter: Single<(&mut BackdropCamera, &mut Camera, &mut RenderTarget)>,
    material: Single<&MeshMaterial2d<TableMaterial>>,
    mut tables: ResMut<Assets<TableMaterial>>,
    mut images: ResMut<Assets<Image>>,
    compiling: Res<Compiling>,
    mut pace: ResMut<Pace>,
) {
    let (mut painter, mut camera, mut target) = painter.into_inner();
    let size = window.physical_size().max(UVec2::ONE);
    let fits = matches!(&*target, RenderTarget::Image(it) if it.scale_factor == window.scale_factor())
        && images.get(&painter.picture).is_some_and(|image| image.size() == size);
    if !fits {
        let blank = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        painter.picture = images.add(Image { data: None, copy_on_resize: false, ..blank });
        *target = RenderTarget::Image(ImageRenderTarget {
            handle: painter.picture.clone(),
            scale_factor: window.scale_factor(),
        });
    }
    let table = TableMaterial::of(&view, &frame, &theme, &window);
    if !fits || compiling.0.load(Ordering::Relaxed) || tables.get(*material) != Some(&table) {
        tables.insert(*material, table).expect("the entity keeps it alive");
        painter.frames_left = FRAMES_AFTER_CHANGE;
    }
    camera.is_active = painter.frames_left > 0;
    if camera.is_active {
        painter.frames_left -= 1;
        pace.animate();
    }
}

fn show_picture(
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    window: Single<&Window>,
    painter: Single<&BackdropCamera>,
    material: Single<&MeshMaterial2d<Backdrop>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
) {
    const FRONT: f32 = 3.0;
    let rippled = if theme.reduced_motion { 1.0 } else { share(motion.ripple, timing::RIPPLE) };
    let reach = rippled * (slab::reach(view.position.size(), &frame.layout).z + FRONT);
    let wave = frame.to_window(Vec2::ZERO).extend(reach * frame.scale).extend(FRONT * frame.scale)
        * window.scale_factor();
    let backdrop = Backdrop { face: linear(theme.board.face), wave, picture: painter.picture.clone() };
    if backdrops.get(*material) != Some(&backdrop) {
        backdrops.insert(*material, backdrop).expect("the entity keeps it alive");
    }
}
