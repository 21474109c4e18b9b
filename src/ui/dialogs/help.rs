//! The rules in use, and the keys.

use bevy_egui::egui::{Align2, Ui};
use hex_core::Swap;

use super::{body, title};
use crate::session::{Purpose, Session};
use crate::ui::Game;
use crate::ui::style::{GAP, regular, strong};
use crate::ui::widgets::{paragraph, row, take_left, text};
use crate::words::tr;

pub fn draw(ui: &mut Ui, game: &mut Game, session: &Session) {
    title(ui, game, &tr!("help.title"));
    let rules =
        if session.purpose == Purpose::Demo { game.settings.new_game.rules } else { session.table.rules };
    let swap = rules
        .swap
        .map(|kind| if kind == Swap::Sides { tr!("help.swap-sides") } else { tr!("help.swap-pieces") });
    let sections = [
        (tr!("help.goal-heading"), Some(tr!("help.goal"))),
        (tr!("new.swap"), swap),
        (tr!("menu.pass"), rules.pass.then(|| tr!("help.pass"))),
        (tr!("help.tip-heading"), Some(tr!("help.tip"))),
    ];
    let keys = [
        (tr!("keys.type"), tr!("keys.type-does")),
        (tr!("keys.arrows"), tr!("keys.arrows-do")),
        (tr!("keys.undo"), tr!("keys.undo-does")),
        (tr!("keys.tab"), tr!("keys.tab-does")),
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
        paragraph(ui, tr!("keys.heading"), strong(15.0), theme.text);
        for (key, meaning) in keys {
            let mut rect = row(ui, if ui.available_width() < 420.0 { 36.0 } else { 24.0 });
            text(ui, take_left(&mut rect, 104.0), Align2::LEFT_CENTER, &key, regular(14.0), theme.text);
            text(ui, rect, Align2::LEFT_CENTER, &meaning, regular(14.0), theme.muted);
        }
    });
}
