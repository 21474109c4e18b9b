//! The comment on a move, and what can be done with a variation.

use bevy_egui::egui::{Rect, Ui};
use hex_library::Edit;

use super::commands::StudyCommand;
use super::state::StudyView;
use crate::base::text::tr;
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::controls::text_field;

pub const LONGEST_COMMENT: usize = 20_000;

pub fn draw_comment(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, rect: Rect) {
    let whole = study.tree()[study.cursor()].property("C").unwrap_or_default();
    // A longer one is shown in part, and left as it is.
    let mut comment: String = whole.chars().take(LONGEST_COMMENT).collect();
    let is_whole = comment.len() == whole.len();
    if text_field(ui, rect, &tr!("tool-comment"), &mut comment, LONGEST_COMMENT) && is_whole {
        coach_ui.act(StudyCommand::Edit(Edit::Comment(comment)));
    }
}

pub fn draw_variation_offers(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    let offer = |label, edit| (Button::new(label).quiet(), StudyCommand::Edit(edit).into());
    let mut offers = vec![];
    if study.game.may_promote(study.cursor()) {
        offers.push(offer(tr!("button-promote"), Edit::Promote));
    }
    if study.game.may_delete(study.cursor()) {
        offers.push(offer(tr!("button-delete-variation"), Edit::DeleteVariation));
    }
    coach_ui.offer_in(ui, offers);
}
