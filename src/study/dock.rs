//! A study under an upright board.

use bevy_egui::egui::{Rect, Ui};

use super::column::{draw_further_cards, draw_plated_strip};
use super::commands::StudyCommand;
use super::controls::{draw_strip, mode_name, steps};
use super::focus::{self, Focus};
use super::state::{Mode, StudyView};
use super::{analysis_card, notes, review_cards, tools};
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::panel;
use crate::kit::layout::row;
use crate::kit::screen_layout::ScreenLayout;
use crate::kit::sheet::BottomSheet;
use crate::kit::shell::{Effect, Offers};
use crate::kit::style::CONTROL;

const MARGIN: f32 = 6.0;

pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, layout: &ScreenLayout) {
    *coach_ui.places = layout.places();
    match study.mode {
        Mode::Review => draw_review(ui, coach_ui, study, layout),
        Mode::Analysis => draw_analysis(ui, coach_ui, study, layout),
    }
}

fn switch(study: &StudyView, to: Mode) -> Option<(Button, Effect)> {
    study.has_moves().then(|| (Button::new(mode_name(to)).quiet(), StudyCommand::Switch(to).into()))
}

fn fill_corners(
    ui: &Ui,
    coach_ui: &mut CoachUi,
    layout: &ScreenLayout,
    offers: [Option<(Button, Effect)>; 2],
) {
    for (offer, place) in offers.into_iter().zip(layout.actions) {
        coach_ui.offer(ui, place, offer.into_iter().collect());
    }
}

fn draw_review(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, layout: &ScreenLayout) {
    fill_corners(ui, coach_ui, layout, [switch(study, Mode::Analysis), review_cards::retry(study)]);
    match coach_ui.sheet(ui, layout, Some("study")) {
        BottomSheet::Closed(mut rect) => {
            // The graph lies below the sheet's handle, and has the whole width.
            let inside = layout.panel.shrink(MARGIN);
            let strip = inside.with_min_y(inside.bottom() - CONTROL);
            if strip.top() >= layout.panel.top() + CONTROL {
                rect.max.y = strip.top();
                draw_strip(ui, coach_ui, study, Mode::Review, strip);
            }
            review_cards::verdict(coach_ui, study).show_within(ui, rect);
            coach_ui.tools(ui, layout.tools, steps(study, layout.tools.width(), true));
        }
        BottomSheet::Open(rect) => panel(ui, rect, study.panel_subject(), |ui| {
            review_cards::draw_verdict(ui, coach_ui, study, false);
            draw_rest(ui, coach_ui, study);
        }),
    }
}

fn draw_analysis(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, layout: &ScreenLayout) {
    let (text, mut offers): (_, Offers) = match focus::of(coach_ui, study) {
        Some(Focus { text, offers }) => (Some(text), offers),
        None => (None, analysis_card::occasional_offers(study)),
    };
    // The corners hold two offers, and the open sheet has the rest.
    let rest = offers.split_off(offers.len().min(2));
    let right = offers.pop();
    fill_corners(ui, coach_ui, layout, [offers.pop().or_else(|| switch(study, Mode::Review)), right]);

    match coach_ui.sheet(ui, layout, Some("study")) {
        BottomSheet::Closed(rect) => {
            let mut inside: Rect = layout.panel.shrink(MARGIN);
            tools::draw(ui, coach_ui, &mut inside, study.tool, false);
            let words = rect.with_min_y(layout.panel.top() + 3.0).with_max_y(inside.bottom() + MARGIN);
            coach_ui.places.toasts = layout.panel.with_max_y(words.bottom());
            text.unwrap_or_else(|| analysis_card::in_brief(coach_ui, study)).show_within(ui, words);
            coach_ui.tools(ui, layout.tools, steps(study, layout.tools.width(), false));
        }
        BottomSheet::Open(mut rect) => {
            let mut whole = layout.panel.union(layout.tools);
            tools::draw(ui, coach_ui, &mut whole, study.tool, false);
            rect.max.y = whole.bottom();
            panel(ui, rect, study.panel_subject(), |ui| {
                match text {
                    Some(text) => focus::draw(ui, coach_ui, Focus { text, offers: rest }),
                    None => coach_ui.offer_in(ui, rest),
                }
                analysis_card::draw(ui, coach_ui, study, false);
                notes::draw_variation_offers(ui, coach_ui, study);
                draw_rest(ui, coach_ui, study);
            });
        }
    }
}

fn draw_rest(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    let strip = row(ui, 72.0);
    draw_plated_strip(ui, coach_ui, study, study.mode, strip);
    draw_further_cards(ui, coach_ui, study);
}
