//! The page for today.

use bevy::prelude::{Component, Res, Single, With};
use bevy_egui::egui::Ui;
use hex_library::Material;

use super::{goals, puzzles, streak, swatches};
use crate::base::day_words::material_title;
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::facts;
use crate::kit::cards::{heading, panel};
use crate::kit::layout::row;
use crate::kit::page::{described_row, page_frame, two_columns};
use crate::kit::shell::Shell;
use crate::library::Library;

#[derive(Component)]
pub struct TodayPage;

pub fn draw(_: Single<&TodayPage, With<Active>>, mut shell: Shell, library: Res<Library>) {
    let ui = &mut shell.screen("today");
    let profile = library.profile();
    let day = profile.day(**shell.today);
    let area = page_frame(ui, &mut shell, [&tr!("today-title"), &tr!("today-subtitle")], false);
    let first = |ui: &mut Ui, shell: &mut Shell| {
        streak::draw(ui, &profile.streak, day.date);
        heading(ui, tr!("today-goals"));
        goals::draw(ui, shell, library.progress(), &day);
    };
    let second = |ui: &mut Ui, shell: &mut Shell| {
        heading(ui, tr!("today-puzzles"));
        puzzles::draw(ui, shell, &day);
        draw_next_reward(ui, shell, profile.stars_earned());
    };
    panel(ui, area, "today", |ui| two_columns(ui, &mut shell, first, second));
}

fn draw_next_reward(ui: &mut Ui, shell: &mut Shell, stars: usize) {
    let next = Material::next_after(stars);
    let detail = match next {
        Some(next) => facts([material_title(next), tr!("collection-to-go", stars = next.stars() - stars)]),
        None => tr!("collection-complete"),
    };
    let rect = row(ui, 64.0);
    if described_row(ui, rect, &tr!("collection-title"), &detail, 88.0, 0.0) {
        shell.act(Go::Collection);
    }
    let shown = next.unwrap_or(Material::Board(shell.theme.board.style));
    swatches::draw(ui, rect.with_max_x(rect.left() + 86.0).shrink(10.0), shown);
}
