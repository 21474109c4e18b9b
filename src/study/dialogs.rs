//! A study's "…" menu, its question, and the form for an empty board.

use bevy::prelude::{MessageReader, ResMut};
use hex_core::Size;
use hex_library::{GameKey, SIDES};
use hex_table::Seat;

use super::commands::StudyCommand;
use super::state::StudyView;
use crate::base::dialogs::{OpenDialog, Options, ProgramList};
use crate::base::navigation::{Go, OpenForm, Purpose};
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::kit::button::Button;
use crate::kit::controls::stepper;
use crate::kit::dialog::Placement;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::GAP;
use crate::library::{ExportGame, remember_alias};

/// With the side of the board.
#[derive(Clone)]
struct AnalysisForm(u8);

/// Asks which seat of an imported game is the player's.
#[derive(Clone)]
pub struct WhichSeat;

pub fn draw(shell: &mut Shell, study: &StudyView) {
    shell.menu(|ui, shell| {
        if study.can_go_on() {
            shell.item(ui, tr!("menu-continue"), true, Go::Stored(study.info.id.clone(), Purpose::Play));
        }
        shell.item(ui, tr!("naming-menu"), true, Go::Stored(study.info.id.clone(), Purpose::Name));
        let export = ExportGame(GameKey::Stored(study.info.id.clone()), Some(study.cursor()));
        shell.item(ui, tr!("menu-export"), true, export);
        shell.item(ui, tr!("library-import"), true, OpenForm::Import);
        shell.item(ui, tr!("menu-analysis"), true, OpenForm::Analysis(study.tree().size().width() as u8));
        if cfg!(not(target_family = "wasm")) {
            shell.item(ui, tr!("programs-menu"), true, Effect::open(ProgramList));
        }
        shell.item(ui, tr!("options-title"), true, Effect::open(Options));
    });
    if let Some(WhichSeat) = shell.dialog.claim() {
        ask_seat(shell, study);
    }
}

fn ask_seat(shell: &mut Shell, study: &StudyView) {
    let label = |seat| {
        tr!(
            "who-seat",
            name = study.player_name(seat),
            color = color_name(study.color_of(seat), shell.theme.palette)
        )
    };
    let Some(answer) = shell.ask_who(Seat::BOTH.map(label)) else { return };
    let seat = answer.map(|place| Seat::BOTH[place]);
    if let Some(seat) = seat {
        shell.send(remember_alias(study.info.players.at(seat).name.clone()));
    }
    shell.send(StudyCommand::Claim(seat));
}

pub(super) fn open_form(mut requests: MessageReader<OpenForm>, mut dialog: ResMut<OpenDialog>) {
    for request in requests.read() {
        if let OpenForm::Analysis(side) = *request {
            dialog.open(AnalysisForm(side));
        }
    }
}

pub fn choose_board(mut shell: Shell) {
    let Some(AnalysisForm(side)) = shell.dialog.claim() else { return };
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &tr!("analysis-title"));
        let detail = tr!("new-any-size-detail", least = SIDES.start(), most = SIDES.end());
        if let Some(side) = stepper(ui, &tr!("options-size"), &detail, side, SIDES) {
            shell.dialog.update(AnalysisForm(side));
        }
        ui.add_space(GAP);
        if Button::new(tr!("button-start")).main().show(ui) {
            shell.act(Go::NewAnalysis(Size::square(side.into()).unwrap_or(Size::STANDARD)));
        }
    });
}
