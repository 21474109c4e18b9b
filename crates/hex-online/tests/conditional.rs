//! Editing conditional moves, and what a server accepts of them.

use hex_core::{Cell, Move};
use hex_online::{ClientMessage, ConditionalMoves, GameTerms, OnlineError, Room, RoomAction};
use hex_table::Seat::{One, Two};
use serde_json::json;

fn line(moves: &str) -> Vec<Move> {
    moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

/// The maker has played s19.
fn room(clock: &str) -> Room {
    let mut room = Room::new(GameTerms { clock: clock.parse().ok(), ..GameTerms::plain(19) }).unwrap();
    room.execute(One, &room.command(RoomAction::Play("s19".parse().unwrap())), 0).unwrap();
    room
}

#[test]
fn a_line_replaces_those_that_it_extends_or_contradicts() {
    let room = room("3d");
    let mut moves = ConditionalMoves::default();
    for (added, expected) in [
        ("a1 b1", &["a1 b1"][..]),
        ("a1 b1 a2 b2", &["a1 b1 a2 b2"]),
        ("a1 b1", &["a1 b1 a2 b2"]),
        ("a1 b1 a3 b3", &["a1 b1 a2 b2", "a1 b1 a3 b3"]),
        ("swap-sides c3", &["a1 b1 a2 b2", "a1 b1 a3 b3", "swap-sides c3"]),
        ("a1 c1", &["swap-sides c3", "a1 c1"]),
    ] {
        moves.add_line(&room, One, line(added)).unwrap();
        assert_eq!(moves.lines(), Vec::from_iter(expected.iter().map(|text| line(text))));
    }
    moves.remove_line(&line("a1 c1"));
    assert_eq!((moves.lines(), moves.revision()), (&[line("swap-sides c3")][..], 7));
}

#[test]
fn lines_that_no_editor_would_make_are_refused_and_change_nothing() {
    for (clock, seat, ply, lines, cause) in [
        ("5+3", One, 1, json!([["a1", "b1"]]), "does not allow"),
        ("3d", Two, 1, json!([["a1", "b1"]]), "does not allow"),
        ("3d", One, 2, json!([["a1", "b1"]]), "another position"),
        ("3d", One, 1, json!([["a1"]]), "an answer to each"),
        ("3d", One, 1, json!([[]]), "an answer to each"),
        ("3d", One, 1, json!([["a1", "s19"]]), "occupied"),
        ("3d", One, 1, json!([["a1", "resign"]]), "gives up"),
        ("3d", One, 1, json!([["a1", "b1"], ["a1", "c1"]]), "differently"),
        ("3d", One, 1, json!(vec![["a1", "b1"]; 31]), "at most 30 lines"),
    ] {
        let sent =
            serde_json::from_value(json!({"revision": 1, "round": 0, "ply": ply, "lines": lines})).unwrap();
        let mut kept = ConditionalMoves::default();
        let refusal = kept.replace(&room(clock), seat, sent).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{lines}: {refusal}");
        assert_eq!(kept, ConditionalMoves::default());
    }
}

#[test]
fn the_most_lines_fit_in_one_message_and_a_late_copy_does_not_bring_them_back() {
    let room = room("");
    let stone = |number: usize| Move::Place(Cell::new(number % 18, 9 + number / 18).unwrap());
    let mut moves = ConditionalMoves::default();
    for first in 0..ConditionalMoves::MOST_LINES {
        moves.add_line(&room, One, (first..first + 10).map(stone).collect()).unwrap();
    }
    assert_eq!(moves.add_line(&room, One, (0..12).map(stone).collect()), Err(OnlineError::TooManyLines));
    assert!(serde_json::to_string(&ClientMessage::Conditional(moves.clone())).unwrap().len() < 4_096);

    let mut kept = ConditionalMoves::default();
    let mut fewer = moves.clone();
    fewer.remove_line(&moves.lines()[0]);
    for sent in [fewer.clone(), moves] {
        kept.replace(&room, One, sent).unwrap();
        assert_eq!(kept, fewer);
    }
}
