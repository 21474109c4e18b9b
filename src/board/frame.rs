//! Where the board lies in the window: turned and scaled to fit its area.

use bevy::prelude::*;
use hex_core::{Cell, Color, Layout, Orientation, Size};

use super::{BoardArea, BoardView, Zoom};

/// Level rows, standing on its point, and upright columns, each with how much it is preferred.
const CANDIDATES: [(u8, f32); 3] = [(0, 1.15), (2, 1.08), (1, 1.0)];
/// How far the edges and the coordinates reach past the points that place them, in cell radii.
const MARGIN: f32 = 0.3;
/// How far from the first row and column their names stand, in cells.
const LABEL_OFFSET: f32 = 1.08;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Frame {
    pub layout: Layout,
    pub orientation: Orientation,
    origin: Vec2,
    /// A cell's radius in logical pixels.
    pub scale: f32,
}

impl Default for Frame {
    fn default() -> Self {
        Self::fitted(Size::STANDARD, Orientation::default(), false, Rect::default())
    }
}

impl Frame {
    fn fitted(size: Size, orientation: Orientation, coordinates: bool, area: Rect) -> Self {
        let layout = Layout::new(size, orientation);
        let outline = Color::BOTH.into_iter().flat_map(|color| layout.edges(color)).flatten().map(Vec2::from);
        let labels = label_points(layout, size).filter(|_| coordinates).map(|(_, _, point)| point);
        let bounds = outline
            .chain(labels)
            .fold(Rect::EMPTY, |bounds, point| bounds.union_point(point))
            .inflate(MARGIN);
        let scale = (area.size() / bounds.size()).min_element().max(0.0);
        Self { layout, orientation, origin: area.center() - bounds.center() * scale, scale }
    }

    /// From the layout's plane to the window.
    pub fn to_window(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// A cell's centre on the layout's plane.
    pub fn center(&self, cell: Cell) -> Vec2 {
        self.layout.center(cell).into()
    }

    /// The direction in which a row runs, on the layout's plane.
    pub fn row_direction(&self) -> Vec2 {
        (Vec2::from(self.layout.point(1.0, 0.0)) - Vec2::from(self.layout.point(0.0, 0.0))).normalize()
    }

    pub fn cell_under(&self, pointer: Vec2) -> Option<Cell> {
        self.layout.cell_at(((pointer - self.origin) / self.scale).into())
    }

    /// The name of each column and row, a cell that is in it, and its place in the window.
    pub fn labels(self, size: Size) -> impl Iterator<Item = (Axis, Cell, Vec2)> {
        label_points(self.layout, size).map(move |(axis, cell, point)| (axis, cell, self.to_window(point)))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Column,
    Row,
}

fn label_points(layout: Layout, size: Size) -> impl Iterator<Item = (Axis, Cell, Vec2)> {
    let [first_row, _] = size.edges(Color::Black);
    let [first_column, _] = size.edges(Color::White);
    let columns = first_row
        .iter()
        .map(move |cell| (Axis::Column, cell, layout.point(cell.col() as f32, -LABEL_OFFSET)));
    let rows = first_column
        .iter()
        .map(move |cell| (Axis::Row, cell, layout.point(-LABEL_OFFSET, cell.row() as f32)));
    columns.chain(rows).map(|(axis, cell, point)| (axis, cell, point.into()))
}

pub(super) fn fit(
    view: Res<BoardView>,
    area: Res<BoardArea>,
    mut zoom: ResMut<Zoom>,
    mut zoomed_for: Local<(Option<Entity>, Rect)>,
    mut frame: ResMut<Frame>,
) {
    if std::mem::replace(&mut *zoomed_for, (view.subject, area.rect)) != *zoomed_for {
        *zoom = Zoom::default();
    }
    let fitted = |orientation| Frame::fitted(view.position.size(), orientation, view.coordinates, area.rect);
    let best = || {
        let scored =
            CANDIDATES.map(|(turns, liking)| (fitted(Orientation { turns, mirrored: false }), liking));
        scored
            .into_iter()
            .max_by(|a, b| (a.0.scale * a.1).total_cmp(&(b.0.scale * b.1)))
            .map(|(frame, _)| frame)
    };
    let whole = view.orientation.map(fitted).or_else(best).unwrap_or_default();
    let origin = area.rect.center() + (whole.origin - area.rect.center()) * zoom.factor + zoom.shift;
    frame.set_if_neq(Frame { origin, scale: whole.scale * zoom.factor, ..whole });
}
