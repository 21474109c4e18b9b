//! The table and the board's slab, which `assets/shaders/table.wgsl` draws behind all else.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};
use bevy_egui::egui::Rgba;
use hex_core::Color;

use super::timing::share;
use super::{BoardView, Frame, Motion, slab, timing};
use crate::base::step::Step;
use crate::base::theme::Theme;

const SHADER: Handle<Shader> = uuid_handle!("0b9d3c64-7a1f-4e82-b5c0-61f4d8a2e937");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/table.wgsl"), "table.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID handle is never stale");
    app.add_plugins(Material2dPlugin::<Backdrop>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, follow.after(Step::Paint));
}

/// The shader says what each is.
#[derive(ShaderType, Clone, Default, PartialEq)]
struct Measures {
    spotlight: Vec4,
    background: Vec4,
    face: Vec4,
    line: Vec4,
    black: Vec4,
    white: Vec4,
    to_x: Vec2,
    to_y: Vec2,
    origin: Vec2,
    half_window: Vec2,
    middle: Vec2,
    grain: Vec2,
    reach: Vec4,
    scale: f32,
    relief: f32,
    shading: f32,
    ripple: f32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Backdrop {
    #[uniform(0)]
    measures: Measures,
}

impl Material2d for Backdrop {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Backdrop>>) {
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_length(32_768.0))),
        MeshMaterial2d(materials.add(Backdrop::default())),
        Transform::from_xyz(0.0, 0.0, -1.0),
    ));
}

fn follow(
    (view, frame, theme, motion): (Res<BoardView>, Res<Frame>, Res<Theme>, Res<Motion>),
    window: Single<&Window>,
    material: Single<&MeshMaterial2d<Backdrop>>,
    mut materials: ResMut<Assets<Backdrop>>,
) {
    let linear = |color| Vec4::from(Rgba::from(color).to_array());
    let (size, board, [to_x, to_y]) = (view.position.size(), theme.board, slab::axes(&frame.layout));
    let rippled = if theme.reduced_motion { 1.0 } else { share(motion.ripple, timing::RIPPLE) };
    let has_board = view.subject.is_some();
    let measures = Measures {
        spotlight: linear(theme.spotlight),
        background: linear(theme.background).with_w(if theme.is_dark { 0.8 } else { 0.5 }),
        face: linear(board.face),
        line: linear(board.line),
        black: linear(theme.stones[Color::Black]),
        white: linear(theme.stones[Color::White]),
        to_x,
        to_y,
        origin: if has_board { frame.to_window(Vec2::ZERO) - window.size() / 2.0 } else { Vec2::ZERO },
        half_window: window.size().max(Vec2::ONE) / 2.0,
        middle: Vec2::new(size.width() as f32 - 1.0, size.height() as f32 - 1.0) / 2.0,
        grain: board.grain.into(),
        reach: if has_board && board.has_slab() {
            slab::reach(size, &frame.layout)
        } else {
            Vec4::splat(-9.0)
        },
        scale: frame.scale,
        relief: board.relief,
        shading: if theme.shading { 0.17 } else { 0.0 },
        ripple: rippled * (slab::reach(size, &frame.layout).z + 3.0),
    };
    if materials.get(*material).is_some_and(|shown| shown.measures != measures) {
        materials.insert(*material, Backdrop { measures }).expect("the entity keeps it alive");
    }
}
