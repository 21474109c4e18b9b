//! Links that go to and fro, and the rules that a record comes with.

use crate::player::{Player, hot_seat, start};

/// A game whose link is `#5,a1b2`.
fn begun() -> Player {
    let mut player = hot_seat("");
    player.plays("a1 b2");
    player
}

#[test]
fn a_link_continues_a_paused_game() {
    let mut player = start("--size 5 --opponent human");
    player
        .does("press New game…; press More choices; press Clocks; press Start")
        .plays("a1 b2")
        .does("press Pause");
    assert_eq!(player.pastes("#5,a1b2c3").sees("Player 2 | Your move").stones().len(), 3);
    assert_eq!(player.does("press Pause").saved_games().len(), 1);
}

#[test]
fn a_link_continues_the_stored_game_that_it_shares_most_with() {
    let mut player = begun();
    player.does("press Back; press Same device").plays("a1");
    let mut player = player.restart("");
    let games = player.pastes("#5,a1b2c3").sees("Player 2 | Your move").saved_games();
    assert!(
        games.len() == 2 && games[0].ends_with(";W[b2];B[c3])\n") && games[1].ends_with(";B[a1])\n"),
        "{games:?}"
    );
}

#[test]
fn a_link_may_end_the_game_by_a_resignation_out_of_turn() {
    let mut player = begun();
    for _ in 0..2 {
        assert_eq!(player.pastes("#5,a1b2:rw").sees("Player 2 resigned.").saved_games().len(), 1);
    }
}

#[test]
fn a_link_to_another_game_leaves_this_one_alone() {
    let mut player = begun();
    let before = player.saved_games();
    assert_eq!(player.pastes("#5,a1c3b2").sees("Which player are you?").saved_games()[..1], before);
}

#[test]
fn a_record_has_its_own_rules_whatever_was_played_last() {
    let mut player = start("--opponent human");
    player.does(
        "press New game…; press More choices; press Rules: Arena; press The swap: Off; press Start; settle",
    );
    let mut player = player.restart("#7,d4");
    player.sees("7 × 7 · Classic").sees("Take over Blue");
    let mut player = player.restart("#7,c3:s:p");
    assert_eq!(player.does("press More").control("Pass"), Some(true));
    player.does("key Escape; press 1. c3").sees("Take this stone for Vermilion");
    player.restart("#7,b2 --rules arena").sees("7 × 7 · Arena");
}
