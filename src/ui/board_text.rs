//! The text on the board, which has no type of its own: coordinates and move numbers.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, LayerId, pos2};

use super::Egui;
use super::style::{regular, strong};
use crate::board::{Axis, BoardCell, BoardView, Frame, Ghost, Motion, Stone, timing};
use crate::theme::Theme;

pub fn draw(
    egui: Res<Egui>,
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    cells: Query<(&BoardCell, &Ghost, Option<&Stone>)>,
) {
    let painter = egui.0.layer_painter(LayerId::background());
    let shown = timing::share(motion.ripple, timing::RIPPLE).powi(3);
    let previewed: Vec<_> =
        cells.iter().filter(|(_, ghost, _)| ghost.strength > 0.5).map(|(cell, ..)| cell.0).collect();
    for (axis, cell, at) in frame.labels(view.position.size()).filter(|_| view.coordinates) {
        let name = cell.to_string();
        let (label, lit) = match axis {
            Axis::Column => (&name[..1], previewed.iter().any(|other| other.col() == cell.col())),
            Axis::Row => (&name[1..], previewed.iter().any(|other| other.row() == cell.row())),
        };
        let size = (0.42 * frame.scale).clamp(9.0, 20.0).round();
        let (font, color) = if lit { (strong(size), theme.text) } else { (regular(size), theme.muted) };
        painter.text(pos2(at.x, at.y), Align2::CENTER_CENTER, label, font, color.gamma_multiply(shown));
    }

    let Some(numbers) = &view.numbers else { return };
    for (&BoardCell(cell), _, stone) in &cells {
        let landed = |stone: &&Stone| {
            stone.age >= if stone.flown_from.is_some() { timing::SWAP } else { timing::DROP }
        };
        let Some(stone) = stone.filter(landed).filter(|_| numbers[cell] > 0) else { continue };
        let (at, label) = (frame.to_window(frame.center(cell)), numbers[cell].to_string());
        let font = strong((frame.scale * if label.len() > 2 { 0.5 } else { 0.62 }).round().max(6.0));
        if view.chain.contains(&cell) {
            // Keeps the number clear of the light on the chain.
            painter.circle_filled(pos2(at.x, at.y), 0.46 * frame.scale, theme.stones[stone.color]);
        }
        painter.text(
            pos2(at.x, at.y),
            Align2::CENTER_CENTER,
            label,
            font,
            theme.on_stones[stone.color].gamma_multiply(shown),
        );
    }
}
