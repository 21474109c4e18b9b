//! A diagram as SVG.

use hex_core::{NodeId, Tree};

use crate::drawing::{Drawing, Geometry, PAPER, Paint, PaintedShape, Point, TEXT_HEIGHT};
use crate::{DiagramStyle, WriteError};

/// XML has no way to write most control characters, even escaped.
pub(crate) fn escaped(text: &str) -> String {
    let allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(crate) fn points(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

pub(crate) fn color_code([red, green, blue, _]: Paint) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(crate) fn element(PaintedShape { geometry, fill, stroke }: &PaintedShape) -> String {
    let mut paint = format!(r#"fill="{}""#, fill.map_or("none".into(), color_code));
    if let Some((ink @ [.., opacity], width)) = *stroke {
        paint += &format!(r#" stroke="{}" stroke-width="{width}""#, color_code(ink));
        if opacity < 0xff {
            paint += &format!(r#" stroke-opacity="{:.1}""#, f32::from(opacity) / 255.0);
        }
    }
    match geometry {
        Geometry::Polygon(corners) => format!(r#"<polygon points="{}" {paint}/>"#, points(corners)),
        Geometry::Line(corners) => format!(r#"<polyline points="{}" {paint}/>"#, points(corners)),
        Geometry::Circle([x, y], radius) => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {paint}/>"#)
        }
        Geometry::Text([x, y], words) => {
            format!(r#"<text x="{x:.1}" y="{y:.1}" dy=".35em" {paint}>{}</text>"#, escaped(words))
        }
    }
}

pub(crate) fn elements(drawing: &Drawing) -> String {
    drawing.shapes.iter().map(element).collect::<Vec<_>>().join("\n")
}

/// The attributes of the `svg` element around a drawing.
pub(crate) fn frame(&Drawing { corner: [left, top], extent: [width, height], .. }: &Drawing) -> String {
    format!(
        "viewBox=\"{left} {top} {width} {height}\" width=\"{width}\" height=\"{height}\" \
         font-family=\"sans-serif\" font-size=\"{TEXT_HEIGHT}\" text-anchor=\"middle\" stroke-linejoin=\"round\""
    )
}

/// The position after `node`, with that node's marks and arrows, as SVG.
///
/// ```
/// let tree = hex_records::read(b"#5,c3b4", None)?.tree;
/// assert!(hex_records::write_svg(&tree, tree.end(), &Default::default())?.contains("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_svg(tree: &Tree, node: NodeId, diagram: &DiagramStyle) -> Result<String, WriteError> {
    let drawing = Drawing::position(tree, node, diagram)?;
    let [left, top] = drawing.corner;
    let [width, height] = drawing.extent;
    let name = |property, default| escaped(tree[Tree::ROOT].property(property).unwrap_or(default));
    let players = || format!("{} against {}", name("PB", "Black"), name("PW", "White"));
    let title = tree[Tree::ROOT]
        .property("GN")
        .filter(|title| !title.trim().is_empty())
        .map_or_else(players, escaped);
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {}>\n<title>Hex: {title}</title>\n\
         <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n{}\n</svg>\n",
        frame(&drawing),
        color_code(PAPER),
        elements(&drawing),
    ))
}
