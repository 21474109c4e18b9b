//! A study's "…" menu, its question, and the form for an empty board.

use hex_core::Size;
use hex_table::Seat;

use super::conduct::StudyStep;
use super::state::Study;
use crate::base::dialogs::{AnalysisForm, ImportForm, Options};
use crate::base::navigation::{Go, Use};
use crate::base::settings::SIDES;
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::kit::button::Button;
use crate::kit::controls::stepper;
use crate::kit::dialog::Placement;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::GAP;
use crate::store::OpenGame;

/// Asks which seat of an imported game is the player's.
#[derive(Clone)]
pub struct WhichSeat;

pub fn draw(shell: &mut Shell, study: &Study) {
    shell.menu(|ui, shell| {
        if study.can_go_on() {
            shell.item(ui, tr!("menu-continue"), true, Go::Stored(study.sheet.id.clone(), Use::Play));
        }
        if shell.is_chosen(ui, tr!("menu-export"), true) {
            let mut export = OpenGame::new(study.saved(), Use::Export);
            export.at = Some(study.cursor());
            shell.send(export);
        }
        shell.item(ui, tr!("library-import"), true, Effect::open(ImportForm::default()));
        shell.item(
            ui,
            tr!("menu-analysis"),
            true,
            Effect::open(AnalysisForm(study.tree().size().width() as u8)),
        );
        shell.item(ui, tr!("options-title"), true, Effect::open(Options));
    });
    if let Some(WhichSeat) = shell.dialog.claim() {
        ask_seat(shell, study);
    }
}

fn ask_seat(shell: &mut Shell, study: &Study) {
    let players = &study.sheet.players;
    let label = |seat| {
        tr!(
            "who-seat",
            name = players.name(seat),
            color = color_name(study.color_of(seat), shell.theme.palette)
        )
    };
    let labels = Seat::BOTH.map(label);
    if let Some(seat) = shell.ask_who(labels, Seat::BOTH.map(|seat| players.at(seat).name.clone())) {
        shell.send(StudyStep::Claim(seat.map(|place| Seat::BOTH[place])));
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
