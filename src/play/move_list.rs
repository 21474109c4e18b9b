//! The moves of the game, and the earlier games of its match.

use bevy_egui::egui::{Align, Align2, Color32, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use hex_core::{Color, Move, Swap};
use hex_table::Seat;

use super::view::GameView;
use crate::base::navigation::{Go, Purpose};
use crate::base::text::tr;
use crate::base::words::{facts, move_name, rules_name, size_name};
use crate::kit::access;
use crate::kit::access::Role;
use crate::kit::button::Button;
use crate::kit::double_click::is_pressed;
use crate::kit::layout::{columns, row, take_right};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, regular, strong, theme};
use crate::kit::widgets::{paragraph, stone, text, text_width};
use crate::session::Intent;

pub fn draw(ui: &mut Ui, shell: &mut Shell, session: &GameView) {
    let theme = theme(ui);
    let terms = session.terms();
    let rules = rules_name(terms.rules, session.info.preset);
    let mode =
        session.info.training.then(|| tr!("moves-training")).or(terms.strict.then(|| tr!("moves-strict")));
    let watchers = session.remote.map(|remote| remote.watchers).filter(|&count| count > 0);
    let watchers = watchers.map(|count| tr!("online-watchers", count = count));
    let terms =
        facts([size_name(session.game().position().size()), rules].into_iter().chain(mode).chain(watchers));
    let mut heading = row(ui, 18.0);
    if session.terms().best_of > 1 && !session.is_replay() {
        let score = tr!("seat-score", one = session.score(Seat::One), two = session.score(Seat::Two));
        let length = tr!("seat-best-of", games = session.terms().best_of);
        let place = take_right(
            &mut heading,
            text_width(ui, &score, strong(14.0)) + text_width(ui, &length, regular(13.0)) + GAP,
        );
        text(ui, place, Align2::LEFT_CENTER, &score, strong(14.0), theme.text);
        text(ui, place, Align2::RIGHT_CENTER, &length, regular(13.0), theme.muted);
    }
    text(ui, heading, Align2::LEFT_CENTER, &terms, regular(13.0), theme.muted);

    let history: Vec<_> = session.history().collect();
    let played = session.game().moves().len();
    let sight = Some((played, ui.available_size().round()));
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), sight)) != sight;
    ScrollArea::vertical().id_salt("moves").min_scrolled_height(0.0).auto_shrink([false, true]).show(
        ui,
        |ui| {
            draw_earlier_games(ui, shell, session);
            if history.is_empty() {
                paragraph(ui, tr!("moves-none"), regular(14.0), theme.muted);
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            for (pair, moves) in history.chunks(2).enumerate() {
                for ((number, &(_, color, mv)), rect) in
                    (2 * pair + 1..).zip(moves).zip(columns(row(ui, CONTROL), 2, 4.0))
                {
                    if number == played && has_moved {
                        ui.scroll_to_rect(rect, Some(Align::Center));
                    }
                    if ui.is_rect_visible(rect) && draw_move(ui, rect, number, color, mv, played) {
                        shell.send(Intent::JumpTo(number));
                    }
                }
            }
        },
    );
}

fn draw_earlier_games(ui: &mut Ui, shell: &mut Shell, session: &GameView) {
    if session.is_replay() {
        return;
    }
    let earlier = session.info.earlier.iter().zip(&session.state().winners);
    for (number, (id, &winner)) in (1_usize..).zip(earlier) {
        let name = session.name_or_number(winner);
        if Button::new(tr!("moves-earlier", number = number, name = name)).show(ui) {
            shell.act(Go::Stored(id.clone(), Purpose::Replay));
        }
    }
}

/// Undo and redo reach every move from the keyboard, so these take no focus.
fn draw_move(ui: &Ui, rect: Rect, number: usize, color: Color, mv: Move, played: usize) -> bool {
    let theme = theme(ui);
    let response = ui.interact(rect, ui.id().with(number), Sense::CLICK);
    let label = tr!("review-plain", number = number, name = move_name(mv));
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
    is_pressed(&response, &label)
}
