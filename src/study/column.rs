//! A study beside its board. A large window also has a shelf under the board, so that the graph, the moves and
//! the lines are in view together.

use bevy_egui::egui::{Rect, Ui, UiBuilder, vec2};

use super::commands::StudyCommand;
use super::controls::{choose_mode, draw_overlays, draw_strip, steps};
use super::state::{Mode, StudyView};
use super::{analysis_card, explorer, focus, notes, review_cards, tools};
use crate::coach::{CoachUi, grade_sign};
use crate::kit::cards::panel;
use crate::kit::layout::{row, take_bottom, take_left, take_right, take_top};
use crate::kit::move_grid::{ListedMove, move_grid};
use crate::kit::screen_layout::{Arrangement, ScreenLayout};
use crate::kit::style::{CONTROL, GAP};
use crate::kit::widgets::plate;

const SHELF_HEIGHT: f32 = 116.0;
/// The smallest window that has a shelf.
const DESK: [f32; 2] = [1100.0, 660.0];
const LOW_STRIP: f32 = 52.0;

pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, mut layout: ScreenLayout) {
    let window = coach_ui.viewport.window;
    if window.width() >= DESK[0] && window.height() >= DESK[1] {
        draw_desk(ui, coach_ui, study, &mut layout);
    } else {
        draw_column(ui, coach_ui, study, &layout);
    }
    coach_ui.tools(ui, layout.tools, steps(study, layout.tools.width(), false));
}

fn draw_desk(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, layout: &mut ScreenLayout) {
    let mut shelf =
        take_bottom(&mut layout.board, SHELF_HEIGHT).expand2(vec2(12.0, 0.0)).translate(vec2(0.0, 4.0));
    let modes = layout.beside_menu(200.0);
    *coach_ui.places = layout.places();
    coach_ui.places.corners.push(modes);
    if study.has_moves() {
        choose_mode(ui, coach_ui, study, modes);
    }
    let mut side = layout.panel;
    if study.mode == Mode::Review {
        let summary = take_right(&mut shelf, 420.0);
        review_cards::draw_summary_within(ui, coach_ui, study, summary);
        draw_plated_strip(ui, coach_ui, study, Mode::Review, shelf);
        let rows = (side.height() / 4.0 / CONTROL).floor();
        let moves = take_bottom(&mut side, rows * CONTROL + GAP);
        draw_moves(ui, coach_ui, study, moves);
    } else {
        let comment = take_right(&mut shelf, 260.0);
        notes::draw_comment(ui, coach_ui, study, comment);
        if study.review.moves.iter().any(|judged| judged.judgement.is_some()) {
            let width = shelf.width() / 2.0;
            draw_plated_strip(ui, coach_ui, study, Mode::Review, take_left(&mut shelf, width));
        }
        draw_plated_strip(ui, coach_ui, study, Mode::Analysis, shelf);
        tools::draw(ui, coach_ui, &mut side, study.tool, true);
    }
    coach_ui.places.toasts = side;
    panel(ui, side, study.panel_subject(), |ui| {
        draw_opinion(ui, coach_ui, study);
        match study.mode {
            Mode::Review => review_cards::note_if_outdated(ui, study),
            Mode::Analysis => explorer::draw(ui, coach_ui, study),
        }
        draw_overlays(ui, coach_ui);
    });
}

fn draw_column(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, layout: &ScreenLayout) {
    *coach_ui.places = layout.places();
    let is_low = layout.arrangement == Arrangement::LowColumn;
    let is_review = study.mode == Mode::Review;
    let mut side = layout.panel;
    if !is_review {
        tools::draw(ui, coach_ui, &mut side, study.tool, false);
        coach_ui.places.toasts = side;
    }
    if is_review || !is_low {
        let strip = take_bottom(&mut side, if is_review && !is_low { 112.0 } else { LOW_STRIP });
        draw_plated_strip(ui, coach_ui, study, study.mode, strip);
    }
    if study.has_moves() && !is_low {
        choose_mode(ui, coach_ui, study, take_top(&mut side, CONTROL));
    }
    panel(ui, side, study.panel_subject(), |ui| {
        draw_opinion(ui, coach_ui, study);
        if study.has_moves() && is_low {
            let rect = row(ui, CONTROL);
            choose_mode(ui, coach_ui, study, rect);
        }
        if is_low && !is_review {
            let strip = row(ui, 72.0);
            draw_plated_strip(ui, coach_ui, study, Mode::Analysis, strip);
        }
        draw_further_cards(ui, coach_ui, study);
    });
}

fn draw_opinion(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    if study.mode == Mode::Review {
        return review_cards::draw_verdict(ui, coach_ui, study, true);
    }
    if let Some(focus) = focus::of(coach_ui, study) {
        focus::draw(ui, coach_ui, focus);
    }
    analysis_card::draw(ui, coach_ui, study, true);
    notes::draw_variation_offers(ui, coach_ui, study);
}

/// What a shelf would hold, and the cards that come last.
pub fn draw_further_cards(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    match study.mode {
        Mode::Review => review_cards::draw_summary(ui, coach_ui, study),
        Mode::Analysis => {
            let rect = row(ui, 84.0);
            notes::draw_comment(ui, coach_ui, study, rect);
            explorer::draw(ui, coach_ui, study);
        }
    }
    draw_overlays(ui, coach_ui);
}

pub fn draw_plated_strip(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, of: Mode, rect: Rect) {
    plate(ui, rect);
    let margin = ((rect.height() - CONTROL) / 2.0).min(12.0);
    draw_strip(ui, coach_ui, study, of, rect.shrink(margin));
}

fn draw_moves(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, rect: Rect) {
    plate(ui, rect);
    let judged = &study.review.moves;
    let moves: Vec<_> = judged
        .iter()
        .map(|it| ListedMove {
            color: it.turn.moment.position().to_move(),
            mv: it.turn.mv,
            sign: it.grade().map_or("", grade_sign),
        })
        .collect();
    let current = study.depth(study.game).min(moves.len());
    let mut ui = ui.new_child(UiBuilder::new().id_salt("moves").max_rect(rect.shrink2(vec2(GAP, GAP / 2.0))));
    if let Some(number) = move_grid(&mut ui, &moves, current, |_| {}) {
        coach_ui.act(StudyCommand::GoTo(judged[number - 1].node));
    }
}
