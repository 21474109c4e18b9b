//! What a portrait is drawn on. Its medal has a radius of 100, with the origin in the middle and y downwards.

use bevy::math::{Affine2, Vec2};
use bevy_egui::egui::Color32;

use super::outline::{Outline, Point, curve, disc, polygon};

pub const MEDAL_RADIUS: f32 = 100.0;
/// The medal's corners, clockwise from the upper right.
pub const MEDAL: [Point; 6] =
    [(86.6, -50.), (86.6, 50.), (0., 100.), (-86.6, 50.), (-86.6, -50.), (0., -100.)];
/// Shadows lean to violet, which keeps the colours from turning muddy.
const SHADOW: Color32 = rgb(0x3a1f4d);

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn shaded(color: Color32) -> Color32 {
    color.lerp_to_gamma(SHADOW, 0.22)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Fill(Outline, Color32),
    /// With its width.
    Line(Vec<Vec2>, f32, Color32),
}

pub struct Canvas {
    /// From the bottom up.
    pub marks: Vec<Mark>,
    place: Affine2,
    /// The medal with its top left open: a body ends at the rim, and ears stand out above it.
    window: Outline,
}

impl Canvas {
    pub fn new() -> Self {
        let window = polygon(&[(86.6, -200.), MEDAL[1], MEDAL[2], MEDAL[3], (-86.6, -200.)]);
        Self { marks: vec![], place: Affine2::IDENTITY, window }
    }

    fn with(&mut self, place: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer * place;
        draw(self);
        self.place = outer;
    }

    /// Draws with the origin at that point, turned clockwise by so many degrees.
    pub fn at(&mut self, origin: impl Into<Vec2>, degrees: f32, draw: impl FnOnce(&mut Self)) {
        self.with(Affine2::from_angle_translation(degrees.to_radians(), origin.into()), draw);
    }

    pub fn scaled(&mut self, x: f32, y: f32, draw: impl FnOnce(&mut Self)) {
        self.with(Affine2::from_scale(Vec2::new(x, y)), draw);
    }

    /// Draws the right one of a pair, and its mirror image. `draw` is told which: 0 is the left.
    pub fn pair(&mut self, mut draw: impl FnMut(&mut Self, usize)) {
        self.scaled(-1.0, 1.0, |canvas| draw(canvas, 0));
        draw(self, 1);
    }

    fn add(&mut self, outline: &Outline, color: Color32) {
        let seen = outline.within(&self.window);
        // A sliver would get spikes from egui's smoothing.
        if seen.area() > 3.0 {
            self.marks.push(Mark::Fill(seen, color));
        }
    }

    pub fn fill(&mut self, outline: &Outline, color: Color32) {
        self.add(&outline.placed(self.place), color);
    }

    /// Something round. It has a shadow at its lower right, as the stones have.
    pub fn solid(&mut self, outline: &Outline, color: Color32) {
        let whole = outline.placed(self.place);
        let depth = 0.075 * whole.area().sqrt();
        self.add(&whole, shaded(color));
        self.add(&whole.within(&whole.moved(-0.6 * depth, -depth)), color);
    }

    /// A smooth line with round ends.
    pub fn line(&mut self, controls: &[Point], width: f32, color: Color32) {
        let points = curve(controls).into_iter().map(|point| self.place.transform_point2(point)).collect();
        self.marks.push(Mark::Line(points, width * self.place.matrix2.determinant().abs().sqrt(), color));
        for (x, y) in [controls[0], controls[controls.len() - 1]] {
            self.fill(&disc(x, y, width / 2.0), color);
        }
    }

    pub fn ring(&mut self, outline: &Outline, width: f32, color: Color32) {
        let mut points = outline.placed(self.place).points().to_vec();
        points.extend_from_within(..2);
        self.marks.push(Mark::Line(points, width, color));
    }
}
