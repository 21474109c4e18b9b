//! A diagram of one position as plain shapes, which SVG, PNG and the page all draw.

use hex_core::{ByColor, Cell, Color, Layout, NodeId, Orientation, Size, Tree};

use crate::{Mark, WriteError, arrows_of, marks_of, selected_of};

/// A cell's radius, in the picture's units.
const UNIT: f32 = 24.0;
pub(crate) const TEXT_HEIGHT: f32 = 14.0;
pub(crate) const PAPER: Paint = [0xff, 0xfd, 0xf8, 0xff];
pub(crate) const INK: Paint = [0x22, 0x26, 0x2c, 0xff];
const HIGHLIGHT: Paint = [0xf7, 0xd0, 0x54, 0xff];
const HIGHLIGHT_RIM: Paint = [0xa8, 0x74, 0x00, 0xff];

/// Red, green, blue and opacity.
pub(crate) type Paint = [u8; 4];
pub(crate) type Point = [f32; 2];

/// How a diagram is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct DiagramStyle {
    /// How the board is turned.
    pub orientation: Orientation,
    /// Each colour's red, green and blue.
    pub colors: ByColor<[u8; 3]>,
    /// Whether stones carry their move numbers.
    pub numbers: bool,
}

impl Default for DiagramStyle {
    fn default() -> Self {
        let colors = ByColor::new([0x1f, 0x66, 0xd6], [0xd9, 0x41, 0x1e]);
        Self { orientation: Orientation::default(), colors, numbers: true }
    }
}

impl DiagramStyle {
    pub(crate) fn stone_paint(&self, color: Color) -> Paint {
        let [red, green, blue] = self.colors[color];
        [red, green, blue, 0xff]
    }

    /// A colour for text that is legible on the stone.
    pub(crate) fn stone_ink(&self, color: Color) -> Paint {
        if self.colors[color][1] < 0xc0 { [0xff; 4] } else { INK }
    }
}

pub(crate) enum Geometry {
    Polygon(Vec<Point>),
    Line(Vec<Point>),
    Circle(Point, f32),
    /// Centred on its point.
    Text(Point, String),
}

pub(crate) struct PaintedShape {
    pub geometry: Geometry,
    pub fill: Option<Paint>,
    /// With its width.
    pub stroke: Option<(Paint, f32)>,
}

/// Shapes from back to front, and the box that holds them.
pub(crate) struct Drawing {
    pub shapes: Vec<PaintedShape>,
    pub corner: Point,
    pub extent: Point,
}

fn scaled(point: Point) -> Point {
    point.map(|along| UNIT * along)
}

pub(crate) fn center(layout: Layout, cell: Cell) -> Point {
    scaled(layout.center(cell))
}

/// A cell's corners, at a share of its size.
fn hexagon(layout: Layout, col: f32, row: f32, share: f32) -> [Point; 6] {
    const CORNERS: [Point; 6] =
        [[1.0, 1.0], [-1.0, 2.0], [-2.0, 1.0], [-1.0, -1.0], [1.0, -2.0], [2.0, -1.0]];
    CORNERS.map(|[cols, rows]| scaled(layout.point(col + share * cols / 3.0, row + share * rows / 3.0)))
}

/// What lies under a selected cell. It shows around a stone too.
pub(crate) fn highlight_at(layout: Layout, [x, y]: Point) -> PaintedShape {
    let [middle_x, middle_y] = scaled(layout.point(0.0, 0.0));
    let corners = hexagon(layout, 0.0, 0.0, 0.88).map(|[dx, dy]| [x + dx - middle_x, y + dy - middle_y]);
    PaintedShape {
        geometry: Geometry::Polygon(corners.into()),
        fill: Some(HIGHLIGHT),
        stroke: Some((HIGHLIGHT_RIM, 1.5)),
    }
}

fn text(at: Point, words: &str, ink: Paint) -> PaintedShape {
    PaintedShape { geometry: Geometry::Text(at, words.into()), fill: Some(ink), stroke: None }
}

pub(crate) fn mark_at([x, y]: Point, mark: &Mark, ink: Paint) -> PaintedShape {
    let polygon = |corners: &[Point]| {
        Geometry::Polygon(
            corners.iter().map(|[dx, dy]| [x + 0.32 * UNIT * dx, y + 0.32 * UNIT * dy]).collect(),
        )
    };
    let geometry = match mark {
        Mark::Triangle => polygon(&[[0.0, -1.3], [1.15, 0.7], [-1.15, 0.7]]),
        Mark::Square => polygon(&[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]),
        Mark::Cross => polygon(&[[-1.0, -1.0], [1.0, 1.0], [0.0, 0.0], [1.0, -1.0], [-1.0, 1.0], [0.0, 0.0]]),
        Mark::Circle => Geometry::Circle([x, y], 0.36 * UNIT),
        Mark::Label(label) => return text([x, y], label, ink),
    };
    PaintedShape { geometry, fill: None, stroke: Some((ink, 2.0)) }
}

/// The outlines of a node's arrows. They stop short of the cells' middles, where a number may stand.
pub(crate) fn arrows(tree: &Tree, node: NodeId, layout: Layout) -> impl Iterator<Item = Vec<Point>> {
    let is_on_board = |&(from, to): &(Cell, Cell)| tree.size().contains(from) && tree.size().contains(to);
    arrows_of(&tree[node]).into_iter().filter(is_on_board).map(move |(from, to)| {
        let [x, y] = layout.center(from);
        let [to_x, to_y] = layout.center(to);
        let length = (to_x - x).hypot(to_y - y);
        let cos = (to_x - x) / length;
        let sin = (to_y - y) / length;
        let tail = 0.4;
        let neck = length - 0.9;
        let line_end = length - 0.35;
        [[tail, 0.09], [neck, 0.09], [neck, 0.3], [line_end, 0.0], [neck, -0.3], [neck, -0.09], [tail, -0.09]]
            .map(|[along, across]| scaled([x + along * cos - across * sin, y + along * sin + across * cos]))
            .into()
    })
}

impl Drawing {
    /// The empty board, with its edges and coordinates.
    pub fn board(size: Size, diagram: &DiagramStyle) -> Self {
        let layout = Layout::new(size, diagram.orientation);
        let mut shapes = vec![];
        let mut reached = vec![];
        for cell in size.cells().iter() {
            let col = cell.col() as f32;
            let row = cell.row() as f32;
            let corners = hexagon(layout, col, row, 1.0);
            shapes.push(PaintedShape {
                geometry: Geometry::Polygon(corners.into()),
                fill: Some([0xea, 0xdf, 0xc8, 0xff]),
                stroke: Some(([0xc9, 0xb9, 0x94, 0xff], 1.0)),
            });
            reached.extend(corners);
            let name = cell.to_string();
            let mut labels = vec![];
            if cell.row() == 0 {
                labels.push((layout.point(col, -1.1), &name[..1]));
            }
            if cell.col() == 0 {
                labels.push((layout.point(-1.1, row), &name[1..]));
            }
            for (point, label) in labels {
                let at = scaled(point);
                shapes.push(text(at, label, [0x5c, 0x63, 0x6e, 0xff]));
                reached.push(at);
            }
        }
        for color in Color::BOTH {
            shapes.extend(layout.edges(color).map(|edge| PaintedShape {
                geometry: Geometry::Line(edge.into_iter().map(scaled).collect()),
                fill: None,
                stroke: Some((diagram.stone_paint(color), 5.0)),
            }));
        }
        let along = |axis: usize| reached.iter().map(move |point| point[axis]);
        let near = [0, 1].map(|axis| along(axis).fold(0.0, f32::min) - 0.7 * UNIT);
        let far = [0, 1].map(|axis| along(axis).fold(0.0, f32::max) + 0.7 * UNIT);
        Self {
            shapes,
            corner: near.map(f32::round),
            extent: [0, 1].map(|axis| (far[axis] - near[axis]).round()),
        }
    }

    /// The position after `node`, with that node's marks and arrows.
    pub fn position(tree: &Tree, node: NodeId, diagram: &DiagramStyle) -> Result<Self, WriteError> {
        let position =
            tree.position_at(node).map_err(|_| WriteError::Illegal(tree.line_to(node).len() - 1))?;
        let numbers = tree.move_numbers(node);
        let marks = marks_of(&tree[node]);
        let selected = selected_of(&tree[node]);
        let layout = Layout::new(tree.size(), diagram.orientation);
        let mut drawing = Self::board(tree.size(), diagram);
        for cell in tree.size().cells().iter() {
            let at = center(layout, cell);
            if selected.contains(cell) {
                drawing.shapes.push(highlight_at(layout, at));
            }
            let stone = position.stone_at(cell);
            if let Some(color) = stone {
                drawing.shapes.push(PaintedShape {
                    geometry: Geometry::Circle(at, 0.7 * UNIT),
                    fill: Some(diagram.stone_paint(color)),
                    stroke: Some(([INK[0], INK[1], INK[2], 0x4d], 1.0)),
                });
            }
            let ink = stone.map_or(INK, |color| diagram.stone_ink(color));
            if let Some((_, mark)) = marks.iter().find(|(marked, _)| *marked == cell) {
                drawing.shapes.push(mark_at(at, mark, ink));
            } else if diagram.numbers && numbers[cell] > 0 {
                drawing.shapes.push(text(at, &numbers[cell].to_string(), ink));
            }
        }
        drawing.shapes.extend(arrows(tree, node, layout).map(|corners| PaintedShape {
            geometry: Geometry::Polygon(corners),
            fill: Some(INK),
            stroke: Some((PAPER, 1.0)),
        }));
        Ok(drawing)
    }
}
