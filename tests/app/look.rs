//! What the first screen offers, what is played out on the board, and two people at one screen.

use serde_json::json;

use crate::player::{OPENER_WINS, Player, hot_seat, start};

#[test]
fn the_first_screen_lists_the_games_that_wait_and_the_days_puzzle() {
    let mut player = hot_seat("");
    player.plays("a1 b2 c3").does("press Back; press Same device").plays("e5");
    let mut player = player.restart("");
    player.does("settle").sees("Continue · move 2").sees("Continue · move 4");
    assert_eq!(player.presses_first("1. Continue · move 4").does("settle").stones().len(), 3);
    player.does("press Back; settle; press Today; press Easy").sees("Find");
}

#[test]
fn a_new_game_sums_up_what_it_has_folded_away() {
    let mut player = start("");
    assert_eq!(player.does("press New game…").sees("Classic · you open · no clock").control("Strict"), None);
    player.does(
        "press More choices; press Strict; press Clocks; press Who opens: Computer; press More choices",
    );
    player.sees("Classic · the computer opens · 5+5 · Strict");
}

#[test]
fn show_me_plays_a_line_move_by_move_and_changes_no_game() {
    let mut player = start("#6,d2b3c4e3c6b5a1d5 --opponent ai --level 4");
    let game = player.does("press Coach").plays("f6").does("settle").stones();
    assert_eq!(player.look()["line"], json!([]));
    let first = player.does("press Show me").look()["line"].take();
    let whole = player.does("settle").look()["line"].take();
    assert!(first == json!([whole[0]]) && whole[1].is_string(), "{first} of {whole}");
    assert_eq!(player.stones(), game);
    // They are numbered, which no stone that was played is. The board's other digits are its rows.
    let ones = |player: &mut Player| player.text().split(" | ").filter(|text| *text == "1").count();
    let with_line = ones(&mut player);
    assert_eq!(ones(player.does("press Show me; settle")), with_line - 1);
    assert_eq!(player.does("press Take it back").look()["line"], json!([]));
}

#[test]
fn the_result_counts_up() {
    let mut player = hot_seat("");
    player.plays(OPENER_WINS).sees("0 | Moves").does("settle").sees("9 | Moves | 5 | Stones in the chain");
}

#[test]
fn one_seat_can_have_the_coach_and_hints_to_itself_also_after_a_restart() {
    let mut player = start("--opponent human --size 5");
    player.does("press New game…; press More choices; press Coach and hints for: Player 2; press Start");
    let mut player = player.restart("");
    player.does("press Continue · move 1; type ?; settle").sees("The coach speaks only to Player 2.");
    assert_eq!(player.control("Hint"), Some(false));
    player.plays("a1").does("settle").plays("e5").does("settle").sees("e5 is a");
    assert_eq!(player.does("press Take it back").control("Hint"), Some(true));
}

#[test]
fn face_to_face_the_far_seat_and_all_that_is_said_to_it_are_turned_round() {
    let mut player = hot_seat("");
    player.does("resize 1280 1200; press Options; press Face to face; key Escape; resize 768 1024");
    let turned = |player: &mut crate::player::Player| player.look()["upside_down"].to_string();
    let near = turned(player.does("tap b2"));
    assert!(near.contains("Player 2") && !near.contains("Player 1") && !near.contains("Confirm"), "{near}");
    assert!(turned(player.does("tap b2; tap c3")).contains("Confirm c3"));
    crate::display::assert_fits(&mut player, [768.0, 1024.0]);
    assert_eq!(player.does("press Confirm c3").stones().len(), 2);
}

#[test]
fn about_names_the_version() {
    start("")
        .does("press More; press About")
        .sees(concat!("Hex ", env!("CARGO_PKG_VERSION")))
        .sees("Fraunces");
}
