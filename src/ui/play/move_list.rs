//! The moves of the game, and the earlier games of its match.

use bevy_egui::egui::{Align, Align2, Color32, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use hex_core::{Color, Move, Rules, Swap};

use crate::session::{Intent, Purpose, Session};
use crate::storage::Use;
use crate::ui::Game;
use crate::ui::access::{self, Role};
use crate::ui::layout::{columns, row};
use crate::ui::style::{CONTROL, GAP, regular, strong, theme};
use crate::ui::widgets::{Button, paragraph, stone, text};
use crate::words::{move_name, preset_name, seat_name, tr};

pub fn draw(ui: &mut Ui, game: &mut Game, session: &Session) {
    let theme = theme(ui);
    let (table, size) = (&session.table, session.game().position().size());
    let rules = match table.rules {
        rules if rules == table.preset.rules() => preset_name(table.preset),
        Rules { swap: None, pass: false, .. } => tr!("rules.no-swap"),
        _ => tr!("rules.custom"),
    };
    let mode = [(table.training, tr!("moves.training")), (table.strict, tr!("moves.strict"))]
        .into_iter()
        .find(|(on, _)| *on);
    let terms = tr!("moves.terms", width = size.width(), height = size.height(), rules = rules)
        + &mode.map(|(_, words)| words).unwrap_or_default();
    let heading = row(ui, 18.0);
    // In a dialog, the title is the heading.
    let in_panel = super::is_wide(ui.ctx().content_rect());
    if in_panel {
        text(ui, heading, Align2::LEFT_CENTER, &tr!("moves.heading"), strong(12.0), theme.muted);
    }
    text(
        ui,
        heading,
        if in_panel { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER },
        &terms,
        regular(13.0),
        theme.muted,
    );

    let history: Vec<_> = session.history().collect();
    let played = session.game().moves().len();
    let sight = Some((played, ui.ctx().content_rect()));
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), sight)) != sight;
    ScrollArea::vertical().id_salt("moves").auto_shrink([false, true]).show(ui, |ui| {
        draw_earlier_games(ui, game, session);
        if history.is_empty() {
            paragraph(ui, tr!("moves.none"), regular(14.0), theme.muted);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (pair, moves) in history.chunks(2).enumerate() {
            for ((number, &(_, color, mv)), rect) in
                (2 * pair + 1..).zip(moves).zip(columns(row(ui, CONTROL), 2, 4.0))
            {
                if number == played && has_moved {
                    ui.scroll_to_rect(rect, Some(Align::Center));
                }
                if ui.is_rect_visible(rect) && draw_move(ui, rect, (number, color, mv), played) {
                    game.intents.push(Intent::JumpTo(number));
                }
            }
        }
    });
}

fn draw_earlier_games(ui: &mut Ui, game: &mut Game, session: &Session) {
    let earlier = session.table.earlier.iter().filter(|_| session.purpose == Purpose::Play);
    for (index, (id, winner)) in earlier.enumerate() {
        let label = tr!("moves.earlier", number = index + 1, name = seat_name(&session.table, *winner));
        let rect = row(ui, CONTROL);
        if Button::new(label).at(ui, rect) {
            game.storage.open(id.clone(), Use::Look);
            game.dialog.0 = None;
        }
    }
}

/// Undo and redo reach every move from the keyboard, so these take no focus.
fn draw_move(ui: &Ui, rect: Rect, (number, color, mv): (usize, Color, Move), played: usize) -> bool {
    let theme = theme(ui);
    let response = ui.interact(rect, ui.id().with(number), Sense::CLICK);
    let label = format!("{number}. {}", move_name(mv));
    access::describe(ui, &response, Role::Button, &label, true);
    let fill = match (number == played, response.hovered()) {
        (true, _) => theme.raised,
        (false, true) => theme.raised.lerp_to_gamma(theme.panel, 0.5),
        (false, false) => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect.shrink2(vec2(0.0, 3.0)), GAP, fill);
    let ink = if number <= played { theme.text } else { theme.muted };
    text(
        ui,
        rect.with_max_x(rect.left() + 30.0),
        Align2::RIGHT_CENTER,
        &number.to_string(),
        regular(13.0),
        theme.muted,
    );
    // A swap of sides shows the colour that it takes over.
    let color = if mv == Move::Swap(Swap::Sides) { color.opponent() } else { color };
    stone(ui, pos2(rect.left() + 46.0, rect.center().y), if number <= played { 6.5 } else { 4.0 }, color);
    text(ui, rect.translate(vec2(60.0, 0.0)), Align2::LEFT_CENTER, &move_name(mv), regular(15.0), ink);
    response.clicked()
}
