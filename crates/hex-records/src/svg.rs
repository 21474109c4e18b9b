//! A diagram of one position.

use hex_core::{ByColor, Cell, Color, Layout, NodeId, Orientation, Tree};

use crate::{Mark, WriteError, marks_of};

/// A cell's radius, in the picture's units.
const UNIT: f32 = 24.0;
const INK: &str = "#22262c";

/// How a diagram is drawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagram {
    /// How the board is turned.
    pub orientation: Orientation,
    /// Each colour's red, green and blue.
    pub colors: ByColor<[u8; 3]>,
    /// Whether stones carry their move numbers.
    pub numbers: bool,
}

impl Default for Diagram {
    fn default() -> Self {
        let colors = ByColor::new([0x1f, 0x66, 0xd6], [0xd9, 0x41, 0x1e]);
        Self { orientation: Orientation::default(), colors, numbers: true }
    }
}

/// XML has no way to write most control characters, even escaped.
fn escaped(text: &str) -> String {
    let allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn points(points: impl IntoIterator<Item = [f32; 2]>) -> String {
    points.into_iter().map(|[x, y]| format!("{:.1},{:.1}", UNIT * x, UNIT * y)).collect::<Vec<_>>().join(" ")
}

fn text([x, y]: [f32; 2], ink: &str, words: &str) -> String {
    format!(
        r#"<text x="{:.1}" y="{:.1}" dy=".35em" fill="{ink}">{}</text>"#,
        UNIT * x,
        UNIT * y,
        escaped(words)
    )
}

fn circle([x, y]: [f32; 2], radius: f32, paint: &str) -> String {
    format!(r#"<circle cx="{:.1}" cy="{:.1}" r="{:.1}" {paint}/>"#, UNIT * x, UNIT * y, UNIT * radius)
}

fn mark_at([x, y]: [f32; 2], mark: &Mark, ink: &str) -> String {
    let paint = format!(r#"fill="none" stroke="{ink}" stroke-width="2""#);
    let around = |corners: &[[f32; 2]]| points(corners.iter().map(|[dx, dy]| [x + 0.32 * dx, y + 0.32 * dy]));
    let polygon = |corners: &[[f32; 2]]| format!(r#"<polygon points="{}" {paint}/>"#, around(corners));
    match mark {
        Mark::Triangle => polygon(&[[0.0, -1.3], [1.15, 0.7], [-1.15, 0.7]]),
        Mark::Square => polygon(&[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]),
        Mark::Cross => polygon(&[[-1.0, -1.0], [1.0, 1.0], [0.0, 0.0], [1.0, -1.0], [-1.0, 1.0], [0.0, 0.0]]),
        Mark::Circle => circle([x, y], 0.36, &paint),
        Mark::Label(label) => text([x, y], ink, label),
    }
}

/// The board with its edges and coordinates, and the corners of the picture.
fn board(tree: &Tree, layout: Layout, paints: &ByColor<String>) -> (Vec<String>, [[f32; 2]; 2]) {
    const CORNERS: [[f32; 2]; 6] =
        [[1.0, 1.0], [-1.0, 2.0], [-2.0, 1.0], [-1.0, -1.0], [1.0, -2.0], [2.0, -1.0]];
    let (mut parts, mut reached) = (vec![], vec![]);
    for cell in tree.size().cells().iter() {
        let (col, row) = (cell.col() as f32, cell.row() as f32);
        let corners = CORNERS.map(|[cols, rows]| layout.point(col + cols / 3.0, row + rows / 3.0));
        parts.push(format!(r##"<polygon points="{}" fill="#eadfc8" stroke="#c9b994"/>"##, points(corners)));
        reached.extend(corners);
        let name = cell.to_string();
        let labels = [(cell.row(), [col, -1.1], &name[..1]), (cell.col(), [-1.1, row], &name[1..])];
        for (_, [col, row], label) in labels.into_iter().filter(|(index, ..)| *index == 0) {
            parts.push(text(layout.point(col, row), "#5c636e", label));
            reached.push(layout.point(col, row));
        }
    }
    for (color, edge) in
        Color::BOTH.into_iter().flat_map(|color| layout.edges(color).map(|edge| (color, edge)))
    {
        let (points, paint) = (points(edge), &paints[color]);
        parts.push(format!(r#"<polyline points="{points}" fill="none" stroke="{paint}" stroke-width="5"/>"#));
    }
    let corner = |pick: fn(f32, f32) -> f32, margin: f32| {
        [0, 1].map(|axis| UNIT * (reached.iter().map(|point| point[axis]).fold(0.0, pick) + margin))
    };
    (parts, [corner(f32::min, -0.7), corner(f32::max, 0.7)])
}

/// The position after `node`, with that node's marks, as SVG.
///
/// ```
/// let tree = hex_records::read(b"#5,c3b4", None)?.tree;
/// assert!(hex_records::write_svg(&tree, tree.end(), &Default::default())?.contains("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_svg(tree: &Tree, node: NodeId, diagram: &Diagram) -> Result<String, WriteError> {
    let numbers = tree.move_numbers(node);
    let position = tree.position_at(node).map_err(|_| WriteError::Illegal(tree.line_to(node).len() - 1))?;
    let layout = Layout::new(tree.size(), diagram.orientation);
    let paints = ByColor::from_fn(|color| {
        let [red, green, blue] = diagram.colors[color];
        format!("#{red:02x}{green:02x}{blue:02x}")
    });
    let ink = |cell: Cell| match position.stone_at(cell) {
        Some(color) if diagram.colors[color][1] < 0xc0 => "#fff",
        _ => INK,
    };

    let (mut parts, [[left, top], [right, bottom]]) = board(tree, layout, &paints);
    let marks = marks_of(&tree[node]);
    for cell in tree.size().cells().iter() {
        let center = layout.center(cell);
        if let Some(color) = position.stone_at(cell) {
            parts.push(circle(
                center,
                0.7,
                &format!(r#"fill="{}" stroke="{INK}" stroke-opacity=".3""#, paints[color]),
            ));
        }
        match marks.iter().find(|(marked, _)| *marked == cell) {
            Some((_, mark)) => parts.push(mark_at(center, mark, ink(cell))),
            None if diagram.numbers && numbers[cell] > 0 => {
                parts.push(text(center, ink(cell), &numbers[cell].to_string()))
            }
            None => {}
        }
    }
    let name = |property, default| escaped(tree[Tree::ROOT].property(property).unwrap_or(default));
    let (width, height) = ((right - left).round(), (bottom - top).round());
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left:.0} {top:.0} {width} {height}\" \
         width=\"{width}\" height=\"{height}\" font-family=\"sans-serif\" font-size=\"14\" \
         text-anchor=\"middle\" stroke-linejoin=\"round\">\n<title>Hex: {} against {}</title>\n\
         <rect x=\"{left:.0}\" y=\"{top:.0}\" width=\"{width}\" height=\"{height}\" fill=\"#fffdf8\"/>\n{}\n</svg>\n",
        name("PB", "Black"),
        name("PW", "White"),
        parts.join("\n"),
    ))
}
