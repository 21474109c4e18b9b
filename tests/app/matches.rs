//! Matches, names and strict games.

use std::collections::HashSet;

use crate::player::{OPENER_WINS, Player, start};

fn best_of_three() -> Player {
    let mut player = start("--size 5");
    player.does("press New game…; press More choices; press Opponent: Same device; press Match: best of: 3");
    player.does("press Player 1; type Ada; press Player 2; type B]o{b}; press Start");
    player
}

#[test]
fn the_opener_alternates_and_the_score_follows_the_seats_through_a_swap() {
    let mut player = best_of_three();
    player
        .sees("Ada | Your move")
        .plays(OPENER_WINS)
        .sees("Ada | Winner · top to bottom | 1 win")
        .sees("Ada 1 – 0 B]o{b} | best of 3")
        .does("press Next game");
    // The second opener is swapped, and so loses with the same stones.
    player.sees("B]o{b} | Your move · top to bottom").plays("a1 swap b1 a2 b2 a3 b3 a4 b4 a5");
    player.does("settle").sees("Ada won the match 2–0").does("press Rematch").sees("0 – 0");
}

#[test]
fn taking_back_the_last_move_takes_back_the_point() {
    let mut player = best_of_three();
    player.plays(OPENER_WINS).does("press Undo").sees("0 – 0").does("press Redo").sees("1 – 0");
}

#[test]
fn looking_at_an_earlier_game_changes_nothing() {
    let mut player = best_of_three();
    let before = player.plays(OPENER_WINS).does("press Next game").plays("e5").saved_games();
    player
        .does("press Game 1 · Ada won; settle")
        .sees("looking at game 1")
        .does("press Undo; press Undo; click d4");
    assert_eq!(player.stones().len(), 7);
    assert_eq!(player.does("press Return").sees("1 – 0").stones(), ["e5=black"]);
    assert_eq!(player.saved_games(), before);
}

#[test]
fn a_match_and_the_names_survive_a_restart() {
    let mut player = best_of_three();
    player.plays(OPENER_WINS);
    let mut player = player.restart("");
    player
        .does("press Continue · match at 1–0; press Next game")
        .plays("c3 swap d4 d5")
        .does("press Undo; settle");
    let before = player.text();
    let mut player = player.restart("");
    assert_eq!(player.does("press Continue · move 4; settle").text(), before);
    assert_eq!(player.does("press Redo").stones(), ["c3=black", "d4=white", "d5=black"]);
    player.does("press Back; press Same device").sees("Ada").sees("0 – 0 B]o{b} | best of 3");
}

#[test]
fn a_lot_can_fall_on_either_opener() {
    let opens = |seed| {
        start(&format!("--new --opponent human --first random --seed {seed}"))
            .text()
            .contains("Player 1 | Your move")
    };
    assert_eq!((0..8).map(opens).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn a_strict_game_has_no_undo_and_no_hint() {
    let mut player = start("--opponent human");
    player
        .does("press New game…; press More choices; press Strict; press Start")
        .plays("a1 b1")
        .does("type u; type ?; press 1. a1; settle");
    assert_eq!([player.control("Undo"), player.control("Hint")], [None; 2]);
    assert_eq!(player.stones().len(), 2);
    assert!(!player.text().contains("Try"));
}

#[test]
fn a_match_that_a_size_change_cut_short_can_be_taken_up_again() {
    let mut player = best_of_three();
    player.plays(OPENER_WINS).does("press Next game").plays("e5 e4");
    player
        .does("press Options; press Board size: more; press Board size: more; key Escape")
        .sees("0 – 0")
        .sees("is kept");
    let mut player = player.restart("");
    player.does("press Continue · move 1; press More; press Last unfinished game; settle").sees("1 – 0");
    assert_eq!(player.plays("a1").stones(), ["a1=black", "e4=white", "e5=black"]);
    assert_eq!(player.saved_games().len(), 3);
    assert_eq!(player.does("press More").control("Last unfinished game"), None);
}

#[test]
fn a_match_can_be_abandoned_between_games() {
    let mut player = best_of_three();
    player
        .plays(OPENER_WINS)
        .does("press More; press Abandon…")
        .sees("Abandon this match?")
        .does("press Abandon");
    assert!(player.sees("Same device").saved_games()[0].contains("RE[B+]"));
    assert!(!player.text().contains("Continue") && !player.restart("").text().contains("Continue"));
}

#[test]
fn two_players_of_one_name_resign_by_their_colours() {
    let mut player = start("--opponent human");
    player.does("press New game…; press Player 1; type Ann; press Player 2; type Ann; press Start");
    player
        .does("press More; press Resign…")
        .sees("Blue resigns")
        .does("press Vermilion resigns")
        .sees("Blue won");
}

#[test]
fn a_strict_game_opens_no_review_by_any_way_until_it_ends() {
    let mut player = start("--opponent human --size 5");
    player.does("press New game…; press More choices; press Strict; press Start").plays("a1 b2");
    let sgf = player.does("press More; press Export…; press Copy as SGF").look()["clipboard"].take();
    player
        .does("press Back; press Games; settle")
        .presses_first("1. Player 1")
        .does("save")
        .sees("Player 1 | Your move");
    player.does("press Back").pastes(sgf.as_str().unwrap()).sees("Player 1 | Your move");
    player.does("press More; press Resign…; press Player 1 resigns; press Back; press Games; settle");
    player.presses_first("1. Player 1").does("settle").sees("Accuracy");
}

#[test]
fn a_match_that_is_left_between_games_is_listed_with_its_score_and_goes_on() {
    let mut player = best_of_three();
    player.plays(OPENER_WINS).does("press Next game").plays(OPENER_WINS).sees("1 – 1");
    player.does("press Back; press Same device").plays("c3").does("press Back; press Games; settle");
    player.sees("match 1–1").does("press More for game 2; press Continue the game; settle");
    player.does("press Next game").plays(OPENER_WINS).does("settle").sees("Ada won the match 2–1");
}
