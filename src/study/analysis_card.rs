//! What the engine thinks of the analysis board.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use hex_core::Move;
use hex_engine::PrincipalVariation;
use hex_library::Edit;

use super::commands::StudyCommand;
use super::focus::ladder_offer;
use super::play_on::RivalChoice;
use super::state::StudyView;
use super::tool::Tool;
use crate::base::text::tr;
use crate::base::words::{color_name, facts, line_of_moves, sentences, short_chance};
use crate::coach::CoachUi;
use crate::kit::access::{Role, describe_detail};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, note};
use crate::kit::double_click::is_pressed;
use crate::kit::icons;
use crate::kit::layout::{row, take_right};
use crate::kit::shell::{Effect, Offers};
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
        _ if study.is_local() => (String::new(), to_move, String::new()),
        _ if is_solving => {
            (tr!("solve-kicker"), to_move, tr!("solve-progress", positions = solution.positions))
        }
        _ if study.is_solving => (
            tr!("solve-kicker"),
            tr!("solve-unknown"),
            tr!("solve-unknown-detail", positions = solution.positions),
        ),
        _ if study.are_openings_solved() => {
            (tr!("review-proven"), tr!("analysis-openings"), tr!("analysis-openings-solved"))
        }
        _ if study.maps_openings() && study.shows_best_moves => {
            (tr!("review-estimate"), tr!("analysis-openings"), tr!("analysis-openings-key"))
        }
        _ => (String::new(), to_move, String::new()),
    };
    let judge = study.best_moves.judge().filter(|_| !best_lines(study, 1).is_empty());
    let kicker =
        facts([kicker].into_iter().chain(judge.map(|program| tr!("program-judged-by", program = program))));
    let is_swapless = study.is_solving && study.moment().question.swap_pending();
    CardText::new(
        kicker,
        headline,
        sentences([body].into_iter().chain(is_swapless.then(|| tr!("solve-no-swap")))),
    )
}

/// The best lines. There are always as many rows, so that the buttons under them stay put.
fn best_lines<'a>(study: &'a StudyView, rows: usize) -> Vec<Option<&'a PrincipalVariation>> {
    let is_open = study.moment().position().winner().is_none();
    if !study.shows_best_moves || !is_open || study.maps_openings() || study.is_local() {
        return vec![];
    }
    (0..rows).map(|rank| study.lines().get(rank)).collect()
}

fn listed_moves(line: &PrincipalVariation) -> &[Move] {
    &line.moves[..line.moves.len().min(MOVES_LISTED)]
}

fn line_words(line: &PrincipalVariation) -> String {
    let chance = short_chance(line.win_chance, line.verdict);
    tr!("analysis-line", chance = chance, moves = line_of_moves(listed_moves(line)))
}

/// Nothing for a move that was proven or looked up without a search.
fn visits_words(line: &PrincipalVariation) -> String {
    match line.visits {
        0 => String::new(),
        visits @ ..10_000 => tr!("analysis-visits", visits = visits as usize),
        visits => tr!("analysis-visits-thousands", thousands = visits as usize / 1000),
    }
}

/// What a closed sheet shows.
pub fn in_brief(coach_ui: &CoachUi, study: &StudyView) -> CardText {
    let mut text = verdict(coach_ui, study);
    if !study.first_sight().is_empty() {
        text.body = tr!("analysis-first-sight-key");
    } else if text.body.is_empty()
        && let Some(line) = best_lines(study, 1).pop().flatten()
    {
        text.body = facts([line_words(line), visits_words(line)]);
        return text.unspoken();
    }
    text
}

/// Those that only some positions or tools have.
pub fn occasional_offers(study: &StudyView) -> Offers {
    let mut offers = vec![];
    if let Tool::Stone(_) = study.tool {
        offers.push((Button::new(tr!("button-change-turn")), StudyCommand::Edit(Edit::ChangeTurn).into()));
    } else if let Some(kind) = study.moment().question.swap_on_offer() {
        let swap = Button::new(tr!("button-swap")).with_icon(icons::SWAP);
        offers.push((swap, Intent::Play(Move::Swap(kind)).into()));
    }
    // With that tool, and no group yet, the question's card has it.
    if study.tool != Tool::Ask || study.ask.is_some() {
        offers.extend(ladder_offer(study));
    }
    offers
}

/// A bar under the line shows its share of the whole search. Says whether it was pressed.
fn draw_line(ui: &Ui, rect: Rect, rank: usize, line: &PrincipalVariation, all_visits: u32) -> bool {
    let theme = theme(ui);
    let name = tr!("analysis-follow", rank = rank);
    let response = surface_as(ui, rect, Role::Button, &name, true, Color32::TRANSPARENT);
    describe_detail(ui, &response, &facts([line_words(line), visits_words(line)]));
    let (words, mut below) = rect.shrink2(vec2(4.0, 3.0)).split_top_bottom_at_fraction(0.6);
    text(ui, words, Align2::LEFT_CENTER, &line_words(line), regular(14.0), theme.text);
    if line.visits > 0 {
        let figure = take_right(&mut below, 96.0);
        text(ui, figure, Align2::RIGHT_CENTER, &visits_words(line), regular(11.5), theme.muted);
        let track = Rect::from_center_size(below.center(), vec2(below.width(), 4.0));
        let share = track.split_left_right_at_fraction(line.visits as f32 / all_visits as f32).0;
        ui.painter().rect_filled(track, 2.0, theme.muted.gamma_multiply(0.18));
        ui.painter().rect_filled(share, 2.0, theme.accent);
    }
    is_pressed(&response, &name)
}

/// Without `has_offers`, the occasional offers are elsewhere.
pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, has_offers: bool) {
    let is_open = study.moment().position().winner().is_none();
    card(ui, "engine", |ui| {
        verdict(coach_ui, study).show_tightly(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        let all_visits = study.lines().iter().fold(0_u32, |sum, line| sum.saturating_add(line.visits));
        for (rank, line) in (1_usize..).zip(best_lines(study, LINES_LISTED)) {
            let rect = row(ui, CONTROL);
            if let Some(line) = line
                && draw_line(ui, rect, rank, line, all_visits)
            {
                coach_ui.act(StudyCommand::Edit(Edit::Play(listed_moves(line).into())));
            }
        }
        ui.add_space(GAP);
        ui.spacing_mut().item_spacing.y = GAP;
        let switch = |label, is_on: bool, command: fn(bool) -> StudyCommand| {
            (Button::new(label).lit(is_on).enabled(is_open && !study.is_local()), command(!is_on).into())
        };
        let switches = vec![
            switch(tr!("button-best-moves"), study.shows_best_moves, StudyCommand::ShowBestMoves),
            switch(tr!("analysis-first-sight"), study.shows_first_sight, StudyCommand::ShowFirstSight),
            switch(tr!("button-solve"), study.is_solving, StudyCommand::Solve),
        ];
        coach_ui.offer_in(ui, switches);
        if !study.first_sight().is_empty() {
            note(ui, tr!("analysis-first-sight-key"));
        }
        if has_offers {
            coach_ui.offer_in(ui, occasional_offers(study));
        }
        let rival = Effect::open(RivalChoice(coach_ui.settings.new_game.level));
        coach_ui.offer_in(ui, vec![(Button::new(tr!("button-play-from-here")).enabled(is_open), rival)]);
    });
}
