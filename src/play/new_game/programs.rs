//! The form's part for the other Hex programs, if the player has added any.

use bevy_egui::egui::Ui;
use hex_library::{NewGame, Opponent, Programs};

use crate::base::text::tr;
use crate::kit::cards::{heading, note};
use crate::kit::controls::chip;
use crate::kit::style::GAP;

/// Whether a program has taken the place of the only rival.
pub fn replaces_the_rival(draft: &NewGame) -> bool {
    draft.program.is_some() && draft.opponent == Opponent::Ai
}

pub fn choose(ui: &mut Ui, draft: &mut NewGame, programs: &Programs) {
    if programs.entries.is_empty() {
        return;
    }
    heading(ui, tr!("programs-title"));
    ui.push_id("programs", |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.horizontal_wrapped(|ui| {
            for entry in &programs.entries {
                let is_chosen = draft.program.as_ref() == Some(&entry.name);
                if chip(ui, &entry.name, is_chosen) {
                    draft.program = (!is_chosen).then(|| entry.name.clone());
                }
            }
        });
    });
    match &draft.program {
        Some(program) if draft.opponent == Opponent::Watch => {
            note(ui, tr!("program-watched", program = program))
        }
        Some(program) => note(ui, tr!("program-unrated", program = program)),
        None => {}
    }
}
