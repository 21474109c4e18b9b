//! Buttons.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::access::{self, Role};
use super::double_click::is_pressed;
use super::facing::PaintedShapes;
use super::layout::row;
use super::style::{CONTROL, CORNER, regular, strong, theme};
use super::widgets::{faint, icon, surface_as, text, text_height, text_width};

#[derive(Clone)]
enum Face {
    /// The label, with a small line under it unless that is empty.
    Words(String),
    /// These words, in place of a label that says more.
    Brief(String),
    Icon(&'static str),
    IconAndLabel(&'static str),
    /// An icon with this word below.
    Tool(&'static str, String),
}

#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Raised,
    Panel,
    Bare,
    Gold,
}

#[must_use]
pub struct Button {
    label: String,
    face: Face,
    fill: Fill,
    is_lit: Option<bool>,
    enabled: bool,
}

impl Button {
    pub const fn new(label: String) -> Self {
        Self { label, face: Face::Words(String::new()), fill: Fill::Raised, is_lit: None, enabled: true }
    }

    /// An icon with its label below, and no fill.
    pub fn tool(label: String, icon: &'static str) -> Self {
        Self { face: Face::Tool(icon, label.clone()), ..Self::new(label).bare() }
    }

    /// Gives a tool a shorter word than its label.
    pub fn caption(mut self, word: String) -> Self {
        if let Face::Tool(_, caption) = &mut self.face {
            *caption = word;
        }
        self
    }

    /// Shows less than the label, where a screen reader needs more to tell several such buttons apart.
    pub fn showing(self, words: String) -> Self {
        Self { face: Face::Brief(words), ..self }
    }

    /// Shows an icon in place of the label.
    pub fn icon(self, icon: &'static str) -> Self {
        Self { face: Face::Icon(icon), ..self }
    }

    /// Shows an icon before the label, where there is room.
    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { face: Face::IconAndLabel(icon), ..self }
    }

    /// Adds a small line under the label, unless that is empty.
    pub fn detail(self, detail: String) -> Self {
        Self { face: Face::Words(detail), ..self }
    }

    /// Gives it a card's colour.
    pub fn quiet(self) -> Self {
        Self { fill: Fill::Panel, ..self }
    }

    pub fn bare(self) -> Self {
        Self { fill: Fill::Bare, ..self }
    }

    /// Makes it the screen's one main action.
    pub fn main(self) -> Self {
        Self { fill: Fill::Gold, ..self }
    }

    pub fn main_if(self, is_main: bool) -> Self {
        if is_main { self.main() } else { self }
    }

    /// Makes it a switch, which is marked while it is on.
    pub fn lit(self, is_on: bool) -> Self {
        Self { is_lit: Some(is_on), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub const fn is_icon(&self) -> bool {
        matches!(self.face, Face::Icon(_))
    }

    pub fn is_main(&self) -> bool {
        self.fill == Fill::Gold
    }

    /// Draws the button, and says whether it was pressed.
    pub fn at(self, ui: &Ui, rect: Rect) -> bool {
        let theme = theme(ui);
        let painted = PaintedShapes::begin(ui);
        let (fill, ink) = match self.fill {
            Fill::Gold if self.enabled => (theme.gold, theme.on_gold),
            Fill::Gold | Fill::Raised if !self.enabled => {
                (theme.raised.lerp_to_gamma(theme.panel, 0.5), faint(&theme))
            }
            Fill::Gold | Fill::Raised => (theme.raised, theme.text),
            Fill::Panel => (theme.panel, theme.text),
            Fill::Bare => (Color32::TRANSPARENT, theme.text),
        };
        let ink = if self.enabled { ink } else { faint(&theme) };
        let role = self.is_lit.map_or(Role::Button, |is_on| Role::Switch { is_on });
        let response = surface_as(ui, rect, role, &self.label, self.enabled, fill);
        let is_on = self.is_lit == Some(true);
        if is_on && self.fill != Fill::Bare && !response.has_focus() {
            ui.painter().rect_stroke(rect, CORNER, Stroke::new(1.5, theme.accent), StrokeKind::Inside);
        }
        match &self.face {
            Face::Icon(glyph) => icon(ui, rect, glyph, if is_on { theme.accent } else { ink }),
            Face::Tool(glyph, word) => draw_tool(ui, rect, glyph, word, ink, is_on),
            Face::IconAndLabel(glyph) => self.draw_label(ui, rect, Some(glyph), ink),
            Face::Brief(words) => Self::new(words.clone()).draw_label(ui, rect, None, ink),
            Face::Words(detail) if detail.is_empty() => self.draw_label(ui, rect, None, ink),
            Face::Words(detail) => {
                let room = rect.shrink2(vec2(8.0, 2.0));
                let lines = text_height(ui, detail, regular(12.0), room.width());
                let height = room.height().min(21.0 + lines);
                let words = Rect::from_center_size(room.center(), vec2(room.width(), height));
                let (upper, lower) = words.split_top_bottom_at_y(words.top() + 21.0);
                text(
                    ui,
                    upper,
                    Align2::CENTER_CENTER,
                    &self.label,
                    strong(if self.is_main() { 17.0 } else { 15.0 }),
                    ink,
                );
                text(ui, lower, Align2::CENTER_CENTER, detail, regular(12.0), ink);
                access::describe_detail(ui, &response, detail);
            }
        }
        painted.face_the_mover(ui, rect);
        self.enabled && is_pressed(&response, &self.label)
    }

    fn draw_label(&self, ui: &Ui, rect: Rect, glyph: Option<&str>, ink: Color32) {
        const ICON: f32 = 26.0;
        let mut room = rect.shrink2(vec2(if rect.width() < 160.0 { 4.0 } else { 10.0 }, 6.0));
        let width = |size| text_width(ui, &self.label, strong(size));
        let sizes = [15.0, 14.0].into_iter().skip(usize::from(rect.width() < 130.0));
        let size = sizes.into_iter().find(|&size| width(size) <= room.width()).unwrap_or(13.0);
        if let Some(glyph) = glyph
            && width(size) + ICON + 6.0 <= room.width()
        {
            let left = rect.center().x - (width(size) + ICON) / 2.0;
            icon(ui, room.with_min_x(left).with_max_x(left + 20.0), glyph, ink);
            room.min.x += ICON;
        }
        text(ui, room, Align2::CENTER_CENTER, &self.label, strong(size), ink);
    }

    /// The same, across the next row of a column.
    pub fn show(self, ui: &mut Ui) -> bool {
        let rect = row(ui, CONTROL);
        self.at(ui, rect)
    }
}

fn draw_tool(ui: &Ui, rect: Rect, glyph: &str, word: &str, ink: Color32, is_on: bool) {
    let theme = theme(ui);
    let (upper, lower) = Rect::from_center_size(rect.center(), vec2(rect.width() + 2.0, 44.0))
        .split_top_bottom_at_fraction(0.63);
    icon(ui, upper, glyph, if is_on { theme.accent } else { ink });
    let (font, ink) = if is_on {
        (strong(12.0), theme.accent)
    } else {
        (regular(12.0), if ink == theme.text { theme.muted } else { ink })
    };
    text(ui, lower, Align2::CENTER_CENTER, word, font, ink);
}
