//! The few shapes that the board is made of. The shaders in `assets/shaders` draw each from its
//! distance field, so they are sharp at any scale. Lengths are in cell radii.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_library::StoneStyle;

/// From a cell's centre to the middle of a side.
pub const APOTHEM: f32 = 0.866_025_4;
/// Of a stone; the shader has the same.
pub const RADIUS: f32 = 0.7;

/// The numbers are those of `flat.wgsl`.
#[derive(Clone, Copy)]
enum ShapeKind {
    Hexagon = 0,
    Disc = 1,
    Bar = 2,
}

pub struct Shape {
    pub center: Vec2,
    /// The direction of the shape's own x axis, whose length scales it.
    pub axis: Vec2,
    pub half_size: Vec2,
    /// The kind of a flat shape, then its three measures. A stone has its bonds in two, and then its gloss.
    pub measures: [f32; 4],
    /// A flat shape has none.
    pub material: Option<StoneStyle>,
    pub color: Color32,
    pub opacity: f32,
}

impl Shape {
    pub const fn opacity(&mut self, opacity: f32) {
        self.opacity = opacity;
    }
}

/// Shapes in the order in which they are drawn.
#[derive(Default)]
pub struct Shapes(pub Vec<Shape>);

/// The cells and the edges, which seldom change.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct TableShapes(Shapes);

/// The stones and the marks.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct StoneShapes(Shapes);

impl Shapes {
    fn add(
        &mut self,
        kind: ShapeKind,
        [center, axis, half_size]: [Vec2; 3],
        [a, b, c]: [f32; 3],
        color: Color32,
    ) -> &mut Shape {
        self.0.push_mut(Shape {
            center,
            axis,
            half_size,
            measures: [kind as u8 as f32, a, b, c],
            material: None,
            color,
            opacity: 1.0,
        })
    }

    /// A hexagon with a side that faces `axis`. With no `stroke` it is filled.
    pub fn hexagon(
        &mut self,
        center: Vec2,
        axis: Vec2,
        apothem: f32,
        stroke: f32,
        color: Color32,
    ) -> &mut Shape {
        let half_size = Vec2::new(apothem, apothem / APOTHEM) + stroke;
        self.add(ShapeKind::Hexagon, [center, axis, half_size], [apothem, apothem * 0.09, stroke], color)
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color32) -> &mut Shape {
        self.ring(center, radius, 0.0, color)
    }

    pub fn ring(&mut self, center: Vec2, radius: f32, stroke: f32, color: Color32) -> &mut Shape {
        self.add(
            ShapeKind::Disc,
            [center, Vec2::X, Vec2::splat(radius + stroke)],
            [radius, 0.0, stroke],
            color,
        )
    }

    /// A disc with a soft edge.
    pub fn haze(&mut self, center: Vec2, radius: f32, blur: f32, color: Color32) -> &mut Shape {
        self.add(ShapeKind::Disc, [center, Vec2::X, Vec2::splat(radius + blur)], [radius, blur, 0.0], color)
    }

    /// `bonds` says how far it has fused with each neighbour, clockwise from the one along `axis`.
    pub fn stone(
        &mut self,
        center: Vec2,
        axis: Vec2,
        bonds: [f32; 6],
        style: StoneStyle,
        gloss: f32,
        color: Color32,
    ) -> &mut Shape {
        let packed =
            |three: &[f32]| three.iter().rev().fold(0.0, |bits, bond| 16.0 * bits + (15.0 * bond).round());
        let reach = if bonds == [0.0; 6] { RADIUS } else { 1.0 };
        self.0.push_mut(Shape {
            center,
            axis,
            half_size: Vec2::splat(reach),
            measures: [packed(&bonds[..3]), packed(&bonds[3..]), gloss, 0.0],
            material: Some(style),
            color,
            opacity: 1.0,
        })
    }

    fn between(from: Vec2, to: Vec2, reach: Vec2) -> ([Vec2; 3], f32) {
        let half_length = from.distance(to) / 2.0;
        ([from.midpoint(to), (to - from).normalize_or(Vec2::X), reach + Vec2::X * half_length], half_length)
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32, color: Color32) -> &mut Shape {
        let (place, half_length) = Self::between(from, to, Vec2::splat(radius));
        self.add(ShapeKind::Bar, place, [half_length + radius, radius, radius], color)
    }

    /// A line that is cut off square at both ends.
    pub fn bar(&mut self, from: Vec2, to: Vec2, radius: f32, color: Color32) -> &mut Shape {
        let (place, half_length) = Self::between(from, to, Vec2::Y * radius);
        self.add(ShapeKind::Bar, place, [half_length, radius, 0.0], color)
    }
}
