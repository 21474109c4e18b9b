//! A game's "…" menu, and the dialogs that it leads to.

use bevy_egui::egui::Ui;
use hex_core::Move;
use hex_library::GameId;
use hex_online::RoomAction;
use hex_table::Seat;

use super::view::GameView;
use super::{move_list, remote, result};
use crate::base::dialogs::Options;
use crate::base::navigation::{Go, OpenForm, Purpose};
use crate::base::text::tr;
use crate::coach::CoachUi;
use crate::kit::dialog::Placement;
use crate::kit::shell::{Effect, Shell};
use crate::library::ExportGame;
use crate::online::Remote;
use crate::session::Intent;

#[derive(Clone)]
struct Moves;

/// A question about the game with this id. It is drawn only while it can still be answered.
#[derive(Clone)]
enum GameQuestion {
    Resign(GameId),
    Abandon(GameId),
    Cancel(GameId),
}

pub fn may_resign(session: &GameView) -> bool {
    let has_opponent = session.remote.is_none_or(|remote| !remote.has_free_seat);
    let goes_on = session.on_turn().is_some() && !session.is_ending();
    goes_on && has_opponent && Seat::BOTH.into_iter().any(|seat| session.is_person(seat))
}

pub fn resignation(session: &GameView) -> Effect {
    Effect::open(GameQuestion::Resign(session.info.id.clone()))
}

/// How the player can end a game through a server with no winner: alone, or by asking.
fn way_to_cancel(session: &GameView) -> Option<RoomAction> {
    let room = session.room.filter(|room| room.has_guest() && !session.is_ending())?;
    let seat = session.replica?.seat()?;
    [RoomAction::Cancel, RoomAction::AskCancel].into_iter().find(|action| room.check(seat, action).is_ok())
}

fn may_abandon(session: &GameView) -> bool {
    session.is_local() && session.match_winner().is_none()
}

pub fn draw(coach_ui: &mut CoachUi, session: &GameView) {
    let id = &session.info.id;
    let unfinished = if session.is_local() { session.progress.unfinished_before(id).cloned() } else { None };
    let further = result::further_offers(coach_ui, session);
    coach_ui.menu(|ui, shell| {
        for (label, effect) in further {
            shell.item(ui, label, true, effect);
        }
        items(ui, shell, session, unfinished);
    });
    if coach_ui.dialog.claim::<Moves>().is_some() {
        let placement = if coach_ui.viewport.is_landscape { Placement::Panel } else { Placement::Bottom };
        coach_ui.modal(placement, |ui, shell| {
            shell.title(ui, &tr!("menu-moves"));
            move_list::draw(ui, shell, session);
        });
    }
    let answer = match coach_ui.dialog.claim() {
        Some(GameQuestion::Resign(game)) if game == *id && may_resign(session) => {
            ask_resign(coach_ui, session)
        }
        Some(GameQuestion::Abandon(game)) if game == *id && may_abandon(session) => {
            ask_abandon(coach_ui, session)
        }
        Some(GameQuestion::Cancel(game))
            if game == *id
                && let Some((remote, action)) = session.remote.zip(way_to_cancel(session)) =>
        {
            return ask_cancel(coach_ui, remote, action);
        }
        Some(_) => {
            coach_ui.dialog.close();
            None
        }
        None => None,
    };
    if let Some(intent) = answer {
        coach_ui.send(intent);
    }
}

fn items(ui: &mut Ui, shell: &mut Shell, session: &GameView, unfinished: Option<GameId>) {
    if session.terms().rules.pass {
        let may_pass = session.awaits_person() && session.game().check(Move::Pass).is_ok();
        let pass = Intent::Pick { mv: Move::Pass, by_touch: ui.input(|input| input.has_touch_screen()) };
        shell.item(ui, tr!("menu-pass"), may_pass, pass);
    }
    if let Some(remote) = session.remote {
        if way_to_cancel(session).is_some() {
            shell.item(
                ui,
                tr!("cancel-menu"),
                true,
                Effect::open(GameQuestion::Cancel(session.info.id.clone())),
            );
        }
        remote::menu_items(ui, shell, remote);
    } else {
        shell.item(ui, tr!("menu-resign"), may_resign(session), resignation(session));
        let abandon = Effect::open(GameQuestion::Abandon(session.info.id.clone()));
        shell.item(ui, tr!("menu-abandon"), may_abandon(session), abandon);
    }
    shell.item(ui, tr!("menu-moves"), true, Effect::open(Moves));
    // A record of a game with a friend would be one paste away from its analysis.
    if session.remote.is_none() || session.winner().is_some() {
        if shell.is_chosen(ui, tr!("export-link"), true) {
            shell.copy_link(&session.game().record());
        }
        shell.item(
            ui,
            tr!("menu-export"),
            true,
            ExportGame(session.key.clone(), Some(session.library_game.node_on_table())),
        );
    }
    if session.is_local() {
        shell.item(
            ui,
            tr!("menu-analyse"),
            !session.forbids_help(),
            Go::Stored(session.info.id.clone(), Purpose::Analyse),
        );
    }
    shell.item(ui, tr!("home-new-game"), true, OpenForm::NewGame);
    if let Some(id) = unfinished {
        shell.item(ui, tr!("menu-unfinished"), true, Go::Stored(id, Purpose::Play));
    }
    if shell.viewport.is_landscape && !shell.viewport.is_wide {
        shell.item(ui, tr!("menu-options"), true, Effect::open(Options));
    }
}

fn ask_resign(shell: &mut Shell, session: &GameView) -> Option<Intent> {
    let name = |seat| session.name(seat, shell.theme.palette);
    let (words, mut answers) = match session.info.players.lone_person() {
        Some(you) => {
            let words = [tr!("resign-question"), tr!("resign-detail", name = name(you.other()))];
            (words, vec![(tr!("button-resign"), Some(you))])
        }
        None => {
            let answers = Seat::BOTH.map(|seat| (tr!("resign-seat", name = name(seat)), Some(seat)));
            ([tr!("resign-who"), tr!("resign-who-detail")], answers.into())
        }
    };
    answers.push((tr!("button-keep-playing"), None));
    shell.ask(words, answers).map(Intent::Resign)
}

fn ask_abandon(shell: &mut Shell, session: &GameView) -> Option<Intent> {
    let words = match session.on_turn() {
        Some(_) => [tr!("abandon-question"), tr!("abandon-detail")],
        None => [tr!("abandon-match"), tr!("abandon-match-detail")],
    };
    shell.ask(words, vec![(tr!("button-abandon"), Some(Intent::Abandon)), (tr!("button-keep-playing"), None)])
}

fn ask_cancel(shell: &mut Shell, remote: &Remote, action: RoomAction) {
    let (detail, yes) = if action == RoomAction::Cancel {
        (tr!("cancel-alone"), tr!("cancel-yes"))
    } else {
        (tr!("cancel-by-consent"), tr!("cancel-ask"))
    };
    let answers = vec![(yes, Some(action)), (tr!("button-keep-playing"), None)];
    if let Some(action) = shell.ask([tr!("cancel-question"), detail], answers) {
        shell.send(remote.action(action));
    }
}
