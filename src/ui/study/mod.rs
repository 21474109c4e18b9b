//! The screen of a review, and of the analysis board.

mod analysis;
mod graph;
mod review;
mod tools;
mod tree;

use bevy_egui::egui::{Rect, Ui};

use super::cards::{card, heading, panel};
use super::controls::segments;
use super::layout::{row, take_bottom};
use super::stage::{header, inside_margins, is_landscape, places, take_panel};
use super::style::{CARD_CORNER, CONTROL, GAP, theme};
use super::widgets::Button;
use super::{Dialog, Game, Places, icons, overlays};
use crate::board::Way;
use crate::session::{Origin, Seat};
use crate::study::{Mode, Step, Study};
use crate::words::{seat_name, tr};

pub fn draw(ui: &mut Ui, game: &mut Game, study: &Study) -> Places {
    let window = ui.max_rect();
    let mut area = inside_margins(window);
    let mut side = take_panel(&mut area, window, 0.4);
    let title = if study.mode == Mode::Review { tr!("review.title") } else { tr!("analysis.title") };
    let menu = header(ui, game, &mut area, [&title, &subtitle(study)], Some(Dialog::Menu));

    let strip_height = match window.height() {
        600.0.. if is_landscape(window) => Some(132.0),
        760.0.. => Some(72.0),
        620.0.. => Some(60.0),
        _ => None,
    };
    let strip = strip_height.map(|height| take_bottom(&mut area, height));
    strip.into_iter().for_each(|strip| draw_strip(ui, game, study, strip));
    let footer = take_bottom(&mut side, CONTROL);
    panel(ui, side, (study.cursor(), study.mode == Mode::Review), |ui| {
        let is_low = side.height() < 400.0;
        if !is_low {
            choose_mode(ui, game, study);
        }
        match study.mode {
            Mode::Review => review::draw_verdict(ui, game, study),
            Mode::Analysis => analysis::draw(ui, game, study),
        }
        if strip.is_none() {
            let strip = row(ui, 88.0);
            draw_strip(ui, game, study, strip);
        }
        if is_low {
            choose_mode(ui, game, study);
        }
        match study.mode {
            Mode::Review => review::draw_summary(ui, game, study),
            Mode::Analysis => tools::draw(ui, game, study),
        }
        card(ui, "overlays", |ui| {
            heading(ui, tr!("coach.kicker"));
            game.settings.study_overlays = overlays::draw(ui, game, game.settings.study_overlays);
        });
    });
    draw_steps(ui, game, study, footer);
    places(area, menu)
}

fn subtitle(study: &Study) -> String {
    let (table, tree) = (&study.game.table, study.tree());
    if table.origin == Origin::Analysis {
        return tr!("analysis.subtitle", width = tree.size().width(), height = tree.size().height());
    }
    let [one, two] = Seat::BOTH.map(|seat| seat_name(table, seat));
    let winner = tree
        .outcome_at(tree.end())
        .map(|outcome| if study.color_of(Seat::One) == outcome.winner { &one } else { &two });
    match winner {
        Some(winner) => {
            tr!("review.subtitle", one = one, two = two, winner = winner, moves = study.review.moves.len())
        }
        None => tr!("review.unfinished", one = one, two = two),
    }
}

fn choose_mode(ui: &mut Ui, game: &mut Game, study: &Study) {
    if study.review.moves.is_empty() {
        return;
    }
    let (rect, mut mode) = (row(ui, CONTROL), study.mode);
    let modes = [(Mode::Review, tr!("review.title")), (Mode::Analysis, tr!("analysis.title"))];
    if segments(ui, rect, &tr!("study.mode"), &mut mode, &modes, |_, _| false) {
        game.act(Step::Switch(mode));
    }
}

/// The graph of a review, or the tree of an analysis.
fn draw_strip(ui: &mut Ui, game: &mut Game, study: &Study, rect: Rect) {
    ui.painter().rect_filled(rect, CARD_CORNER, theme(ui).panel);
    let inside = rect.shrink(if rect.height() > 100.0 { 16.0 } else { GAP });
    let picked = match study.mode {
        Mode::Review => graph::draw(ui, game, study, inside),
        Mode::Analysis => tree::draw(ui, study, inside),
    };
    if let Some(node) = picked.filter(|&node| node != study.cursor()) {
        game.act(Step::GoTo(node));
    }
}

fn draw_steps(ui: &Ui, game: &mut Game, study: &Study, strip: Rect) {
    let ways = [
        (Way::First, tr!("study.first"), icons::FIRST),
        (Way::Back, tr!("study.back"), icons::BACK),
        (Way::Forward, tr!("study.forward"), icons::FORWARD),
        (Way::Last, tr!("study.last"), icons::LAST),
    ];
    let has_mistakes = study.mode == Mode::Review;
    // Where the row is short, the graph leads to either end.
    let ways = ways.into_iter().filter(|(way, ..)| {
        !has_mistakes || strip.width() > 310.0 || matches!(way, Way::Back | Way::Forward)
    });
    let mut offers: Vec<_> = ways
        .map(|(way, label, icon)| {
            (Button::new(label).icon(icon).enabled(study.target(way).is_some()), Step::Go(way).into())
        })
        .collect();
    offers.extend(has_mistakes.then(|| {
        (
            Button::new(tr!("button.next-mistake")).enabled(study.next_mistake().is_some()),
            Step::NextMistake.into(),
        )
    }));
    game.offer(ui, strip, offers);
}
