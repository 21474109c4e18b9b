//! The empty board's shapes: all of the flat one, and the marks on a slab.

use bevy::prelude::*;
use hex_core::{Cell, Color, Size};

use super::shapes::{APOTHEM, Shapes};
use super::timing::share;
use super::{BoardCell, BoardView, Frame, Motion, TableShapes, timing};
use crate::base::theme::Theme;

/// Half the width of the line between cells.
pub(super) const LINE: f32 = 0.045;
/// How far an edge reaches out from the cells' outline.
const EDGE: f32 = 0.25;

/// How far a cell has rippled in, from 0 to 1.
pub(super) fn arrival(cell: Cell, size: Size, frame: &Frame, motion: &Motion, theme: &Theme) -> f32 {
    if theme.reduced_motion {
        return share(motion.ripple, timing::FADE);
    }
    let reach = 0.75 * (size.width() + size.height()) as f32;
    let delay = 0.55 * timing::RIPPLE * (frame.center(cell).length() / reach).min(1.0);
    EaseFunction::QuadraticOut.sample_clamped(share(motion.ripple - delay, 0.45 * timing::RIPPLE))
}

pub(super) fn paint(
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    cells: Query<&BoardCell>,
    mut painted_ripple: Local<f32>,
    mut shapes: ResMut<TableShapes>,
) {
    let rippling = std::mem::replace(&mut *painted_ripple, motion.ripple) != motion.ripple;
    if !(rippling || frame.is_changed() || theme.is_changed()) {
        return;
    }
    shapes.0.clear();
    if cells.is_empty() {
        return;
    }
    let size = view.position.size();
    let edges_shown = if theme.reduced_motion {
        share(motion.ripple, timing::FADE)
    } else {
        share(motion.ripple - 0.7 * timing::RIPPLE, 0.3 * timing::RIPPLE)
    };
    if !theme.board.has_slab() {
        paint_edges(&mut shapes, &frame, &theme, edges_shown);
        let arrivals: Vec<_> =
            cells.iter().map(|cell| (cell.0, arrival(cell.0, size, &frame, &motion, &theme))).collect();
        paint_cells(&mut shapes, &arrivals, size, &frame, &theme);
    }
    for cell in marked_points(size) {
        shapes.disc(frame.center(cell), 0.11, theme.board.ink).opacity(0.6 * edges_shown);
    }
    if theme.shapes {
        paint_edge_dots(&mut shapes, &frame, &theme, edges_shown);
    }
}

/// On a large board: the fourth cell from each corner, and the middle.
fn marked_points(size: Size) -> impl Iterator<Item = Cell> {
    let width = size.width();
    let height = size.height();
    let is_large = width.min(height) >= 11;
    size.cells().iter().filter(move |cell| {
        let is_fourth = |place: usize, side: usize| place == 3 || place + 4 == side;
        let is_middle = 2 * cell.col() + 1 == width && 2 * cell.row() + 1 == height;
        is_large && (is_middle || is_fourth(cell.col(), width) && is_fourth(cell.row(), height))
    })
}

/// Shapes overlap, so they fade by colour rather than by opacity.
fn paint_cells(shapes: &mut Shapes, arrivals: &[(Cell, f32)], size: Size, frame: &Frame, theme: &Theme) {
    for (is_face, &(cell, shown)) in
        [false, true].into_iter().flat_map(|is_face| arrivals.iter().map(move |it| (is_face, it)))
    {
        let growth = if theme.reduced_motion { 1.0 } else { 0.5 + 0.5 * shown };
        let (apothem, color) = match (is_face, theme.shading && ring(cell, size) % 2 == 1) {
            (false, _) => (APOTHEM + LINE, theme.board.line),
            (true, false) => (APOTHEM - LINE, theme.board.face),
            (true, true) => (APOTHEM - LINE, theme.board.face.lerp_to_gamma(theme.text, 0.075)),
        };
        let color = theme.spotlight.lerp_to_gamma(color, shown);
        shapes
            .hexagon(frame.center(cell), frame.row_direction(), apothem * growth, 0.0, color)
            .opacity(shown.ceil());
    }
}

/// How many cells lie between this one and the nearest edge.
fn ring(cell: Cell, size: Size) -> usize {
    cell.col().min(cell.row()).min(size.width() - 1 - cell.col()).min(size.height() - 1 - cell.row())
}

/// Bands along the outline. The cells then cover their inner halves.
fn paint_edges(shapes: &mut Shapes, frame: &Frame, theme: &Theme, shown: f32) {
    if shown <= 0.0 {
        return;
    }
    let rims = Color::BOTH.into_iter().filter_map(|side| Some((side, theme.rim?, EDGE + 0.07)));
    for (side, color, radius) in rims.chain(Color::BOTH.map(|side| (side, theme.stones[side], EDGE))) {
        let color = theme.spotlight.lerp_to_gamma(color, shown);
        for zigzag in frame.layout.edges(side) {
            for (index, pair) in zigzag.windows(2).enumerate() {
                let [from, to] = [pair[0], pair[1]].map(Vec2::from);
                shapes.bar(from, to, radius, color);
                if index > 0 {
                    shapes.disc(from, radius, color);
                }
            }
        }
    }
}

/// The second colour's edges are dotted, as its stones are.
fn paint_edge_dots(shapes: &mut Shapes, frame: &Frame, theme: &Theme, shown: f32) {
    for zigzag in frame.layout.edges(Color::White) {
        for pair in zigzag[..zigzag.len() - 1].windows(2) {
            let [from, to] = [pair[0], pair[1]].map(Vec2::from);
            let sideways = (to - from).perp() * (EDGE + LINE) / 2.0;
            let outside = [sideways, -sideways].map(|step| from.midpoint(to) + step).into_iter();
            for center in outside.filter(|&point| frame.layout.cell_at(point.into()).is_none()) {
                shapes.disc(center, 0.085, theme.on_stones[Color::White]).opacity(shown);
            }
        }
    }
}
