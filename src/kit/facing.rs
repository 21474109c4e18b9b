//! Turning things round, for a player who sits across the screen.

use std::f32::consts::PI;

use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{Id, Pos2, Rect, Shape, Ui};

/// Until it is called again, buttons and messages face that way.
pub fn face_across(ui: &Ui, is_across: bool) {
    ui.data_mut(|data| data.insert_temp(Id::new("facing"), is_across));
}

/// All that has been painted since it began.
pub struct PaintedShapes(ShapeIdx);

impl PaintedShapes {
    pub fn begin(ui: &Ui) -> Self {
        Self(ui.ctx().graphics_mut(|layers| layers.entry(ui.layer_id()).next_idx()))
    }

    pub fn face_the_mover(self, ui: &Ui, rect: Rect) {
        if ui.data(|data| data.get_temp(Id::new("facing"))) == Some(true) {
            self.turn_round(ui, rect);
        }
    }

    pub fn turn_round(self, ui: &Ui, rect: Rect) {
        let end = Self::begin(ui).0.0;
        let opposite = |point: Pos2| rect.center() - (point - rect.center());
        ui.ctx().graphics_mut(|layers| {
            for index in self.0.0..end {
                layers.entry(ui.layer_id()).mutate_shape(ShapeIdx(index), |clipped| {
                    match &mut clipped.shape {
                        Shape::Text(text) => {
                            text.pos = opposite(text.pos);
                            text.angle = PI;
                        }
                        Shape::Rect(shape) => {
                            shape.rect =
                                Rect::from_two_pos(opposite(shape.rect.min), opposite(shape.rect.max))
                        }
                        Shape::Circle(circle) => circle.center = opposite(circle.center),
                        Shape::Path(path) => {
                            for point in &mut path.points {
                                *point = opposite(*point);
                            }
                        }
                        Shape::LineSegment { points, .. } => *points = points.map(opposite),
                        _ => {}
                    }
                });
            }
        });
    }
}
