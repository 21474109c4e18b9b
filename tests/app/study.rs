//! Review, and the analysis board.

use crate::analysis::assert_in_sight;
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
    assert_in_sight(
        &mut player,
        &["Graph of the win chance", "11. a2", "Show why", "Try again", "Look deeper"],
    );
    let mut player = player.restart("");
    player.does("press Games; settle").sees("reviewed").presses_first("1. Ann");
    while player.control("Look deeper").is_none() {
        assert!(!player.does("wait 0").text().contains("Reviewing"));
    }
    player.does("settle").sees("11. a2 was a blunder");
}

#[test]
fn the_players_own_marks_come_before_the_opponents() {
    // Bo's last move is the turning point. With no swap, neither of the first two is marked.
    let moves = ";B[c3];W[b4];B[c4];W[c2];B[a1];W[e5];B[a2];W[e1];B[a3];W[d2];B[b1];W[d3]";
    let mut player = start("");
    player.pastes(&format!("(;GM[11]SZ[5]HA[0.5]PB[Ann]PW[Bo]{moves})"));
    player.does("settle; press Ann (Blue); settle").sees("11. b1 was a blunder");
    for next in ["5. a1", "9. a3", "12. d3", "6. e5", "10. d2", "11. b1"] {
        player.does("press Next mistake").sees(&format!("{next} was a blunder"));
    }
}

#[test]
fn an_agreed_pass_is_called_a_handicap() {
    let mut player = start("");
    player.pastes("(;GM[11]SZ[5]HA[1.5]PB[Ann]PW[Bo];B[a1];W[pass];B[c3])");
    player.does("press Ann (Blue); settle; key End; key ArrowLeft").sees("part of the agreed handicap");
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
    assert!(games.len() == 1 && game.contains("B[c3](;W[b4])(;W[d4];B[e5]TR[a5]C[a note])"), "{games:?}");
}

#[test]
fn a_position_can_be_set_up_solved_and_played_against_the_computer() {
    let mut player = start("--size 5");
    player.does("resize 1280 1000; press Games; press More; press New analysis board…; press Start; settle");
    assert_eq!(player.sees("PROVEN | Which first moves to swap").look()["figures"], 25);
    player.does("press Tool: Set up Vermilion; click a3; click b3; click d3; click e3; click e1; click e1");
    player
        .does("press Tool: Set up Blue; click c1; click c2; click c4; click c5; press Solve; settle")
        .sees("Blue wins with c3");
    player.does("press Change who is to move; press Solve; settle").sees("Vermilion wins with c3");
    player.does("press Play a rival from here…; press Play Snail").plays("c3").sees("You won");
}

#[test]
fn stepping_back_in_a_game_keeps_its_comments_its_variation_its_result_and_its_review() {
    let mut player = start("");
    player.pastes("(;GM[11]SZ[5]PB[Ann]PW[Bo];B[c3];W[b4]C[solid](;B[c4];W[c2]C[late])(;B[a5]))");
    player.does("press Ann (Blue); settle; press More; press Continue the game; settle; press More; press Resign…; press Bo resigns; press 1. c3");
    let is_whole = |player: &mut Player| {
        let game = player.saved_games().remove(0);
        assert!(
            ["C[solid]", "C[late]", "B[a5]", "W[resign]"].iter().all(|part| game.contains(part)),
            "{game}"
        );
        assert_eq!(game.matches("HXR[").count(), 4, "{game}");
        let tree = hex_records::read(game.as_bytes(), None).unwrap().tree;
        tree.position_at(tree.end()).unwrap().occupied().len()
    };
    assert_eq!(is_whole(&mut player), 1);
    let mut player = player.restart("");
    player.does("press Continue · move 2; press 5. resign").sees("Bo resigned.");
    assert_eq!(is_whole(&mut player), 4);
    assert_eq!(is_whole(player.does("press 1. c3").plays("e5")), 2);
}

#[test]
fn a_recorded_result_outlasts_a_step_back_and_a_restart() {
    let mut player = start("#5,");
    let file = player.folder().join("won.sgf");
    std::fs::write(&file, "(;GM[11]SZ[5]RE[B+R];B[c3];W[b4])").unwrap();
    player = player.restart(file.to_str().unwrap());
    player.does("press Undo");
    player.restart("").does("press Continue · move 2; press Redo").sees("Player 2 resigned.");
}

#[test]
fn every_edit_of_an_analysis_can_be_undone_and_redone() {
    let mut player = start("--size 5");
    player.does(
        "resize 1500 1200; press Games; press More; press New analysis board…; press Start; press Best moves",
    );
    let edits = [
        "click c3",
        "click b4",
        "press Previous move; click d2",
        "press Make main line",
        "press Comment on this move; type a note; key Escape",
        "press Tool: Triangle; click a5",
        "press Tool: Set up Blue; click e5",
        "click e4",
        "press Change who is to move",
        "press First move; press Next move; press Delete from here",
    ];
    let mut saved = |commands: &str| player.does(commands).saved_games().remove(0);
    let records = edits.map(&mut saved);
    for [before, after] in records.array_windows() {
        assert_ne!(before, after);
    }
    for record in records.iter().rev().skip(1) {
        assert_eq!(saved("press Undo"), *record);
    }
    for record in records.iter().skip(1) {
        assert_eq!(saved("type y"), *record);
    }
}
