//! A diagram as PNG.

use std::collections::BTreeSet;

use hex_core::{Node, NodeId, Tree};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, BezPath, Circle, PathEl, Rect, Shape as _, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::drawing::{Drawing, Geometry, PAPER, Paint, Point, TEXT_HEIGHT};
use crate::{DiagramStyle, Mark, WriteError, marks_of};

const PIXELS_PER_UNIT: f32 = 2.0;
/// More letters than this would run across the whole board.
pub const LONGEST_LABEL: usize = 60;

/// What [`write_svg`](crate::write_svg) draws, as PNG at twice its size. Each letter is set in the
/// first of `fonts` that has it. They are the bytes of TrueType or OpenType files.
pub fn write_png(
    tree: &Tree,
    node: NodeId,
    diagram: &DiagramStyle,
    fonts: &[&[u8]],
) -> Result<Vec<u8>, WriteError> {
    let fonts = parse_fonts(fonts)?;
    let drawing = Drawing::position(tree, node, diagram)?;
    let [width, height] = drawing.extent.map(|side| (PIXELS_PER_UNIT * side) as u16);
    let color = |[red, green, blue, opacity]: Paint| AlphaColor::from_rgba8(red, green, blue, opacity);

    let mut canvas = RenderContext::new(width, height);
    canvas.set_paint(color(PAPER));
    canvas.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
    let [left, top] = drawing.corner.map(f64::from);
    canvas.set_transform(Affine::translate((-left, -top)).then_scale(PIXELS_PER_UNIT.into()));
    for shape in &drawing.shapes {
        let path = path_of(&shape.geometry, &fonts);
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

/// The letters in a node's labels that none of `fonts` has, each once. [`write_png`] draws a `?` for them.
pub fn missing_letters(node: &Node, fonts: &[&[u8]]) -> String {
    let fonts = parse_fonts(fonts).unwrap_or_default();
    let mut missing = BTreeSet::new();
    for (_, mark) in marks_of(node) {
        if let Mark::Label(text) = mark {
            missing.extend(letters(&text).filter(|&letter| glyph_of(letter, &fonts).is_none()));
        }
    }
    missing.into_iter().take(LONGEST_LABEL).collect()
}

fn parse_fonts<'a>(files: &[&'a [u8]]) -> Result<Vec<FontRef<'a>>, WriteError> {
    files.iter().map(|file| FontRef::new(file).map_err(|_| WriteError::Font)).collect()
}

fn letters(words: &str) -> impl Iterator<Item = char> {
    words.chars().filter(|letter| !letter.is_control()).take(LONGEST_LABEL)
}

fn glyph_of<'a>(letter: char, fonts: &'a [FontRef<'a>]) -> Option<(&'a FontRef<'a>, GlyphId)> {
    fonts.iter().find_map(|font| Some((font, font.charmap().map(letter)?)))
}

/// The paper is opaque, so premultiplied pixels are plain ones.
fn encoded(pixels: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = vec![];
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width().into(), pixels.height().into());
    encoder.set_color(png::ColorType::Rgba);
    // Trying every filter on each row takes half of the time, and gains little on flat colours.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.data_as_u8_slice())?;
    writer.finish()?;
    Ok(bytes)
}

fn path_of(geometry: &Geometry, fonts: &[FontRef]) -> BezPath {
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
        Geometry::Text(middle, words) => lettering(*middle, words, fonts),
    }
}

fn lettering([x, y]: Point, words: &str, fonts: &[FontRef]) -> BezPath {
    let size = Size::new(TEXT_HEIGHT);
    let location = LocationRef::default();
    let mut pen = Pen { path: BezPath::new(), advance: 0.0 };
    for letter in letters(words) {
        let Some((font, glyph)) = glyph_of(letter, fonts).or_else(|| glyph_of('?', fonts)) else { continue };
        if let Some(outline) = font.outline_glyphs().get(glyph) {
            outline.draw((size, location), &mut pen).ok();
        }
        pen.advance += font.glyph_metrics(size, location).advance_width(glyph).unwrap_or_default();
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
