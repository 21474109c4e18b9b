//! A speech bubble.

use bevy_egui::egui::{Align2, Color32, Id, Pos2, Rect, Shadow, Shape, Stroke, Ui, Vec2, vec2};

use super::easing::arrival;
use super::style::regular;
use super::widgets::text;

/// The same in both themes.
const PAPER: Color32 = Color32::from_rgb(0xff, 0xf8, 0xe8);
const INK: Color32 = Color32::from_rgb(0x2a, 0x22, 0x1c);
const CORNER: f32 = 12.0;
/// How far the tail stands out.
pub const TAIL: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct Bubble<'a> {
    pub words: &'a str,
    pub font_size: f32,
}

impl Bubble<'_> {
    fn padding(self) -> Vec2 {
        vec2(self.font_size - 3.0, self.font_size - 8.0)
    }

    /// What it takes, if it may be so wide.
    pub fn size(self, ui: &Ui, widest: f32) -> Vec2 {
        let margins = 2.0 * self.padding() + vec2(2.0, 1.0);
        let font = regular(self.font_size);
        ui.painter().layout(self.words.into(), font, INK, widest - margins.x).size().ceil() + margins
    }

    /// Its tail points at the speaker.
    pub fn draw(self, ui: &mut Ui, rect: Rect, speaker: Pos2) {
        let opacity = ui.opacity();
        ui.multiply_opacity(arrival(ui.ctx(), Id::new(("bubble", self.words))));
        let shadow = Shadow { offset: [0, 2], blur: 8, spread: 0, color: Color32::from_black_alpha(70) };
        ui.painter().add(shadow.as_shape(rect, CORNER));
        let root = Rect::from_center_size(rect.center(), (rect.size() - Vec2::splat(22.0)).max(Vec2::ZERO))
            .clamp(speaker);
        let way = (speaker - root).normalized();
        let corners = vec![root - 10.0 * way.rot90(), root + (13.0 + TAIL) * way, root + 10.0 * way.rot90()];
        ui.painter().add(Shape::convex_polygon(corners, PAPER, Stroke::NONE));
        ui.painter().rect_filled(rect, CORNER, PAPER);
        text(
            ui,
            rect.shrink2(self.padding()),
            Align2::CENTER_CENTER,
            self.words,
            regular(self.font_size),
            INK,
        );
        ui.set_opacity(opacity);
    }
}
