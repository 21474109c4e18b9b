//! What the engine thinks of the analysis board.

use bevy_egui::egui::{Align2, Color32, Ui, vec2};
use hex_core::Move;
use hex_engine::PrincipalVariation;
use hex_library::Edit;

use super::commands::StudyCommand;
use super::play_on::RivalChoice;
use super::state::StudyView;
use crate::base::text::tr;
use crate::base::words::{color_name, line_of_moves, sentences, short_chance};
use crate::coach::CoachUi;
use crate::kit::access::{Role, describe_detail};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card};
use crate::kit::double_click::is_pressed;
use crate::kit::icons;
use crate::kit::layout::row;
use crate::kit::shell::Effect;
use crate::kit::style::{CONTROL, GAP, regular, theme};
use crate::kit::widgets::{surface_as, text};
use crate::session::Intent;

const LINES_LISTED: usize = 3;
const MOVES_LISTED: usize = 6;

fn verdict(coach_ui: &CoachUi, study: &StudyView) -> CardText {
    let position = study.moment().position();
    let name = |color| color_name(color, coach_ui.theme.palette);
    let to_move = tr!("analysis-to-move", color = name(position.to_move()));
    let (solution, is_solving) = study.solution();
    let (kicker, headline, body) = match (position.winner(), solution.winner, solution.cell) {
        (Some(winner), ..) => (tr!("result-kicker"), tr!("result-won", name = name(winner)), String::new()),
        (_, Some(winner), Some(cell)) => {
            (tr!("review-proven"), tr!("solve-wins-with", color = name(winner), cell = cell), String::new())
        }
        (_, Some(winner), None) => {
            (tr!("review-proven"), tr!("solve-wins", color = name(winner)), String::new())
        }
        _ if is_solving => {
            (tr!("solve-kicker"), to_move, tr!("solve-progress", positions = solution.positions))
        }
        _ if study.is_solving => (
            tr!("solve-kicker"),
            tr!("solve-unknown"),
            tr!("solve-unknown-detail", positions = solution.positions),
        ),
        _ if study.maps_openings() && study.shows_best_moves => {
            (tr!("review-estimate"), tr!("analysis-openings"), tr!("analysis-openings-key"))
        }
        _ => (String::new(), to_move, String::new()),
    };
    let is_swapless = study.is_solving && study.moment().question.swap_pending();
    CardText::new(
        kicker,
        headline,
        sentences([body].into_iter().chain(is_swapless.then(|| tr!("solve-no-swap")))),
    )
}

/// The best lines, each with its words. There are always as many rows, so that the buttons under them stay put.
fn best_lines<'a>(study: &'a StudyView, rows: usize) -> Vec<Option<(&'a [Move], String)>> {
    let is_shown =
        study.shows_best_moves && study.moment().position().winner().is_none() && !study.maps_openings();
    if !is_shown {
        return vec![];
    }
    let row = |rank| {
        let line: &PrincipalVariation = study.lines().get(rank)?;
        let moves = &line.moves[..line.moves.len().min(MOVES_LISTED)];
        Some((
            moves,
            tr!(
                "analysis-line",
                chance = short_chance(line.win_chance, line.verdict),
                moves = line_of_moves(moves)
            ),
        ))
    };
    (0..rows).map(row).collect()
}

/// What a closed sheet shows.
pub fn in_brief(coach_ui: &CoachUi, study: &StudyView) -> CardText {
    let mut text = verdict(coach_ui, study);
    if text.body.is_empty()
        && let Some((_, line)) = best_lines(study, 1).pop().flatten()
    {
        text.body = line;
        return text.unspoken();
    }
    text
}

pub fn swap(study: &StudyView) -> Option<(Button, Effect)> {
    let kind = study.moment().question.swap_on_offer()?;
    Some((Button::new(tr!("button-swap")).with_icon(icons::SWAP), Intent::Play(Move::Swap(kind)).into()))
}

/// Without `has_swap`, the swap is on offer elsewhere.
pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, has_swap: bool) {
    let is_open = study.moment().position().winner().is_none();
    card(ui, "engine", |ui| {
        verdict(coach_ui, study).show(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (rank, line) in (1_usize..).zip(best_lines(study, LINES_LISTED)) {
            let rect = row(ui, CONTROL);
            let Some((moves, words)) = line else { continue };
            let name = tr!("analysis-follow", rank = rank);
            let response = surface_as(ui, rect, Role::Button, &name, true, Color32::TRANSPARENT);
            describe_detail(ui, &response, &words);
            text(
                ui,
                rect.shrink2(vec2(4.0, 12.0)),
                Align2::LEFT_CENTER,
                &words,
                regular(14.0),
                theme(ui).text,
            );
            if is_pressed(&response, &name) {
                coach_ui.act(StudyCommand::Edit(Edit::Play(moves.into())));
            }
        }
        ui.spacing_mut().item_spacing.y = GAP;
        let shows = study.shows_best_moves;
        let solves = study.is_solving;
        coach_ui.offer_in(
            ui,
            vec![
                (
                    Button::new(tr!("button-best-moves")).lit(shows),
                    StudyCommand::ShowBestMoves(!shows).into(),
                ),
                (
                    Button::new(tr!("button-solve")).lit(solves).enabled(is_open),
                    StudyCommand::Solve(!solves).into(),
                ),
            ],
        );
        if has_swap && let Some(swap) = swap(study) {
            coach_ui.offer_in(ui, vec![swap]);
        }
        let rival = Effect::open(RivalChoice(coach_ui.settings.new_game.level));
        coach_ui.offer_in(ui, vec![(Button::new(tr!("button-play-from-here")).enabled(is_open), rival)]);
    });
}
