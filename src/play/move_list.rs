//! The moves of the game, and the earlier games of its match.

use bevy_egui::egui::{Align2, Ui};
use hex_table::Seat;

use super::view::GameView;
use crate::base::navigation::{Go, Purpose};
use crate::base::text::tr;
use crate::base::words::{facts, rules_name, size_name};
use crate::kit::button::Button;
use crate::kit::layout::{row, take_right};
use crate::kit::move_grid::{ListedMove, move_grid};
use crate::kit::shell::Shell;
use crate::kit::style::{regular, strong, theme};
use crate::kit::widgets::{paragraph, text, text_width};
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
    let heading = row(ui, 18.0);
    text(ui, heading, Align2::LEFT_CENTER, &terms, regular(13.0), theme.muted);
    if session.terms().best_of > 1 && !session.is_replay() {
        let [left, right] = Seat::BOTH.map(|seat| session.name_or_number(seat));
        let [one, two] = Seat::BOTH.map(|seat| session.score(seat));
        let score = tr!("match-score", left = left, one = one, two = two, right = right);
        let length = tr!("seat-best-of", games = session.terms().best_of);
        let mut line = row(ui, 18.0);
        let place = take_right(&mut line, text_width(ui, &length, regular(13.0)) + 1.0);
        text(ui, line, Align2::LEFT_CENTER, &score, strong(14.0), theme.text);
        text(ui, place, Align2::RIGHT_CENTER, &length, regular(13.0), theme.muted);
    }

    let moves: Vec<_> = session.history().map(|(_, color, mv)| ListedMove { color, mv, sign: "" }).collect();
    let pressed = move_grid(ui, &moves, session.game().moves().len(), |ui| {
        draw_earlier_games(ui, shell, session);
        if moves.is_empty() {
            paragraph(ui, tr!("moves-none"), regular(14.0), theme.muted);
        }
    });
    if let Some(number) = pressed {
        shell.send(Intent::JumpTo(number));
    }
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
