//! The screen of a review, and of the analysis board.

use bevy::prelude::{Single, With};
use bevy_egui::egui::{Rect, Ui};
use hex_library::{Origin, Palette};
use hex_table::Seat;

use super::commands::StudyCommand;
use super::state::{Mode, Study, StudyView};
use super::{analysis_card, dialogs, explorer, graph, play_on, review_cards, tools, tree};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{color_name, size_name};
use crate::board::BrowseStep;
use crate::coach::{CoachUi, overlay_switches};
use crate::kit::button::Button;
use crate::kit::cards::{card, heading, panel};
use crate::kit::controls::segments;
use crate::kit::icons;
use crate::kit::layout::{row, take_bottom};
use crate::kit::screen_layout::{Arrangement, ScreenLayout};
use crate::kit::sheet::BottomSheet;
use crate::kit::shell::Offers;
use crate::kit::style::{CONTROL, GAP};
use crate::kit::widgets::plate;
use crate::library::{ShownGame, distinct_name};

pub fn draw(active: Single<(&Study, &ShownGame), With<Active>>, mut coach_ui: CoachUi) {
    let (study, shown) = *active;
    let library = coach_ui.library();
    let Some(game) = library.game(shown) else { return };
    let study = StudyView::new(study, game, library);
    let mut ui = coach_ui.screen("study");
    let mut layout = ScreenLayout::of(*coach_ui.viewport);
    layout.draw_exits(&ui, &mut coach_ui);
    layout.draw_titles(&ui, [&mode_name(study.mode), &subtitle(&study, coach_ui.theme.palette)]);
    *coach_ui.places = layout.places();
    if layout.is_docked() {
        draw_dock(&mut ui, &mut coach_ui, &study, &layout);
    } else {
        draw_column(&mut ui, &mut coach_ui, &study, layout);
    }
    dialogs::draw(&mut coach_ui, &study);
    explorer::draw_games(&mut coach_ui, &study);
    play_on::draw(&mut coach_ui, &study);
}

fn mode_name(mode: Mode) -> String {
    if mode == Mode::Review { tr!("review-title") } else { tr!("analysis-title") }
}

fn draw_column(
    ui: &mut Ui,
    coach_ui: &mut CoachUi,
    study: &StudyView,
    ScreenLayout { arrangement, panel: mut side, tools, .. }: ScreenLayout,
) {
    let is_low = arrangement == Arrangement::LowColumn;
    let strip = take_bottom(&mut side, if is_low { 52.0 } else { 112.0 });
    panel(ui, side, (study.cursor(), study.mode == Mode::Review), |ui| {
        if !is_low {
            choose_mode(ui, coach_ui, study);
        }
        draw_opinion(ui, coach_ui, study, true);
        if is_low {
            choose_mode(ui, coach_ui, study);
        }
        draw_further_cards(ui, coach_ui, study);
    });
    plate(ui, strip);
    draw_strip(ui, coach_ui, study, strip.shrink(if is_low { 4.0 } else { 12.0 }));
    coach_ui.tools(ui, tools, steps(study, false));
}

fn draw_dock(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, layout: &ScreenLayout) {
    let is_review = study.mode == Mode::Review;
    let other = if is_review { Mode::Analysis } else { Mode::Review };
    let switch = (Button::new(mode_name(other)).quiet(), StudyCommand::Switch(other).into());
    let main = if is_review { review_cards::retry(study) } else { analysis_card::swap(study) };
    for (offer, place) in
        [(!study.review.moves.is_empty()).then_some(switch), main].into_iter().zip(layout.actions)
    {
        coach_ui.offer(ui, place, offer.into_iter().collect());
    }
    match coach_ui.sheet(ui, layout, Some("study")) {
        BottomSheet::Closed(mut rect) => {
            // The strip lies below the sheet's handle, and has the whole width.
            let strip = layout.panel.shrink(6.0).with_min_y(layout.panel.bottom() - 6.0 - CONTROL);
            let has_strip = strip.top() >= layout.panel.top() + CONTROL;
            if has_strip {
                rect.max.y = strip.top();
            }
            let text = if is_review {
                review_cards::verdict(coach_ui, study)
            } else {
                analysis_card::in_brief(coach_ui, study)
            };
            text.show_within(ui, rect);
            if has_strip {
                draw_strip(ui, coach_ui, study, strip);
            }
            coach_ui.tools(ui, layout.tools, steps(study, true));
        }
        BottomSheet::Open(rect) => panel(ui, rect, (study.cursor(), is_review), |ui| {
            draw_opinion(ui, coach_ui, study, false);
            let strip = row(ui, 72.0);
            plate(ui, strip);
            draw_strip(ui, coach_ui, study, strip.shrink(GAP));
            draw_further_cards(ui, coach_ui, study);
        }),
    }
}

fn draw_opinion(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, has_main_offer: bool) {
    match study.mode {
        Mode::Review => review_cards::draw_verdict(ui, coach_ui, study, has_main_offer),
        Mode::Analysis => analysis_card::draw(ui, coach_ui, study, has_main_offer),
    }
}

fn draw_further_cards(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    match study.mode {
        Mode::Review => review_cards::draw_summary(ui, coach_ui, study),
        Mode::Analysis => {
            explorer::draw(ui, coach_ui, study);
            tools::draw(ui, coach_ui, study);
        }
    }
    card(ui, "overlays", |ui| {
        heading(ui, tr!("coach-kicker"));
        coach_ui.settings.study_overlays = overlay_switches(ui, coach_ui, coach_ui.settings.study_overlays);
    });
}

fn subtitle(study: &StudyView, palette: Palette) -> String {
    let tree = study.tree();
    if study.info.origin == Origin::Analysis {
        return size_name(tree.size());
    }
    let [one, two] = Seat::BOTH.map(|seat| study.player_name(seat));
    let winner = tree.outcome_at(tree.end()).map(|outcome| {
        let seat = if study.color_of(Seat::One) == outcome.winner { Seat::One } else { Seat::Two };
        distinct_name(study.info, seat, study.library.progress(), color_name(outcome.winner, palette))
    });
    match winner {
        Some(winner) => {
            tr!("review-subtitle", one = one, two = two, winner = winner, moves = study.game.move_count())
        }
        None => tr!("review-unfinished", one = one, two = two),
    }
}

fn choose_mode(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    if study.review.moves.is_empty() {
        return;
    }
    let rect = row(ui, CONTROL);
    let mut mode = study.mode;
    let modes = [Mode::Review, Mode::Analysis].map(|mode| (mode, mode_name(mode)));
    if segments(ui, rect, &tr!("study-mode"), &mut mode, &modes, |_, _| false) {
        coach_ui.act(StudyCommand::Switch(mode));
    }
}

/// The graph of a review, or the tree of an analysis.
fn draw_strip(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, inside: Rect) {
    let picked = match study.mode {
        Mode::Review => graph::draw(ui, study, inside),
        Mode::Analysis => tree::draw(ui, study, inside),
    };
    if let Some(node) = picked.filter(|&node| node != study.cursor()) {
        coach_ui.act(StudyCommand::GoTo(node));
    }
}

/// With `has_lines`, a review's two lines take the place of the jumps to either end.
fn steps(study: &StudyView, has_lines: bool) -> Offers {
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
    } else {
        tools.insert(0, step(BrowseStep::First, tr!("study-first"), tr!("study-first-word"), icons::FIRST));
        tools.push(step(BrowseStep::Last, tr!("study-last"), tr!("study-last-word"), icons::LAST));
    }
    let mistake = Button::tool(tr!("button-next-mistake"), icons::SKIP).caption(tr!("study-mistake-word"));
    if is_review {
        let has_next = study.next_mistake(study.own_seat()).is_some();
        tools.push((mistake.enabled(has_next), StudyCommand::NextMistake.into()));
    }
    tools
}
