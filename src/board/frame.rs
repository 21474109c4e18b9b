//! Where the board lies in the window: turned and scaled to fit its area.

use bevy::prelude::*;
use hex_core::{Cell, Color, Layout, Orientation, Size};

use super::view::OrientationOverride;
use super::{BoardArea, BoardView, Zoom, slab};

/// Level rows, standing on its point, and upright columns, each with how much it is preferred.
const CANDIDATES: [(u8, f32); 3] = [(0, 1.15), (2, 1.08), (1, 1.0)];
/// A beginner's boards keep their rows level, so that the first player's goal is always "top to bottom".
const LARGEST_UPRIGHT_SIDE: usize = 7;
/// A board that overlaps the corners shrinks by this factor at a time.
const SHRINK_FACTOR: f32 = 0.985;
const MOST_SHRINKS: i32 = 40;
/// Before it shrinks, the board tries moving by these fractions of the spare room.
const SHIFTS: [f32; 5] = [0.0, 0.5, -0.5, 1.0, -1.0];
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
        Self::fitted(Size::STANDARD, Orientation::default(), Rect::default(), &[])
    }
}

impl Frame {
    /// As large as fits `area` and leaves the `corners` free.
    fn fitted(size: Size, orientation: Orientation, area: Rect, corners: &[Rect]) -> Self {
        let layout = Layout::new(size, orientation);
        let outline = slab::outline(size, &layout);
        let extent = 2.0 * outline.into_iter().fold(Vec2::ZERO, Vec2::max) + Vec2::Y * slab::THICKNESS;
        let largest = (area.size() / extent).min_element().max(1e-3);
        let placed = |scale: f32, shift: Vec2| {
            let origin = area.center() + shift * (area.size() - extent * scale) / 2.0;
            Self { layout, orientation, origin: origin - Vec2::Y * scale * slab::THICKNESS / 2.0, scale }
        };
        let is_clear = |frame: &Self| {
            let on_plane = |point| (point - frame.origin) / frame.scale;
            corners
                .iter()
                .all(|it| slab::is_clear_of(&outline, Rect::from_corners(on_plane(it.min), on_plane(it.max))))
        };
        let scales = (0..MOST_SHRINKS).map(|times| largest * SHRINK_FACTOR.powi(times));
        let shifts = || SHIFTS.into_iter().flat_map(|x| SHIFTS.map(|y| Vec2::new(x, y)));
        let mut tries = scales.flat_map(|scale| shifts().map(move |shift| placed(scale, shift)));
        tries.find(is_clear).unwrap_or_else(|| placed(largest * SHRINK_FACTOR.powi(MOST_SHRINKS), Vec2::ZERO))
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
        slab::axes(&self.layout)[0]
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

fn best_orientation(size: Size, area: &BoardArea) -> Orientation {
    if size.width().max(size.height()) <= LARGEST_UPRIGHT_SIDE {
        return Orientation::default();
    }
    let scored = CANDIDATES.map(|(turns, liking)| {
        let orientation = Orientation { turns, mirrored: false };
        (orientation, liking * Frame::fitted(size, orientation, area.rect, &area.corners).scale)
    });
    scored
        .into_iter()
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(orientation, _)| orientation)
        .unwrap_or_default()
}

/// All that the fit depends on.
#[derive(PartialEq)]
pub(super) struct FitInputs(Option<Entity>, Size, Option<Orientation>, Rect, Vec<Rect>);

pub(super) fn fit(
    view: Res<BoardView>,
    area: Res<BoardArea>,
    turned: Query<&OrientationOverride>,
    mut zoom: ResMut<Zoom>,
    mut latest: Local<Option<(FitInputs, Frame)>>,
    mut frame: ResMut<Frame>,
) {
    let orientation = view.subject.and_then(|it| turned.get(it).ok()).map(|it| it.0).or(view.orientation);
    let inputs = FitInputs(view.subject, view.position.size(), orientation, area.rect, area.corners.clone());
    latest.take_if(|(done, _)| *done != inputs);
    let (_, whole) = *latest.get_or_insert_with(|| {
        *zoom = Zoom::default();
        let size = view.position.size();
        let orientation = orientation.unwrap_or_else(|| best_orientation(size, &area));
        (inputs, Frame::fitted(size, orientation, area.rect, &area.corners))
    });
    let origin = area.rect.center() + (whole.origin - area.rect.center()) * zoom.factor + zoom.shift;
    frame.set_if_neq(Frame { origin, scale: whole.scale * zoom.factor, ..whole });
}
