//! What can be drawn on the board besides stones. Their text is drawn with the board's other text.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::{Cell, CellSet, Color, Position};
use hex_records::Mark;

use super::Frame;
use super::paint_table::LINE;
use super::shapes::{APOTHEM, RADIUS, Shapes};
use crate::base::theme::{Theme, ink_on, legible};

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Side(Color),
    Accent,
    Muted,
}

#[derive(Clone, PartialEq)]
pub enum Figure {
    /// Tints cells.
    Tint(CellSet, Ink),
    /// Draws round a region.
    Outline(CellSet, Ink),
    Dots(CellSet, Ink),
    Crosses(CellSet),
    /// Cells that nobody can use.
    Walls(CellSet),
    /// A dotted line through cells.
    DottedLine(Vec<Cell>, Ink),
    /// A solid line through cells.
    Route(Vec<Cell>, Ink),
    /// Rings one cell.
    Target(Cell, Ink),
    /// A stone that might be played.
    SuggestedStone(Cell, Color),
    /// A move that has been made, and is not played yet. If its stone is on the board, that is veiled.
    WaitingStone(Cell, Color),
    /// A cell that is filled to a strength from 0 to 1, with a label.
    Badge(Cell, String, Ink, f32),
    Mark(Cell, Mark),
    /// From its tail to its head.
    Arrow(Cell, Cell),
}

impl Ink {
    /// For lines.
    fn color(self, theme: &Theme) -> Color32 {
        match self {
            Self::Side(color) => legible(theme.stones[color], theme.board.face),
            Self::Accent => theme.board.accent,
            Self::Muted => theme.board.ink,
        }
    }

    /// For filling a cell, with the opacity at which it is a tint.
    fn fill(self, theme: &Theme) -> (Color32, f32) {
        let usual = if theme.board.is_dark { 0.14 } else { 0.34 };
        match self {
            Self::Side(color) if theme.board.is_dark => (theme.stones[color], usual),
            Self::Side(color) => (theme.stones[color].lerp_to_gamma(Color32::WHITE, 0.45), 1.4 * usual),
            Self::Accent => (theme.board.light, 1.7 * usual),
            Self::Muted => (theme.board.ink, usual),
        }
    }
}

impl Figure {
    /// The cell that it stands on, and the colour that its sign or text has to show against.
    fn ground(&self, position: &Position, theme: &Theme) -> Option<(Cell, Color32)> {
        Some(match self {
            Self::SuggestedStone(cell, color) => {
                (*cell, theme.board.face.lerp_to_gamma(theme.stones[*color], 0.55))
            }
            Self::Badge(cell, _, ink, strength) => {
                (*cell, theme.board.face.lerp_to_gamma(ink.fill(theme).0, *strength))
            }
            Self::Mark(cell, _) => {
                (*cell, position.stone_at(*cell).map_or(theme.board.face, |color| theme.stones[color]))
            }
            _ => return None,
        })
    }

    /// Its text, with the cell and the colour for that.
    pub fn label(&self, position: &Position, theme: &Theme) -> Option<(Cell, &str, Color32)> {
        let (Self::Badge(_, text, ..) | Self::Mark(_, Mark::Label(text))) = self else {
            return None;
        };
        self.ground(position, theme).map(|(cell, ground)| (cell, text.as_str(), ink_on(ground)))
    }

    pub(super) const fn is_over_stones(&self) -> bool {
        matches!(
            self,
            Self::Mark(..) | Self::Outline(..) | Self::Walls(_) | Self::Arrow(..) | Self::WaitingStone(..)
        )
    }

    pub(super) fn paint(&self, shapes: &mut Shapes, position: &Position, frame: &Frame, theme: &Theme) {
        let axis = frame.row_direction();
        let thin = (1.0 / frame.scale).max(0.04);
        let centers = |cells: &CellSet| cells.iter().map(|cell| frame.center(cell));
        let legs = |path: &[Cell]| {
            path.array_windows()
                .map(|pair: &[Cell; 2]| pair.map(|cell| frame.center(cell)))
                .collect::<Vec<_>>()
        };
        let ground = self.ground(position, theme).map_or(theme.board.face, |(_, ground)| ground);
        match self {
            Self::Tint(cells, ink) => {
                let (tint, opacity) = ink.fill(theme);
                for center in centers(cells) {
                    shapes.hexagon(center, axis, APOTHEM - LINE, 0.0, tint).opacity(opacity);
                }
            }
            Self::Outline(cells, ink) => outline(shapes, cells, frame, 1.3 * thin, ink.color(theme)),
            Self::Dots(cells, ink) => {
                // Both colours may need one cell, so one has a dot and the other a ring.
                let (radius, stroke) =
                    if *ink == Ink::Side(Color::White) { (0.19, 2.0 * thin) } else { (0.13, 0.0) };
                for center in centers(cells) {
                    shapes.ring(center, radius, stroke, ink.color(theme));
                }
            }
            Self::Crosses(cells) => {
                for center in centers(cells) {
                    sign(shapes, center, &Mark::Cross, 0.2, thin, theme.board.ink);
                }
            }
            Self::Walls(cells) => {
                for center in centers(cells) {
                    wall(shapes, center, axis);
                }
            }
            Self::DottedLine(path, ink) => {
                for ([from, to], dot) in
                    legs(path).into_iter().flat_map(|leg| (1..8).map(move |dot| (leg, dot)))
                {
                    shapes.disc(from.lerp(to, dot as f32 / 8.0), 1.1 * thin, ink.color(theme));
                }
            }
            Self::Route(path, ink) => {
                for [from, to] in legs(path) {
                    shapes.line(from, to, 2.0 * thin, ink.color(theme));
                }
            }
            Self::Arrow(from, to) => {
                let tail = frame.center(*from);
                let head = frame.center(*to);
                let back = (tail - head).normalize_or_zero();
                let ends = [
                    tail - 0.25 * back,
                    head + 0.6 * Vec2::from_angle(0.5).rotate(back),
                    head + 0.6 * Vec2::from_angle(-0.5).rotate(back),
                ];
                // The pale edge sets it off against stones of any colour.
                for (radius, color) in [(0.09 + thin, theme.board.face), (0.09, theme.board.accent)] {
                    for end in ends {
                        shapes.line(end, head, radius, color);
                    }
                }
            }
            Self::Target(cell, ink) => {
                let radius = if *ink == Ink::Side(Color::White) { 0.42 } else { 0.6 };
                shapes.ring(frame.center(*cell), radius, 2.6 * thin, ink.color(theme));
            }
            Self::SuggestedStone(cell, color) => {
                shapes.disc(frame.center(*cell), 0.9 * RADIUS, ground);
                shapes.ring(frame.center(*cell), 0.9 * RADIUS, 1.6 * thin, theme.stones[*color]);
            }
            Self::WaitingStone(cell, color) => {
                waiting_stone(shapes, frame.center(*cell), *color, thin, theme)
            }
            Self::Badge(cell, _, ink, strength) => {
                let center = frame.center(*cell);
                shapes.hexagon(center, axis, APOTHEM - LINE, 0.0, ground).opacity(strength.ceil());
                shapes
                    .hexagon(center, axis, APOTHEM - LINE - thin, 2.0 * thin, ink.color(theme))
                    .opacity(strength.floor());
            }
            Self::Mark(cell, mark) => {
                sign(shapes, frame.center(*cell), mark, 0.28, 1.3 * thin, ink_on(ground))
            }
        }
    }
}

/// A pale stone in a ring of dots.
fn waiting_stone(shapes: &mut Shapes, center: Vec2, color: Color, thin: f32, theme: &Theme) {
    const DOTS: u8 = 12;
    shapes.disc(center, RADIUS + thin, theme.board.face.lerp_to_gamma(theme.stones[color], 0.6));
    for dot in 0..DOTS {
        let way = Vec2::from_angle(TAU * f32::from(dot) / f32::from(DOTS));
        shapes.disc(center + 0.92 * RADIUS * way, (1.5 * thin).max(0.08), Ink::Side(color).color(theme));
    }
}

/// Brickwork that fills its cell, and so covers a stone's preview. It is grey and angular, as no stone is.
fn wall(shapes: &mut Shapes, center: Vec2, axis: Vec2) {
    const MORTAR: Color32 = Color32::from_rgb(0x33, 0x30, 0x33);
    const BRICKS: [Color32; 2] = [Color32::from_rgb(0x9b, 0x96, 0x93), Color32::from_rgb(0x80, 0x7b, 0x7b)];
    /// Each brick's row, and where it begins and ends.
    const COURSES: [(f32, f32, f32); 9] = [
        (-2.0, -0.3, 0.3),
        (-1.0, -0.74, -0.03),
        (-1.0, 0.03, 0.74),
        (0.0, -0.74, -0.39),
        (0.0, -0.33, 0.33),
        (0.0, 0.39, 0.74),
        (1.0, -0.74, -0.03),
        (1.0, 0.03, 0.74),
        (2.0, -0.3, 0.3),
    ];
    shapes.hexagon(center, axis, APOTHEM, 0.0, MORTAR);
    for (index, (row, from, to)) in COURSES.into_iter().enumerate() {
        let [from, to] = [from, to].map(|along| center + along * axis + 0.31 * row * axis.perp());
        shapes.bar(from, to, 0.125, BRICKS[index % 2]);
    }
}

/// Draws the boundary of a set of cells.
fn outline(shapes: &mut Shapes, cells: &CellSet, frame: &Frame, radius: f32, color: Color32) {
    for (cell, (cols, rows)) in cells.iter().flat_map(|cell| Cell::AROUND.map(|step| (cell, step))) {
        if cell.offset(cols, rows).is_none_or(|other| !cells.contains(other)) {
            let beyond = Vec2::from(
                frame.layout.point((cell.col() as i32 + cols) as f32, (cell.row() as i32 + rows) as f32),
            );
            let middle = frame.center(cell).midpoint(beyond);
            let half = (beyond - frame.center(cell)).perp().normalize() / 2.0;
            shapes.line(middle - half, middle + half, radius, color);
        }
    }
}

fn sign(shapes: &mut Shapes, center: Vec2, mark: &Mark, size: f32, radius: f32, color: Color32) {
    let strokes: &[&[[f32; 2]]] = match mark {
        Mark::Triangle => &[&[[0.0, -1.3], [1.15, 0.7], [-1.15, 0.7], [0.0, -1.3]]],
        Mark::Square => &[&[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]]],
        Mark::Cross => &[&[[-0.9, -0.9], [0.9, 0.9]], &[[0.9, -0.9], [-0.9, 0.9]]],
        Mark::Circle => {
            shapes.ring(center, 1.15 * size, 2.0 * radius, color);
            return;
        }
        _ => return,
    };
    for &[from, to] in strokes.iter().flat_map(|stroke| stroke.array_windows()) {
        shapes.line(center + size * Vec2::from(from), center + size * Vec2::from(to), radius, color);
    }
}
