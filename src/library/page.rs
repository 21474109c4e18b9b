//! Every game that was played or imported.

use std::sync::Arc;

use bevy::prelude::{Component, ResMut, Single, With};
use bevy_egui::egui::{Align2, Id, Rect, Ui, UiBuilder, vec2};
use hex_core::Color;

use super::results;
use crate::base::dialogs::{AnalysisForm, ImportForm};
use crate::base::navigation::{Go, Use};
use crate::base::settings::Palette;
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::base::words::{color_name, facts, size_name};
use crate::kit::button::Button;
use crate::kit::cards::{note, panel};
use crate::kit::controls::text_field;
use crate::kit::dialog::Placement;
use crate::kit::icons;
use crate::kit::layout::{row, square, take_bottom, take_right, take_top};
use crate::kit::page::{DETAIL_SIZE, list_row, page_frame};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, CORNER, GAP, regular, theme};
use crate::kit::thumbnail::thumbnail;
use crate::kit::widgets::{text, text_width};
use crate::store::{Entry, Library, Origin, Storage};

const ROW: f32 = 68.0;

#[derive(Component)]
pub struct LibraryPage;

/// What to do with one game.
#[derive(Clone)]
struct EntryMenu(Box<Entry>);

#[derive(Clone, Default)]
struct Search {
    query: String,
    shows_results: bool,
    /// The listing that `found` is of.
    edition: u32,
    found: Arc<[usize]>,
}

fn title(entry: &Entry) -> String {
    match entry.origin {
        Origin::Analysis => tr!("analysis-title"),
        _ => tr!(
            "library-players",
            black = entry.players.name(entry.black),
            white = entry.players.name(entry.black.other())
        ),
    }
}

fn detail(entry: &Entry, palette: Palette) -> String {
    let result = match entry.winner {
        _ if entry.origin == Origin::Analysis => String::new(),
        Some(winner) => {
            let color = if winner == entry.black { Color::Black } else { Color::White };
            tr!("result-won", name = entry.players.distinct_name(winner, color_name(color, palette)))
        }
        None if entry.is_abandoned => tr!("library-abandoned"),
        None => tr!("library-unfinished"),
    };
    facts([
        result,
        size_name(entry.position.size()),
        entry.date.clone(),
        tr!("library-moves", count = entry.moves),
        if entry.is_reviewed { tr!("library-reviewed") } else { String::new() },
        entry.event.clone(),
    ])
}

/// As many whole parts of a detail as fit, and at least one.
fn shortened<'a>(ui: &Ui, mut detail: &'a str, width: f32) -> &'a str {
    while text_width(ui, detail, regular(DETAIL_SIZE)) > width
        && let Some((start, _)) = detail.rsplit_once(&tr!("separator-facts"))
    {
        detail = start;
    }
    detail
}

/// Every word of the query must be somewhere in what the row says.
fn search(entries: &[Entry], query: &str, palette: Palette) -> Arc<[usize]> {
    let query = query.to_lowercase();
    let matches = |entry: &Entry| {
        let said =
            format!("{} {} {}", title(entry), detail(entry, palette), entry.position.size()).to_lowercase();
        query.split_whitespace().all(|word| said.contains(word))
    };
    (0..entries.len()).filter(|&place| query.is_empty() || matches(&entries[place])).collect()
}

pub fn draw(
    _: Single<&LibraryPage, With<Active>>,
    mut shell: Shell,
    mut library: ResMut<Library>,
    mut storage: ResMut<Storage>,
) {
    let (ui, count) = (&mut shell.screen("library"), library.entries.as_ref().map(Vec::len));
    let subtitle = count.map(|count| tr!("library-count", count = count)).unwrap_or_default();
    let mut area = page_frame(ui, &mut shell, [&tr!("library-title"), &subtitle], true);
    if library.deleted > 0 && draw_undo(ui, take_bottom(&mut area, CONTROL)) {
        storage.undo_delete(&mut library);
    }
    draw_list(ui, &mut shell, area, &library, storage.is_busy());
    shell.menu(|ui, shell| {
        shell.item(ui, tr!("menu-analysis"), true, Effect::open(AnalysisForm(shell.settings.new_game.side)));
        if shell.is_chosen(ui, tr!("menu-export-all"), count > Some(0)) {
            storage.export_all();
        }
    });
    if let Some(EntryMenu(entry)) = shell.dialog.claim() {
        shell.modal(Placement::QUESTION, |ui, shell| draw_entry_menu(ui, shell, &entry, &mut storage));
    }
}

fn draw_entry_menu(ui: &mut Ui, shell: &mut Shell, entry: &Entry, storage: &mut Storage) {
    shell.title(ui, &title(entry));
    ui.spacing_mut().item_spacing.y = 0.0;
    let fetch = |wanted_for| Go::Stored(entry.id.clone(), wanted_for);
    shell.item(ui, tr!("menu-open"), true, fetch(Use::Review));
    shell.item(ui, tr!("menu-continue"), entry.can_continue, fetch(Use::Play));
    shell.item(ui, tr!("menu-export"), true, fetch(Use::Export));
    if shell.is_chosen(ui, tr!("menu-delete"), true) {
        storage.delete(entry.id.clone());
    }
}

fn draw_list(ui: &mut Ui, shell: &mut Shell, mut area: Rect, library: &Library, is_busy: bool) {
    let id = Id::new("search");
    let mut state: Search = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut bar = take_top(&mut area, CONTROL);
    let width = if bar.width() < 480.0 { 84.0 } else { 120.0 };
    let (import, results) = (take_right(&mut bar, width), take_right(&mut bar, width));
    let is_changed = text_field(ui, bar, &tr!("library-search"), &mut state.query, 80);
    state.shows_results ^= Button::new(tr!("library-results")).lit(state.shows_results).at(ui, results);
    if Button::new(tr!("library-import")).main().at(ui, import) {
        shell.open(ImportForm::default());
    }

    let Some(entries) = &library.entries else {
        return panel(ui, area, "loading", |ui| note(ui, tr!("library-loading")));
    };
    if is_changed || std::mem::replace(&mut state.edition, library.edition) != library.edition {
        state.found = search(entries, &state.query, shell.theme.palette);
    }
    panel(ui, area, (&state.query, state.shows_results), |ui| match state.shows_results {
        true => results::draw(ui, state.found.iter().map(|&place| &entries[place])),
        false if is_busy && entries.is_empty() => note(ui, tr!("library-loading")),
        false if entries.is_empty() => note(ui, tr!("library-empty")),
        false if state.found.is_empty() => note(ui, tr!("library-no-match")),
        false => draw_rows(ui, shell, entries, &state.found),
    });
    ui.data_mut(|data| data.insert_temp(id, state));
}

/// Says whether Undo was pressed.
fn draw_undo(ui: &Ui, mut strip: Rect) -> bool {
    let theme = theme(ui);
    ui.painter().rect_filled(strip, CORNER, theme.panel);
    let button = take_right(&mut strip, 104.0);
    text(
        ui,
        strip.shrink2(vec2(16.0, 0.0)),
        Align2::LEFT_CENTER,
        &tr!("library-deleted"),
        regular(14.0),
        theme.text,
    );
    Button::new(tr!("button-undo")).at(ui, button)
}

/// Only the rows in sight are drawn, and one more each way for Tab to reach.
fn draw_rows(ui: &mut Ui, shell: &mut Shell, entries: &[Entry], found: &[usize]) {
    let (whole, sight) = (row(ui, (ROW + GAP) * found.len() as f32 - GAP), ui.clip_rect());
    let place_at = |y: f32| ((y - whole.top()) / (ROW + GAP)) as usize;
    for place in place_at(sight.top()).saturating_sub(1)..found.len().min(place_at(sight.bottom()) + 2) {
        let entry = &entries[found[place]];
        let mut rect =
            Rect::from_min_size(whole.min + vec2(0.0, (ROW + GAP) * place as f32), vec2(whole.width(), ROW));
        let ui = ui.new_child(UiBuilder::new().id(Id::new(&entry.id)).max_rect(rect));
        let (more, title, detail) =
            (square(take_right(&mut rect, CONTROL)), title(entry), detail(entry, shell.theme.palette));
        let inset = if rect.width() < 400.0 { 84.0 } else { 112.0 };
        let name = tr!("library-row", number = place + 1, title = title, detail = detail);
        let detail = shortened(&ui, &detail, rect.width() - inset - GAP);
        if list_row(&ui, rect, &name, [&title, detail], [inset, GAP]) {
            shell.send(Go::Stored(entry.id.clone(), Use::Review));
        }
        thumbnail(&ui, rect.with_max_x(rect.left() + inset).shrink(GAP), &entry.position);
        if Button::new(tr!("library-more", number = place + 1)).icon(icons::MORE).bare().at(&ui, more) {
            shell.open(EntryMenu(entry.clone().into()));
        }
    }
}
