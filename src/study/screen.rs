//! The screen of a review, and of the analysis board.

use bevy::prelude::{Single, With};
use bevy_egui::egui::{Rect, Ui};
use hex_table::Seat;

use super::conduct::StudyStep;
use super::state::{Mode, Study};
use super::{analysis_card, dialogs, graph, review_cards, tools, tree};
use crate::base::settings::Palette;
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::base::words::{color_name, size_name};
use crate::board::Way;
use crate::coach::{Desk, overlay_switches};
use crate::kit::cards::{card, heading, panel};
use crate::kit::controls::segments;
use crate::kit::form::{Form, Places};
use crate::kit::icons;
use crate::kit::layout::{row, take_bottom};
use crate::kit::stage::{header, take_panel};
use crate::kit::style::{CARD_CORNER, CONTROL, GAP, theme};
use crate::kit::widgets::Button;
use crate::store::Origin;

pub fn draw(study: Single<&Study, With<Active>>, mut desk: Desk) {
    let mut ui = desk.screen("study");
    *desk.places = draw_study(&mut ui, &mut desk, &study);
    dialogs::draw(&mut desk, &study);
}

fn draw_study(ui: &mut Ui, desk: &mut Desk, study: &Study) -> Places {
    let form @ Form { window, mut area, .. } = *desk.form;
    let mut side = take_panel(&mut area, form, 0.4);
    let title = if study.mode == Mode::Review { tr!("review-title") } else { tr!("analysis-title") };
    let subtitle = subtitle(study, desk.theme.palette);
    let menu = header(ui, desk, &mut area, [&title, &subtitle], true);

    let strip_height = match window.height() {
        600.0.. if form.is_landscape => Some(132.0),
        760.0.. => Some(72.0),
        620.0.. => Some(60.0),
        _ => None,
    };
    let strip = strip_height.map(|height| take_bottom(&mut area, height));
    strip.into_iter().for_each(|strip| draw_strip(ui, desk, study, strip));
    let footer = take_bottom(&mut side, CONTROL);
    panel(ui, side, (study.cursor(), study.mode == Mode::Review), |ui| {
        let is_low = side.height() < 400.0;
        if !is_low {
            choose_mode(ui, desk, study);
        }
        match study.mode {
            Mode::Review => review_cards::draw_verdict(ui, desk, study),
            Mode::Analysis => analysis_card::draw(ui, desk, study),
        }
        if strip.is_none() {
            let strip = row(ui, 88.0);
            draw_strip(ui, desk, study, strip);
        }
        if is_low {
            choose_mode(ui, desk, study);
        }
        match study.mode {
            Mode::Review => review_cards::draw_summary(ui, desk, study),
            Mode::Analysis => tools::draw(ui, desk, study),
        }
        card(ui, "overlays", |ui| {
            heading(ui, tr!("coach-kicker"));
            desk.settings.study_overlays = overlay_switches(ui, desk, desk.settings.study_overlays);
        });
    });
    draw_steps(ui, desk, study, footer);
    Places::new(area, menu)
}

fn subtitle(study: &Study, palette: Palette) -> String {
    let (players, tree) = (&study.sheet.players, study.tree());
    if study.sheet.origin == Origin::Analysis {
        return size_name(tree.size());
    }
    let [one, two] = Seat::BOTH.map(|seat| players.name(seat));
    let winner = tree.outcome_at(tree.end()).map(|outcome| {
        let seat = if study.color_of(Seat::One) == outcome.winner { Seat::One } else { Seat::Two };
        players.distinct_name(seat, color_name(outcome.winner, palette))
    });
    match winner {
        Some(winner) => {
            tr!("review-subtitle", one = one, two = two, winner = winner, moves = study.review.moves.len())
        }
        None => tr!("review-unfinished", one = one, two = two),
    }
}

fn choose_mode(ui: &mut Ui, desk: &mut Desk, study: &Study) {
    if study.review.moves.is_empty() {
        return;
    }
    let (rect, mut mode) = (row(ui, CONTROL), study.mode);
    let modes = [(Mode::Review, tr!("review-title")), (Mode::Analysis, tr!("analysis-title"))];
    if segments(ui, rect, &tr!("study-mode"), &mut mode, &modes, |_, _| false) {
        desk.act(StudyStep::Switch(mode));
    }
}

/// The graph of a review, or the tree of an analysis.
fn draw_strip(ui: &mut Ui, desk: &mut Desk, study: &Study, rect: Rect) {
    ui.painter().rect_filled(rect, CARD_CORNER, theme(ui).panel);
    let inside = rect.shrink(if rect.height() > 100.0 { 16.0 } else { GAP });
    let picked = match study.mode {
        Mode::Review => graph::draw(ui, desk, study, inside),
        Mode::Analysis => tree::draw(ui, study, inside),
    };
    if let Some(node) = picked.filter(|&node| node != study.cursor()) {
        desk.act(StudyStep::GoTo(node));
    }
}

fn draw_steps(ui: &Ui, desk: &mut Desk, study: &Study, strip: Rect) {
    let ways = [
        (Way::First, tr!("study-first"), icons::FIRST),
        (Way::Back, tr!("study-back"), icons::BACK),
        (Way::Forward, tr!("study-forward"), icons::FORWARD),
        (Way::Last, tr!("study-last"), icons::LAST),
    ];
    let has_mistakes = study.mode == Mode::Review;
    // Where the row is short, the graph leads to either end.
    let ways = ways.into_iter().filter(|(way, ..)| {
        !has_mistakes || strip.width() > 310.0 || matches!(way, Way::Back | Way::Forward)
    });
    let mut offers: Vec<_> = ways
        .map(|(way, label, icon)| {
            (Button::new(label).icon(icon).enabled(study.target(way).is_some()), StudyStep::Go(way).into())
        })
        .collect();
    offers.extend(has_mistakes.then(|| {
        (
            Button::new(tr!("button-next-mistake")).enabled(study.next_mistake().is_some()),
            StudyStep::NextMistake.into(),
        )
    }));
    desk.offer(ui, strip, offers);
}
