//! A diagram as PNG.

use hex_core::{NodeId, Tree};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, BezPath, Circle, PathEl, Rect, Shape as _, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::drawing::{Drawing, Geometry, PAPER, Paint, Point, TEXT_HEIGHT};
use crate::{DiagramStyle, WriteError};

const PIXELS_PER_UNIT: f32 = 2.0;
/// More letters than this would run across the whole board.
const LONGEST_LABEL: usize = 200;

/// What [`write_svg`](crate::write_svg) draws, as PNG at twice its size. Numbers and labels are set
/// in `font`, the bytes of a TrueType or OpenType file.
pub fn write_png(
    tree: &Tree,
    node: NodeId,
    diagram: &DiagramStyle,
    font: &[u8],
) -> Result<Vec<u8>, WriteError> {
    let font = FontRef::new(font).map_err(|_| WriteError::Font)?;
    let drawing = Drawing::position(tree, node, diagram)?;
    let [width, height] = drawing.extent.map(|side| (PIXELS_PER_UNIT * side) as u16);
    let color = |[red, green, blue, opacity]: Paint| AlphaColor::from_rgba8(red, green, blue, opacity);

    let mut canvas = RenderContext::new(width, height);
    canvas.set_paint(color(PAPER));
    canvas.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
    let [left, top] = drawing.corner.map(f64::from);
    canvas.set_transform(Affine::translate((-left, -top)).then_scale(PIXELS_PER_UNIT.into()));
    for shape in &drawing.shapes {
        let path = path_of(&shape.geometry, &font);
        if let Some(paint) = shape.fill {
            canvas.set_paint(color(paint));
            canvas.fill_path(&path);
        }
        if let Some((paint, width)) = shape.stroke {
            canvas.set_paint(color(paint));
            canvas.set_stroke(Stroke::new(width.into()));
            canvas.stroke_path(&path);
        }
    }
    let mut pixels = Pixmap::new(width, height);
    canvas.flush();
    canvas.render(&mut pixels, &mut Resources::new());
    Ok(encoded(&pixels).expect("the pixels fit their header, and memory takes any write"))
}

/// The paper is opaque, so premultiplied pixels are plain ones.
fn encoded(pixels: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = vec![];
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width().into(), pixels.height().into());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.data_as_u8_slice())?;
    writer.finish()?;
    Ok(bytes)
}

fn path_of(geometry: &Geometry, font: &FontRef) -> BezPath {
    let through = |points: &[Point]| -> BezPath {
        let step = |(index, &[x, y]): (usize, &Point)| match index {
            0 => PathEl::MoveTo((x, y).into()),
            _ => PathEl::LineTo((x, y).into()),
        };
        points.iter().enumerate().map(step).collect()
    };
    match geometry {
        Geometry::Line(points) => through(points),
        Geometry::Polygon(corners) => through(corners).into_iter().chain([PathEl::ClosePath]).collect(),
        &Geometry::Circle([x, y], radius) => Circle::new((x, y), radius.into()).to_path(0.05),
        Geometry::Text(middle, words) => lettering(*middle, words, font),
    }
}

fn lettering([x, y]: Point, words: &str, font: &FontRef) -> BezPath {
    let size = Size::new(TEXT_HEIGHT);
    let location = LocationRef::default();
    let metrics = font.glyph_metrics(size, location);
    let outlines = font.outline_glyphs();
    let charmap = font.charmap();
    let mut pen = Pen { path: BezPath::new(), advance: 0.0 };
    for glyph in words.chars().take(LONGEST_LABEL).map(|letter| charmap.map(letter).unwrap_or_default()) {
        if let Some(outline) = outlines.get(glyph) {
            outline.draw((size, location), &mut pen).ok();
        }
        pen.advance += metrics.advance_width(glyph).unwrap_or_default();
    }
    let start = (f64::from(x - pen.advance / 2.0), f64::from(y + 0.35 * TEXT_HEIGHT));
    Affine::FLIP_Y.then_translate(start.into()) * pen.path
}

/// Sets glyphs side by side.
struct Pen {
    path: BezPath,
    advance: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to((self.advance + x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to((self.advance + x, y));
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to((self.advance + x0, y0), (self.advance + x, y));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.curve_to((self.advance + x0, y0), (self.advance + x1, y1), (self.advance + x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
