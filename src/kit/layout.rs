//! Cutting a screen into rectangles.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::style::{CONTROL, GAP};

/// The next strip of a column.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Equal parts of a rectangle, side by side.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / count as f32;
    let left = move |index: usize| rect.left() + pitch * index as f32;
    (0..count).map(move |index| rect.with_min_x(left(index)).with_max_x(left(index + 1) - gap))
}

/// Cuts `width` and a gap off the right of a rectangle, and returns that part.
pub fn take_right(rect: &mut Rect, width: f32) -> Rect {
    let part = rect.with_min_x(rect.right() - width);
    rect.max.x -= width + GAP;
    part
}

pub fn centered(rect: Rect, width: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(rect.width().min(width), rect.height()))
}

/// A control's square in the middle of a rectangle.
pub fn square(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), vec2(CONTROL, CONTROL))
}

pub fn take_left(rect: &mut Rect, width: f32) -> Rect {
    let part = rect.with_max_x(rect.left() + width);
    rect.min.x += width + GAP;
    part
}

pub fn take_top(rect: &mut Rect, height: f32) -> Rect {
    let part = rect.with_max_y(rect.top() + height);
    rect.min.y += height + GAP;
    part
}

pub fn take_bottom(rect: &mut Rect, height: f32) -> Rect {
    let part = rect.with_min_y(rect.bottom() - height);
    rect.max.y -= height + GAP;
    part
}
