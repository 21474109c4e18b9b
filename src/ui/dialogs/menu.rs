//! The "…" menu, and the questions that follow from it.

use bevy_egui::egui::{Align2, Ui, vec2};
use hex_core::Move;

use super::Dialog;
use crate::session::{Intent, Purpose, Seat, Session};
use crate::ui::style::{CONTROL, GAP, regular, strong, theme};
use crate::ui::widgets::{Button, faint, paragraph, row, surface, text};
use crate::ui::{Game, play};
use crate::words::{seat_name, tr};

fn item(ui: &mut Ui, label: &str, enabled: bool) -> bool {
    let (rect, theme) = (row(ui, CONTROL), theme(ui));
    let response = surface(ui, rect, label, enabled, theme.panel);
    let ink = if enabled { theme.text } else { faint(&theme) };
    text(ui, rect.shrink2(vec2(12.0, 0.0)), Align2::LEFT_CENTER, label, regular(15.0), ink);
    enabled && response.clicked()
}

pub fn draw(ui: &mut Ui, game: &mut Game, session: &Session) {
    super::body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_live = session.on_turn().is_some();
        if session.table.rules.pass
            && item(
                ui,
                &tr!("menu.pass"),
                session.awaits_person() && session.game().check(Move::Pass).is_ok(),
            )
        {
            game.intents
                .push(Intent::Pick { mv: Move::Pass, by_touch: ui.input(|input| input.has_touch_screen()) });
            game.dialog.0 = None;
        }
        let has_panel = play::is_wide(ui.ctx().content_rect());
        let entries = [
            Some((tr!("menu.resign"), is_live, Dialog::Resign)),
            Some((tr!("menu.abandon"), is_live, Dialog::Abandon)),
            (!has_panel).then(|| (tr!("menu.moves"), true, Dialog::Moves)),
            Some((tr!("home.new-game"), true, Dialog::NewGame(game.settings.new_game.clone()))),
            Some((tr!("help.title"), true, Dialog::Help)),
        ];
        for (label, enabled, dialog) in entries.into_iter().flatten() {
            if item(ui, &label, enabled) {
                game.open(dialog);
            }
        }
        let unfinished =
            game.progress.unfinished_before(&session.table.id).filter(|_| session.purpose == Purpose::Play);
        if let Some(id) = unfinished.cloned()
            && item(ui, &tr!("menu.unfinished"), true)
        {
            game.storage.open(id, Purpose::Play);
            game.dialog.0 = None;
        }
    });
}

fn ask(ui: &mut Ui, game: &mut Game, [question, detail]: [String; 2], answers: Vec<(String, Intent)>) {
    paragraph(ui, question, strong(21.0), game.theme.text);
    paragraph(ui, detail, regular(15.0), game.theme.muted);
    ui.add_space(GAP);
    let is_only = answers.len() == 1;
    for (index, (label, intent)) in answers.into_iter().enumerate() {
        let button = if is_only { Button::new(label).main() } else { Button::new(label) };
        // Two players may have one name.
        if ui.push_id(index, |ui| button.show(ui)).inner {
            game.intents.push(intent);
            game.dialog.0 = None;
        }
    }
    if Button::new(tr!("button.keep-playing")).show(ui) {
        game.dialog.0 = None;
    }
}

pub fn confirm_resign(ui: &mut Ui, game: &mut Game, session: &Session) {
    let table = &session.table;
    if let Some(you) = Seat::BOTH.into_iter().find(|&seat| table.is_you(seat)) {
        let words = [tr!("resign.question"), tr!("resign.detail", name = seat_name(table, you.other()))];
        ask(ui, game, words, vec![(tr!("button.resign"), Intent::Resign(you))]);
    } else {
        let answers =
            Seat::BOTH.map(|seat| (tr!("resign.seat", name = seat_name(table, seat)), Intent::Resign(seat)));
        ask(ui, game, [tr!("resign.who"), tr!("resign.who-detail")], answers.into());
    }
}

pub fn confirm_abandon(ui: &mut Ui, game: &mut Game) {
    ask(
        ui,
        game,
        [tr!("abandon.question"), tr!("abandon.detail")],
        vec![(tr!("button.abandon"), Intent::Abandon)],
    );
}
