//! Files that are large or long, or that need the player's word.

use std::fs;

use crate::player::{Player, hot_seat, saved_games, start, start_in};

/// Drops a file on the window, and does not wait for it.
fn drops(player: &mut Player, bytes: impl AsRef<[u8]>) -> &mut Player {
    let file = player.folder().join("dropped.sgf");
    fs::write(&file, bytes).unwrap();
    player.does(&format!("drop {}", file.display()))
}

fn games(count: usize, filling: &str) -> String {
    (0..count).map(|number| format!("(;GM[11]SZ[5]GN[{number}];B[c3]{filling})")).collect()
}

fn await_progress(player: &mut Player) -> &mut Player {
    while player.control("Stop").is_none() {
        player.does("wait 0");
    }
    player.does("wait 1")
}

#[test]
fn moves_are_saved_and_a_second_instance_opens_during_an_import_which_a_quit_cuts_short() {
    let mut player = hot_seat("");
    await_progress(drops(&mut player, games(500_000, ""))).sees("Importing…").plays("a1 b2 d4");
    start_in(player.folder(), "").sees("Same device");
    let mut player = player.restart("");
    assert_eq!(player.does("press Continue · move 4").stones().len(), 3);
    assert!(saved_games(player.folder()).len() < 100_000);
}

#[test]
fn an_import_can_be_stopped_and_says_how_far_it_came() {
    let mut player = start("");
    await_progress(drops(&mut player, games(500_000, ""))).does("press Stop");
    while !player.text().contains("The import was stopped.") {
        player.does("wait 0");
    }
    let text = player.text();
    assert!(text.contains(&format!("Games added: {}.", player.saved_games().len())), "{text}");
    drops(&mut player, games(30, ";W[a1]")).does("save");
    assert_eq!(player.saved_games().iter().filter(|game| game.contains("W[a1]")).count(), 30);
}

#[test]
fn a_library_past_the_limits_of_one_file_goes_out_and_comes_back_whole() {
    let mut player = start("");
    let bulk = format!("C[{}](;W[a1])({})", "x".repeat(8 << 20), ";".repeat(350_000));
    for file in [games(3, &bulk), games(1, &bulk).replace("c3", "b2")] {
        drops(&mut player, file).does("save; key Escape");
    }
    let mut player = player.restart("");
    player
        .does("press Games; save")
        .sees("4 in your library")
        .does("press More; press Export all games; save");
    let files = player.sees("Your games fill 2 files").exports();
    let mut other = start("");
    for file in files.iter() {
        other.does(&format!("drop {}; save", file.display()));
    }
    assert!(saved_games(other.folder()) == saved_games(player.folder()));
}

#[test]
fn a_record_that_would_be_too_large_once_stored_is_refused_at_once() {
    let mut player = start("");
    let latin = [&b"(;GM[11]CA[ISO-8859-1]SZ[7]GC["[..], &vec![0xe9; 17_000_000], b"];B[d4])"].concat();
    drops(&mut player, latin)
        .does("save")
        .sees("dropped.sgf could not be opened: it would be past the limit");
    assert!(player.saved_games().is_empty());
}

#[test]
fn a_record_of_go_opens_as_hex_only_on_request() {
    let mut player = start("");
    let record = "(;GM[1]SZ[9];B[cb];W[ee])";
    drops(&mut player, record).does("save").sees("Is this a game of Hex?").does("press Cancel");
    assert!(player.saved_games().is_empty());
    drops(&mut player, record).does("save; press Open it as Hex; settle; key Escape; press Last move");
    assert_eq!(player.stones(), ["c2=black", "e5=white"]);
}

#[test]
fn the_forms_board_goes_for_a_file_of_moves_and_a_board_that_was_guessed_is_named() {
    let mut player = start("");
    player.does("press Games; press Import…; press Board size: less; press Board size: less");
    assert!(drops(&mut player, "c3 d4").does("save").saved_games()[0].contains("SZ[9]"));
    // The remark waits behind the question of who is who.
    drops(&mut player, "m13 d4").does("save; wait 9; key Escape").sees("it was read as 13 × 13");
}
