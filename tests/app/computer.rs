//! Games against the computer.

use crate::player::{Player, start, start_in};

fn against(flags: &str) -> Player {
    start(&format!("--new --opponent ai --seed 1 {flags}"))
}

/// Plays the first empty cell until the game is over.
fn lose(player: &mut Player) {
    while !player.does("settle").text().contains(" won") {
        let cell = player.first_empty_cell();
        player.plays(&cell);
    }
    player.sees(" won | ");
}

#[test]
fn the_reply_waits_for_the_eye_and_the_board_is_not_yours_meanwhile() {
    let mut player = against("--level 1 --size 7");
    player.does("click a1; click g7").sees("Snail | Thinking");
    assert_eq!(player.stones(), ["a1=black"]);
    assert_eq!(player.does("settle").sees("You | Your move").stones().len(), 2);
}

#[test]
fn the_computer_swaps_a_strong_opening_and_the_game_goes_on() {
    let mut player = against("--size 7 --level 3");
    player.plays("d4").does("settle").sees("Tortoise swapped. You are now Vermilion: left to right.");
    assert_eq!(player.plays("c5").does("settle").stones().len(), 3);

    let mut player = against("--size 7 --rules arena --level 3");
    assert_eq!(
        player.plays("e3").does("settle").sees("You | Your move · top to bottom").stones(),
        ["c5=white"]
    );
}

#[test]
fn undo_goes_back_to_your_own_turn_also_across_a_swap() {
    let mut player = against("--size 7 --level 3");
    let played = player.plays("d4").does("settle").plays("c5").does("settle").stones();
    assert_eq!(
        player.does("press Undo; settle").sees("You | Your move · left to right").stones(),
        ["d4=black"]
    );
    assert!(player.does("press Undo; settle").sees("You | Your move · top to bottom").stones().is_empty());
    assert_eq!(player.does("press Redo; press Redo; settle").stones(), played);

    let mut player = against("--size 7 --first opponent");
    assert_eq!(player.does("settle").control("Undo"), Some(false));
    assert_eq!(player.does("press Swap; settle").sees("You | Your move · top to bottom").stones().len(), 2);
    assert_eq!(
        player.does("press Undo; settle").sees("You | Your move · left to right").control("Swap"),
        Some(true)
    );
}

#[test]
fn undo_resign_and_a_new_game_interrupt_the_search() {
    let mut player = against("--level 10 --size 19");
    assert!(player.plays("a1").sees("Thinking").does("press Undo; settle").stones().is_empty());
    player
        .plays("a1")
        .does("press More; press Resign…; press Resign; settle")
        .sees("Queen Bee won | You resigned.");
    assert_eq!(player.stones(), ["a1=black"]);
    player.does("press Undo").sees("Thinking").does("press Back; press Same device; settle");
    assert!(player.stones().is_empty());
}

#[test]
fn a_hint_shows_a_move_and_goes_when_the_position_changes() {
    let mut player = start("--new --opponent human --size 5");
    player.plays("a1 b1 a2 b2 a3 b3 a4 b4").does("press Hint; settle").sees("You can win at once.");
    player.does("press Hint").sees("marked area").does("press Hint").sees("a5 completes Blue’s chain.");
    assert_eq!(player.does("resize 1280 720").look()["figures"], 3);
    assert!(!player.does("type u").text().contains("completes"));
    player.does("press 1. a1; type u").plays("c3").does("type ?; settle").sees("a swap takes it over.");
}

#[test]
fn a_seed_repeats_a_game_and_each_evaluator_beats_a_careless_player() {
    let game =
        |evaluator| {
            let mut player = start("--size 6 --level 6 --seed 7");
            lose(player.does(&format!(
                "press New game…; press More choices; press Engine: {evaluator}; press Start"
            )));
            player.sees("Badger won").stones()
        };
    assert_eq!(game("Neural network"), game("Neural network"));
    assert_eq!(game("Connection distance"), game("Connection distance"));
}

#[test]
fn from_the_middle_levels_it_resigns_a_proven_loss_and_will_play_it_out() {
    let folder = tempfile::tempdir().unwrap();
    let nearly_won = |level| {
        let mut player = start_in(folder.path(), &format!("#5,c2a1c3a2c4a3 --opponent ai --level {level}"));
        player.plays("c1").does("settle");
        player
    };
    nearly_won(4).sees("You | Your move");
    let mut player = nearly_won(5);
    player
        .sees("You won | Beaver resigned.")
        .does("press More; press Play it out; settle")
        .sees("You | Your move");
    assert_eq!(player.stones().len(), 8);
}

#[test]
fn a_counted_loss_lowers_the_rating_and_suggests_a_fitting_rival_and_training_does_not() {
    let resign = "settle; press More; press Resign…; press Resign; settle";
    let mut player = start("--size 5 --level 3");
    player.does("press New game…; press More choices; press Training mode; press Start");
    assert_eq!(player.does(resign).sees("NOT COUNTED").does("press More").control("Play Snail"), None);
    player.does("press New game…; press More choices; press Training mode; press Start");
    player.does(resign).sees("Rating −").does("press More; press Play Snail").sees("Snail | ");
}

#[test]
fn the_first_two_rivals_do_not_swap_a_newcomer() {
    for level in 1..=2 {
        assert_eq!(
            against(&format!("--size 7 --level {level}")).plays("d4").does("settle").stones().len(),
            2
        );
    }
    let mut taught = start("--size 7");
    taught.opens_journey().takes_lesson("swap").does("press Swap; settle; press Continue").plays("c3");
    taught
        .does("settle; press Continue; press Swap; settle; press Back; press Back; press Play the computer");
    taught.plays("d4").does("settle").sees("Snail swapped");
}

#[test]
fn a_rival_greets_unless_remarks_are_off() {
    let mut player = against("--size 7");
    player.plays("a1").does("settle").sees("I am Snail.");
    assert!(
        !player
            .does("press Options; press The rivals’ remarks; key Escape; settle")
            .text()
            .contains("I am Snail")
    );
}
