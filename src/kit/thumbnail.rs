//! A board too small for cells.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Ui, vec2};
use hex_core::{Color, Layout, Orientation, Position};

use super::style::theme;

pub fn thumbnail(ui: &Ui, rect: Rect, position: &Position) {
    let (theme, size) = (theme(ui), position.size());
    let layout = Layout::new(size, Orientation::default());
    let (right, bottom) = (size.width() as f32 - 0.4, size.height() as f32 - 0.4);
    let [reach_x, reach_y] = layout.point(right, bottom);
    let scale = (rect.size() / (2.0 * vec2(reach_x, reach_y))).min_elem();
    let place = |[x, y]: [f32; 2]| -> Pos2 { rect.center() + scale * vec2(x, y) };
    let corners = [[-0.6, -0.6], [right, -0.6], [right, bottom], [-0.6, bottom]]
        .map(|[col, row]| place(layout.point(col, row)));
    ui.painter().add(Shape::convex_polygon(corners.into(), theme.board.face, Stroke::NONE));
    for side in 0..4 {
        ui.painter().line_segment(
            [corners[side], corners[(side + 1) % 4]],
            (2.0, theme.stones[Color::BOTH[side % 2]]),
        );
    }
    for (color, cell) in
        Color::BOTH.into_iter().flat_map(|color| position.stones(color).iter().map(move |cell| (color, cell)))
    {
        ui.painter().circle_filled(place(layout.center(cell)), 0.8 * scale, theme.stones[color]);
    }
}
