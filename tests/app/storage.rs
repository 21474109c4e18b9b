//! Nothing is lost.

use std::fs;

use crate::journey::of_all_stars;
use crate::player::{hot_seat, saved_games, start, start_in};
use crate::results::progress_page;

#[test]
fn each_move_is_saved_as_sgf_that_ends_at_the_position_on_the_board() {
    let mut player = hot_seat("");
    assert!(player.plays("a1 b2").saved_games()[0].ends_with(";B[a1];W[b2])\n"));
    let games = player.does("press Undo").saved_games();
    assert!(games.len() == 1 && games[0].ends_with(";B[a1])\n"), "{games:?}");
}

#[test]
fn a_game_that_was_left_on_the_computers_turn_goes_on() {
    let mut player = start("--new --level 2 --size 7");
    player.plays("a1");
    let mut player = player.restart("");
    assert_eq!(player.does("press Continue · move 2 against Rabbit; settle").stones().len(), 2);
}

#[test]
fn a_size_change_starts_a_game_keeps_the_old_one_and_leaves_the_level() {
    let mut player = start("");
    player
        .does("press New game…; press Hedgehog · Level 4; press Start")
        .plays("a1")
        .does("settle; press Options");
    let games = player
        .does("press Board size: more; press Board size: more; key Escape")
        .sees("11 × 11")
        .sees("Hedgehog")
        .saved_games();
    assert!(games.len() == 2 && games[0].contains("B[a1]") && games[1].contains("SZ[11]"), "{games:?}");
    player.restart("").sees("Level 4 · 11 × 11");
}

#[test]
fn flags_do_not_change_the_stored_settings() {
    let mut player = start("--new --level 9 --size 13 --rules arena");
    player.does("press Options; press Theme: Light");
    let mut player = player.restart("");
    player.sees("Level 1 · 9 × 9 · Classic");
    assert!(fs::read_to_string(player.folder().join("settings.ron")).unwrap().contains("light_theme: true"));
}

#[test]
fn damaged_and_newer_files_are_set_aside_with_a_message() {
    type Spoiler = fn(&str) -> String;
    let spoilers: [(Spoiler, &str); 2] = [
        (|text| text[..text.len() / 2].into(), "is damaged"),
        (|text| text.replace("version: ", "version: 9").replace("HXV[", "HXV[9"), "is from a newer version"),
    ];
    for (spoil, message) in spoilers {
        for which in ["settings.ron", "progress.ron", "games"] {
            let folder = tempfile::tempdir().unwrap();
            start_in(folder.path(), "--new --opponent human").plays("a1");
            let path = folder.path().join(which);
            let path = fs::read_dir(&path).map_or(path, |mut games| games.next().unwrap().unwrap().path());
            let spoiled = spoil(&fs::read_to_string(&path).unwrap());
            fs::write(&path, &spoiled).unwrap();

            let mut player = start_in(folder.path(), "");
            player
                .sees(message)
                .does("press Dismiss; press Same device")
                .plays("b2")
                .does("press Options; press Sound");
            assert!(player.saved_games().last().unwrap().contains("B[b2]"));
            assert_eq!(fs::read_to_string(format!("{}.unread-1", path.display())).unwrap(), spoiled);
        }
    }
}

#[test]
fn settings_that_were_edited_by_hand_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let text = "\u{feff}(\r\n  version: 1, // mine\r\n  new_game: (side: 99, level: 6),\r\n)\r\n";
    fs::write(folder.path().join("settings.ron"), text).unwrap();
    start_in(folder.path(), "").sees("Level 6 · 19 × 19");
}

#[test]
fn without_a_place_to_save_the_game_goes_on_says_so_once_and_catches_up() {
    let parent = tempfile::tempdir().unwrap();
    let blocked = parent.path().join("data");
    fs::write(&blocked, "a file, where the folder should be").unwrap();
    let mut player = start_in(&blocked, "--new --opponent human");
    player
        .plays("a1")
        .does("settle")
        .sees("This game could not be saved: a file stands")
        .does("press Dismiss");
    assert!(!player.plays("a2").does("settle").text().contains("could not"));
    player
        .does("press Options; press Theme: Light; key Escape; settle")
        .sees("Your settings could not be saved");

    fs::remove_file(&blocked).unwrap();
    assert!(player.plays("a3").saved_games()[0].contains(";B[a1];W[a2];B[a3]"));
    assert!(fs::read_to_string(blocked.join("settings.ron")).unwrap().contains("light_theme: true"));
    assert!(!player.text().contains("could not"));
}

#[test]
fn two_instances_keep_each_others_games_and_settings() {
    let mut first = hot_seat("");
    first.plays("a1").does("settle");
    let mut second = start_in(first.folder(), "");
    second.does("press Continue · move 2").plays("b1").does("press Options; press Theme: Light; settle");
    first.plays("c1 c2").does("press Options; press Move numbers; settle").sees("goes on here as a copy");
    let games = first.saved_games();
    assert!(games.len() == 2 && games[0].contains("W[b1]") && games[1].contains("W[c1];B[c2]"), "{games:?}");
    let settings = fs::read_to_string(first.folder().join("settings.ron")).unwrap();
    assert!(settings.contains("light_theme: true") && settings.contains("move_numbers: true"));
}

#[test]
fn a_file_or_link_opens_as_a_copy_and_a_bad_one_leaves_the_game_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.sgf");
    let record = "(;GM[11]SZ[7:6]PB[Åsa]PW[Bo];B[d2]C[nice];W[e6])";
    fs::write(&file, record).unwrap();
    let mut player = start_in(folder.path(), file.to_str().unwrap());
    assert!(
        player.sees("Åsa | Your move").sees("7 × 6").plays("a1").saved_games()[0]
            .contains("B[d2]C[nice];W[e6];B[a1]")
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), record);

    let mut player = player.restart("#5,a1a1");
    player.sees("a1 is already occupied").does("press Dismiss; press Continue · move 4");
    let mut player = player.restart("https://hexworld.org/board/#5,b1:s,c3");
    assert_eq!(player.does("press Redo").stones(), ["a2=white", "c3=black"]);
}

fn copy_of_stored(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for within in ["", "games"] {
        let paths =
            fs::read_dir(format!("tests/stored/{name}/{within}")).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            fs::copy(&path, folder.path().join(within).join(path.file_name().unwrap())).unwrap();
        }
    }
    folder
}

#[test]
fn files_of_version_one_open_whole() {
    let folder = copy_of_stored("1");
    let before = saved_games(folder.path());
    let mut player = start_in(folder.path(), "");
    player
        .sees("Level 4 · 7 × 7 · Classic · best of 3")
        .does("press Continue · move 2 against Hedgehog; settle");
    player.sees("Ada | Your move · top right to bottom left").sees("Ada 0 – 1 Hedgehog | best of 3");
    player.sees("1 | d2 | 2 | swap | 3 | d4");
    assert_eq!(player.saved_games(), before);
    player.does("press Game 1 · Hedgehog won; settle").sees("resign");
}

#[test]
fn reviews_notes_clocks_and_learning_of_version_one_open_whole() {
    let folder = copy_of_stored("1-reviews-and-clocks");
    let before = saved_games(folder.path());
    let mut player = start_in(folder.path(), "");
    player
        .sees("5\u{a0}min\u{a0}+\u{a0}5\u{a0}s\u{a0}clock · handicap 1")
        .opens_journey()
        .sees(&crate::journey::of_all_stars(1))
        .does("press Back; press Puzzles")
        .sees("Rating 746");
    player.does("press Back; press Continue · move 2; press Overlays; settle");
    player.sees("4:29").sees("4:52").sees("The game is paused.").sees("Stones to go");
    player.does("press Back; press Puzzles").sees("From your games").does("press Back; press Games; settle");
    player.presses_first("2. Ann – 棋士").does("save");
    player
        .sees("WIN CHANCE · ANN")
        .sees("11. a2 was a blunder")
        .sees("played b5, between c4 and the bottom edge");
    player.does("resize 1280 1000; press Mode: Analysis; press Best moves").plays("e4").sees("a note");
    assert_eq!(player.saved_games()[0], before[0]);
}

#[test]
fn a_game_that_could_not_be_saved_is_written_with_the_next_one() {
    let parent = tempfile::tempdir().unwrap();
    let blocked = parent.path().join("data");
    fs::write(&blocked, "").unwrap();
    let mut player = start_in(&blocked, "--new --opponent human");
    player.plays("a1").does("press Back; settle");
    fs::remove_file(&blocked).unwrap();
    let games = player.does("press Same device").saved_games();
    assert!(games.len() == 2 && games[0].contains("B[a1]"), "{games:?}");
}

#[test]
fn a_library_with_an_index_of_version_one_is_listed_as_it_was_and_keeps_its_undone_moves() {
    let folder = copy_of_stored("1-library");
    let before = saved_games(folder.path());
    let mut player = start_in(folder.path(), "");
    player.does("press Games; settle").sees("5 in your library");
    for row in [
        "You – Tortoise | Tortoise won · 5 × 5 · 2026-12-29 · 2 moves",
        "Analysis · b3 | 5 × 5 · 2026-12-29 · 1 move",
        "c3 b4 | Unfinished · 5 × 5 · 2 moves · reviewed · imported 2026-12-29",
        "Player 1 – Player 2 | Abandoned · 5 × 5 · 2026-12-29 · 1 move",
        "Player 2 – Player 1 | Unfinished · 5 × 5 · 2026-12-29 · 2 moves",
    ] {
        player.sees(row);
    }
    assert_eq!(player.saved_games(), before);
    player.does("press More for game 5; press Continue the game; settle; press Redo; press Redo");
    assert_eq!(player.stones(), ["b2=white", "c3=black", "d4=black"]);
    assert_eq!(player.pastes("#5,c3b4,c4c2").saved_games().len(), 5);
}

#[test]
fn profiles_seats_and_a_match_from_the_second_release_open_whole() {
    let folder = copy_of_stored("2-profiles-and-seats");
    let before = saved_games(folder.path());
    // The second start reads what the first has migrated.
    for _ in 0..2 {
        let mut player = start_in(folder.path(), "");
        player.does("resize 1280 1400; settle").sees("Playing as Bo").sees("Continue · move 3");
        assert!(progress_page(&mut player).contains("325 | From one counted game"));
        player
            .does("press Games; settle")
            .sees("7 in your library")
            .sees("Rabbit won · 5 × 5 · 2027-01-02 · 12 moves");
        player.does(
            "press Back; press Your progress; press Players on this device; press Player 1; key Escape",
        );
        player
            .does("settle")
            .sees("484 | From 2 counted games")
            .sees(&of_all_stars(6))
            .sees("Rating 472 · 1 solved");
        player.does("press Back; settle").sees("Your invitation is open").sees("by links");
        player.does(
            "press Your progress; press Players on this device; press Bo; key Escape; settle; press Back",
        );
        assert_eq!(player.saved_games(), before);
    }
    let mut player = start_in(folder.path(), "");
    player.does("press Continue · move 3; settle").sees("best of 3").sees("The game is paused.");
    assert_eq!(player.does("press Continue; press Redo").stones(), ["b2=white", "c3=black", "d4=black"]);
}
