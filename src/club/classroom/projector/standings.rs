//! The standings, in one column or two.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_online::club::{EntrantState, Standing, TournamentView};

use super::Scene;
use super::grid::page_in_turn;
use crate::base::text::tr;
use crate::kit::layout::{columns, take_bottom};
use crate::kit::style::{regular, strong, theme};
use crate::kit::widgets::{plate, text};

const MOST_ROWS: usize = 20;
const MOST_COLUMNS: usize = 2;
const HIGHEST_ROW: f32 = 60.0;

pub fn share_of_window(tournament: &TournamentView) -> f32 {
    if tournament.standings.len() > MOST_ROWS { 0.34 } else { 0.25 }
}

pub fn draw(ui: &Ui, scene: Scene, mut area: Rect, tournament: &TournamentView) {
    let byes = tournament.round.iter().flat_map(|(_, round)| &round.byes);
    if let Some(&member) = byes.take(1).find(|_| tournament.stage != hex_online::club::Stage::Finished) {
        let words = tr!("projector-bye", name = scene.club.name_of(member));
        let place = take_bottom(&mut area, 32.0 * scene.scale);
        text(ui, place, Align2::CENTER_CENTER, &words, regular(24.0 * scene.scale), theme(ui).muted);
    }
    plate(ui, area);
    let inside = area.shrink(12.0 * scene.scale);
    let shown = page_in_turn(ui, &tournament.standings, MOST_ROWS * MOST_COLUMNS);
    let count = shown.len().div_ceil(if scene.is_upright { MOST_ROWS / 2 } else { MOST_ROWS }).clamp(1, 3);
    let rows = shown.len().div_ceil(count).max(1);
    let height = (inside.height() / rows as f32).min(HIGHEST_ROW * scene.scale);
    for (standings, column) in shown.chunks(rows).zip(columns(inside, count, 20.0 * scene.scale)) {
        for (place, standing) in standings.iter().enumerate() {
            let row = column.with_max_y(column.top() + height).translate(vec2(0.0, place as f32 * height));
            draw_row(ui, scene, row, standing);
        }
    }
}

fn draw_row(ui: &Ui, scene: Scene, row: Rect, standing: &Standing) {
    let theme = theme(ui);
    let size = (0.68 * row.height()).min(36.0 * scene.scale).round();
    let (place, rest) = row.split_left_right_at_x(row.left() + 1.3 * size);
    let (name, points) = rest.split_left_right_at_x(rest.right() - 1.3 * size);
    let ink = if standing.state == EntrantState::Ready { theme.text } else { theme.muted };
    text(ui, place, Align2::RIGHT_CENTER, &standing.place.to_string(), regular(0.85 * size), theme.muted);
    let name = name.with_min_x(name.left() + 0.4 * size);
    text(ui, name, Align2::LEFT_CENTER, &scene.club.name_of(standing.member), strong(size), ink);
    text(ui, points, Align2::RIGHT_CENTER, &standing.points.to_string(), strong(size), theme.accent);
}
