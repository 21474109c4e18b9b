//! Conditional moves, as the server keeps and plays them.

use hex_core::Move;
use hex_online::{ConditionalMoves, OnlineError, RoomAction, ServerMessage};
use hex_table::Seat::{self, One, Two};

use super::one_game::{OneGame, play};
use crate::game_rooms::RequestKind;

fn line(moves: &str) -> Vec<Move> {
    moves.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

fn played(game: &mut OneGame) -> Vec<Move> {
    game.room().table().game().moves().iter().map(|&(_, mv)| mv).collect()
}

/// Gives the socket that they went over.
fn leave(game: &mut OneGame, seat: Seat, lines: &[&str]) -> u64 {
    let socket = game.connect(seat);
    let mut moves = game.last_update(socket).conditional.unwrap_or_default();
    for text in lines {
        moves.add_line(&game.room(), seat, line(text)).unwrap();
    }
    game.request(RequestKind::Conditional(socket, moves));
    socket
}

#[test]
fn the_server_answers_for_a_player_after_a_restart_and_keeps_only_the_line_that_was_taken() {
    let mut game = OneGame::begin("3d");
    leave(&mut game, One, &["b1 a2 b2 a3", "c1 e5"]);
    game.restart(0);
    game.act(Two, play("b1"));
    game.restart(0);
    assert_eq!(played(&mut game), line("a1 b1 a2"));
    let maker = game.connect(One);
    assert_eq!(game.last_update(maker).conditional.unwrap().lines(), [line("b2 a3")]);
    game.act(Two, play("c1"));
    assert_eq!(played(&mut game), line("a1 b1 a2 c1"));
    assert!(game.last_update(maker).conditional.unwrap().lines().is_empty());
}

#[test]
fn nobody_else_is_sent_the_lines_or_even_an_update_when_they_change() {
    let mut game = OneGame::begin("3d");
    game.connect(One);
    let others = [game.connect(None), game.connect(Two)];
    for socket in others {
        game.messages(socket);
    }
    let maker = leave(&mut game, One, &["b1 a2 b2 a3"]);
    assert_eq!(game.last_update(maker).conditional.unwrap().revision(), 1);
    assert_eq!(others.map(|socket| game.messages(socket)), [[], []]);
    game.act(Two, play("b1"));
    for socket in others {
        let text = serde_json::to_string(&game.messages(socket)).unwrap();
        assert!(text.contains("\"a2\"") && !text.contains("\"a3\""), "{text}");
    }
    game.request(RequestKind::Conditional(others[0], ConditionalMoves::default()));
    assert_eq!(game.messages(others[0]), [ServerMessage::Refused(OnlineError::NoToken)]);
}

#[test]
fn lines_that_cross_the_move_they_wait_for_still_answer_it_and_a_take_back_ends_them() {
    let mut game = OneGame::begin("");
    let mut moves = ConditionalMoves::default();
    moves.add_line(&game.room(), One, line("b1 a2 b2 a3")).unwrap();
    game.act(Two, play("b1"));
    let maker = game.connect(One);
    game.request(RequestKind::Conditional(maker, moves.clone()));
    assert_eq!(played(&mut game), line("a1 b1 a2"));

    game.act(Two, RoomAction::AskTakeBack);
    game.act(One, RoomAction::GrantTakeBack);
    game.request(RequestKind::Conditional(maker, moves));
    game.act(Two, play("b1"));
    assert_eq!(played(&mut game), line("a1 b1"));
}

#[test]
fn a_conditional_move_can_win_the_game() {
    let mut game = OneGame::begin("7d+1d");
    leave(&mut game, One, &["e1 a2 e2 a3 e3 a4 e4 a5"]);
    for mv in ["e1", "e2", "e3", "e4"] {
        game.act(Two, play(mv));
    }
    assert_eq!(game.room().table().winner(), Some(One));
}
