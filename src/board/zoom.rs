//! A closer look at a large board, by pinching.

use bevy::prelude::*;

const CLOSEST: f32 = 3.5;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Zoom {
    pub factor: f32,
    /// How far the board's middle is from its area's, in the window's pixels.
    pub(super) shift: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, shift: Vec2::ZERO }
    }
}

impl Zoom {
    /// Keeps the points under two fingers under them, as far as the board still fills `area`.
    pub(super) fn pinch(&mut self, before: [Vec2; 2], after: [Vec2; 2], area: Rect) {
        let spread = |[one, other]: [Vec2; 2]| one.distance(other).max(1.0);
        let middle = |[one, other]: [Vec2; 2]| one.midpoint(other) - area.center();
        let factor = (self.factor * spread(after) / spread(before)).clamp(1.0, CLOSEST);
        let shift = middle(after) - (middle(before) - self.shift) * factor / self.factor;
        let slack = area.half_size().max(Vec2::ZERO) * (factor - 1.0);
        *self = Self { factor, shift: shift.clamp(-slack, slack) };
    }
}
