//! Games come in, are listed, and go out again.

use std::fs;

use crate::journey::win;
use crate::player::{OPENER_WINS, hot_seat, start};

fn game(black: &str, white: &str, cell: &str) -> String {
    format!(
        "(;GM[11]SZ[5]PB[{black}]PW[{white}]DT[2020-02-02]XY[kept];B[{cell}]C[a\\]b]TR[a1](;W[e5])(;W[e4]))\n"
    )
}

#[test]
fn a_collection_is_listed_searched_and_kept_once_and_asks_who_you_are_once() {
    let mut player = start("");
    let collection = [
        game("Ann", "Bo", "b2"),
        game("Cy", "Ann", "c2"),
        "(;GM[11]SZ[5];B[z9])".into(),
        game("Ann", "Bo", "d2"),
    ]
    .concat();
    player.does("press Games").pastes(&collection).sees("Which player are you?").sees("could not be read: 1");
    player
        .does("press Dismiss; press Ann; settle")
        .sees("3 in your library")
        .sees("Cy – Ann | Unfinished · 5 × 5 · 2020-02-02");
    assert!(!player.does("press Search; type cy 5x5").sees("Cy – Ann").text().contains("Ann – Bo"));
    player.does("key Escape").pastes(&collection).sees("Games added: 0. Already in your library: 3.");
    assert!(
        !player.pastes(&game("Di", "Ann", "a2")).sees("WIN CHANCE · ANN").text().contains("Which player")
    );
}

#[test]
fn the_whole_library_goes_out_as_one_file_and_comes_back_whole() {
    let mut player = hot_seat("");
    player
        .plays(OPENER_WINS)
        .does("press Back")
        .pastes(&game("Ann", "Bo", "b2"))
        .does("press Neither; settle");
    player.does("press Back; press Games; settle; press More; press Export all games");
    let file = player.exports().remove(0);
    let games = player.saved_games();
    let mut other = start("");
    for _ in 0..2 {
        assert_eq!(other.does(&format!("drop {}", file.display())).saved_games(), games);
    }
}

#[test]
fn a_deleted_game_comes_back_with_undo() {
    let mut player = hot_seat("");
    let games = player.plays("a1 b2").saved_games();
    player.does("press Back; press Games; settle; press More for game 1; press Delete");
    assert!(player.saved_games().is_empty());
    assert_eq!(player.does("press Undo").saved_games(), games);
    assert_eq!(
        player.does("press More for game 1; press Continue the game; settle").plays("c3").stones().len(),
        3
    );
    assert_eq!(player.saved_games().len(), 1);
}

#[test]
fn each_export_has_the_game_and_a_name_stays_out_of_the_path() {
    let mut player = start("");
    player.pastes(&game("../<Ann>", "棋士", "b2")).does("press Neither; settle");
    for (choice, text) in [
        ("Copy a HexWorld link", "https://hexworld.org/board/#5,b2e5"),
        ("Copy the list of moves", "5x5: b2 e5"),
    ] {
        assert_eq!(
            player.does(&format!("press More; press Export…; press {choice}")).look()["clipboard"],
            text
        );
    }
    player.does(
        "press More; press Export…; press Save as SGF; press More; press Export…; press Save a diagram (SVG)",
    );
    let files = player.exports();
    assert!(
        files[0].ends_with("exports/hex-Ann-棋士-2020-02-02.sgf") && files[1].extension().unwrap() == "svg",
        "{files:?}"
    );
    let sgf = fs::read_to_string(&files[0]).unwrap().replace('\n', "");
    assert!(
        sgf.contains("PW[棋士]DT[2020-02-02]XY[kept];B[b2]C[a\\]b]TR[a1](;W[e5])(;W[e4])")
            && !sgf.contains("HX"),
        "{sgf}"
    );
}

#[test]
fn a_damaged_record_offers_its_good_part_and_leaves_the_game_alone() {
    let mut player = hot_seat("");
    player
        .plays("a1")
        .pastes("(;GM[11]SZ[7];B[c3];W[d4];B[c3])")
        .sees("line 1, column 26")
        .sees("c3 is already occupied");
    player.does("press Open the good part, to move 2; settle; press Neither; press Last move");
    assert_eq!(player.stones(), ["c3=black", "d4=white"]);
    assert_eq!(player.does("press Back").stones(), ["a1=black"]);
    player.pastes("(;GM[2]SZ[8];B[d3])").sees("a record of Othello");
}

#[test]
fn a_link_that_goes_on_from_the_game_continues_it() {
    let mut player = hot_seat("");
    player.plays("a1 b2").does("press More; press Copy link");
    let link = player.look()["clipboard"].as_str().unwrap().to_owned();
    assert_eq!(player.pastes(&format!("{link}c3")).stones().len(), 3);
    assert_eq!(player.saved_games().len(), 1);
}

#[test]
fn results_are_shown_by_level_and_size_and_a_lost_index_is_made_again() {
    let mut player = start("--new --size 7 --level 2");
    player
        .plays("a1")
        .does("settle; press More; press Resign…; press Resign; press Back; press Games; settle");
    fs::write(player.folder().join("library-index.json"), "{").unwrap();
    player.restart("").does("press Games; settle; press Results").sees("7 × 7 | Rabbit | 0 – 1");
}

#[test]
fn a_lesson_goes_out_with_its_arrows_and_its_review_in_words() {
    let mut player = start("");
    player
        .pastes("(;GM[11]SZ[5]PB[<b>];B[c3];W[c5];B[d4];W[c4];B[a1]C[<script>];W[d3])")
        .does("press Neither; settle");
    player.does("press Mode: Analysis; press Tool: Arrow; click c3; click d3");
    for choice in [
        "Save as SGF with the review in words",
        "Save as a web page",
        "Save a picture (PNG)",
        "Copy for PlayHex",
    ] {
        player.does(&format!("press More; press Export…; press {choice}"));
    }
    let [page, picture, sgf] =
        <[_; 3]>::try_from(player.exports()).unwrap().map(|path| fs::read(path).unwrap());
    let [page, sgf] = [page, sgf].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(sgf.contains("C[<script>\n\n5. a1 was a blunder. ") && sgf.contains("AR[c3:d3]"), "{sgf}");
    assert!(page.contains("a1 was a blunder") && !page.contains("<b>") && picture.starts_with(b"\x89PNG"));
    assert!(player.look()["clipboard"].as_str().unwrap().contains("B[c3]"));
}

#[test]
fn a_link_keeps_the_boards_orientation_for_that_game_alone() {
    let mut sender = hot_seat("");
    sender.plays("a1 b2").does("press Options; press Turn left; press Turn left; press Mirror; key Escape; press More; press Copy link");
    let slant = |player: &mut crate::player::Player| {
        let [x, y] = player.does("settle").place_of("a1");
        let [far_x, far_y] = player.place_of("e1");
        (far_y - y).atan2(far_x - x).to_degrees().round()
    };
    let mut receiver = hot_seat("");
    let usual = slant(&mut receiver);
    receiver.pastes(sender.look()["clipboard"].as_str().unwrap()).does("press Neither");
    assert!(slant(&mut receiver) == slant(&mut sender) && slant(&mut sender) != usual);
    assert_eq!(slant(receiver.does("press Back")), usual);
}

#[test]
fn a_review_shows_the_clocks_as_they_stood() {
    let mut player = start("");
    player
        .pastes("(;GM[11]SZ[5]PB[Ann]PW[Bo]TM[300];B[c3]BL[290];W[b4]WL[200.5];B[c4]BL[65])")
        .does("press Neither; settle");
    player
        .does("press Last move")
        .sees("Ann 1:05 · Bo 3:20")
        .does("press First move; press Next move")
        .sees("Ann 4:50 · Bo 5:00");
}

#[test]
fn an_export_that_comes_back_after_a_variation_was_added_is_the_same_game() {
    let mut player = start("--new --size 5 --opponent ai --level 1 --seed 1");
    let results = win(&mut player, 5).results();
    player.does("resize 1280 1000; press Back; press Games; settle; press More; press Export all games");
    let file = player.newest_export();
    player.presses_first("1. You").does("settle; press Mode: Analysis; press Best moves; press First move");
    let games = player.plays("a1 e5").does("press Back").saved_games();
    assert!(games[0].replace('\n', "").contains("(;B[a1];W[e5])"), "{games:?}");
    assert_eq!(player.does(&format!("drop {}", file.display())).saved_games(), games);
    assert_eq!(player.results(), results);
}

#[test]
fn undoing_the_deletion_of_an_unfinished_game_brings_back_continue() {
    let mut player = hot_seat("");
    let first_screen = player.plays("a1 b2").does("press Back; settle").sees("Continue · move 3").text();
    player
        .does("press Games; settle; press More for game 1; press Delete; save; press Undo; save; press Back");
    assert_eq!(player.does("settle; wait 10").text(), first_screen);
    assert_eq!(player.restart("--size 5 --opponent human").does("press Continue · move 3").stones().len(), 2);
}
