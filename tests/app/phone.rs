//! A game and its review on a phone.

use crate::player::{OPENER_WINS, Player, hot_seat, start};

fn corners(player: &mut Player) -> [[f64; 2]; 3] {
    ["a1", "m1", "m13"].map(|cell| player.place_of(cell))
}

#[test]
fn the_board_is_large_and_stays_where_it_is_through_a_game_and_its_review() {
    for (window, least) in [("390 844", 28.0), ("844 390", 28.0), ("390 664", 22.0), ("844 340", 24.0)] {
        let mut player = start("--new --opponent human --size 13");
        let at_first = corners(player.does(&format!("resize {window}")));
        let spacing = 3_f64.sqrt() * player.look()["cell_radius"].as_f64().unwrap();
        assert!(spacing >= least, "{spacing} px in {window}");
        let steps = [
            "tap c3",
            "press Confirm c3; press Coach",
            "press Swap; press Hint",
            "press More; press Resign…; press Player 1 resigns",
            "press Review",
            "tap g7",
        ];
        for step in steps {
            assert_eq!(corners(player.does(step)), at_first, "after {step} in {window}");
        }
    }
}

#[test]
fn the_sheet_opens_over_the_tools_and_leaves_the_board_and_confirm_in_sight() {
    let mut player = start("--new --opponent human --size 13");
    player.does("resize 390 844; press Coach; tap g7; press Details; press Overlays");
    assert_eq!(
        ["Undo", "Routes", "Confirm g7"].map(|name| player.control(name)),
        [None, Some(true), Some(true)]
    );
    crate::display::assert_fits(&mut player, [390.0, 844.0]);
    assert_eq!(player.does("press Details").control("Undo"), Some(false));
}

#[test]
fn a_magnifier_names_the_cell_while_a_finger_drags() {
    let mut player = start("--new --opponent human --size 13");
    assert!(player.does("resize 390 844; slide g7 h9").text().ends_with("| h9"));
    assert!(!player.does("lift").sees("Confirm h9").text().ends_with("| h9"));
}

#[test]
fn in_a_review_a_swipe_steps_and_a_tap_plays_nothing() {
    let mut player = hot_seat("");
    player.plays(OPENER_WINS).does("resize 390 844; press Review; settle; key End");
    assert_eq!(player.does("drag a3 e3; drag a3 e3; drag e3 a3").stones().len(), 8);
    assert_eq!(player.does("tap e5").sees("open Analysis").stones().len(), 8);
    assert_eq!(player.does("wait 5; press Analysis; tap e5").stones().len(), 9);
}

#[test]
fn what_unfolds_comes_into_sight_on_a_phone_that_is_held_sideways() {
    let mut player = start("");
    player.does("resize 844 390; press New game…; press More choices; settle");
    assert_eq!(player.look()["controls"]["Rules: Arena"]["in_sight"], true, "{}", player.look()["controls"]);
}
