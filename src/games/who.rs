//! Asks which of a collection's players is the one at this device.

use bevy_egui::egui::{Align2, Color32, ScrollArea, Ui, vec2};

use super::filter::folded;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::cards::scroll_by_keys;
use crate::kit::controls::text_field;
use crate::kit::dialog::Placement;
use crate::kit::layout::{row, take_right};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, display, regular};
use crate::kit::widgets::{paragraph, surface, text};
use crate::library::remember_alias;

/// A longer list can be narrowed by typing.
const SHORT_LIST: usize = 6;

#[derive(Clone)]
pub(super) struct WhoAreYou {
    /// Each with its number of games and its folded form, the commonest first.
    names: std::sync::Arc<[(String, usize, String)]>,
    typed: String,
}

impl WhoAreYou {
    pub fn among(names: &[(String, usize)]) -> Self {
        let names = names.iter().map(|(name, count)| (name.clone(), *count, folded(name))).collect();
        Self { names, typed: String::new() }
    }
}

pub(super) fn draw(mut shell: Shell) {
    let Some(WhoAreYou { names, mut typed }) = shell.dialog.claim() else { return };
    shell.modal(Placement::QUESTION, |ui, shell| {
        paragraph(ui, tr!("who-question"), display(23.0), shell.theme.text);
        paragraph(ui, tr!("who-detail"), regular(15.0), shell.theme.muted);
        if names.len() > SHORT_LIST {
            let rect = row(ui, CONTROL);
            text_field(ui, rect, &tr!("profiles-name"), &mut typed, 80);
        }
        let wanted = folded(typed.trim());
        let found: Vec<_> = names.iter().filter(|(.., name)| name.contains(&wanted)).collect();
        // The dialog keeps its height while the list is narrowed. Half a row shows that there are more.
        let rows = (names.len() as f32).min(SHORT_LIST as f32 + 0.5);
        let height = (ui.available_height() - CONTROL - GAP).min(rows * CONTROL).max(CONTROL);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area =
                ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
            area.show_rows(ui, CONTROL, found.len(), |ui, in_sight| {
                scroll_by_keys(ui);
                for (name, count, _) in &found[in_sight] {
                    if draw_name(ui, shell, name, *count) {
                        shell.act(remember_alias(name.clone()));
                    }
                }
            });
        });
        if Button::new(if names.len() == 2 { tr!("who-neither") } else { tr!("who-none") }).show(ui) {
            shell.dialog.close();
        }
        shell.dialog.update(WhoAreYou { names: names.clone(), typed });
    });
}

/// Says whether it was pressed.
fn draw_name(ui: &mut Ui, shell: &Shell, name: &str, games: usize) -> bool {
    let rect = row(ui, CONTROL);
    let is_pressed = surface(ui, rect, name, true, Color32::TRANSPARENT);
    let mut inside = rect.shrink2(vec2(12.0, 0.0));
    let count = take_right(&mut inside, 90.0);
    text(ui, inside, Align2::LEFT_CENTER, name, regular(15.0), shell.theme.text);
    text(
        ui,
        count,
        Align2::RIGHT_CENTER,
        &tr!("library-games", count = games),
        regular(13.0),
        shell.theme.muted,
    );
    is_pressed
}
