//! Asking the analysis board, and working in its panel.

use crate::display::{WINDOWS, assert_fits};
use crate::player::{Player, start};

pub fn empty_board(side: u8) -> Player {
    let mut player = start(&format!("--size {side}"));
    player.does("press Games; press More; press New analysis board…; press Start; press Best moves");
    player
}

#[track_caller]
pub fn assert_in_sight(player: &mut Player, names: &[&str]) {
    let look = player.look();
    for name in names {
        assert_eq!(look["controls"][name]["in_sight"], true, "{name}");
    }
}

#[test]
fn a_fifth_row_stone_is_connected_and_cannot_be_cut_and_the_record_stays_as_it_was() {
    let mut player = empty_board(13);
    player.does("click g9; press Tool: Ask; click g9").sees("Where should g9 go?");
    let record = player.saved_games();
    player.does("press To the bottom edge; settle").sees("Connected").sees("the 34 marked cells");
    player
        .does("press Try to break it; click g10; settle")
        .sees("The connection holds")
        .sees("Blue answered");
    assert_eq!(player.stones().len(), 3);
    assert_eq!(player.does("press Undo; settle").stones(), ["g9=black"]);
    player.does("click f11; press Stop trying; settle").sees("the 34 marked cells");
    assert_eq!(player.stones(), ["g9=black"]);
    assert_eq!(player.saved_games(), record);
}

#[test]
fn a_question_follows_the_stones_and_ends_with_its_group() {
    let mut player = empty_board(5);
    player.does("press Tool: Set up Blue; click a1; click b2; press Tool: Ask; click a1; click b2; settle");
    player.sees("From a1 to b2 | Connected | Even if Vermilion moves first. It needs the 2 marked cells.");
    player.does("press Tool: Set up Vermilion; click b1; settle").sees("Connected by moving first");
    player.sees("Blue connects with a2. Vermilion cuts with a2.");
    player.does("press Try to make it; click a2; settle").sees("The stones already join them.");
    player.does("press Stop trying; click a2; settle").sees("Cut | Even if Blue moves first.");
    assert!(!player.does("click a1; settle").text().contains("From a1"));
}

#[test]
fn a_ladder_is_played_out_to_the_stone_that_decides_it() {
    let mut player = empty_board(9);
    player.plays("h8 a9 b8 b9").does("settle; press Play this ladder out; settle");
    player.sees("The ladder gets through").sees("h8, its escape, takes it to the bottom edge");
    assert!(player.does("press Play these moves; settle").stones().contains(&"e9=white".into()));
    player.does("press Undo; press Tool: Set up Vermilion; click h8; settle; press Play this ladder out");
    player.sees("The ladder fails").sees("where h8 stops it");
}

#[test]
fn the_engine_shows_how_much_it_searched_and_what_it_saw_first() {
    let mut player = empty_board(9);
    player.plays("c2 e5 d7").does("press First sight; settle").sees("before any search");
    assert!(player.look()["figures"].as_u64() > Some(3));
    player.does("press First sight; press Best moves");
    while !player.text().contains(" visits") {
        player.does("wait 0");
    }
}

#[test]
fn ten_stones_of_both_colours_are_set_up_without_scrolling() {
    for window in ["390 844", "1280 720", "360 640", "844 390"] {
        let mut player = empty_board(9);
        player.does(&format!("resize {window}"));
        let cells = "a1 b2 c3 d4 e5 f6 g7 h8 a5 c7".split(' ');
        for (cell, tool) in cells.zip(["Tool: Set up Blue", "Tool: Set up Vermilion"].iter().cycle()) {
            assert_in_sight(&mut player, &[tool, "Tool: Move", "Tool: Ask", "Undo"]);
            player.does(&format!("press {tool}; click {cell}"));
        }
        assert_eq!(player.stones().iter().filter(|stone| stone.ends_with("white")).count(), 5);
    }
}

#[test]
fn a_stone_leaves_the_panel_where_it_was() {
    let mut player = empty_board(9);
    player.plays("a1 i9").does("resize 940 600; press Dead cells; click e5; click d4");
    assert_in_sight(&mut player, &["Dead cells"]);
}

#[test]
fn every_state_of_the_board_fits_every_window() {
    let mut player = empty_board(9);
    player.plays("h8 a9 b8 b9");
    for step in ["settle", "press Tool: Triangle", "press Tool: Ask; click b8", "click e9; settle"] {
        player.does("resize 1280 720").does(step);
        for window in WINDOWS {
            assert_fits(&mut player, window);
        }
    }
}
