//! Hands the board's shapes to the graphics card, a mesh for each layer.

use std::ops::Deref;

use bevy::asset::uuid_handle;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::mesh::{MEASURES, mesh_of};
use super::shapes::Shapes;
use super::{Frame, StoneShapes, TableShapes};
use crate::base::step::Step;
use crate::base::theme::Theme;

const SHADER: Handle<Shader> = uuid_handle!("6f1c7a52-3b0e-4d59-9a84-2e5d1c0b7f36");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/shapes.wgsl"), "shapes.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID handle is never stale");
    app.add_plugins((Material2dPlugin::<ShapeMaterial>::default(), super::backdrop::plugin)).add_systems(
        Update,
        (upload::<TableShapes, 0>, upload::<StoneShapes, 1>, color_background).after(Step::Paint),
    );
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct ShapeMaterial {}

impl Material2d for ShapeMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let attributes = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_UV_0, Mesh::ATTRIBUTE_COLOR, MEASURES];
        let locations: Vec<_> =
            (0..).zip(attributes).map(|(at, attribute)| attribute.at_shader_location(at)).collect();
        descriptor.vertex.buffers = vec![layout.0.get_layout(&locations)?];
        descriptor.primitive.cull_mode = None;
        Ok(())
    }
}

fn color_background(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = Color::srgb_u8(theme.background.r(), theme.background.g(), theme.background.b());
}

fn upload<Layer: Resource + Deref<Target = Shapes>, const DEPTH: u8>(
    mut commands: Commands,
    shapes: Res<Layer>,
    frame: Res<Frame>,
    window: Single<&Window>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
    mut handle: Local<Option<Handle<Mesh>>>,
    mut drawn_for: Local<Vec2>,
) {
    let resized = std::mem::replace(&mut *drawn_for, window.size()) != window.size();
    if !(shapes.is_changed() || frame.is_changed() || resized) {
        return;
    }
    let mesh = mesh_of(&shapes, &frame, window.size());
    match &*handle {
        Some(handle) => meshes.insert(handle, mesh).expect("the handle keeps the mesh alive"),
        None => {
            let mesh = Mesh2d(handle.insert(meshes.add(mesh)).clone());
            let depth = Transform::from_xyz(0.0, 0.0, DEPTH.into());
            commands.spawn((mesh, MeshMaterial2d(materials.add(ShapeMaterial {})), depth, NoFrustumCulling));
        }
    }
}
