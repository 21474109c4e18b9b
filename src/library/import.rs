//! Bringing a game in.

use bevy::prelude::ResMut;
use hex_core::{Size, Tree};

use crate::base::dialogs::ImportForm;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{stepper, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{columns, row};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::platform::Exchange;
use crate::store::{Incoming, Prompt};

/// A field lays its text out at every frame. Pasting outside it takes any length.
const LONGEST_TYPED: usize = 200_000;

pub fn draw_form(mut shell: Shell, mut exchange: ResMut<Exchange>) {
    let Some(ImportForm { mut text, mut side }) = shell.dialog.claim() else { return };
    shell.modal(Placement::Middle(560.0), |ui, shell| {
        shell.title(ui, &tr!("import-title"));
        dialog_body(ui, CONTROL + GAP, |ui| {
            note(ui, tr!("import-detail"));
            let rect = row(ui, 104.0);
            text_field(ui, rect, &tr!("import-field"), &mut text, LONGEST_TYPED);
            side =
                stepper(ui, &tr!("options-size"), &tr!("import-size-detail"), side, 1..=Size::MAX_SIDE as u8)
                    .unwrap_or(side);
        });
        let places: Vec<_> = columns(row(ui, CONTROL), 2, GAP).collect();
        let has_text = !text.trim().is_empty();
        if Button::new(tr!("import-file")).main_if(!has_text).at(ui, places[0]) {
            exchange.pick_file(&tr!("import-title"));
            shell.dialog.close();
        } else if Button::new(tr!("import-text")).main_if(has_text).enabled(has_text).at(ui, places[1]) {
            shell.act(Incoming { list_size: Size::square(side.into()).ok(), ..Incoming::pasted(text) });
        } else {
            shell.dialog.update(ImportForm { text, side });
        }
    });
}

pub fn draw_prompt(mut shell: Shell) {
    match shell.dialog.claim() {
        Some(Prompt::WhoAreYou(names)) => _ = shell.ask_who(names.clone(), names),
        Some(Prompt::Damaged(message, part, wanted_for)) => {
            let moves = part
                .tree
                .line_from(Tree::ROOT)
                .filter(|&id| part.tree[id].action().as_move().is_some())
                .count();
            let answers = vec![(tr!("damaged-open", moves = moves), Some(())), (tr!("button-dismiss"), None)];
            if shell.ask([tr!("damaged-title"), message], answers).is_some() {
                shell.send(Incoming { wanted_for, ..Incoming::pasted(hex_records::write_sgf(&part.tree)) });
            }
        }
        None => {}
    }
}
