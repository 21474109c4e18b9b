//! The cells under a dragging finger, shown where it does not hide them.

use std::f32::consts::FRAC_PI_3;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, LayerId, Order, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::picking::Pointer;
use super::shapes::RADIUS;
use super::{BoardView, Frame};
use crate::base::theme::Theme;
use crate::kit::Egui;
use crate::kit::style::{shadow, strong};
use crate::kit::widgets::paint_stone;

const LENS: f32 = 54.0;
/// A cell's radius in it.
const SCALE: f32 = 19.0;
/// From the finger to its middle.
const DISTANCE: f32 = 104.0;

pub(super) fn draw(
    egui: Res<Egui>,
    pointer: Res<Pointer>,
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
) {
    let Some(((finger, cell), mover)) = pointer.drag().zip(view.playable_color) else { return };
    let window = egui.0.content_rect();
    let finger = pos2(finger.x, finger.y) / egui.0.zoom_factor();
    let room = window.shrink2(vec2(LENS + 4.0, LENS + 16.0));
    let sideways = if finger.x < window.center().x { DISTANCE } else { -DISTANCE };
    let center = room.clamp(
        finger + if finger.y - DISTANCE > room.top() { vec2(0.0, -DISTANCE) } else { vec2(sideways, 0.0) },
    );
    let place = |point: Vec2| center + SCALE * vec2(point.x, point.y);
    let hexagon = |middle: Vec2| -> Vec<Pos2> {
        let corner =
            |sixth: u8| Vec2::from_angle(FRAC_PI_3 * (f32::from(sixth) + 0.5)).rotate(frame.row_direction());
        (0..6).map(|sixth| place(middle + corner(sixth))).collect()
    };

    let painter = egui.0.layer_painter(LayerId::new(Order::Foreground, Id::new("magnifier")));
    painter.add(shadow(&theme).as_shape(Rect::from_center_size(center, vec2(LENS, LENS) * 2.0), LENS));
    painter.circle(center, LENS, theme.board.face, (2.5, theme.gold));
    for near in cell.neighbors(view.position.size()).chain([cell]) {
        let middle = frame.center(near) - frame.center(cell);
        let line = if near == cell {
            Stroke::new(2.5, theme.board.accent)
        } else {
            Stroke::new(1.0, theme.board.line)
        };
        painter.add(Shape::closed_line(hexagon(middle), line));
        let stone = view.position.stone_at(near).or((near == cell).then_some(mover));
        if let Some(side) = stone {
            paint_stone(&painter, &theme, place(middle), RADIUS * SCALE, side);
        }
    }
    let tag = Rect::from_center_size(center - vec2(0.0, LENS), vec2(48.0, 24.0));
    painter.rect_filled(tag, 12.0, theme.gold);
    painter.text(tag.center(), Align2::CENTER_CENTER, cell, strong(15.0), theme.on_gold);
}
