//! The board's outline: a rhombus with its corners cut.

use bevy::prelude::*;
use hex_core::{Layout, Size};

use super::shapes::APOTHEM;

/// How far it reaches past the outermost cells' centres, in cell radii: at a side, at a sharp corner, and at
/// a blunt one. The blunt ones of a board that stands on its point are cut closer, to fit a phone.
const SIDE: f32 = 2.3;
const SHARP: f32 = 2.4;
const BLUNT: [f32; 2] = [2.5, 1.6];
pub const THICKNESS: f32 = 0.3;

/// The directions of the board's own x, which runs along the rows, and y, on the layout's plane.
pub fn axes(layout: &Layout) -> [Vec2; 2] {
    let step =
        |col, row| (Vec2::from(layout.point(col, row)) - Vec2::from(layout.point(0.0, 0.0))).normalize();
    [step(1.0, 0.0), step(-0.5, 1.0)]
}

/// From the middle: across the rows, across the columns, and along the long and the short diagonal.
pub fn reach(size: Size, layout: &Layout) -> Vec4 {
    let is_upright = (layout.point(1.0, 1.0)[0] - layout.point(0.0, 0.0)[0]).abs() < 0.01;
    let blunt = BLUNT[usize::from(is_upright)];
    let [cols, rows] = [size.width(), size.height()].map(|side| (side - 1) as f32 / 2.0);
    Vec4::new(
        1.5 * rows + SIDE,
        1.5 * cols + SIDE,
        1.5 * (cols + rows) + SHARP,
        APOTHEM * (cols + rows) + blunt,
    )
}

/// Its corners on the layout's plane, in order.
pub fn outline(size: Size, layout: &Layout) -> [Vec2; 8] {
    let [x, y] = axes(layout);
    let [rows, cols, long, short] = reach(size, layout).to_array();
    let sides = [(-90.0_f32, rows), (-60.0, short), (-30.0, cols), (30.0, long), (90.0, rows)]
        .map(|(degrees, reach)| (Vec2::from_angle(degrees.to_radians()), reach));
    std::array::from_fn(|index| {
        let [(one, to_one), (other, to_other)] = [sides[index % 4], sides[index % 4 + 1]];
        let corner = (one.perp() * to_other - other.perp() * to_one) / one.perp_dot(other);
        (corner.x * x + corner.y * y) * if index < 4 { 1.0 } else { -1.0 }
    })
}

/// Whether a rectangle lies wholly outside a convex outline round the origin.
pub fn is_clear_of(outline: &[Vec2; 8], rect: Rect) -> bool {
    (0..8).any(|index| {
        let from = outline[index];
        let to = outline[(index + 1) % 8];
        let outwards = (to - from).perp() * (to - from).perp().dot(from).signum();
        outwards.dot(rect.center() - from) >= outwards.abs().dot(rect.half_size())
    })
}
