//! Sending a game out.

use bevy::prelude::ResMut;
use hex_core::{ByColor, Tree};
use hex_records::{Diagram, HEXWORLD, WriteError};

use crate::base::text::tr;
use crate::base::theme::Theme;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::shell::Shell;
use crate::platform::Exchange;
use crate::store::OpenGame;

#[derive(Clone)]
pub struct ExportChoices(pub OpenGame);

/// Players' names go in as letters and digits alone.
fn file_name(tree: &Tree, extension: &str) -> String {
    let parts = ["PB", "PW", "DT"].into_iter().filter_map(|name| tree[Tree::ROOT].property(name));
    let words = parts
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(3));
    let stem: String =
        ["hex"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(56).collect();
    format!("{stem}.{extension}")
}

fn diagram(shell: &Shell) -> Diagram {
    let (mut diagram, stones) = (Diagram::default(), Theme::stones_of(shell.theme.palette, false));
    diagram.colors = ByColor::from_fn(|color| [stones[color].r(), stones[color].g(), stones[color].b()]);
    (diagram.orientation, diagram.numbers) =
        (shell.settings.orientation.unwrap_or_default(), shell.settings.move_numbers);
    diagram
}

pub fn draw(mut shell: Shell, mut exchange: ResMut<Exchange>) {
    let Some(ExportChoices(found)) = shell.dialog.claim() else { return };
    let (game, record) = (found.game.table.game(), || found.game.public_tree());
    let mut save = |shell: &mut Shell, extension, text: Result<String, WriteError>| {
        shell
            .exportable(text)
            .into_iter()
            .for_each(|text| exchange.save_file(file_name(game.tree(), extension), text));
    };
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &tr!("export-title"));
        dialog_body(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if shell.is_chosen(ui, tr!("export-sgf"), true) {
                save(shell, "sgf", Ok(hex_records::write_sgf(&record())));
            }
            if shell.is_chosen(ui, tr!("export-portable"), true) {
                save(
                    shell,
                    "sgf",
                    hex_records::portable(&record()).map(|tree| hex_records::write_sgf(&tree)),
                );
            }
            if shell.is_chosen(ui, tr!("export-svg"), true) {
                let picture =
                    hex_records::write_svg(game.tree(), found.at.unwrap_or(game.cursor()), &diagram(shell));
                save(shell, "svg", picture);
            }
            if cfg!(target_family = "wasm") && shell.is_chosen(ui, tr!("export-link"), true) {
                shell.copy_link(&record());
            }
            if shell.is_chosen(ui, tr!("export-hexworld"), true) {
                shell.copy(
                    hex_records::write_fragment(&record()).map(|fragment| format!("{HEXWORLD}{fragment}")),
                );
            }
            if shell.is_chosen(ui, tr!("export-moves"), true) {
                shell.copy(hex_records::write_moves(&record()));
            }
            if shell.is_chosen(ui, tr!("export-copy-sgf"), true) {
                shell.copy(Ok(hex_records::write_sgf(&record())));
            }
        });
    });
}
