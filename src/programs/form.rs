//! The form for adding a program, or changing one.

use bevy::prelude::Res;
use bevy_egui::egui::Ui;
use hex_htp::{Launch, ProgramError};
use hex_library::{LONGEST_NAME, PROGRAM_SECONDS, ProgramChange, ProgramEntry, Programs};

use super::{DIALOG_WIDTH, trials};
use crate::base::dialogs::ProgramList;
use crate::base::text::tr;
use crate::engine::program_failure;
use crate::kit::access;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{captioned_row, stepper, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{columns, row};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, regular};
use crate::kit::widgets::paragraph;
use crate::library::{Library, library_command};

const LONGEST_COMMAND: usize = 2000;

#[derive(Clone, Default)]
pub struct ProgramForm {
    /// The program as it is stored; none for a new one.
    earlier: Option<ProgramEntry>,
    draft: ProgramEntry,
    /// Why the last press of Save did nothing.
    objection: Option<String>,
}

impl ProgramForm {
    pub fn of(entry: &ProgramEntry) -> Self {
        Self { earlier: Some(entry.clone()), draft: entry.clone(), objection: None }
    }

    /// A program with no name is called after its file.
    fn to_entry(&self, programs: &Programs) -> Result<ProgramEntry, String> {
        let command = self.draft.command.trim().to_owned();
        let stem =
            Launch::in_own_folder(&command).file_stem().map_err(|error| program_failure("", &error))?;
        let name: String = match self.draft.name.trim() {
            "" => stem.chars().take(LONGEST_NAME).collect(),
            typed => typed.into(),
        };
        if name.is_empty() {
            return Err(program_failure("", &ProgramError::NoCommand));
        }
        if programs.named(&name).is_some() && self.earlier.as_ref().is_none_or(|earlier| earlier.name != name)
        {
            return Err(tr!("program-name-taken", program = name));
        }
        Ok(ProgramEntry { name, command, ..self.draft.clone() })
    }
}

pub fn draw(mut shell: Shell, library: Res<Library>) {
    let Some(mut form) = shell.dialog.claim::<ProgramForm>() else { return };
    shell.modal(Placement::Middle(DIALOG_WIDTH), |ui, shell| {
        shell
            .title(ui, &form.earlier.as_ref().map_or_else(|| tr!("program-new"), |entry| entry.name.clone()));
        dialog_body(ui, CONTROL + 2.0 * GAP, |ui| draw_fields(ui, shell, &mut form));
        ui.add_space(GAP / 2.0);
        draw_buttons(ui, shell, &mut form, library.programs());
    });
    shell.dialog.update(form);
}

fn draw_fields(ui: &mut Ui, shell: &mut Shell, form: &mut ProgramForm) {
    let draft = &mut form.draft;
    let rect = captioned_row(ui, &tr!("program-command"));
    let mut is_changed = text_field(ui, rect, &tr!("program-command"), &mut draft.command, LONGEST_COMMAND);
    note(ui, tr!("program-command-detail"));
    let rect = captioned_row(ui, &tr!("program-name"));
    is_changed |= text_field(ui, rect, &tr!("program-name"), &mut draft.name, LONGEST_NAME);
    draft.seconds =
        stepper(ui, &tr!("program-seconds"), "", draft.seconds, PROGRAM_SECONDS).unwrap_or(draft.seconds);
    form.objection.take_if(|_| is_changed);
    if let Some(objection) = &form.objection {
        access::say(ui, objection);
        paragraph(ui, objection.clone(), regular(14.0), shell.theme.alarm);
    }
}

fn draw_buttons(ui: &mut Ui, shell: &mut Shell, form: &mut ProgramForm, programs: &Programs) {
    let mut places = columns(row(ui, CONTROL), 2 + usize::from(form.earlier.is_some()), GAP);
    let mut is_pressed = |button: Button| places.next().is_some_and(|rect| button.at(ui, rect));
    if let Some(earlier) = &form.earlier
        && is_pressed(Button::new(tr!("program-remove")))
    {
        store(shell, ProgramChange::Remove(earlier.name.clone()));
    }
    if is_pressed(Button::new(tr!("button-cancel"))) {
        shell.open(ProgramList);
    }
    if is_pressed(Button::new(tr!("program-save")).main()) {
        match form.to_entry(programs) {
            Ok(entry) => {
                let earlier = form.earlier.as_ref().unwrap_or(&entry).name.clone();
                shell.send(trials::begin(&entry));
                store(shell, ProgramChange::Put(earlier, entry));
            }
            Err(objection) => form.objection = Some(objection),
        }
    }
}

fn store(shell: &mut Shell, change: ProgramChange) {
    shell.send(library_command(|library| library.change_programs(change)));
    shell.open(ProgramList);
}
