//! Every board of a round, with its players' names.

use std::collections::BTreeMap;

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use hex_core::Color;
use hex_online::RoomId;
use hex_online::club::{BoardView, MemberId, Outcome, TournamentView};
use hex_table::Seat;

use super::Scene;
use super::grid::{page_in_turn, tiles};
use crate::base::text::tr;
use crate::club::Club;
use crate::club::classroom::feeds::Following;
use crate::kit::access;
use crate::kit::medals::star;
use crate::kit::style::{CARD_CORNER, glass, strong, theme};
use crate::kit::thumbnail::distant_board;
use crate::kit::widgets::{stone, text};

/// With more, the names could not be read from the back of a room.
const MOST_AT_ONCE: usize = 20;
const TILE_ASPECT: f32 = 1.4;

pub struct Game<'a> {
    players: [MemberId; 2],
    room: Option<&'a RoomId>,
    outcome: Option<Outcome>,
}

pub fn games_of_round(tournament: &TournamentView) -> Vec<Game<'_>> {
    let pairings = tournament.round.iter().flat_map(|(_, round)| &round.pairings);
    pairings.map(|it| Game { players: it.players, room: it.room.as_ref(), outcome: it.outcome }).collect()
}

pub fn games_under_way(club: Club<'_>) -> Vec<Game<'_>> {
    club.view
        .games
        .iter()
        .map(|it| Game { players: it.players, room: Some(&it.room), outcome: None })
        .collect()
}

/// A board may come before the view that lists its game, so only those that have ended are dropped.
pub fn forget_old(following: &mut Following, club: Club) {
    let of_round = club.view.tournament.iter().flat_map(games_of_round);
    let listed: Vec<_> = of_round.chain(games_under_way(club)).filter_map(|game| game.room).collect();
    following.boards.retain(|room, board| board.winner.is_none() || listed.contains(&room));
}

pub fn draw(ui: &mut Ui, scene: Scene, area: Rect, games: &[Game], boards: &BTreeMap<RoomId, BoardView>) {
    let shown = page_in_turn(ui, games, MOST_AT_ONCE);
    for (game, tile) in shown.iter().zip(tiles(area, shown.len(), TILE_ASPECT)) {
        draw_game(
            ui,
            scene,
            tile.shrink(4.0 * scene.scale),
            game,
            game.room.and_then(|room| boards.get(room)),
        );
    }
}

fn draw_game(ui: &mut Ui, scene: Scene, tile: Rect, game: &Game, board: Option<&BoardView>) {
    let theme = theme(ui);
    ui.painter().rect(
        tile,
        CARD_CORNER * scene.scale,
        glass(&theme),
        Stroke::new(1.0, theme.hairline()),
        StrokeKind::Inside,
    );
    let line = (0.19 * tile.height()).min(0.1 * tile.height() + 14.0 * scene.scale);
    let inside = tile.shrink(0.16 * line);
    let (names, place) = inside.split_top_bottom_at_y(inside.top() + line);
    // An organiser may set another result than the board's.
    let winner = game.outcome.map_or(board.and_then(|it| it.winner), Outcome::winner);
    let is_over = game.outcome.is_some() || winner.is_some();

    let (left, right) = names.split_left_right_at_fraction(0.5);
    for (seat, half) in Seat::BOTH.into_iter().zip([left, right]) {
        let (mark, name) = half.split_left_right_at_x(half.left() + 0.8 * line);
        let color = board.map_or(Color::BOTH[seat as usize], |board| board.colors[seat as usize]);
        stone(ui, mark.center(), 0.3 * line, color);
        if winner == Some(seat) {
            star(ui, mark.center(), 0.26 * line, theme.on_stones[color]);
        } else if !is_over && board.is_some_and(|board| board.on_turn == Some(seat)) {
            ui.painter().circle_stroke(mark.center(), 0.36 * line, (0.06 * line, theme.text));
        }
        let ink = match winner {
            Some(winner) if winner == seat => theme.accent,
            _ if is_over => theme.muted,
            _ => theme.text,
        };
        let player = scene.club.name_of(game.players[seat as usize]);
        text(ui, name, Align2::LEFT_CENTER, &player, strong((0.72 * line).round()), ink);
    }

    let note = match game.outcome {
        Some(Outcome::Forfeit(_)) => tr!("projector-forfeit"),
        Some(Outcome::Void) => tr!("projector-void"),
        _ => {
            if let Some(board) = board {
                let words = tr!("projector-board", stones = board.black.len() + board.white.len());
                access::describe_text(ui, place, &words);
                let mut ui = ui.new_child(Default::default());
                ui.multiply_opacity(if is_over { 0.5 } else { 1.0 });
                distant_board(
                    &ui,
                    place.shrink2(vec2(0.0, 0.05 * line)),
                    board.size,
                    [&board.black, &board.white],
                    board.last,
                );
            }
            return;
        }
    };
    text(ui, place, Align2::CENTER_CENTER, &note, strong((0.7 * line).round()), theme.muted);
}
