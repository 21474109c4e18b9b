//! What the engine thinks of the analysis board.

use bevy_egui::egui::Ui;
use hex_core::{Action, Game, Move, Setup, Tree};

use super::conduct::StudyStep;
use super::state::Study;
use crate::base::navigation::Use;
use crate::base::settings::{NewGame, Opponent};
use crate::base::text::tr;
use crate::base::words::{color_name, line_of_moves, sentences, short_chance};
use crate::coach::Desk;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card};
use crate::kit::icons;
use crate::kit::shell::Effect;
use crate::kit::style::{regular, theme};
use crate::kit::widgets::paragraph;
use crate::session::Intent;
use crate::store::{OpenGame, SavedGame};

const LINES_LISTED: usize = 3;

fn verdict(desk: &Desk, study: &Study) -> CardText {
    let position = study.moment().position();
    let name = |color| color_name(color, desk.theme.palette);
    let (to_move, (solution, is_solving)) =
        (tr!("analysis-to-move", color = name(position.to_move())), study.solution());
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

/// The best lines. There are always as many rows, so that the buttons under them stay put.
fn best_lines(study: &Study, rows: usize) -> Option<String> {
    let is_open = study.moment().position().winner().is_none();
    let describe = |line: &hex_engine::Line| {
        let moves = line_of_moves(&line.moves[..line.moves.len().min(6)]);
        tr!("analysis-line", chance = short_chance(line.win_chance, line.verdict), moves = moves)
    };
    let rows: Vec<_> = (0..rows).map(|rank| study.lines().get(rank).map_or(" ".into(), describe)).collect();
    (study.shows_best_moves && is_open && !study.maps_openings()).then(|| rows.join("\n"))
}

/// What a closed sheet shows.
pub fn in_brief(desk: &Desk, study: &Study) -> CardText {
    let mut text = verdict(desk, study);
    match best_lines(study, 1).filter(|_| text.body.is_empty()) {
        Some(line) => {
            text.body = line;
            text.unspoken()
        }
        None => text,
    }
}

pub fn swap(study: &Study) -> Option<(Button, Effect)> {
    let kind = study.moment().question.swap_on_offer()?;
    Some((Button::new(tr!("button-swap")).with_icon(icons::SWAP), Intent::Play(Move::Swap(kind)).into()))
}

/// Without `has_swap`, the swap is on offer elsewhere.
pub fn draw(ui: &mut Ui, desk: &mut Desk, study: &Study, has_swap: bool) {
    let is_open = study.moment().position().winner().is_none();
    card(ui, "engine", |ui| {
        verdict(desk, study).show(ui);
        best_lines(study, LINES_LISTED)
            .into_iter()
            .for_each(|lines| paragraph(ui, lines, regular(14.0), theme(ui).muted));
        let (shows, solves) = (study.shows_best_moves, study.is_solving);
        desk.offer_in(
            ui,
            vec![
                (Button::new(tr!("button-best-moves")).lit(shows), StudyStep::ShowBestMoves(!shows).into()),
                (
                    Button::new(tr!("button-solve")).lit(solves).enabled(is_open),
                    StudyStep::Solve(!solves).into(),
                ),
            ],
        );
        desk.offer_in(ui, swap(study).filter(|_| has_swap).into_iter().collect());
        if Button::new(tr!("button-play-from-here")).enabled(is_open).show(ui) {
            play_from_here(desk, study);
        }
    });
}

/// A new game, so that the studied one stays as it is.
fn play_from_here(desk: &mut Desk, study: &Study) {
    let (position, mut tree, mut setup) =
        (study.moment().position(), Tree::new(study.tree().size()), Setup::default());
    if study.moment().question.swap_pending() {
        position.occupied().iter().for_each(|cell| {
            _ = tree.add(Tree::ROOT, Action::Move(position.to_move().opponent(), Move::Place(cell)))
        });
    } else {
        (setup.stones, setup.to_move) =
            (hex_core::ByColor::from_fn(|color| position.stones(color)), Some(position.to_move()));
        tree.add(Tree::ROOT, Action::Setup(Box::new(setup)));
    }
    let options =
        NewGame { opponent: Opponent::Ai, preset: study.sheet.preset, ..desk.settings.new_game.clone() };
    if let Ok(game) = Game::resume(tree, study.rules()) {
        desk.act(OpenGame::new(SavedGame::informal(game, &options), Use::Play));
    }
}
