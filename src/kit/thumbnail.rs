//! Small pictures of a board.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hex_core::{ByColor, Cell, CellSet, Color, Layout, Orientation, Position, Size};
use hex_library::Preset;

use super::style::theme;
use super::widgets::{hexagon, medal, stone};
use crate::base::theme::Theme;

/// Draws the slab, and returns the cells' centres and their radius.
fn slab(ui: &Ui, rect: Rect, size: Size, colors: ByColor<Color32>) -> (impl Fn(Cell) -> Pos2, f32) {
    let theme = theme(ui);
    let layout = Layout::new(size, Orientation::default());
    let right = size.width() as f32 - 0.4;
    let bottom = size.height() as f32 - 0.4;
    let [reach_x, reach_y] = layout.point(right, bottom);
    let scale = (rect.size() / (2.0 * vec2(reach_x, reach_y))).min_elem();
    let place = move |[x, y]: [f32; 2]| -> Pos2 { rect.center() + scale * vec2(x, y) };
    let corners = [[-0.6, -0.6], [right, -0.6], [right, bottom], [-0.6, bottom]]
        .map(|[col, row]| place(layout.point(col, row)));
    ui.painter().add(Shape::convex_polygon(corners.into(), theme.board.face, Stroke::NONE));
    for side in 0..4 {
        ui.painter()
            .line_segment([corners[side], corners[(side + 1) % 4]], (2.0, colors[Color::BOTH[side % 2]]));
    }
    (move |cell| place(layout.center(cell)), scale)
}

fn stones(position: &Position) -> impl Iterator<Item = (Color, Cell)> {
    Color::BOTH.into_iter().flat_map(|color| position.stones(color).iter().map(move |cell| (color, cell)))
}

/// Too small for cells.
pub fn thumbnail(ui: &Ui, rect: Rect, position: &Position) {
    thumbnail_in(ui, rect, position, theme(ui).stones);
}

/// In the colours that the game has when it is opened, which go by its rules.
pub fn game_thumbnail(ui: &Ui, rect: Rect, position: &Position, preset: Preset) {
    let theme = theme(ui);
    thumbnail_in(ui, rect, position, Theme::stones_of(theme.palette_for(preset), theme.board.is_dark));
}

fn thumbnail_in(ui: &Ui, rect: Rect, position: &Position, colors: ByColor<Color32>) {
    let (center, radius) = slab(ui, rect, position.size(), colors);
    for (color, cell) in stones(position) {
        ui.painter().circle_filled(center(cell), 0.8 * radius, colors[color]);
    }
}

/// With its cells, and a dot on some of them.
pub fn diagram(ui: &Ui, rect: Rect, position: &Position, marked: CellSet) {
    let board = theme(ui).board;
    let (center, radius) = slab(ui, rect, position.size(), theme(ui).stones);
    let lines = board.face.lerp_to_gamma(board.line, 0.6);
    for cell in position.size().cells().iter() {
        medal(ui, center(cell), radius, board.face, lines);
    }
    for (color, cell) in stones(position) {
        stone(ui, center(cell), 0.7 * radius, color);
    }
    for cell in marked.iter() {
        ui.painter().circle_filled(center(cell), 0.3 * radius, board.ink);
    }
}

/// For the back of a room: each stone fills its cell, and the edges are broad. `stones` are Black's and White's.
pub fn distant_board(ui: &Ui, rect: Rect, side: u8, stones: [&[Cell]; 2], last: Option<Cell>) {
    let Ok(size) = Size::square(side.into()) else { return };
    let theme = theme(ui);
    let layout = Layout::new(size, Orientation::default());
    let far = f32::from(side) - 1.0;
    let reach = Vec2::from(layout.point(far, far)) + Vec2::splat(1.4);
    let radius = (rect.size() / (2.0 * reach)).min_elem();
    let place = |point: [f32; 2]| rect.center() + radius * Vec2::from(point);
    for color in Color::BOTH {
        for edge in layout.edges(color) {
            ui.painter().line(edge.into_iter().map(place).collect(), (0.7 * radius, theme.stones[color]));
        }
    }
    let lines = Stroke::new((0.07 * radius).max(1.0), theme.board.face.lerp_to_gamma(theme.board.line, 0.6));
    for cell in size.cells().iter() {
        let corners = hexagon(place(layout.center(cell)), radius);
        ui.painter().add(Shape::convex_polygon(corners, theme.board.face, lines));
    }
    for (color, cells) in Color::BOTH.into_iter().zip(stones) {
        for &cell in cells {
            let center = place(layout.center(cell));
            stone(ui, center, 0.84 * radius, color);
            if last == Some(cell) {
                ui.painter().circle_stroke(center, 0.5 * radius, (0.18 * radius, theme.on_stones[color]));
            }
        }
    }
}

/// Black's stones and the cells that they need, above Black's edge, without the board around them.
pub fn template(ui: &Ui, rect: Rect, stones: CellSet, carrier: CellSet) {
    let theme = theme(ui);
    let layout = Layout::new(Size::STANDARD, Orientation::default());
    let cells = stones | carrier;
    let point = |cell| Pos2::from(layout.center(cell));
    let bounds = Rect::from_points(&Vec::from_iter(cells.iter().map(point))).expand(1.3);
    let radius = (rect.size() / bounds.size()).min_elem();
    let center = |cell| rect.center() + radius * (point(cell) - bounds.center());
    let edge = Rect::from_center_size(rect.center(), radius * bounds.size());
    ui.painter().hline(edge.x_range(), edge.bottom(), (2.0, theme.stones[Color::Black]));
    let lines = theme.board.face.lerp_to_gamma(theme.board.line, 0.6);
    for cell in cells.iter() {
        medal(ui, center(cell), 0.86 * radius, theme.board.face, lines);
    }
    for cell in stones.iter() {
        ui.painter().circle_filled(center(cell), 0.86 * radius, theme.stones[Color::Black]);
    }
}
