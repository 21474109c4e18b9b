//! The rules in use, and the keys.

use bevy_egui::egui::{Align2, Ui};
use hex_core::Swap;

use super::{body, title};
use crate::ui::layout::{row, take_left};
use crate::ui::style::{GAP, regular, strong};
use crate::ui::widgets::{paragraph, text};
use crate::ui::{Game, Shown};
use crate::words::tr;

pub fn draw_rules(ui: &mut Ui, game: &mut Game, shown: Shown) {
    title(ui, game, &tr!("help.title"));
    let rules = match shown {
        Shown::Play(session) => session.table.rules,
        Shown::Study(study) => study.game.table.rules,
        _ => game.settings.new_game.rules,
    };
    let swap = rules
        .swap
        .map(|kind| if kind == Swap::Sides { tr!("help.swap-sides") } else { tr!("help.swap-pieces") });
    let sections = [
        (tr!("help.goal-heading"), Some(tr!("help.goal"))),
        (tr!("new.swap"), swap),
        (tr!("menu.pass"), rules.pass.then(|| tr!("help.pass"))),
        (tr!("help.end-heading"), Some(tr!("help.end"))),
        (tr!("help.tip-heading"), Some(tr!("help.tip"))),
    ];
    let theme = *game.theme;
    body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (heading, words) in sections {
            let Some(words) = words else { continue };
            paragraph(ui, heading, strong(15.0), theme.text);
            paragraph(ui, words, regular(15.0), theme.muted);
            ui.add_space(1.5 * GAP);
        }
    });
}

pub fn draw_keys(ui: &mut Ui, game: &mut Game) {
    title(ui, game, &tr!("keys.heading"));
    let keys = [
        (tr!("keys.type"), tr!("keys.type-does")),
        (tr!("keys.arrows"), tr!("keys.arrows-do")),
        (tr!("keys.undo"), tr!("keys.undo-does")),
        (tr!("keys.step"), tr!("keys.step-does")),
        (tr!("keys.branch"), tr!("keys.branch-does")),
        (tr!("keys.tab"), tr!("keys.tab-does")),
        (tr!("keys.page"), tr!("keys.page-does")),
        (tr!("keys.escape"), tr!("keys.escape-does")),
        (tr!("keys.paste"), tr!("keys.paste-does")),
        (tr!("keys.help"), tr!("keys.help-does")),
    ];
    let theme = *game.theme;
    body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (key, meaning) in keys {
            let mut rect = row(ui, if ui.available_width() < 420.0 { 44.0 } else { 30.0 });
            text(ui, take_left(&mut rect, 122.0), Align2::LEFT_CENTER, &key, strong(14.0), theme.text);
            text(ui, rect, Align2::LEFT_CENTER, &meaning, regular(14.0), theme.muted);
        }
    });
}
