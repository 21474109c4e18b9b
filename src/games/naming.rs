//! The form that names a game and its players.

use bevy::prelude::{MessageReader, Res, ResMut};
use bevy_egui::egui::Key;
use hex_core::Color;
use hex_library::{GameId, LONGEST_NAME, LONGEST_TITLE, Names};

use crate::base::dialogs::OpenDialog;
use crate::base::navigation::Purpose;
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::kit::button::Button;
use crate::kit::controls::{captioned_row, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::library::{Library, OpenGame, library_command};

#[derive(Clone)]
struct NamingForm {
    id: GameId,
    names: Names,
}

pub(super) fn open(
    mut opened: MessageReader<OpenGame>,
    library: Res<Library>,
    mut dialog: ResMut<OpenDialog>,
) {
    for OpenGame { id, .. } in opened.read().filter(|game| game.purpose == Purpose::Name) {
        if let Some(game) = library.stored_game(id) {
            dialog.open(NamingForm { id: id.clone(), names: game.names() });
        }
    }
}

pub(super) fn draw(mut shell: Shell, library: Res<Library>) {
    let Some(NamingForm { id, mut names }) = shell.dialog.claim() else { return };
    let Some(game) = library.stored_game(&id) else {
        shell.dialog.close();
        return;
    };
    let table = game.table();
    // A field gives up the focus on Enter, so this is asked before they are drawn.
    let is_entered =
        shell.context().text_edit_focused() && shell.context().input(|it| it.key_pressed(Key::Enter));
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &tr!("naming-title"));
        dialog_body(ui, CONTROL + 2.0 * GAP, |ui| {
            let rect = captioned_row(ui, &tr!("naming-game"));
            text_field(ui, rect, &tr!("naming-game-field"), &mut names.title, LONGEST_TITLE);
            for color in Color::BOTH {
                let seat = table.seating().seat_with(color, table.played().sides_swapped());
                if game.may_name(seat) {
                    let color = color_name(color, shell.theme.palette_for(game.info.preset));
                    let rect = captioned_row(ui, &color);
                    let hint = tr!("naming-player-field", color = color);
                    text_field(ui, rect, &hint, &mut names.players[seat as usize], LONGEST_NAME);
                }
            }
        });
        ui.add_space(GAP);
        if Button::new(tr!("naming-save")).main().show(ui) || is_entered {
            shell.act(library_command(move |library| {
                library.name_game(&id, &names).ok();
            }));
        } else {
            shell.dialog.update(NamingForm { id, names });
        }
    });
}
