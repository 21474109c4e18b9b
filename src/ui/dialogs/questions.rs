//! Dialogs that ask one thing.

use bevy_egui::egui::Ui;
use hex_core::Size;
use hex_records::Record;

use super::{Dialog, body, title};
use crate::inbox::Arrival;
use crate::screens::Screen;
use crate::session::{Intent, Seat, Session};
use crate::settings::SIDES;
use crate::storage::{SavedGame, Use};
use crate::study::{Step, Study};
use crate::ui::controls::stepper;
use crate::ui::style::{GAP, regular, strong};
use crate::ui::widgets::{Button, paragraph};
use crate::ui::{Game, Shown};
use crate::words::{color_name, seat_name, tr};

/// Closes the dialog and returns the answer, once there is one. The last is the way out.
fn ask<T>(
    ui: &mut Ui,
    game: &mut Game,
    [question, detail]: [String; 2],
    answers: Vec<(String, Option<T>)>,
) -> Option<T> {
    let mut chosen = None;
    body(ui, 0.0, |ui| {
        paragraph(ui, question, strong(21.0), game.theme.text);
        paragraph(ui, detail, regular(15.0), game.theme.muted);
        ui.add_space(GAP);
        let has_main = answers.len() == 2;
        for (index, (label, answer)) in answers.into_iter().enumerate() {
            // Two players may have one name.
            if ui.push_id(index, |ui| Button::new(label).main_if(has_main && index == 0).show(ui)).inner {
                (chosen, game.dialog.0) = (answer, None);
            }
        }
    });
    chosen
}

pub fn confirm_resign(ui: &mut Ui, game: &mut Game, session: &Session) {
    let table = &session.table;
    let (words, mut answers) = match table.you() {
        Some(you) => {
            let words = [tr!("resign.question"), tr!("resign.detail", name = seat_name(table, you.other()))];
            (words, vec![(tr!("button.resign"), Some(you))])
        }
        None => {
            let answers =
                Seat::BOTH.map(|seat| (tr!("resign.seat", name = seat_name(table, seat)), Some(seat)));
            ([tr!("resign.who"), tr!("resign.who-detail")], answers.into())
        }
    };
    answers.push((tr!("button.keep-playing"), None));
    if let Some(seat) = ask(ui, game, words, answers) {
        game.act(Intent::Resign(seat));
    }
}

pub fn confirm_abandon(ui: &mut Ui, game: &mut Game) {
    let answers = vec![(tr!("button.abandon"), Some(Intent::Abandon)), (tr!("button.keep-playing"), None)];
    if let Some(intent) = ask(ui, game, [tr!("abandon.question"), tr!("abandon.detail")], answers) {
        game.act(intent);
    }
}

pub fn offer_good_part(ui: &mut Ui, game: &mut Game, message: String, part: &Record, wanted_for: Use) {
    let moves = part
        .tree
        .line_from(hex_core::Tree::ROOT)
        .filter(|&id| part.tree[id].action().as_move().is_some())
        .count();
    let answers = vec![(tr!("damaged.open", moves = moves), Some(())), (tr!("button.dismiss"), None)];
    if ask(ui, game, [tr!("damaged.title"), message], answers).is_some() {
        let arrival = Arrival::pasted(hex_records::write_sgf(&part.tree), None);
        game.inbox.receive(arrival.with(|incoming| incoming.wanted_for = wanted_for));
    }
}

/// A name is remembered, so that no later import asks again.
pub fn ask_who(ui: &mut Ui, game: &mut Game, names: [String; 2], shown: Shown) {
    let study = if let Shown::Study(study) = shown { Some(study) } else { None };
    let label = |seat: Seat| match study {
        Some(study) => tr!(
            "who.seat",
            name = names[seat as usize],
            color = color_name(study.color_of(seat), game.theme.palette)
        ),
        None => names[seat as usize].clone(),
    };
    let mut answers = Vec::from(Seat::BOTH.map(|seat| (label(seat), Some(Some(seat)))));
    answers.push((tr!("who.neither"), Some(None)));
    let Some(seat) = ask(ui, game, [tr!("who.question"), tr!("who.detail")], answers) else { return };
    let study = study.filter(|study| Seat::BOTH.map(|seat| seat_name(&study.game.table, seat)) == names);
    let is_named = |seat: &Seat| study.is_none_or(|study| !study.game.table.player(*seat).name.is_empty());
    game.settings.own_names.extend(seat.filter(is_named).map(|seat| names[seat as usize].clone()));
    if study.is_some() {
        game.act(Step::Claim(seat));
    }
}

pub fn choose_board(ui: &mut Ui, game: &mut Game, side: u8) {
    title(ui, game, &tr!("analysis.title"));
    let detail = tr!("new.any-size-detail", least = SIDES.start(), most = SIDES.end());
    if let Some(side) = stepper(ui, &tr!("options.size"), &detail, side, SIDES) {
        game.open(Dialog::Analysis(side));
    }
    ui.add_space(GAP);
    if Button::new(tr!("button.start")).main().show(ui) {
        let blank =
            SavedGame::blank(Size::square(side.into()).unwrap_or(Size::STANDARD), &game.settings.new_game);
        game.act(Screen::Study(Study::analysis(blank)));
    }
}
