//! One player's games, as plots.

mod mistakes;

use bevy_egui::egui::{Align2, Ui};
use hex_core::Color;
use hex_library::{Insights, Mean, Palette, Tally, Trend};
pub use mistakes::{MistakeList, MistakePositions, draw_positions, take_positions};

use crate::base::text::tr;
use crate::base::words::{color_name, facts, percent};
use crate::kit::cards::{CardText, card, heading, note};
use crate::kit::layout::row;
use crate::kit::plot::{bar, line_plot};
use crate::kit::style::{GAP, regular, theme};
use crate::kit::widgets::text;

const FIRST_MOVES_LISTED: usize = 8;

/// Returns the kind of mistake that was pressed.
pub fn draw(ui: &mut Ui, insights: &Insights, name: String, palette: Palette) -> Option<MistakeList> {
    let [won, lost] = insights.all.record();
    let all = insights.all;
    card(ui, "summary", |ui| {
        let accuracy = all
            .accuracy
            .value()
            .map(|it| tr!("insights-accuracy", share = percent(it), count = all.accuracy.count));
        let body = facts(
            [tr!("library-games", count = all.games), tr!("insights-record", won = won, lost = lost)]
                .into_iter()
                .chain(accuracy),
        );
        CardText::new(String::new(), name, body).show_tightly(ui);
    });
    let sides =
        insights.by_side.iter().map(|(side, tally)| (tr!("board-size", width = side, height = side), *tally));
    let colors = Color::BOTH.map(|color| (color_name(color, palette), insights.by_color[color as usize]));
    let groups: Vec<_> = sides.chain(colors).collect();
    let results = |ui: &mut Ui| {
        section(ui, tr!("insights-results"), |ui| {
            trend(ui, &insights.results, 0.0);
            for (label, tally) in &groups {
                score_bar(ui, label, *tally);
            }
        });
        section(ui, tr!("insights-openings"), |ui| openings(ui, insights));
    };
    let mut pressed = None;
    let mut play = |ui: &mut Ui| {
        section(ui, tr!("insights-accuracies"), |ui| {
            if all.accuracy.count == 0 {
                return note(ui, tr!("insights-unreviewed"));
            }
            let lowest = insights.accuracies.points.iter().copied().fold(0.8, f32::min);
            trend(ui, &insights.accuracies, (lowest * 5.0).floor() / 5.0);
            let phases = [tr!("phase-first"), tr!("phase-middle"), tr!("phase-last")]
                .into_iter()
                .zip(insights.by_phase);
            for (label, tally) in &groups {
                mean_bar(ui, label, tally.accuracy);
            }
            for (label, mean) in phases {
                mean_bar(ui, &label, mean);
            }
        });
        if !insights.mistakes.is_empty() {
            section(ui, tr!("insights-faults"), |ui| pressed = mistakes::draw_kinds(ui, &insights.mistakes));
        }
    };
    if ui.available_width() < 640.0 {
        results(ui);
        play(ui);
    } else {
        ui.columns_const(|[left, right]| {
            results(left);
            play(right);
        });
    }
    pressed
}

fn section(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    card(ui, &title.clone(), |ui| {
        heading(ui, title);
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
}

fn trend(ui: &mut Ui, trend: &Trend, floor: f32) {
    if trend.points.len() > 1 {
        let plot = row(ui, 120.0);
        let axis = row(ui, 18.0);
        line_plot(
            ui,
            plot,
            &trend.points,
            &[floor, (floor + 1.0) / 2.0, 1.0].map(|share| (share, percent(share))),
        );
        for (date, align) in trend.dates.iter().zip([Align2::LEFT_CENTER, Align2::RIGHT_CENTER]) {
            text(ui, axis.with_min_x(axis.left() + 46.0), align, date, regular(12.0), theme(ui).muted);
        }
        ui.add_space(GAP);
    }
}

fn score_bar(ui: &mut Ui, label: &str, tally: Tally) {
    if tally.games > 0 {
        let [won, lost] = tally.record();
        let rect = row(ui, 26.0);
        let figure = facts(tally.score.value().map(percent).into_iter().chain([tr!(
            "seat-score",
            one = won,
            two = lost
        )]));
        bar(ui, rect, [label, &figure], tally.score.value());
    }
}

fn mean_bar(ui: &mut Ui, label: &str, mean: Mean) {
    if let Some(share) = mean.value() {
        let rect = row(ui, 26.0);
        bar(ui, rect, [label, &percent(share)], Some(share));
    }
}

fn openings(ui: &mut Ui, insights: &Insights) {
    for ((side, cell), (tally, swapped)) in insights.first_moves.iter().take(FIRST_MOVES_LISTED) {
        score_bar(ui, &tr!("insights-first-move", cell = cell, side = side), *tally);
        note(ui, tr!("insights-swapped", swapped = swapped, games = tally.games));
        ui.add_space(GAP / 2.0);
    }
    let [left, took] = insights.swaps;
    score_bar(ui, &tr!("insights-took"), took);
    score_bar(ui, &tr!("insights-left"), left);
}
