//! Review, and the analysis board.

use crate::display::assert_fits;
use crate::player::{Player, start};

/// Blue has a won game until move 11.
const THROWN: &str = "(;GM[11]SZ[5]PB[Ann]PW[Bo];B[c3];W[b4];B[c4];W[c2];B[d2];W[d1];B[e1];W[c5];B[a1];W[b5];B[a2];W[d5];B[a3];W[a5];B[b1];W[e5])";

fn reviewed() -> Player {
    let mut player = start("");
    player.pastes(THROWN).does("press Ann (Blue); settle");
    player
}

#[test]
fn a_review_names_the_turning_point_and_is_kept_with_its_game() {
    let mut player = reviewed();
    player.sees("TURNING POINT · PROVEN | 11. a2 was a blunder").sees("Better: e4").sees("Accuracy");
    for window in [[360.0, 640.0], [640.0, 360.0], [1280.0, 720.0]] {
        player.does(&format!("resize {} {}", window[0], window[1]));
        assert_fits(&mut player, window);
    }
    let mut player = player.restart("");
    player.does("press Games; settle").sees("reviewed").presses_first("1. Ann");
    while player.control("Look deeper").is_none() {
        assert!(!player.does("wait 0").text().contains("Reviewing"));
    }
    player.does("settle").sees("11. a2 was a blunder");
}

#[test]
fn a_second_try_is_judged_and_the_mistake_becomes_a_puzzle() {
    let mut player = reviewed();
    player.does("press Try again").plays("b1").does("settle").sees("b1 loses");
    player
        .does("press Try again")
        .plays("e4")
        .does("settle")
        .sees("Well done")
        .does("press Done")
        .sees("11. a2");
    player
        .does("press Back; press Puzzles; press From your games")
        .plays("e4")
        .does("settle")
        .sees("Well done");
}

#[test]
fn keys_the_wheel_and_the_graph_step_through_the_game() {
    let mut player = reviewed();
    for (command, stones) in [
        ("key Home", 0),
        ("key ArrowRight", 1),
        ("hover c3; wheel -1", 2),
        ("key End", 16),
        ("press Graph of the win chance", 8),
    ] {
        assert_eq!(player.does(command).stones().len(), stones, "{command}");
    }
}

#[test]
fn notes_on_the_game_in_progress_leave_its_moves_alone_and_survive_its_next_move() {
    let mut player = start("--new --opponent human --size 5");
    player
        .plays("a1 b2 c3")
        .does("resize 1280 1000; press More; press Analyse; press Best moves")
        .plays("d4 e5");
    player.does(
        "press Tool: Triangle; click a5; press Comment on this move; type a note; key Escape; press Back",
    );
    assert_eq!(player.stones().len(), 3);
    let games = player.plays("b4").saved_games();
    let game = games[0].replace('\n', "");
    assert!(games.len() == 1 && game.contains("B[c3](;;W[b4])(;W[d4];B[e5]TR[a5]C[a note])"), "{games:?}");
}

#[test]
fn a_position_can_be_set_up_solved_and_played_against_the_computer() {
    let mut player = start("--size 5");
    player.does("resize 1280 1000; press Games; press More; press New analysis board…; press Start; settle");
    assert_eq!(player.sees("Which first moves to swap").look()["figures"], 25);
    player.does("press Tool: Set up Vermilion; click a3; click b3; click d3; click e3; click e1; click e1");
    player
        .does("press Tool: Set up Blue; click c1; click c2; click c4; click c5; press Solve; settle")
        .sees("Blue wins with c3");
    player.does("press Change who is to move; press Solve; settle").sees("Vermilion wins with c3");
    player.does("press Play the computer from here").plays("c3").sees("You won");
}
