//! The screens that are lists: the library, the course and the puzzles.

mod course;
mod library;
mod puzzles;
mod results;
mod thumbnail;

use bevy_egui::egui::{Align2, Rect, Response, Ui, vec2};

use super::layout::centered;
use super::stage::{header, inside_margins};
use super::style::{regular, strong, theme};
use super::widgets::{surface, text};
use super::{Game, Places};
use crate::screens::Page;
use crate::words::tr;

const WIDEST: f32 = 860.0;
/// The type of a row's second line.
const DETAIL_SIZE: f32 = 13.0;

pub fn draw(ui: &mut Ui, game: &mut Game, page: Page) -> Places {
    let mut area = centered(inside_margins(ui.max_rect()), WIDEST);
    let (title, subtitle) = match page {
        Page::Library => (tr!("library.title"), library::subtitle(game)),
        Page::Course => (tr!("course.title"), tr!("course.subtitle")),
        Page::Puzzles => (tr!("puzzles.title"), tr!("puzzles.subtitle")),
    };
    let menu = header(
        ui,
        game,
        &mut area,
        [&title, &subtitle],
        (page == Page::Library).then_some(super::Dialog::Menu),
    );
    match page {
        Page::Library => library::draw(ui, game, area),
        Page::Course => course::draw(ui, game, area),
        Page::Puzzles => puzzles::draw(ui, game, area),
    }
    Places { board: Rect::ZERO, toasts: centered(area, 520.0), menu, shows_remark: false }
}

/// A row to press, with a title and a detail after `inset`.
fn list_row(
    ui: &Ui,
    rect: Rect,
    name: &str,
    [title, detail]: [&str; 2],
    [inset, reserved]: [f32; 2],
) -> Response {
    let theme = theme(ui);
    let response = surface(ui, rect, name, true, theme.panel);
    let words = Rect::from_center_size(rect.center(), vec2(rect.width(), 42.0))
        .with_min_x(rect.left() + inset)
        .with_max_x(rect.right() - reserved);
    let (upper, lower) = words.split_top_bottom_at_fraction(if detail.is_empty() { 1.0 } else { 0.55 });
    text(ui, upper, Align2::LEFT_CENTER, title, strong(15.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, detail, regular(DETAIL_SIZE), theme.muted);
    response
}
