//! The dialog that lists the programs.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Ui};
use hex_library::{ProgramChange, ProgramEntry};

use super::DIALOG_WIDTH;
use super::form::ProgramForm;
use super::trials::{self, Trial, Trials};
use crate::base::dialogs::ProgramList;
use crate::base::navigation::OpenForm;
use crate::base::text::tr;
use crate::engine::Engine;
use crate::kit::access;
use crate::kit::button::Button;
use crate::kit::cards::{card, note};
use crate::kit::controls::switch;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{columns, row};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, regular, strong};
use crate::kit::widgets::{paragraph, text};
use crate::library::{Library, library_command};

pub fn draw(mut shell: Shell, library: Res<Library>, trials: Res<Trials>, mut engine: ResMut<Engine>) {
    let Some(ProgramList) = shell.dialog.claim() else { return };
    let entries = &library.programs().entries;
    shell.modal(Placement::Middle(DIALOG_WIDTH), |ui, shell| {
        shell.title(ui, &tr!("programs-title"));
        dialog_body(ui, CONTROL + 2.0 * GAP, |ui| {
            if entries.is_empty() {
                paragraph(ui, tr!("programs-about"), regular(15.0), shell.theme.muted);
            }
            for (place, entry) in entries.iter().enumerate() {
                card(ui, &entry.name, |ui| {
                    describe(ui, shell, entry, trials.of(entry));
                    if entry.can_analyse {
                        choose_as_judge(ui, shell, entry, &mut engine);
                    }
                    offer_actions(ui, shell, place, entry, trials.of(entry));
                });
            }
        });
        ui.add_space(GAP / 2.0);
        if Button::new(tr!("programs-add")).main_if(entries.is_empty()).show(ui) {
            shell.open(ProgramForm::default());
        }
    });
}

fn describe(ui: &mut Ui, shell: &Shell, entry: &ProgramEntry, trial: Option<&Trial>) {
    let theme = *shell.theme;
    let [name, command] = [24.0, 18.0].map(|height| row(ui, height));
    text(ui, name, Align2::LEFT_CENTER, &entry.name, strong(17.0), theme.text);
    text(ui, command, Align2::LEFT_CENTER, &entry.command, regular(12.5), theme.muted);
    match trial {
        Some(trial) => {
            let words = trial.in_words(&entry.name);
            access::say(ui, &words);
            paragraph(
                ui,
                words,
                regular(14.0),
                if matches!(trial, Trial::Failed(_)) { theme.alarm } else { theme.text },
            );
        }
        None => note(ui, tr!("program-time", seconds = entry.seconds)),
    }
}

fn choose_as_judge(ui: &mut Ui, shell: &mut Shell, entry: &ProgramEntry, engine: &mut Engine) {
    let mut is_judge = engine.judge() == Some(&entry.name);
    if switch(ui, &tr!("program-judge", program = entry.name), &tr!("program-judge-detail"), &mut is_judge) {
        trials::reinstate_judge(engine, &mut shell.notices);
        let change = ProgramChange::ChooseJudge(is_judge.then(|| entry.name.clone()));
        shell.send(library_command(|library| library.change_programs(change)));
    }
}

fn offer_actions(ui: &mut Ui, shell: &mut Shell, place: usize, entry: &ProgramEntry, trial: Option<&Trial>) {
    let mut places = columns(row(ui, CONTROL), 3, GAP);
    let mut is_pressed = |word: String, enabled| {
        let button = Button::new(tr!("control-value", name = entry.name, value = word)).showing(word);
        places.next().is_some_and(|rect| button.enabled(enabled).at(ui, rect))
    };
    if is_pressed(tr!("program-edit"), true) {
        shell.open(ProgramForm::of(entry));
    }
    if is_pressed(tr!("program-try"), !trial.is_some_and(Trial::is_running)) {
        shell.send(trials::begin(entry));
    }
    if is_pressed(tr!("program-play"), true) {
        shell.act(OpenForm::AgainstProgram(place));
    }
}
