//! Winograd's F(2 × 2, 3 × 3) for the seven taps of a hex cell, which need 14 of its 16 points.

use std::array::from_fn;

use crate::vector::Lanes;

pub const TAPS: usize = 7;
pub const POINTS: usize = 14;

/// How much of each tap goes into each point.
pub fn tap_coefficients() -> [[f32; TAPS]; POINTS] {
    const SPREAD: [[f32; 3]; 4] = [[1.0, 0.0, 0.0], [0.5, 0.5, 0.5], [0.5, -0.5, 0.5], [0.0, 0.0, 1.0]];
    from_fn(|point| {
        from_fn(|tap| SPREAD[(point + 1) / 4][(tap + 1) / 3] * SPREAD[(point + 1) % 4][(tap + 1) % 3])
    })
}

/// Spreads rows and then columns, and leaves out the two corners.
macro_rules! points {
    ($spread:expr, $cells:expr, $($row:literal),+) => {{
        let rows = [$($spread($cells[$row])),+];
        let [_, p4, p8, p12] = $spread([$(rows[$row][0]),+]);
        let [p1, p5, p9, p13] = $spread([$(rows[$row][1]),+]);
        let [p2, p6, p10, p14] = $spread([$(rows[$row][2]),+]);
        let [p3, p7, p11, _] = $spread([$(rows[$row][3]),+]);
        [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14]
    }};
}

/// The points of the four by four cells that a tile reads.
#[inline(always)]
pub fn input_points(cells: [[Lanes; 4]; 4]) -> [Lanes; POINTS] {
    #[inline(always)]
    fn spread([a, b, c, d]: [Lanes; 4]) -> [Lanes; 4] {
        [a - c, b + c, c - b, b - d]
    }
    points!(spread, cells, 0, 1, 2, 3)
}

/// The gradients at the points, from those of a tile's sums: the transpose of [`tile_sums`].
#[inline(always)]
pub fn gradient_points(cells: [[Lanes; 2]; 2]) -> [Lanes; POINTS] {
    #[inline(always)]
    fn spread([a, b]: [Lanes; 2]) -> [Lanes; 4] {
        [a, a + b, a - b, -b]
    }
    points!(spread, cells, 0, 1)
}

/// A tile's sums, row by row, from the products at its points.
#[inline(always)]
pub fn tile_sums(products: [Lanes; POINTS]) -> [[Lanes; 2]; 2] {
    let [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14] = products;
    let left = [p1 + p2, p4 + p5 + p6, p8 + p9 + p10, p12 + p13 + p14];
    let right = [p1 - p2 - p3, p5 - p6 - p7, p9 - p10 - p11, p13 - p14];
    [
        [left[0] + left[1] + left[2], right[0] + right[1] + right[2]],
        [left[1] - left[2] - left[3], right[1] - right[2] - right[3]],
    ]
}
