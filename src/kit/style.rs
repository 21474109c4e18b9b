//! Type, measures, and the theme as egui needs it.

use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{self, Context, FontFamily, FontId, Id, Shadow, Stroke, Ui, Vec2, Visuals};

use crate::base::theme::Theme;

/// The height of every control.
pub const CONTROL: f32 = 44.0;
/// And of one that is an icon with a word below.
pub const TOOL: f32 = 52.0;
pub const GAP: f32 = 8.0;
pub const CORNER: f32 = 12.0;
pub const CARD_CORNER: f32 = 16.0;
pub const CARD_PADDING: f32 = 16.0;

pub const fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

/// For headings.
pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

pub fn icon(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

/// A card's fill, which lets a little of the table through.
pub fn glass(theme: &Theme) -> egui::Color32 {
    theme.panel.gamma_multiply(0.88)
}

pub fn shadow(theme: &Theme) -> Shadow {
    Shadow {
        offset: [0, 8],
        blur: 28,
        spread: 0,
        color: egui::Color32::from_black_alpha(if theme.is_dark { 110 } else { 40 }),
    }
}

/// The theme of this frame, for widgets that have only a `Ui`.
pub fn theme(ui: &Ui) -> Theme {
    ui.data(|data| data.get_temp(Id::NULL)).expect("`apply` runs before any widget")
}

/// The zoom at a size of 100%, which grows with a large window, and the most that the window can hold.
fn zoom_limits(context: &Context) -> [f32; 2] {
    const ROOMY: Vec2 = Vec2::new(1600.0, 900.0);
    const SMALLEST: Vec2 = Vec2::new(360.0, 560.0);
    let window = context.content_rect().size() * context.zoom_factor();
    let most = (window.min_elem() / SMALLEST.x).min(window.max_elem() / SMALLEST.y).max(0.8);
    [(window / ROOMY).min_elem().max(1.0), most]
}

/// The largest size of the interface that the window can hold, to five percent.
pub fn largest_scale(context: &Context) -> u8 {
    let [usual, most] = zoom_limits(context);
    5 * (20.0 * most / usual + 0.01).min(50.0) as u8
}

pub fn scale(context: &Context, percent: u8) {
    let [usual, most] = zoom_limits(context);
    let zoom = (usual * f32::from(percent) / 100.0).min(most);
    // In steps, so that a window that is being resized does not rasterise the fonts at every size.
    context.set_zoom_factor((zoom * 20.0 + 0.01).floor() / 20.0);
}

pub fn apply(context: &Context, theme: &Theme) {
    if context.data(|data| data.get_temp(Id::NULL)) == Some(*theme) {
        return;
    }
    context.data_mut(|data| data.insert_temp(Id::NULL, *theme));
    context.set_theme(if theme.is_dark { egui::Theme::Dark } else { egui::Theme::Light });
    context.options_mut(|options| {
        // The scale is a setting.
        options.zoom_with_keyboard = false;
        // A slow hand, or a slow frame between press and release, must not lose the press.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.global_style_mut(|style| {
        let mut visuals = if theme.is_dark { Visuals::dark() } else { Visuals::light() };
        // The shader gives each colour of text its weight, from plain coverage.
        visuals.text_options = Visuals::light().text_options;
        visuals.override_text_color = Some(theme.text);
        visuals.weak_text_color = Some(theme.muted);
        visuals.selection.bg_fill = theme.accent.gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(1.0, theme.text);
        visuals.text_cursor.stroke = Stroke::new(2.0, theme.accent);
        // A blinking cursor would keep the app awake.
        visuals.text_cursor.blink = false;
        visuals.extreme_bg_color = egui::Color32::TRANSPARENT;
        for widget in
            [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active]
        {
            widget.bg_fill = theme.muted.gamma_multiply(0.45);
        }
        style.visuals = visuals;
        style.spacing.item_spacing = egui::vec2(GAP, GAP);
        style.spacing.scroll = ScrollStyle { bar_width: 5.0, bar_inner_margin: 7.0, ..ScrollStyle::solid() };
        style.animation_time = 0.12;
        style.scroll_animation = egui::style::ScrollAnimation::none();
    });
}
