//! Figures as lines and bars.

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Shape, Ui, lerp, pos2, remap, vec2};

use super::layout::{take_left, take_right};
use super::style::{regular, theme};
use super::widgets::{text, text_width};

/// `levels` are the heights that get a rule and a label, from the lowest to the highest.
pub fn line_plot(ui: &Ui, mut rect: Rect, values: &[f32], levels: &[(f32, String)]) {
    let theme = theme(ui);
    let painter = ui.painter();
    let Some((low, _)) = levels.first() else { return };
    let Some((high, _)) = levels.last() else { return };
    let widest = levels.iter().map(|(_, label)| text_width(ui, label, regular(12.0))).fold(0.0, f32::max);
    let labels = take_left(&mut rect, widest + 2.0);
    let rect = rect.shrink(7.0);
    let height_of = |value: f32| remap(value, *low..=*high, rect.bottom()..=rect.top());
    for (value, label) in levels {
        let y = height_of(*value);
        painter.hline(rect.x_range(), y, (1.0, theme.hairline()));
        let place = labels.with_min_y(y - 8.0).with_max_y(y + 8.0);
        text(ui, place, Align2::RIGHT_CENTER, label, regular(12.0), theme.muted);
    }
    let across = |place: usize| lerp(rect.x_range(), place as f32 / (values.len().max(2) - 1) as f32);
    let points: Vec<Pos2> =
        values.iter().enumerate().map(|(place, &value)| pos2(across(place), height_of(value))).collect();
    let mut shade = Mesh::default();
    for (place, point) in (0..).zip(&points) {
        shade.colored_vertex(*point, theme.accent.gamma_multiply(0.1));
        shade.colored_vertex(pos2(point.x, rect.bottom()), theme.accent.gamma_multiply(0.1));
        if place > 0 {
            shade.add_triangle(2 * place - 2, 2 * place - 1, 2 * place);
            shade.add_triangle(2 * place - 1, 2 * place, 2 * place + 1);
        }
    }
    painter.add(shade);
    if let Some(&last) = points.last() {
        painter.circle_filled(last, 4.0, theme.accent);
    }
    painter.add(Shape::line(points, (2.0, theme.accent)));
}

/// A row of a bar chart, with its label at the left and its figure at the right. With no share there is no bar.
pub fn bar(ui: &Ui, mut rect: Rect, [label, figure]: [&str; 2], share: Option<f32>) {
    let theme = theme(ui);
    let width = rect.width();
    let left = take_left(&mut rect, (0.3 * width).min(150.0));
    let right = take_right(&mut rect, (0.32 * width).min(112.0));
    text(ui, left, Align2::LEFT_CENTER, label, regular(13.5), theme.text);
    text(ui, right, Align2::RIGHT_CENTER, figure, regular(13.0), theme.muted);
    let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 8.0));
    ui.painter().rect_filled(track, 4.0, theme.muted.gamma_multiply(0.18));
    if let Some(share) = share {
        ui.painter().rect_filled(track.split_left_right_at_fraction(share).0, 4.0, theme.accent);
    }
}
