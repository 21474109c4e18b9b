//! What the engine thinks of the analysis board.

use bevy_egui::egui::Ui;
use hex_core::{Action, Move, Setup, Tree};
use hex_records::Record;

use crate::session::{Intent, Purpose};
use crate::settings::{NewGame, Opponent};
use crate::storage::SavedGame;
use crate::study::{Step, Study};
use crate::ui::Game;
use crate::ui::cards::{Message, card};
use crate::ui::style::{regular, theme};
use crate::ui::widgets::{Button, paragraph};
use crate::words::{self, color_name, short_chance, tr};

const LINES_LISTED: usize = 3;

fn verdict(game: &Game, study: &Study) -> Message {
    let position = study.moment().position();
    let name = |color| color_name(color, game.theme.palette);
    let (to_move, (solution, is_solving)) =
        (tr!("analysis.to-move", color = name(position.to_move())), study.solution());
    let (kicker, headline, body) = match (position.winner(), solution.winner, solution.cell) {
        (Some(winner), ..) => (tr!("result.kicker"), tr!("result.won", name = name(winner)), String::new()),
        (_, Some(winner), Some(cell)) => {
            (tr!("review.proven"), tr!("solve.wins-with", color = name(winner), cell = cell), String::new())
        }
        (_, Some(winner), None) => {
            (tr!("review.proven"), tr!("solve.wins", color = name(winner)), String::new())
        }
        _ if is_solving => {
            (tr!("solve.kicker"), to_move, tr!("solve.progress", positions = solution.positions))
        }
        _ if study.is_solving => (
            tr!("solve.kicker"),
            tr!("solve.unknown"),
            tr!("solve.unknown-detail", positions = solution.positions),
        ),
        _ if study.maps_openings() && study.shows_best_moves => {
            (tr!("review.estimate"), tr!("analysis.openings"), tr!("analysis.openings-key"))
        }
        _ => (String::new(), to_move, String::new()),
    };
    let is_swapless = study.is_solving && study.moment().question.swap_pending();
    Message::new(
        kicker,
        headline,
        if is_swapless { format!("{body} {}", tr!("solve.no-swap")) } else { body },
    )
}

pub fn draw(ui: &mut Ui, game: &mut Game, study: &Study) {
    let is_open = study.moment().position().winner().is_none();
    card(ui, "engine", |ui| {
        verdict(game, study).show(ui);
        if study.shows_best_moves && is_open && !study.maps_openings() {
            // Always as many rows, so that the buttons under them stay put.
            let describe = |line: &hex_engine::Line| {
                format!(
                    "{}   {}",
                    short_chance(line.win_chance, line.verdict),
                    words::line(&line.moves[..line.moves.len().min(6)])
                )
            };
            let rows: Vec<_> =
                (0..LINES_LISTED).map(|rank| study.lines().get(rank).map_or(" ".into(), describe)).collect();
            paragraph(ui, rows.join("\n"), regular(14.0), theme(ui).muted);
        }
        let (shows, solves) = (study.shows_best_moves, study.is_solving);
        game.offer_in(
            ui,
            vec![
                (Button::new(tr!("button.best-moves")).lit(shows), Step::ShowBestMoves(!shows).into()),
                (Button::new(tr!("button.solve")).lit(solves).enabled(is_open), Step::Solve(!solves).into()),
            ],
        );
        if let Some(kind) = study.moment().question.swap_on_offer() {
            game.offer_in(ui, vec![(Button::new(tr!("button.swap")), Intent::Play(Move::Swap(kind)).into())]);
        }
        if Button::new(tr!("button.play-from-here")).enabled(is_open).show(ui) {
            play_from_here(game, study);
        }
    });
}

/// A new game, so that the studied one stays as it is.
fn play_from_here(game: &mut Game, study: &Study) {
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
    let table = &study.game.table;
    let options = NewGame {
        opponent: Opponent::Ai,
        rules: table.rules,
        preset: table.preset,
        ..game.settings.new_game.clone()
    };
    if let Some(session) = SavedGame::from_record(Record::from(tree), &options)
        .ok()
        .and_then(|saved| saved.session(Purpose::Play))
    {
        game.act(Intent::Open(Box::new(session)));
    }
}
