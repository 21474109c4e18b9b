//! The smallest parts of a screen: text, buttons and stones, each drawn into a rectangle.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Label, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind,
    Ui, vec2,
};
use hex_core::Color;

use super::access::Role;
use super::double_click::is_pressed;
use super::layout::row;
use super::style::{CONTROL, CORNER, theme};
use super::{access, style};
use crate::base::theme::Theme;

/// Text in as many lines as fit the rectangle, ended with "…" where that is not enough.
pub fn text(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, color: Color32) {
    access::describe_text(ui, rect, text);
    let max_rows = ((rect.height() / (1.2 * font.size)) as usize).max(1);
    let mut job = LayoutJob::simple_singleline(text.into(), font, color);
    job.wrap = TextWrapping {
        max_width: rect.width(),
        max_rows,
        break_anywhere: max_rows == 1,
        ..Default::default()
    };
    job.halign = align.x();
    let galley = ui.painter().layout_job(job);
    let top = align.align_size_within_rect(galley.size(), rect).top();
    ui.painter().galley(Pos2::new(align.pos_in_rect(&rect).x, top), galley, color);
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

/// An icon, centred by its ink: the font's own side bearings are uneven.
pub fn icon(ui: &Ui, rect: Rect, glyph: &str, color: Color32) {
    let galley = ui.painter().layout_no_wrap(glyph.into(), style::icon(20.0), color);
    ui.painter().galley(rect.center() - galley.mesh_bounds.center().to_vec2(), galley, color);
}

/// The colour of text that cannot be used just now.
pub fn faint(theme: &Theme) -> Color32 {
    theme.muted.lerp_to_gamma(theme.background, 0.45)
}

/// Text that takes the height that it needs.
pub fn paragraph(ui: &mut Ui, text: String, font: FontId, color: Color32) {
    let height = (1.42 * font.size).round();
    let rich = RichText::new(&text).font(font).color(color).line_height(Some(height));
    let rect = ui.add(Label::new(rich).wrap().selectable(false)).rect;
    if cfg!(target_family = "wasm") {
        access::describe_text(ui, rect, &text);
    }
}

/// Something to press: its fill, which answers the pointer, and a ring for the keyboard's focus.
/// `name` is what a screen reader says, and must be unique in the `Ui`. Says whether it was pressed.
pub fn surface(ui: &Ui, rect: Rect, name: &str, enabled: bool, fill: Color32) -> bool {
    is_pressed(&surface_as(ui, rect, Role::Button, name, enabled, fill), name)
}

pub fn surface_as(ui: &Ui, rect: Rect, role: Role, name: &str, enabled: bool, fill: Color32) -> Response {
    let theme = theme(ui);
    let response =
        ui.interact(rect, ui.id().with(name), if enabled { Sense::click() } else { Sense::hover() });
    access::describe(ui, &response, role, name, enabled);
    let lit = ui.ctx().animate_bool(response.id, enabled && response.hovered());
    let tint = if enabled && response.is_pointer_button_down_on() { 0.14 } else { 0.07 * lit };
    ui.painter().rect_filled(rect, CORNER, fill.lerp_to_gamma(theme.text, tint));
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

#[must_use]
pub struct Button {
    label: String,
    detail: String,
    is_on_raised: bool,
    icon: Option<&'static str>,
    is_main: bool,
    is_lit: Option<bool>,
    enabled: bool,
}

impl Button {
    pub const fn new(label: String) -> Self {
        Self {
            label,
            detail: String::new(),
            is_on_raised: false,
            icon: None,
            is_main: false,
            is_lit: None,
            enabled: true,
        }
    }

    /// Shows an icon in place of the label.
    pub const fn icon(mut self, icon: &'static str) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Adds a small line under the label, unless that is empty.
    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    /// For a card that has a button's usual colour.
    pub const fn on_raised(mut self) -> Self {
        self.is_on_raised = true;
        self
    }

    /// Makes it the main action only if `is_main`.
    pub fn main_if(self, is_main: bool) -> Self {
        if is_main { self.main() } else { self }
    }

    /// Makes it the screen's one main action.
    pub const fn main(mut self) -> Self {
        self.is_main = true;
        self
    }

    /// Makes it a switch, which is outlined while it is on.
    pub const fn lit(mut self, is_on: bool) -> Self {
        self.is_lit = Some(is_on);
        self
    }

    pub const fn is_icon(&self) -> bool {
        self.icon.is_some()
    }

    pub const fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    /// Draws the button, and says whether it was pressed.
    pub fn at(self, ui: &Ui, rect: Rect) -> bool {
        let theme = theme(ui);
        let usual = if self.is_on_raised { theme.panel } else { theme.raised };
        let (fill, ink) = if self.is_main { (theme.accent, theme.on_accent) } else { (usual, theme.text) };
        let [fill, ink] = match self.enabled {
            true => [fill, ink],
            false => [fill.lerp_to_gamma(theme.background, 0.45), faint(&theme)],
        };
        let role = self.is_lit.map_or(Role::Button, |is_on| Role::Switch { is_on });
        let response = surface_as(ui, rect, role, &self.label, self.enabled, fill);
        if self.is_lit == Some(true) && !response.has_focus() {
            ui.painter().rect_stroke(rect, CORNER, Stroke::new(1.5, theme.accent), StrokeKind::Inside);
        }
        match self.icon {
            Some(glyph) => icon(ui, rect, glyph, ink),
            None if !self.detail.is_empty() => {
                let words = Rect::from_center_size(rect.center(), vec2(rect.width() - 20.0, 36.0));
                let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
                text(ui, upper, Align2::CENTER_CENTER, &self.label, style::strong(15.0), ink);
                text(ui, lower, Align2::CENTER_CENTER, &self.detail, style::regular(12.0), ink);
                access::describe_detail(ui, &response, &self.detail);
            }
            None => {
                let room = rect.shrink2(vec2(if rect.width() < 160.0 { 4.0 } else { 10.0 }, 8.0));
                let fits = |&size: &f32| text_width(ui, &self.label, style::strong(size)) <= room.width();
                let size = [15.0, 14.0]
                    .into_iter()
                    .skip(usize::from(rect.width() < 110.0))
                    .find(fits)
                    .unwrap_or(13.0);
                text(ui, room, Align2::CENTER_CENTER, &self.label, style::strong(size), ink);
            }
        }
        self.enabled && is_pressed(&response, &self.label)
    }

    /// The same, across the next row of a column.
    pub fn show(self, ui: &mut Ui) -> bool {
        let rect = row(ui, CONTROL);
        self.at(ui, rect)
    }
}

/// A small stone, with the board's mark for its colour.
pub fn stone(ui: &Ui, center: Pos2, radius: f32, side: Color) {
    let (theme, painter) = (theme(ui), ui.painter());
    painter.circle(
        center,
        radius,
        theme.stones[side],
        theme.rim.map_or(Stroke::NONE, |rim| Stroke::new(1.0, rim)),
    );
    let (ink, slant) = (theme.on_stones[side], vec2(0.24, -0.42) * radius);
    match side {
        Color::Black if theme.shapes => {
            painter.line_segment([center - slant, center + slant], (0.24 * radius, ink))
        }
        Color::White if theme.shapes => painter.circle_filled(center, 0.3 * radius, ink),
        _ => return,
    };
}
