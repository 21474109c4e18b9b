//! The "…" menus.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Ui, vec2};
use hex_core::Move;

use super::{Dialog, body, exchange, title};
use crate::screens::Screen;
use crate::session::{GameId, Intent, Origin, Purpose, Session};
use crate::storage::{Prompt, SavedGame, Use};
use crate::study::Study;
use crate::ui::layout::row;
use crate::ui::style::{CONTROL, regular, theme};
use crate::ui::widgets::{faint, surface, text};
use crate::ui::{Game, Shown, play};
use crate::words::tr;

/// Closes the menu, and says so, if it is pressed.
pub fn item(ui: &mut Ui, game: &mut Game, label: String, enabled: bool) -> bool {
    let (rect, theme) = (row(ui, CONTROL), theme(ui));
    let response = surface(ui, rect, &label, enabled, theme.panel);
    let ink = if enabled { theme.text } else { faint(&theme) };
    text(ui, rect.shrink2(vec2(12.0, 0.0)), Align2::LEFT_CENTER, &label, regular(15.0), ink);
    let is_pressed = enabled && response.clicked();
    game.dialog.0.take_if(|_| is_pressed);
    is_pressed
}

fn opener(ui: &mut Ui, game: &mut Game, label: String, enabled: bool, dialog: impl FnOnce(&Game) -> Dialog) {
    if item(ui, game, label, enabled) {
        game.open(dialog(game));
    }
}

fn export(game: SavedGame) -> Dialog {
    Dialog::Prompt(Prompt::Export(Arc::new(game)))
}

pub fn draw(ui: &mut Ui, game: &mut Game, shown: Shown) {
    body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        match shown {
            Shown::Play(session) => in_a_game(ui, game, session),
            Shown::Study(study) => in_a_study(ui, game, study),
            Shown::Page(_) => {
                opener(ui, game, tr!("menu.analysis"), true, |game| {
                    Dialog::Analysis(game.settings.new_game.side)
                });
                if item(
                    ui,
                    game,
                    tr!("menu.export-all"),
                    game.library.entries.as_ref().is_some_and(|all| !all.is_empty()),
                ) {
                    game.storage.export_all();
                }
            }
            Shown::Home | Shown::Exercise(_) => {
                opener(ui, game, tr!("options.title"), true, |_| Dialog::Options)
            }
        }
        opener(ui, game, tr!("help.title"), true, |_| Dialog::Help);
        opener(ui, game, tr!("keys.heading"), true, |_| Dialog::Keys);
    });
}

fn in_a_game(ui: &mut Ui, game: &mut Game, session: &Session) {
    let is_live = session.on_turn().is_some();
    let may_pass = session.awaits_person() && session.game().check(Move::Pass).is_ok();
    if session.table.rules.pass && item(ui, game, tr!("menu.pass"), may_pass) {
        game.intents
            .push(Intent::Pick { mv: Move::Pass, by_touch: ui.input(|input| input.has_touch_screen()) });
    }
    opener(ui, game, tr!("menu.resign"), is_live && !session.table.is_watched(), |_| Dialog::Resign);
    opener(ui, game, tr!("menu.abandon"), is_live, |_| Dialog::Abandon);
    if !play::is_wide(ui.ctx().content_rect()) {
        opener(ui, game, tr!("menu.moves"), true, |_| Dialog::Moves);
    }
    if item(ui, game, tr!("export.link"), true) {
        exchange::copy_link(ui, game, &session.game().record());
    }
    opener(ui, game, tr!("menu.export"), true, |_| export(SavedGame::of(session)));
    if session.purpose == Purpose::Play
        && item(ui, game, tr!("menu.analyse"), !(is_live && session.table.strict))
    {
        game.act(Screen::Study(Study::analysis(SavedGame::of(session))));
    }
    opener(ui, game, tr!("home.new-game"), true, |game| game.new_game_dialog());
    let unfinished =
        game.progress.unfinished_before(&session.table.id).filter(|_| session.purpose == Purpose::Play);
    if let Some(id) = unfinished.cloned().filter(|_| item(ui, game, tr!("menu.unfinished"), true)) {
        game.storage.open(id, Use::Play);
    }
}

fn in_a_study(ui: &mut Ui, game: &mut Game, study: &Study) {
    let is_a_game = study.game.table.origin != Origin::Analysis;
    if is_a_game
        && study.tree().outcome_at(study.tree().end()).is_none()
        && item(ui, game, tr!("menu.continue"), true)
    {
        game.storage.open(study.game.table.id.clone(), Use::Play);
    }
    opener(ui, game, tr!("menu.export"), true, |_| export(study.game.clone()));
    opener(ui, game, tr!("library.import"), true, |_| Dialog::import());
    opener(ui, game, tr!("menu.analysis"), true, |_| Dialog::Analysis(study.tree().size().width() as u8));
    opener(ui, game, tr!("options.title"), true, |_| Dialog::Options);
}

pub fn draw_entry(ui: &mut Ui, game: &mut Game, id: GameId, name: &str, can_continue: bool) {
    title(ui, game, name);
    ui.spacing_mut().item_spacing.y = 0.0;
    let uses = [
        (tr!("menu.open"), true, Use::Review),
        (tr!("menu.continue"), can_continue, Use::Play),
        (tr!("menu.export"), true, Use::Export),
    ];
    for (label, enabled, wanted_for) in uses {
        if item(ui, game, label, enabled) {
            game.storage.open(id.clone(), wanted_for);
        }
    }
    if item(ui, game, tr!("menu.delete"), true) {
        game.storage.delete(id);
    }
}
