//! Clocks, handicaps, and games to watch.

use crate::player::{Player, start};

/// One minute each, and this many presses away from 5 seconds a move.
fn timed(flags: &str, increment: &str) -> Player {
    let mut player = start(&format!("--size 7 {flags}"));
    player.does("resize 1280 1000; press New game…; press More choices; press Clocks");
    player.does(&["press Minutes each: less"; 3].join("; ")).does(increment).does("press Start");
    player
}

fn sudden_death(flags: &str) -> Player {
    timed(flags, &["press Seconds a move: less"; 4].join("; "))
}

/// Each seat's whole tens of seconds.
fn tens(player: &mut Player) -> Vec<String> {
    let text = player.text();
    text.split(" | ").filter(|part| part.chars().nth(1) == Some(':')).map(|part| part[..3].into()).collect()
}

#[test]
fn a_clock_follows_its_seat_through_a_swap_rewinds_and_is_in_the_record() {
    let mut player = timed("--opponent human", "press Seconds a move: more");
    player.does("wait 25").plays("c3").does("wait 45").plays("swap").does("wait 20");
    assert_eq!(tens(&mut player), ["0:2", "0:2"]);
    player.sees("Player 1 | Your move · left to right").plays("d4").does("press Undo");
    assert_eq!(tens(&mut player), ["0:4", "0:2"]);
    let game = player.does("press Pause").saved_games().remove(0).replace('\n', "");
    assert!(
        ["TM[60]", "OT[fischer 10]", "B[c3]BL[44.", "WL[24."].iter().all(|part| game.contains(part)),
        "{game}"
    );
}

#[test]
fn resigning_earns_no_increment_and_costs_none_of_the_movers_time() {
    let mut player = timed("--opponent human", "press Seconds a move: more");
    player.does("wait 25; press More; press Resign…; press Player 1 resigns");
    assert_eq!(tens(&mut player), ["0:3", "1:0"]);
    player.does("press Undo; wait 25; press More; press Resign…; press Player 2 resigns");
    assert_eq!(tens(&mut player)[1], "1:0");
}

#[test]
fn time_runs_out_before_the_first_move_and_after_it() {
    let mut player = sudden_death("--opponent human");
    player.does("wait 61").sees("Player 1 ran out of time.");
    assert!(player.saved_games()[0].contains("RE[W+Time]"));
    player.does("press Rematch").plays("c3").does("wait 61").sees("Player 1 ran out of time.");
    player
        .restart("")
        .does("press See your last game")
        .sees("ran out of time")
        .does("press Undo")
        .sees("Your move");
}

#[test]
fn no_time_passes_while_paused_hidden_on_another_screen_or_closed() {
    let mut player = sudden_death("--opponent human");
    player.plays("c3").does("wait 15; hide; wait 100; show").sees("The game is paused.");
    assert_eq!(player.does("click d4").stones().len(), 1);
    player.does("press Continue; wait 10; press Back; wait 100; settle");
    let mut player = player.restart("");
    player.does("press Continue · move 2; wait 100").sees("Paused");
    assert_eq!(tens(&mut player), ["0:5", "0:3"]);
}

#[test]
fn a_handicap_stands_in_for_the_first_move_and_allows_no_swap() {
    let mut player = start("--size 7 --opponent human");
    player
        .does("press New game…; press More choices; press Handicap: more; press Handicap: more; press Start");
    assert_eq!(player.sees("Player 2 | Your move").stones(), ["c5=black", "e3=black"]);
    assert_eq!([player.control("Swap"), player.control("Undo")], [None, Some(false)]);
    player.plays("d4");
    assert_eq!(player.restart("").does("press Continue · move 2").stones().len(), 3);
}

#[test]
fn two_levels_play_a_game_to_its_end_which_can_be_paused_and_does_not_count() {
    let mut player = start("--new --size 5 --opponent watch --level 1 --seed 1");
    assert!(player.does("press Pause; wait 10; settle").stones().is_empty());
    player.does("press Resume; settle").sees(" won");
    player.does("press Back; press Games; settle; press Results").sees("Finish a game against the computer");
}

#[test]
fn between_two_of_one_name_the_result_names_the_colour() {
    let text = start("--new --size 5 --opponent watch --level 5 --seed 1").does("settle").text();
    assert!(text.contains("Blue won") || text.contains("Vermilion won"), "{text}");
}

#[test]
fn after_a_loss_on_time_and_an_undo_the_same_move_goes_on() {
    let mut player = sudden_death("--opponent human");
    player.plays("c3").does("wait 61").sees("Player 2 ran out of time.");
    player.does("press Undo").plays("c3").sees("Player 2 | Your move");
    assert_eq!(player.plays("d4").stones().len(), 2);
}

#[test]
fn thinking_is_saved_as_it_goes() {
    let mut player = sudden_death("--opponent human");
    player.plays("c3").does("save").does(&["wait 1; save"; 30].join("; "));
    let seconds = |player: &mut Player| -> u32 {
        player.text().rsplit(" | ").find_map(|part| part.strip_prefix("0:")?.get(..2)?.parse().ok()).unwrap()
    };
    let left = seconds(&mut player);
    // The app saves nothing as it ends, so this is what a kill leaves.
    let reopened = seconds(player.restart("").does("press Continue · move 2"));
    assert!(left < 30 && (left..=left + 2).contains(&reopened), "{left} s became {reopened}");
}

#[test]
fn a_timed_game_that_was_left_waits_for_the_player() {
    for there_and_back in ["press Back; press Continue · move 2", "press More; press Analyse; press Back"] {
        let mut player = sudden_death("--opponent human");
        player.plays("c3").does(there_and_back).does("wait 100").sees("The game is paused.");
        assert_eq!(player.does("press Continue").plays("d4").stones().len(), 2);
    }
}

#[test]
fn the_resign_dialog_goes_with_the_game() {
    let mut player = sudden_death("--opponent human");
    player.does("press More; press Resign…").sees("Who resigns?").does("wait 61").sees("ran out of time");
    assert_eq!(player.control("Keep playing"), None);
}

#[test]
fn a_timed_match_says_whose_move_it_is_in_any_window() {
    let mut player = timed("--opponent human", "press Match: best of: 3");
    player.plays("a1 b2");
    for [width, height] in crate::display::WINDOWS.into_iter().chain([[960.0, 600.0]]) {
        let text = player.does(&format!("resize {width} {height}")).text();
        assert!(text.contains("Player 1 | Your move") || text.contains("Player 1 to move"), "{text}");
    }
}

#[test]
fn redo_brings_back_both_clocks_and_resigning_out_of_turn_refunds_nothing() {
    let mut player = sudden_death("--opponent human");
    player.does("wait 12").plays("c3").does("wait 12").plays("d4").does("wait 20");
    assert_eq!(tens(&mut player), ["0:2", "0:4"]);
    assert_eq!(tens(player.does("press Undo")), ["0:4", "0:5"]);
    assert_eq!(tens(player.does("press Redo")), ["0:2", "0:4"]);
    assert_eq!(tens(player.does("press More; press Resign…; press Player 2 resigns")), ["0:2", "0:4"]);
}
