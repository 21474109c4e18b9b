//! The parts that a study has in every layout.

use bevy_egui::egui::{Rect, Ui};

use super::commands::StudyCommand;
use super::state::{Mode, StudyView};
use super::{graph, review_cards, tree};
use crate::base::text::tr;
use crate::board::BrowseStep;
use crate::coach::{CoachUi, overlay_switches};
use crate::kit::button::Button;
use crate::kit::cards::{card, heading, note};
use crate::kit::controls::segments;
use crate::kit::icons;
use crate::kit::shell::Offers;
use crate::kit::style::CONTROL;
use crate::session::Intent;

pub fn mode_name(mode: Mode) -> String {
    if mode == Mode::Review { tr!("review-title") } else { tr!("analysis-title") }
}

pub fn choose_mode(ui: &Ui, coach_ui: &mut CoachUi, study: &StudyView, rect: Rect) {
    let mut mode = study.mode;
    let modes = [Mode::Review, Mode::Analysis].map(|mode| (mode, mode_name(mode)));
    if segments(ui, rect, &tr!("study-mode"), &mut mode, &modes, |_, _| false) {
        coach_ui.act(StudyCommand::Switch(mode));
    }
}

/// The graph of a review, or the tree of an analysis.
pub fn draw_strip(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, of: Mode, inside: Rect) {
    let picked = match of {
        Mode::Review => graph::draw(ui, study, inside),
        Mode::Analysis => tree::draw(ui, study, inside),
    };
    if let Some(node) = picked.filter(|&node| node != study.cursor()) {
        coach_ui.act(StudyCommand::GoTo(node));
    }
}

pub fn draw_overlays(ui: &mut Ui, coach_ui: &mut CoachUi) {
    card(ui, "overlays", |ui| {
        heading(ui, tr!("coach-kicker"));
        coach_ui.settings.study_overlays = overlay_switches(ui, coach_ui, coach_ui.settings.study_overlays);
        if coach_ui.settings.study_overlays.links {
            note(ui, tr!("ask-beyond-links"));
        }
    });
}

/// The row of steps, for a strip of that width. With `has_lines`, a review's two lines take the place of the
/// jumps to either end.
pub fn steps(study: &StudyView, width: f32, has_lines: bool) -> Offers {
    let step = |direction, label, word, icon| {
        (
            Button::tool(label, icon).caption(word).enabled(study.target(study.game, direction).is_some()),
            StudyCommand::Go(direction).into(),
        )
    };
    let mut tools = vec![
        step(BrowseStep::Back, tr!("study-back"), tr!("study-back-word"), icons::PREVIOUS),
        step(BrowseStep::Forward, tr!("study-forward"), tr!("study-forward-word"), icons::NEXT),
    ];
    let is_review = study.mode == Mode::Review;
    if is_review && has_lines {
        tools.extend(review_cards::lines(study, Button::tool));
    } else if is_review || width >= 6.0 * (CONTROL + 1.0) {
        tools.insert(0, step(BrowseStep::First, tr!("study-first"), tr!("study-first-word"), icons::FIRST));
        tools.push(step(BrowseStep::Last, tr!("study-last"), tr!("study-last-word"), icons::LAST));
    }
    if is_review {
        let mistake =
            Button::tool(tr!("button-next-mistake"), icons::SKIP).caption(tr!("study-mistake-word"));
        let has_next = study.next_mistake(study.own_seat()).is_some();
        tools.push((mistake.enabled(has_next), StudyCommand::NextMistake.into()));
    } else {
        let is_trying = study.trial().is_some();
        let may_undo = is_trying || study.library.may_undo_edit(&study.info.id);
        let may_redo = !is_trying && study.library.may_redo_edit(&study.info.id);
        tools.push((Button::tool(tr!("button-undo"), icons::UNDO).enabled(may_undo), Intent::Undo.into()));
        tools.push((Button::tool(tr!("button-redo"), icons::REDO).enabled(may_redo), Intent::Redo.into()));
    }
    tools
}
