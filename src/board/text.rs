//! The text on the board, which egui draws: coordinates, labels and move numbers.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, LayerId, pos2};

use super::scene::{line_so_far, line_stone_color};
use super::{
    Axis, BoardArea, BoardCell, BoardView, Figure, Frame, Ghost, Motion, Stone, WinningChain, Zoom, timing,
};
use crate::base::theme::{Theme, ink_on};
use crate::kit::style::strong;
use crate::kit::{Egui, fonts};

pub fn draw(
    egui: Res<Egui>,
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    zoom: Res<Zoom>,
    area: Res<BoardArea>,
    cells: Query<(&BoardCell, &Ghost, Option<&Stone>)>,
    chain: WinningChain,
) {
    let mut painter = egui.0.layer_painter(LayerId::background());
    let point = |at: Vec2| pos2(at.x, at.y) / egui.0.zoom_factor();
    let scale = frame.scale / egui.0.zoom_factor();
    if zoom.factor > 1.0 {
        // An enlarged board reaches past its area, and is covered there.
        let within = egui::Rect::from_min_max(point(area.rect.min), point(area.rect.max));
        let reach = egui.0.content_rect().size().max_elem();
        painter.rect_stroke(within, 0.0, (reach, theme.background), egui::StrokeKind::Outside);
        painter.set_clip_rect(within);
    }
    let shown = timing::share(motion.ripple, timing::RIPPLE).powi(3);
    let previewed: Vec<_> =
        cells.iter().filter(|(_, ghost, _)| ghost.strength > 0.5).map(|(cell, ..)| cell.0).collect();
    if view.coordinates {
        for (axis, cell, at) in frame.labels(view.position.size()) {
            let name = cell.to_string();
            let (label, lit) = match axis {
                Axis::Column => (&name[..1], previewed.iter().any(|other| other.col() == cell.col())),
                Axis::Row => (&name[1..], previewed.iter().any(|other| other.row() == cell.row())),
            };
            let size = (0.46 * scale).clamp(7.0_f32.max(0.62 * scale).min(10.5), 20.0).round();
            let ink = match (theme.board.has_slab(), lit) {
                (true, true) => ink_on(theme.board.face),
                (true, false) => theme.board.ink,
                (false, true) => theme.text,
                (false, false) => theme.muted,
            };
            let font = strong(if lit { (1.25 * size).round() } else { size });
            painter.text(point(at), Align2::CENTER_CENTER, label, font, ink.gamma_multiply(shown));
        }
    }

    // In a small cell the text takes a larger share of the room.
    let font_for = |label: &str| {
        // A Chinese, Japanese or Korean letter is as wide as two others.
        const FIRST_WIDE_LETTER: char = '\u{3000}';
        let width: usize = label.chars().map(|letter| if letter >= FIRST_WIDE_LETTER { 2 } else { 1 }).sum();
        let (usual, most) = match width {
            ..=2 => (0.62, 0.84),
            3 => (0.52, 0.68),
            4 => (0.5, 0.62),
            5 | 6 => (0.48, 0.52),
            _ => (0.38, 0.4),
        };
        strong((usual * scale).max((most * scale).min(14.0)).round().max(6.0))
    };
    let mut labels: Vec<_> =
        view.figures.iter().filter_map(|figure| figure.label(&view.position, &theme)).collect();
    for (number, (cell, side, _)) in (1..).zip(line_so_far(&view, &motion)) {
        labels.retain(|(labelled, ..)| *labelled != cell);
        let label = format!("{number}");
        let font = font_for(&label);
        let ink = ink_on(line_stone_color(&theme, side));
        painter.text(point(frame.to_window(frame.center(cell))), Align2::CENTER_CENTER, label, font, ink);
    }
    if shown >= 1.0 {
        for (cell, label, ink) in labels {
            let label = if scale < 24.0 { label.trim_end_matches('%').trim_end() } else { label };
            let label: String = label.chars().take(4).collect();
            fonts::prepare_in(&egui.0, &label);
            let font = font_for(&label);
            painter.text(point(frame.to_window(frame.center(cell))), Align2::CENTER_CENTER, label, font, ink);
        }
    }

    let Some(numbers) = &view.numbers else { return };
    let chain = chain.cells();
    let is_marked =
        |cell| view.figures.iter().any(|figure| matches!(figure, Figure::Mark(at, _) if *at == cell));
    for (&BoardCell(cell), _, stone) in &cells {
        let landed = |stone: &&Stone| {
            stone.age >= if stone.flown_from.is_some() { timing::SWAP } else { timing::DROP }
        };
        let Some(stone) = stone.filter(landed) else { continue };
        if numbers[cell] == 0 || is_marked(cell) {
            continue;
        }
        let at = frame.to_window(frame.center(cell));
        let label = numbers[cell].to_string();
        let font = font_for(&label);
        if chain.contains(&cell) {
            // Keeps the number clear of the light on the chain.
            painter.circle_filled(point(at), 0.46 * scale, theme.stones[stone.color]);
        }
        painter.text(
            point(at),
            Align2::CENTER_CENTER,
            label,
            font,
            ink_on(theme.stones[stone.color]).gamma_multiply(shown),
        );
    }
}
