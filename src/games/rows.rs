//! The list of games, and what can be done with one.

use bevy_egui::egui::{Id, Rect, Ui, UiBuilder, vec2};
use hex_library::{IndexEntry, Progress};

use super::filter::SearchHit;
use crate::base::navigation::{Go, Purpose};
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::dialog::Placement;
use crate::kit::icons;
use crate::kit::layout::{row, square, take_right};
use crate::kit::page::{DETAIL_SIZE, list_row};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, regular};
use crate::kit::thumbnail::game_thumbnail;
use crate::kit::widgets::text_width;
use crate::library::{entry_detail, entry_title, library_command};

const ROW: f32 = 68.0;

/// What to do with one game.
#[derive(Clone)]
struct EntryMenu(Box<IndexEntry>);

/// As many whole parts of a detail as fit, and at least one.
fn shortened<'a>(ui: &Ui, mut detail: &'a str, width: f32) -> &'a str {
    while text_width(ui, detail, regular(DETAIL_SIZE)) > width
        && let Some((start, _)) = detail.rsplit_once(&tr!("separator-facts"))
    {
        detail = start;
    }
    detail
}

/// Only the rows in sight are drawn, and one more each way for Tab to reach.
pub fn draw(
    ui: &mut Ui,
    shell: &mut Shell,
    entries: &[IndexEntry],
    found: &[SearchHit],
    progress: &Progress,
) {
    let whole = row(ui, (ROW + GAP) * found.len() as f32 - GAP);
    let sight = ui.clip_rect();
    let place_at = |y: f32| ((y - whole.top()) / (ROW + GAP)) as usize;
    for place in place_at(sight.top()).saturating_sub(1)..found.len().min(place_at(sight.bottom()) + 2) {
        let entry = &entries[found[place].place];
        let mut rect =
            Rect::from_min_size(whole.min + vec2(0.0, (ROW + GAP) * place as f32), vec2(whole.width(), ROW));
        let ui = ui.new_child(UiBuilder::new().id(Id::new(&entry.info.id)).max_rect(rect));
        let more = square(take_right(&mut rect, CONTROL));
        let title = entry_title(entry, progress);
        let detail = entry_detail(entry, progress, shell.theme.palette_for(entry.info.preset));
        let inset = if rect.width() < 400.0 { 84.0 } else { 112.0 };
        let name = tr!("library-row", number = place + 1, title = title, detail = detail);
        let detail = shortened(&ui, &detail, rect.width() - inset - GAP);
        if list_row(&ui, rect, &name, &title, detail, inset) {
            shell.send(Go::Stored(entry.info.id.clone(), Purpose::Review));
        }
        game_thumbnail(
            &ui,
            rect.with_max_x(rect.left() + inset).shrink(GAP),
            &entry.position,
            entry.info.preset,
        );
        if Button::new(tr!("library-more", number = place + 1)).icon(icons::MORE).bare().at(&ui, more) {
            shell.open(EntryMenu(entry.clone().into()));
        }
    }
}

pub fn draw_menu(shell: &mut Shell, progress: &Progress) {
    if let Some(EntryMenu(entry)) = shell.dialog.claim() {
        shell.modal(Placement::QUESTION, |ui, shell| draw_entry_menu(ui, shell, &entry, progress));
    }
}

fn draw_entry_menu(ui: &mut Ui, shell: &mut Shell, entry: &IndexEntry, progress: &Progress) {
    shell.title(ui, &entry_title(entry, progress));
    ui.spacing_mut().item_spacing.y = 0.0;
    let fetch = |purpose| Go::Stored(entry.info.id.clone(), purpose);
    shell.item(ui, tr!("menu-open"), true, fetch(Purpose::Review));
    shell.item(ui, tr!("menu-continue"), entry.can_continue, fetch(Purpose::Play));
    shell.item(ui, tr!("naming-menu"), true, fetch(Purpose::Name));
    shell.item(ui, tr!("menu-export"), true, fetch(Purpose::Export));
    let id = entry.info.id.clone();
    shell.item(ui, tr!("menu-delete"), true, library_command(move |library| library.delete(&id)));
}
