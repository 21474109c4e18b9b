//! What an import says, a typed record with a fault, and naming games.

use std::fs;

use crate::player::{hot_seat, start};

#[test]
fn a_typed_list_survives_its_fault_and_typing_replaces_the_marked_word() {
    let mut player = start("");
    player.does(
        "press Games; press Import…; press Paste or type it here; type b1 a1 b2 b1 b3; press Open this text",
    );
    player
        .does("wait 0")
        .sees("Line 1, column 10: move 4 is illegal: b1 is already occupied.")
        .sees("b1 a1 b2 b1 b3");
    assert_eq!(player.control("Open the good part, to move 3"), Some(true));
    assert!(player.sees("it was read as 11 × 11").saved_games().is_empty());
    player.does("type a2; press Open this text; settle; press Neither").sees("it was read as 3 × 3");
    let saved = &player.saved_games()[0];
    assert!(saved.contains("SZ[3]RE[B+]") && saved.contains(";W[a2]"), "{saved}");
}

#[test]
fn an_import_says_what_it_left_out_or_refused() {
    let mut player = start("");
    player.pastes("(;GM[11]SZ[5];B[a1]);W[b2])").does("press Neither").sees("“;W[b2])” was left out");
    player
        .does("press Dismiss")
        .pastes("<hexboard size=\"3x3\" edges=\"top\" />")
        .sees("only part of a board");
    let mut german = start("--lang de");
    german.pastes("littlegolem.net/web/players/9").sees("die Adresse eines Spielers");
}

#[test]
fn a_link_with_a_branch_does_not_lose_it_to_the_game_that_it_goes_on_from() {
    let mut player = hot_seat("");
    player.plays("a1").pastes("#5,a1b2(c3)d4");
    assert!(player.saved_games().iter().any(|game| game.contains(";W[c3]")));
}

#[test]
fn every_name_of_a_collection_is_offered() {
    let mut player = start("");
    let games: String =
        (0..40).map(|number| format!("(;GM[11]SZ[5]PB[Ann]PW[Guest {number}];B[c3])")).collect();
    player.does("press Games").pastes(&games).sees("40 games").does("press Name; type st 39; press Guest 39");
    let progress = player.progress();
    assert!(progress.active().aliases.contains("Guest 39"));
}

#[test]
fn links_are_told_apart_and_a_name_shows_in_the_list_the_search_the_study_and_an_export() {
    let mut player = start("");
    player.does("press Games").pastes("#5,a1b2c3d4e5 #5,b1:sc2");
    player.sees("a1 b2 c3 … e5").sees("b1 swap c2");
    player.does("press More for game 1; press Rename…; settle; press What to call it; type Club night");
    player.does("press Who plays Blue; type Ann; key Enter; settle").sees("Club night | Ann – Player 2");
    assert!(!player.does("press Search; type club").sees("1 of 2").text().contains("a1 b2"));
    player.presses_first("1. Club night").does("settle; press Neither").sees("Club night · Ann");
    player
        .does("press More; press Rename…; press Who plays Vermilion; type Bo; press Save; settle")
        .sees("Bo");
    player.does("press More; press Export…; press Save as SGF");
    let file = player.newest_export();
    assert_eq!(file.file_name().unwrap(), "hex-Club-night.sgf");
    assert!(fs::read_to_string(file).unwrap().contains("GN[Club night]PB[Ann]PW[Bo]"));
}

#[test]
fn a_picture_has_the_letters_that_the_board_can_show_and_warns_of_others() {
    for (label, is_missing) in [("山Ж", false), ("א", true)] {
        let mut player = start("");
        player.does("press Games").pastes(&format!("(;GM[11]SZ[5];B[c3]LB[a1:{label}])(;GM[11]SZ[3])"));
        player.does("press More for game 2; press Export…; settle; press Save a picture (PNG); settle");
        assert_eq!(player.text().contains("fonts lack"), is_missing);
    }
}

#[test]
fn an_arena_game_has_its_own_colours_in_what_the_games_page_exports() {
    let mut player = start("--new --opponent human --size 11 --rules arena");
    player.plays("a1").does("press More; press Export…; press Save a diagram (SVG)");
    let in_play = fs::read_to_string(player.newest_export()).unwrap();
    player.does("press Back; press Games; settle; press More for game 1; press Export…; settle");
    player.does("press Save a diagram (SVG)");
    assert_eq!(player.exports().len(), 2);
    assert_eq!(fs::read_to_string(player.newest_export()).unwrap(), in_play);
    player.does("press More for game 1; press Rename…; settle").sees("Red | Who plays Red");
}
