//! Convex outlines. Only those get smooth edges from egui, and the overlap of two is convex again.

use std::f32::consts::TAU;

use bevy::math::{Affine2, Vec2};

pub type Point = (f32, f32);

/// Points that are nearer than this would give egui an edge with no direction.
const SAME_POINT: f32 = 0.25;

/// Clockwise on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline(Vec<Vec2>);

pub fn oval(x: f32, y: f32, half_width: f32, half_height: f32) -> Outline {
    let corners = (12.0 + 0.5 * half_width.max(half_height)).min(40.0) as u8;
    let corner = |index| Vec2::from_angle(TAU * f32::from(index) / f32::from(corners));
    Outline::new((0..corners).map(|it| Vec2::new(x, y) + corner(it) * Vec2::new(half_width, half_height)))
}

pub fn disc(x: f32, y: f32, radius: f32) -> Outline {
    oval(x, y, radius, radius)
}

pub fn polygon(corners: &[Point]) -> Outline {
    Outline::new(corners.iter().map(|&corner| corner.into()))
}

/// A polygon with its corners rounded away. A corner that is given twice stays pointed.
pub fn blob(corners: &[Point]) -> Outline {
    let mut points: Vec<Vec2> = corners.iter().map(|&corner| corner.into()).collect();
    for _ in 0..3 {
        points = sides(&points).flat_map(cut_corners).collect();
    }
    Outline::new(points)
}

/// A blob of which the right half is given, from the top down.
pub fn symmetric(half: &[Point]) -> Outline {
    let left = half.iter().rev().map(|&(x, y)| (-x, y));
    blob(&half.iter().copied().chain(left).collect::<Vec<_>>())
}

/// A smooth line from the first point to the last, which the others pull at.
pub fn curve(controls: &[Point]) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = controls.iter().map(|&control| control.into()).collect();
    for _ in 0..3 {
        let inner = points.array_windows().flat_map(|&[from, to]| cut_corners((from, to)));
        points = [points[0]].into_iter().chain(inner).chain([points[points.len() - 1]]).collect();
    }
    points
}

fn cut_corners((from, to): (Vec2, Vec2)) -> [Vec2; 2] {
    [from.lerp(to, 0.25), from.lerp(to, 0.75)]
}

fn sides(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

impl Outline {
    fn new(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut outline = Self(points.into_iter().collect());
        outline.0.dedup_by(|next, kept| next.distance(*kept) < SAME_POINT);
        if let [first, .., last] = outline.0[..]
            && first.distance(last) < SAME_POINT
        {
            outline.0.pop();
        }
        if outline.area() < 0.0 {
            outline.0.reverse();
        }
        outline
    }

    pub fn points(&self) -> &[Vec2] {
        &self.0
    }

    pub fn area(&self) -> f32 {
        sides(&self.0).map(|(from, to)| from.perp_dot(to)).sum::<f32>() / 2.0
    }

    pub fn placed(&self, place: Affine2) -> Self {
        Self::new(self.0.iter().map(|&point| place.transform_point2(point)))
    }

    pub fn moved(&self, x: f32, y: f32) -> Self {
        self.placed(Affine2::from_translation(Vec2::new(x, y)))
    }

    /// The part that lies below a line from left to right.
    pub fn below(&self, left: Point, right: Point) -> Self {
        Self::new(cut(&self.0, (left.into(), right.into())))
    }

    /// The part that the two have in common.
    pub fn within(&self, other: &Self) -> Self {
        if other.0.len() < 3 {
            return Self(vec![]);
        }
        Self::new(sides(&other.0).fold(self.0.clone(), |points, side| cut(&points, side)))
    }
}

/// One step of Sutherland and Hodgman's clipping.
fn cut(points: &[Vec2], (start, end): (Vec2, Vec2)) -> Vec<Vec2> {
    let depth = |point: Vec2| (end - start).perp_dot(point - start);
    let mut kept = vec![];
    for (from, to) in sides(points) {
        let [before, after] = [depth(from), depth(to)];
        if before >= 0.0 {
            kept.push(from);
        }
        if (before >= 0.0) != (after >= 0.0) {
            kept.push(from.lerp(to, before / (before - after)));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_outlines_keep_what_they_share_whichever_way_round_they_were_given() {
        let square = polygon(&[(0., 0.), (0., 10.), (10., 10.), (10., 0.)]);
        assert_eq!(square.within(&square.moved(4., 5.)).area(), 30.0);
        assert_eq!(square.below((0., 8.), (1., 8.)).area(), 20.0);
        let nothing = square.within(&square.moved(20., 0.));
        assert_eq!([nothing.area(), square.within(&nothing).area()], [0.0; 2]);
    }
}
