//! Small pictures made of a few flat shapes, and the light that they are seen in.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

/// Lengths are in points from the picture's foot, with y downwards. Colours are `0xRRGGBB`, by day.
#[derive(Clone, Copy)]
pub enum Part {
    /// A centre and two radii, as in the next two.
    Oval(i16, i16, i16, i16, u32),
    /// The upper half of an oval.
    Dome(i16, i16, i16, i16, u32),
    Shadow(i16, i16, i16, i16),
    /// A convex polygon: x and y in turn.
    Patch(&'static [i16], u32),
    /// With its width.
    Line(&'static [i16], i16, u32),
    /// A hexagon's centre and radius.
    Comb(i16, i16, i16, u32),
    /// A round window, which shines at dusk.
    Lamp(i16, i16, i16),
}

/// From the back to the front.
pub type Sprite = &'static [Part];

/// The light theme has day, and the dark one dusk.
#[derive(Clone, Copy)]
pub struct Light {
    pub is_dusk: bool,
}

pub const LAMPLIGHT: Color32 = Color32::from_rgb(0xff, 0xd9, 0x7a);

pub const fn rgb(color: u32) -> Color32 {
    let [_, red, green, blue] = color.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Light {
    /// How a thing of this colour looks.
    pub fn on(self, color: u32) -> Color32 {
        let color = rgb(color);
        if self.is_dusk { (color * rgb(0xdcd8e4)).lerp_to_gamma(rgb(0x16283c), 0.08) } else { color }
    }

    /// One of a day's colour and a dusk's.
    pub fn pick(self, colors: [u32; 2]) -> Color32 {
        rgb(colors[usize::from(self.is_dusk)])
    }
}

fn points(numbers: &[i16]) -> impl Iterator<Item = Vec2> {
    numbers.as_chunks().0.iter().map(|&[x, y]| vec2(x.into(), y.into()))
}

/// The points of an oval from the angle `from`, clockwise through `sweep`.
fn arc(center: Pos2, radii: Vec2, from: f32, sweep: f32) -> impl Iterator<Item = Pos2> {
    let steps = (radii.max_elem().sqrt() * sweep).clamp(8.0, 48.0).round();
    let count = steps as u8 + u8::from(sweep < TAU);
    (0..count).map(move |step| center + radii * Vec2::angled(from + sweep * f32::from(step) / steps))
}

pub fn oval(shapes: &mut Vec<Shape>, center: Pos2, radii: Vec2, color: Color32) {
    fill(shapes, arc(center, radii, 0.0, TAU), color);
}

/// One that stands on its point. Unequal radii lay it on the ground.
pub fn hexagon(shapes: &mut Vec<Shape>, center: Pos2, radii: Vec2, color: Color32) {
    let corner = |sixth: u8| center + radii * Vec2::angled(TAU * (f32::from(sixth) + 0.5) / 6.0);
    fill(shapes, (0..6).map(corner), color);
}

fn fill(shapes: &mut Vec<Shape>, outline: impl Iterator<Item = Pos2>, color: Color32) {
    let mut outline: Vec<_> = outline.collect();
    // egui smooths the edge only of a polygon that runs clockwise, and a mirrored one does not.
    if let [a, b, c, ..] = outline[..]
        && (b - a).rot90().dot(c - b) > 0.0
    {
        outline.reverse();
    }
    shapes.push(Shape::convex_polygon(outline, color, Stroke::NONE));
}

/// Light that fades from the centre outwards.
pub fn glow(shapes: &mut Vec<Shape>, center: Pos2, radius: f32, color: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(center, color);
    for point in arc(center, Vec2::splat(radius), 0.0, TAU) {
        mesh.colored_vertex(point, Color32::TRANSPARENT);
    }
    let rim = mesh.vertices.len() as u32 - 1;
    for index in 1..=rim {
        mesh.add_triangle(0, index, index % rim + 1);
    }
    shapes.push(Shape::mesh(mesh));
}

/// The room that it takes, around its foot.
pub fn bounds(sprite: Sprite) -> Rect {
    let around = |x: i16, y: i16, wide: i16, high: i16| {
        Rect::from_center_size(pos2(x.into(), y.into()), 2.0 * vec2(wide.into(), high.into()))
    };
    let of_part = |part: &Part| match *part {
        Part::Oval(x, y, wide, high, _) | Part::Shadow(x, y, wide, high) => around(x, y, wide, high),
        Part::Dome(x, y, wide, high, _) => around(x, y, wide, high).with_max_y(y.into()),
        Part::Comb(x, y, radius, _) | Part::Lamp(x, y, radius) => around(x, y, radius, radius),
        Part::Patch(numbers, _) | Part::Line(numbers, ..) => {
            Rect::from_points(&points(numbers).map(Vec2::to_pos2).collect::<Vec<_>>())
        }
    };
    sprite.iter().map(of_part).fold(Rect::NOTHING, Rect::union)
}

pub fn paint(shapes: &mut Vec<Shape>, sprite: Sprite, foot: Pos2, scale: f32, light: Light) {
    let size = |wide: i16, high: i16| scale * vec2(wide.into(), high.into());
    let at = |x, y| foot + size(x, y);
    let placed = |numbers| points(numbers).map(|point| foot + scale * point);
    for part in sprite {
        match *part {
            Part::Oval(x, y, wide, high, color) => oval(shapes, at(x, y), size(wide, high), light.on(color)),
            Part::Dome(x, y, wide, high, color) => {
                fill(shapes, arc(at(x, y), size(wide, high), PI, PI), light.on(color));
            }
            Part::Shadow(x, y, wide, high) => {
                oval(shapes, at(x, y), size(wide, high), Color32::from_black_alpha(64));
            }
            Part::Patch(numbers, color) => fill(shapes, placed(numbers), light.on(color)),
            Part::Line(numbers, width, color) => {
                shapes.push(Shape::line(
                    placed(numbers).collect(),
                    (scale * f32::from(width), light.on(color)),
                ));
            }
            Part::Comb(x, y, radius, color) => {
                hexagon(shapes, at(x, y), size(radius, radius), light.on(color))
            }
            Part::Lamp(x, y, radius) => {
                if light.is_dusk {
                    glow(shapes, at(x, y), size(radius, 0).x * 3.6, LAMPLIGHT.gamma_multiply(0.4));
                }
                oval(shapes, at(x, y), size(radius, radius), LAMPLIGHT);
            }
        }
    }
}
