//! The shape of the window, worked out once a frame, and the places that a screen leaves for others.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, vec2};

use super::layout::centered;
use super::style::GAP;

#[derive(Resource, Clone, Copy)]
pub struct Viewport {
    pub window: Rect,
    /// The window less its margins.
    pub area: Rect,
    /// Larger than a phone either way.
    pub is_roomy: bool,
    /// A panel goes beside the board, not under it.
    pub is_landscape: bool,
    /// That panel is tall enough for seats and lists.
    pub is_wide: bool,
    /// An upright phone.
    pub is_narrow: bool,
}

impl Viewport {
    pub(super) fn of(window: Rect) -> Self {
        let width = window.width();
        let height = window.height();
        let is_roomy = width >= 600.0 && height >= 560.0;
        Self {
            window,
            area: window.shrink2(if is_roomy { vec2(24.0, 16.0) } else { vec2(GAP, GAP) }),
            is_roomy,
            is_landscape: width > 1.15 * height,
            is_wide: width > 1.15 * height && height >= 520.0 && width >= 720.0,
            is_narrow: width < 480.0,
        }
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::of(Rect::ZERO)
    }
}

/// Where the active screen wants the things that are not its own.
#[derive(Resource, Clone)]
pub struct Places {
    pub board: Rect,
    /// The parts of that which the board keeps clear of.
    pub corners: Vec<Rect>,
    /// Messages stack upwards from the bottom of this.
    pub toasts: Rect,
    /// The "…" menu hangs from the upper right corner of this, and the first screen's menu starts at its left.
    pub menu: Rect,
    /// Whether the screen has found room for the passing remark itself.
    pub shows_remark: bool,
    /// Where messages lie over the board.
    pub covered: Rect,
}

impl Places {
    pub fn new(board: Rect, menu: Rect) -> Self {
        Self {
            board,
            corners: vec![],
            toasts: centered(board, 520.0),
            menu,
            shows_remark: false,
            covered: Rect::NOTHING,
        }
    }
}

impl Default for Places {
    fn default() -> Self {
        Self::new(Rect::ZERO, Rect::ZERO)
    }
}
