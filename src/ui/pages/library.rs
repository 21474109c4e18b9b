//! Every game that was played or imported.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Id, Rect, Ui, UiBuilder, vec2};
use hex_core::Color;

use super::{DETAIL_SIZE, list_row, results, thumbnail};
use crate::session::Origin;
use crate::storage::{Entry, Use};
use crate::ui::cards::{note, panel};
use crate::ui::controls::text_field;
use crate::ui::layout::{row, square, take_bottom, take_right, take_top};
use crate::ui::style::{CONTROL, CORNER, GAP, regular, theme};
use crate::ui::widgets::{Button, text, text_width};
use crate::ui::{Dialog, Game, icons};
use crate::words::tr;

const ROW: f32 = 68.0;
const SEPARATOR: &str = " · ";

#[derive(Clone, Default)]
struct Search {
    query: String,
    shows_results: bool,
    /// The listing that `found` is of.
    edition: u32,
    found: Arc<[usize]>,
}

pub fn subtitle(game: &Game) -> String {
    game.library.entries.as_ref().map_or(String::new(), |entries| tr!("library.count", count = entries.len()))
}

fn title(entry: &Entry) -> String {
    match entry.origin {
        Origin::Analysis => tr!("analysis.title"),
        _ => tr!("library.players", black = entry.names[Color::Black], white = entry.names[Color::White]),
    }
}

fn detail(entry: &Entry) -> String {
    let size = entry.position.size();
    let result = match entry.winner {
        _ if entry.origin == Origin::Analysis => String::new(),
        Some(winner) => tr!("result.won", name = entry.names[winner]),
        None if entry.is_abandoned => tr!("library.abandoned"),
        None => tr!("library.unfinished"),
    };
    let parts = [
        result,
        tr!("analysis.subtitle", width = size.width(), height = size.height()),
        entry.date.clone(),
        if entry.moves == 1 { tr!("library.one-move") } else { tr!("library.moves", count = entry.moves) },
        if entry.is_reviewed { tr!("library.reviewed") } else { String::new() },
        entry.event.clone(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(SEPARATOR)
}

/// As many whole parts of a detail as fit, and at least one.
fn shortened<'a>(ui: &Ui, mut detail: &'a str, width: f32) -> &'a str {
    while text_width(ui, detail, regular(DETAIL_SIZE)) > width
        && let Some((start, _)) = detail.rsplit_once(SEPARATOR)
    {
        detail = start;
    }
    detail
}

/// Every word of the query must be somewhere in what the row says.
fn search(entries: &[Entry], query: &str) -> Arc<[usize]> {
    let query = query.to_lowercase();
    let matches = |entry: &Entry| {
        let said = format!("{} {} {}", title(entry), detail(entry), entry.position.size()).to_lowercase();
        query.split_whitespace().all(|word| said.contains(word))
    };
    (0..entries.len()).filter(|&place| query.is_empty() || matches(&entries[place])).collect()
}

pub fn draw(ui: &mut Ui, game: &mut Game, mut area: Rect) {
    let id = Id::new("search");
    let mut state: Search = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut bar = take_top(&mut area, CONTROL);
    let width = if bar.width() < 480.0 { 84.0 } else { 120.0 };
    let (import, results) = (take_right(&mut bar, width), take_right(&mut bar, width));
    let is_changed = text_field(ui, bar, &tr!("library.search"), &mut state.query, 80);
    state.shows_results ^= Button::new(tr!("library.results")).lit(state.shows_results).at(ui, results);
    if Button::new(tr!("library.import")).main().at(ui, import) {
        game.open(Dialog::import());
    }
    if game.library.deleted > 0 {
        draw_undo(ui, game, take_bottom(&mut area, CONTROL));
    }

    let Some(entries) = game.library.entries.take() else {
        return panel(ui, area, "loading", |ui| note(ui, tr!("library.loading")));
    };
    if is_changed || std::mem::replace(&mut state.edition, game.library.edition) != game.library.edition {
        state.found = search(&entries, &state.query);
    }
    panel(ui, area, (&state.query, state.shows_results), |ui| match state.shows_results {
        true => results::draw(ui, state.found.iter().map(|&place| &entries[place])),
        false if game.storage.is_busy() && entries.is_empty() => note(ui, tr!("library.loading")),
        false if entries.is_empty() => note(ui, tr!("library.empty")),
        false if state.found.is_empty() => note(ui, tr!("library.no-match")),
        false => draw_rows(ui, game, &entries, &state.found),
    });
    game.library.entries = Some(entries);
    ui.data_mut(|data| data.insert_temp(id, state));
}

fn draw_undo(ui: &Ui, game: &mut Game, mut strip: Rect) {
    let theme = theme(ui);
    ui.painter().rect_filled(strip, CORNER, theme.panel);
    let button = take_right(&mut strip, 104.0);
    text(
        ui,
        strip.shrink2(vec2(16.0, 0.0)),
        Align2::LEFT_CENTER,
        &tr!("library.deleted"),
        regular(14.0),
        theme.text,
    );
    if Button::new(tr!("button.undo")).at(ui, button) {
        game.storage.undo_delete(&mut game.library);
    }
}

/// Only the rows in sight are drawn, and one more each way for Tab to reach.
fn draw_rows(ui: &mut Ui, game: &mut Game, entries: &[Entry], found: &[usize]) {
    let (whole, sight) = (row(ui, (ROW + GAP) * found.len() as f32 - GAP), ui.clip_rect());
    let place_at = |y: f32| ((y - whole.top()) / (ROW + GAP)) as usize;
    for place in place_at(sight.top()).saturating_sub(1)..found.len().min(place_at(sight.bottom()) + 2) {
        let entry = &entries[found[place]];
        let mut rect =
            Rect::from_min_size(whole.min + vec2(0.0, (ROW + GAP) * place as f32), vec2(whole.width(), ROW));
        let ui = ui.new_child(UiBuilder::new().id(Id::new(&entry.id)).max_rect(rect));
        let (more, title, detail) = (square(take_right(&mut rect, CONTROL)), title(entry), detail(entry));
        let inset = if rect.width() < 400.0 { 84.0 } else { 112.0 };
        let name = format!("{}. {title}, {detail}", place + 1);
        let detail = shortened(&ui, &detail, rect.width() - inset - GAP);
        if list_row(&ui, rect, &name, [&title, detail], [inset, GAP]).clicked() {
            game.storage.open(entry.id.clone(), Use::Review);
        }
        thumbnail::draw(&ui, rect.with_max_x(rect.left() + inset).shrink(GAP), &entry.position);
        if Button::new(tr!("library.more", number = place + 1)).icon(icons::MORE).at(&ui, more) {
            game.open(Dialog::Entry(entry.id.clone(), title, entry.can_continue));
        }
    }
}
