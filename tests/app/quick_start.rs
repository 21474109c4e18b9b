//! A button does what it says, and a double click does no more.

use crate::player::{hot_seat, start};

#[test]
fn terms_that_were_chosen_for_a_friend_are_announced_and_do_not_reach_the_computer() {
    let mut player = start("--opponent human");
    player.does("press New game…; press More choices; press Strict; press Who opens: Player 2; press Start; press Back");
    player.sees(
        "Play the computer | Snail · Level 1 · 9 × 9 · Classic | New game… | Same device | 9 × 9 · Classic · Strict · Player 2 opens",
    );
    player.does("press Play the computer; settle").sees("You | Your move");
    assert_eq!((player.control("Hint"), player.stones().len()), (Some(true), 0));
}

#[test]
fn the_flag_for_who_opens_holds_for_either_button() {
    start("--opponent human --first opponent").sees(
        "Play the computer | Snail · Level 1 · 9 × 9 · Classic · The computer opens | New game… | Same device | 9 × 9 · Classic · Player 2 opens",
    );
}

#[test]
fn a_double_click_puts_no_stone_on_the_board_that_it_brings_up() {
    let mut player = start("");
    assert!(
        player.does("resize 768 500; double Same device").sees("Player 1 | Your move").stones().is_empty()
    );
}

#[test]
fn a_double_click_on_confirm_does_not_swap_and_one_on_a_stepper_counts_twice() {
    let mut player = hot_seat("--rules arena");
    player.does("resize 360 640; click b4; double Confirm b4");
    assert_eq!((player.stones(), player.control("Swap")), (vec!["b4=black".into()], Some(true)));
    player.does("resize 1280 1000; double Options; double Board size: more; key Escape").sees("7 × 7");
}

#[test]
fn every_button_that_starts_a_game_names_its_clock() {
    let mut player = start("--clock 1+0 --size 7");
    player.sees("Snail · Level 1 · 7 × 7 · Classic · 1\u{a0}min\u{a0}clock");
    // Without a server, a game goes by links and has no clock.
    player.sees("Same device | 7 × 7 · Classic · 1\u{a0}min\u{a0}clock | Online | 7 × 7 · Classic | ");
    player
        .does("press Your progress")
        .sees("Play Snail | Snail · Level 1 · 7 × 7 · Classic · 1\u{a0}min\u{a0}clock");
    start("--clock 5+3").sees("Same device | 9 × 9 · Classic · 5\u{a0}min\u{a0}+\u{a0}3\u{a0}s\u{a0}clock");
}
