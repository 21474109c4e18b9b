//! The smallest parts of a screen: text, surfaces and stones, each drawn into a rectangle.

use std::f32::consts::FRAC_PI_3;

use bevy_egui::egui::epaint::text::PlacedRow;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Galley, Label, Painter, Pos2, Rect, Response, Sense, Shape, Stroke,
    StrokeKind, TextFormat, Ui, Vec2, vec2,
};
use hex_core::Color;

use super::access::Role;
use super::direction::join_words;
use super::double_click::is_pressed;
use super::style::{CARD_CORNER, CORNER, theme};
use super::{access, fonts, style};
use crate::base::theme::Theme;

/// Text may shrink to this fraction of its size to fit its place.
const SMALLEST_TEXT_SCALE: f32 = 0.6;
const SMALLEST_TEXT_SIZE: f32 = 9.0;

/// Text in as many lines as fit the rectangle, and in smaller type if need be. Where even that is not
/// enough, it ends with "…".
pub fn text(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, color: Color32) {
    fitted(ui, rect, align, LayoutJob::simple(text.into(), font.clone(), color, rect.width()), font.size);
}

/// The same for text in several formats, of this size.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, job: LayoutJob, size: f32) {
    access::describe_text(ui, rect, &job.text);
    fonts::prepare_for(ui, &job.text);
    let job = join_words(job);
    let lay_out = |smaller: f32| {
        let mut job = job.clone();
        let max_rows = ((rect.height() / (1.2 * smaller)) as usize).max(1);
        job.wrap = TextWrapping {
            max_width: rect.width(),
            max_rows,
            break_anywhere: max_rows == 1,
            ..Default::default()
        };
        job.halign = align.x();
        for TextFormat { font_id, line_height, .. } in job.sections.iter_mut().map(|it| &mut it.format) {
            font_id.size *= smaller / size;
            *line_height = line_height.map(|height| height * smaller / size);
        }
        ui.painter().layout_job(job)
    };
    let least = (SMALLEST_TEXT_SCALE * size).max(SMALLEST_TEXT_SIZE);
    let sizes = std::iter::successors(Some(size), |size| Some(size.ceil() - 1.0).filter(|&it| it >= least));
    let galley = sizes.map(lay_out).find(|it| is_whole(it)).unwrap_or_else(|| lay_out(size));
    let top = align.align_size_within_rect(galley.size(), rect).top();
    ui.painter().galley(Pos2::new(align.pos_in_rect(&rect).x, top), galley, Color32::PLACEHOLDER);
}

/// Whether nothing is left out, and no word is torn across two lines.
pub fn is_whole(galley: &Galley) -> bool {
    let is_torn = |[upper, lower]: &[PlacedRow; 2]| {
        let ends = [upper.glyphs.last(), lower.glyphs.first()];
        !upper.ends_with_newline && ends.iter().all(|end| end.is_some_and(|glyph| glyph.chr.is_lowercase()))
    };
    !galley.elided && !galley.rows.array_windows().any(is_torn)
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

/// The height that [`text`] needs at this width.
pub fn text_height(ui: &Ui, text: &str, font: FontId, width: f32) -> f32 {
    ui.painter().layout(text.into(), font, Color32::PLACEHOLDER, width).size().y.ceil() + 2.0
}

pub fn icon(ui: &Ui, rect: Rect, glyph: &str, color: Color32) {
    centered_glyph(ui, rect.center(), glyph, style::icon(20.0), color);
}

/// Centres the glyph's visible shape, since a font's side bearings are uneven.
pub fn centered_glyph(ui: &Ui, center: Pos2, glyph: &str, font: FontId, color: Color32) {
    let galley = ui.painter().layout_no_wrap(glyph.into(), font, color);
    ui.painter().galley(center - galley.mesh_bounds.center().to_vec2(), galley, color);
}

/// The colour of text that cannot be used just now.
pub fn faint(theme: &Theme) -> Color32 {
    theme.muted.lerp_to_gamma(theme.background, 0.45)
}

/// Text that takes the height that it needs.
pub fn paragraph(ui: &mut Ui, text: String, font: FontId, color: Color32) {
    let format = TextFormat { line_height: Some(line_height(&font)), ..TextFormat::simple(font, color) };
    flowing(ui, LayoutJob::single_section(text, format));
}

pub fn line_height(font: &FontId) -> f32 {
    (font.size + (0.42 * font.size).min(6.0)).round()
}

/// The same for text in several formats. Returns its place.
pub fn flowing(ui: &mut Ui, job: LayoutJob) -> Rect {
    let text = job.text.clone();
    fonts::prepare_for(ui, &text);
    let Response { id, rect, .. } = ui.add(Label::new(join_words(job)).wrap().selectable(false));
    ui.ctx().accesskit_node_builder(id, |node| node.set_value(text.as_str()));
    if cfg!(target_family = "wasm") {
        access::describe_text(ui, rect, &text);
    }
    rect
}

/// Something to press: its fill, which answers the pointer, and a ring for the keyboard's focus.
/// `name` is what a screen reader says, and must be unique in the `Ui`. Says whether it was pressed.
pub fn surface(ui: &Ui, rect: Rect, name: &str, enabled: bool, fill: Color32) -> bool {
    is_pressed(&surface_as(ui, rect, Role::Button, name, enabled, fill), name)
}

/// The same, with more for a screen reader to say than its name.
pub fn described_surface(ui: &Ui, rect: Rect, name: &str, detail: &str, fill: Color32) -> bool {
    let response = surface_as(ui, rect, Role::Button, name, true, fill);
    access::describe_detail(ui, &response, detail);
    is_pressed(&response, name)
}

pub fn surface_as(ui: &Ui, rect: Rect, role: Role, name: &str, enabled: bool, fill: Color32) -> Response {
    let theme = theme(ui);
    let response =
        ui.interact(rect, ui.id().with(name), if enabled { Sense::click() } else { Sense::hover() });
    access::describe(ui, &response, role.clone(), name, enabled);
    let lit = ui.ctx().animate_bool(response.id, enabled && response.hovered());
    let tint = if enabled && response.is_pointer_button_down_on() { 0.14 } else { 0.07 * lit };
    let line =
        if fill == theme.panel || fill == theme.raised && !theme.is_dark && matches!(role, Role::Button) {
            Stroke::new(1.0, theme.hairline())
        } else {
            Stroke::NONE
        };
    let fill = match fill {
        Color32::TRANSPARENT => {
            theme.text.gamma_multiply(if theme.is_dark { 0.3 * tint } else { 1.5 * tint })
        }
        _ if fill == theme.panel => style::glass(&theme).lerp_to_gamma(theme.text, tint),
        _ => fill.lerp_to_gamma(theme.text, tint),
    };
    ui.painter().rect(rect, CORNER, fill, line, StrokeKind::Inside);
    focus_ring(ui, &response);
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Whether the surface of that name has the keyboard's focus.
pub fn has_focus(ui: &Ui, name: &str) -> bool {
    ui.memory(|memory| memory.has_focus(ui.id().with(name)))
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        // The gap inside the ring makes it show on the accent colour too.
        for (width, color) in [(4.0, theme(ui).background), (2.0, theme(ui).text)] {
            ui.painter().rect_stroke(response.rect, CORNER, Stroke::new(width, color), StrokeKind::Inside);
        }
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// The ground of a card.
pub fn plate(ui: &Ui, rect: Rect) {
    let theme = theme(ui);
    ui.painter().rect(rect, CARD_CORNER, style::glass(&theme), (1.0, theme.hairline()), StrokeKind::Inside);
}

/// A hexagon that stands on its point, for an icon or a number.
pub fn medal(ui: &Ui, center: Pos2, radius: f32, fill: Color32, rim: Color32) {
    ui.painter().add(Shape::convex_polygon(hexagon(center, radius), fill, Stroke::new(2.0, rim)));
}

pub fn hexagon(center: Pos2, radius: f32) -> Vec<Pos2> {
    (0..6_u8).map(|sixth| center + radius * Vec2::angled(FRAC_PI_3 * (f32::from(sixth) + 0.5))).collect()
}

/// A small stone, with the board's mark for its colour.
pub fn stone(ui: &Ui, center: Pos2, radius: f32, side: Color) {
    paint_stone(ui.painter(), &theme(ui), center, radius, side);
}

pub fn paint_stone(painter: &Painter, theme: &Theme, center: Pos2, radius: f32, side: Color) {
    painter.circle(
        center,
        radius,
        theme.stones[side],
        theme.rim.map_or(Stroke::NONE, |rim| Stroke::new(1.0, rim)),
    );
    let ink = theme.on_stones[side];
    let slant = vec2(0.24, -0.42) * radius;
    match side {
        Color::Black if theme.shapes => {
            painter.line_segment([center - slant, center + slant], (0.24 * radius, ink))
        }
        Color::White if theme.shapes => painter.circle_filled(center, 0.3 * radius, ink),
        _ => return,
    };
}
