//! Bringing a game in, and sending one out.

use bevy_egui::egui::Ui;
use hex_core::{ByColor, Size, Tree};
use hex_records::{Diagram, HEXWORLD, WriteError};

use super::menu::item;
use super::{Dialog, body, title};
use crate::inbox::Arrival;
use crate::platform;
use crate::storage::SavedGame;
use crate::theme::Theme;
use crate::ui::cards::note;
use crate::ui::controls::{stepper, text_field};
use crate::ui::layout::{columns, row};
use crate::ui::style::{CONTROL, GAP};
use crate::ui::widgets::Button;
use crate::ui::{Game, Shown};
use crate::words::tr;

/// A field lays its text out at every frame. Pasting outside it takes any length.
const LONGEST_TYPED: usize = 200_000;

pub fn draw_import(ui: &mut Ui, game: &mut Game, mut text: String, mut side: u8) {
    title(ui, game, &tr!("import.title"));
    body(ui, CONTROL + GAP, |ui| {
        note(ui, tr!("import.detail"));
        let rect = row(ui, 104.0);
        text_field(ui, rect, &tr!("import.field"), &mut text, LONGEST_TYPED);
        side = stepper(ui, &tr!("options.size"), &tr!("import.size-detail"), side, 1..=Size::MAX_SIDE as u8)
            .unwrap_or(side);
    });
    let places: Vec<_> = columns(row(ui, CONTROL), 2, GAP).collect();
    let has_text = !text.trim().is_empty();
    if Button::new(tr!("import.file")).main_if(!has_text).at(ui, places[0]) {
        game.exchange.pick_file();
        game.dialog.0 = None;
    } else if Button::new(tr!("import.text")).main_if(has_text).enabled(has_text).at(ui, places[1]) {
        game.inbox.receive(Arrival::pasted(text, Size::square(side.into()).ok()));
        game.dialog.0 = None;
    } else if let Some(kept) = &mut game.dialog.0 {
        *kept = Dialog::Import(text, side);
    }
}

fn copy(ui: &Ui, game: &mut Game, text: Result<String, WriteError>) {
    match text {
        Ok(text) => {
            platform::copy(ui.ctx(), text);
            game.notices.remark(tr!("notice.copied"));
        }
        Err(cause) => game.notices.warn(tr!("error.export", cause = cause)),
    }
}

pub fn copy_link(ui: &Ui, game: &mut Game, tree: &Tree) {
    copy(ui, game, hex_records::write_fragment(tree).map(|fragment| platform::link_to(&fragment)));
}

/// Players' names go in as letters and digits alone.
fn file_name(tree: &Tree, extension: &str) -> String {
    let parts = ["PB", "PW", "DT"].into_iter().filter_map(|name| tree[Tree::ROOT].property(name));
    let words = parts
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(3));
    let stem: String =
        ["hex"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(56).collect();
    format!("{stem}.{extension}")
}

fn diagram(game: &Game) -> Diagram {
    let (mut diagram, stones) = (Diagram::default(), Theme::stones_of(game.theme.palette, false));
    diagram.colors = ByColor::from_fn(|color| [stones[color].r(), stones[color].g(), stones[color].b()]);
    (diagram.orientation, diagram.numbers) =
        (game.settings.orientation.unwrap_or_default(), game.settings.move_numbers);
    diagram
}

pub fn draw_export(ui: &mut Ui, game: &mut Game, saved: &SavedGame, shown: Shown) {
    title(ui, game, &tr!("export.title"));
    let tree = &saved.tree;
    let save = |game: &mut Game, extension, text: Result<String, WriteError>| match text {
        Ok(text) => game.exchange.save_file(file_name(tree, extension), text),
        Err(cause) => game.notices.warn(tr!("error.export", cause = cause)),
    };
    body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if item(ui, game, tr!("export.sgf"), true) {
            save(game, "sgf", Ok(hex_records::write_sgf(&saved.public_tree())));
        }
        if item(ui, game, tr!("export.portable"), true) {
            save(game, "sgf", hex_records::portable(tree).map(|tree| hex_records::write_sgf(&tree)));
        }
        if item(ui, game, tr!("export.svg"), true) {
            let node = match shown {
                Shown::Study(study) if study.game.table.id == saved.table.id => study.cursor(),
                _ => tree.end(),
            };
            let picture = hex_records::write_svg(tree, node, &diagram(game));
            save(game, "svg", picture);
        }
        if cfg!(target_family = "wasm") && item(ui, game, tr!("export.link"), true) {
            copy_link(ui, game, tree);
        }
        if item(ui, game, tr!("export.hexworld"), true) {
            copy(ui, game, hex_records::write_fragment(tree).map(|fragment| format!("{HEXWORLD}{fragment}")));
        }
        if item(ui, game, tr!("export.moves"), true) {
            copy(ui, game, hex_records::write_moves(tree));
        }
        if item(ui, game, tr!("export.copy-sgf"), true) {
            copy(ui, game, Ok(hex_records::write_sgf(&saved.public_tree())));
        }
    });
}
