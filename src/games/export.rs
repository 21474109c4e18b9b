//! Sending a game out.

use std::sync::Arc;

use bevy::prelude::{MessageReader, Res, ResMut};
use bevy_egui::egui::Ui;
use hex_core::{ByColor, NodeId, Tree};
use hex_library::{GameKey, LibraryEvent, LibraryGame};
use hex_records::{DiagramStyle, HEXWORLD, Mark, WriteError, marks_of, write_sgf};

use super::annotations;
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::Purpose;
use crate::base::notices::Notices;
use crate::base::text::tr;
use crate::base::theme::Theme;
use crate::coach::CoachUi;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::fonts;
use crate::kit::shell::Shell;
use crate::library::{ExportGame, Library, LibraryNews, OpenGame};
use crate::platform::Exchange;

#[derive(Clone)]
struct ExportChoices {
    /// As it was when the dialog opened.
    game: Arc<LibraryGame>,
    /// The position for a picture.
    node: NodeId,
}

pub(super) fn open(
    mut requests: MessageReader<ExportGame>,
    mut opened: MessageReader<OpenGame>,
    library: Res<Library>,
    mut dialog: ResMut<OpenDialog>,
) {
    let stored = opened.read().filter(|game| game.purpose == Purpose::Export);
    let stored = stored.map(|game| (GameKey::Stored(game.id.clone()), None));
    for (key, node) in requests.read().map(|ExportGame(key, node)| (key.clone(), *node)).chain(stored) {
        if let Some(game) = library.game(&key) {
            dialog.open(ExportChoices { game: game.clone().into(), node: node.unwrap_or(game.last_node()) });
        }
    }
}

/// Hands over the files that the library has written of many games.
pub(super) fn save_files(
    mut news: MessageReader<LibraryNews>,
    mut exchange: ResMut<Exchange>,
    mut notices: ResMut<Notices>,
) {
    for LibraryNews(event) in news.read() {
        match event {
            LibraryEvent::Exported(files) => {
                let count = files.len();
                for (number, text) in (1..).zip(files) {
                    let part = if count > 1 { format!("-{number}-of-{count}") } else { String::new() };
                    exchange.save_file(
                        format!("hex-games-{}{part}.sgf", crate::platform::local_date()),
                        text.clone().into(),
                    );
                }
                if count > 1 {
                    notices.warn(tr!("notice-export-parts", files = count));
                }
            }
            LibraryEvent::BackupWritten(text) => {
                exchange.save_file(
                    format!("hex-private-backup-{}.json", crate::platform::local_date()),
                    text.clone().into(),
                );
            }
            _ => {}
        }
    }
}

/// The game's name, or else its players' and its date, as letters and digits alone.
fn file_name(tree: &Tree, extension: &str) -> String {
    let words_of = |name| {
        let text = tree[Tree::ROOT].property(name).unwrap_or_default();
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
    };
    let mut words: Vec<_> = words_of("GN").take(12).collect();
    if words.is_empty() {
        words.extend(["PB", "PW", "DT"].into_iter().flat_map(|name| words_of(name).take(3)));
    }
    let stem: String =
        ["hex"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(56).collect();
    format!("{stem}.{extension}")
}

fn diagram(shell: &Shell, game: &LibraryGame) -> DiagramStyle {
    let mut diagram = DiagramStyle::default();
    let stones = Theme::stones_of(shell.theme.palette_for(game.info.preset), false);
    diagram.colors = ByColor::from_fn(|color| [stones[color].r(), stones[color].g(), stones[color].b()]);
    diagram.orientation = shell.settings.orientation.unwrap_or_default();
    diagram.numbers = shell.settings.move_numbers;
    diagram
}

/// Its labels are set in the board's fonts.
fn picture(shell: &mut Shell, game: &LibraryGame, node: NodeId) -> Result<Vec<u8>, WriteError> {
    let tree = game.record();
    let loaded = fonts::of_labels(shell.context());
    let fonts: Vec<&[u8]> = loaded.iter().map(|data| &*data.font).collect();
    let missing = hex_records::missing_letters(&tree[node], &fonts);
    if !missing.is_empty() {
        shell.notices.warn(tr!("export-missing-letters"));
    }
    hex_records::write_png(tree, node, &diagram(shell, game), &fonts)
}

#[derive(Clone, Copy)]
enum ExportFormat {
    Sgf,
    Annotated,
    Page,
    Png,
    Svg,
}

impl ExportFormat {
    /// Its extension and its contents.
    fn write(
        self,
        coach_ui: &mut CoachUi,
        &ExportChoices { ref game, node }: &ExportChoices,
    ) -> Result<(&'static str, Vec<u8>), WriteError> {
        let tree = game.record();
        Ok(match self {
            Self::Sgf => ("sgf", write_sgf(&game.public_record()).into()),
            Self::Annotated => ("sgf", write_sgf(&annotations::annotated(coach_ui, game)).into()),
            Self::Page => (
                "html",
                hex_records::write_html(
                    &game.public_record(),
                    &annotations::page(coach_ui, game, diagram(coach_ui, game)),
                )?
                .into(),
            ),
            Self::Png => ("png", picture(coach_ui, game, node)?),
            Self::Svg => ("svg", hex_records::write_svg(tree, node, &diagram(coach_ui, game))?.into()),
        })
    }
}

pub fn draw(mut coach_ui: CoachUi, mut exchange: ResMut<Exchange>) {
    let Some(found @ ExportChoices { .. }) = coach_ui.dialog.claim() else { return };
    let tree = found.game.record();
    // The picture's letters may never have been on the screen.
    for (_, mark) in marks_of(&tree[found.node]) {
        if let Mark::Label(text) = mark {
            fonts::prepare_in(
                coach_ui.context(),
                &text.chars().take(hex_records::LONGEST_LABEL).collect::<String>(),
            );
        }
    }
    let is_reviewed = found.game.has_review();
    let files = [
        (ExportFormat::Page, tr!("export-page"), true),
        (ExportFormat::Sgf, tr!("export-sgf"), true),
        (ExportFormat::Annotated, tr!("export-annotated"), is_reviewed),
        (ExportFormat::Png, tr!("export-png"), true),
        (ExportFormat::Svg, tr!("export-svg"), true),
    ];
    let mut chosen = None;
    coach_ui.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &tr!("export-title"));
        dialog_body(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (file, label, enabled) in files {
                if shell.is_chosen(ui, label, enabled) {
                    chosen = Some(file);
                }
            }
            draw_copies(ui, shell, || found.game.public_record());
        });
    });
    let written = chosen.map(|file| file.write(&mut coach_ui, &found));
    if let Some((extension, bytes)) = written.and_then(|written| coach_ui.exportable(written)) {
        exchange.save_file(file_name(tree, extension), bytes);
    }
}

fn draw_copies(ui: &mut Ui, shell: &mut Shell, record: impl Fn() -> Tree) {
    if cfg!(target_family = "wasm") && shell.is_chosen(ui, tr!("export-link"), true) {
        shell.copy_link(&record());
    }
    if shell.is_chosen(ui, tr!("export-hexworld"), true) {
        shell.copy(shell.fragment(&record()).map(|fragment| format!("{HEXWORLD}{fragment}")));
    }
    if shell.is_chosen(ui, tr!("export-portable"), true) {
        shell.copy(hex_records::portable(&record()).map(|tree| write_sgf(&tree)));
    }
    if shell.is_chosen(ui, tr!("export-moves"), true) {
        shell.copy(hex_records::write_sized_moves(&record()));
    }
    if shell.is_chosen(ui, tr!("export-copy-sgf"), true) {
        shell.copy(Ok(write_sgf(&record())));
    }
}
