//! The first three places of a tournament that has ended.

use bevy_egui::egui::emath::easing::cubic_out;
use bevy_egui::egui::{Align2, Color32, CornerRadius, Id, Rect, Ui, pos2, vec2};
use hex_online::club::TournamentView;

use super::Scene;
use crate::base::text::tr;
use crate::kit::easing::age;
use crate::kit::layout::columns;
use crate::kit::medals::star;
use crate::kit::style::{display, strong, theme};
use crate::kit::widgets::text;

/// From left to right: the place, the step's height as a share of the room, and its metal.
const STEPS: [(usize, f32, Color32); 3] = [
    (2, 0.38, Color32::from_rgb(0xc9, 0xd1, 0xd9)),
    (1, 0.52, Color32::from_rgb(0xf4, 0xc1, 0x4d)),
    (3, 0.28, Color32::from_rgb(0xd9, 0x9a, 0x6c)),
];
/// The steps rise one after another, the winner's last.
const SECONDS_A_STEP: f32 = 0.8;
/// Of those who share a place. The standings have the rest.
const MOST_NAMES: usize = 6;

pub fn draw(ui: &mut Ui, scene: Scene, area: Rect, tournament: &TournamentView) {
    let theme = theme(ui);
    let scale = scene.scale;
    let whole = 3.0 * SECONDS_A_STEP;
    let age = if theme.reduced_motion {
        whole
    } else {
        age(ui.ctx(), Id::new(("podium", tournament.number)), whole)
    };
    for ((place, share, metal), column) in STEPS.into_iter().zip(columns(area, 3, 12.0 * scale)) {
        let standings: Vec<_> =
            tournament.standings.iter().filter(|standing| standing.place == place).collect();
        let risen = cubic_out((age / SECONDS_A_STEP - (3 - place) as f32).clamp(0.0, 1.0));
        // After a tie, the next place is nobody's.
        let Some(first) = standings.first().filter(|_| risen > 0.0) else { continue };
        let step = column.with_min_y(column.bottom() - risen * share * area.height());
        let corner = (20.0 * scale) as u8;
        ui.painter().rect_filled(step, CornerRadius { nw: corner, ne: corner, sw: 0, se: 0 }, metal);

        let mut ui = ui.new_child(Default::default());
        ui.multiply_opacity(risen.powi(4).max(0.05));
        let line = |top: f32, height: f32| {
            Rect::from_min_size(pos2(column.left(), top), vec2(column.width(), height))
        };
        let number = line(step.top() + 8.0 * scale, 130.0 * scale);
        text(&ui, number, Align2::CENTER_CENTER, &place.to_string(), display(104.0 * scale), theme.on_gold);
        let points = tr!("projector-points", points = u64::from(first.points));
        text(
            &ui,
            line(number.bottom(), 48.0 * scale),
            Align2::CENTER_CENTER,
            &points,
            strong(34.0 * scale),
            theme.on_gold,
        );

        let shown = &standings[..standings.len().min(MOST_NAMES)];
        let height = (0.36 * area.height() / shown.len() as f32).min(84.0 * scale);
        let top = step.top() - 12.0 * scale - height * shown.len() as f32;
        for (index, standing) in shown.iter().enumerate() {
            let name = scene.club.name_of(standing.member);
            let font = display((0.76 * height).round());
            text(
                &ui,
                line(top + index as f32 * height, height),
                Align2::CENTER_CENTER,
                &name,
                font,
                theme.text,
            );
        }
        if place == 1 {
            star(&ui, pos2(column.center().x, top - 44.0 * scale), 38.0 * scale, metal);
        }
    }
}
