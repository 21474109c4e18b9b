//! The rivals' challenges.

use hex_core::Size;

use crate::display::{WINDOWS, assert_fits};
use crate::journey::of_all_stars;
use crate::learning::{position_shown, strong_move};
use crate::player::{Player, start};
use crate::reload::reloaded;

fn taking(challenge: &str) -> Player {
    let mut player = start("--seed 1");
    player.does("resize 390 844").opens_journey();
    player.does(&format!("press Challenge: {challenge}; press Play; settle"));
    player
}

/// Takes the one empty cell of each pair.
fn fill_in(player: &mut Player, pairs: &[[&str; 2]]) {
    for pair in pairs {
        let stones = player.does("settle").stones().concat();
        player.plays(pair.iter().find(|cell| !stones.contains(*cell)).unwrap());
    }
}

#[test]
fn a_win_within_the_limit_earns_three_stars_that_are_kept_and_leads_to_the_next_challenge() {
    let mut player = taking("Before the rain");
    player.sees("Two moves? I take longer").sees("2 moves left").sees("TOP TO BOTTOM");
    player.plays("c3").does("settle").sees("One move left");
    fill_in(&mut player, &[["a5", "b5"]]);
    player.does("settle").sees("3 STARS | Challenge won").sees("I shall be along shortly.");
    assert!(player.look()["said"].to_string().contains("Challenge won"));
    player.does("press Next challenge").sees("Snail starts 2 stones ahead.");
    let mut player = player.restart("");
    player.opens_journey().sees(&of_all_stars(3));
    assert_eq!(player.control("Challenge: Before the rain, 3 stars"), Some(true));
}

#[test]
fn a_slow_move_loses_a_race_and_a_take_back_and_a_hint_each_cost_a_star() {
    let mut player = taking("Before the rain");
    player.plays("a1").does("settle").sees("Too few moves are left").sees("Fancy that.");
    player.does("press Undo; press Hint; settle").sees("Look at c3.").plays("c3");
    fill_in(&mut player, &[["a5", "b5"]]);
    player.does("settle").sees("ONE STAR").does("press Again; settle").sees("2 moves left");
}

#[test]
fn a_wall_takes_no_stone_of_either_side_and_a_reload_keeps_the_game() {
    let mut player = taking("Mind the flowerpots");
    let before = player.sees("Walls: a3, e3").stones();
    assert_eq!(player.does("click a3").sees("a3 is walled off.").stones(), before);
    player.does("resize 1280 720").plays("c3").does("settle; wait 9");
    let mut player = reloaded(player);
    while !player.does("settle").text().contains("Challenge won") {
        let stones = player.stones().concat();
        assert!(!stones.contains("a3") && !stones.contains("e3"), "{stones}");
        let text = player.does("press Hint; settle").text();
        let cell = text.split_once("Look at ").unwrap_or_else(|| panic!("{text}")).1;
        player.plays(&cell[..2]);
    }
    player.sees("2 STARS").does("press Back").sees(&of_all_stars(2));
}

#[test]
fn a_head_start_can_be_overtaken_and_the_screen_fits_every_window() {
    let mut player = taking("Up before dawn");
    for window in WINDOWS {
        assert_fits(&mut player, window);
    }
    while !player.does("settle").text().contains("Challenge won") {
        let mv = strong_move(&position_shown(&mut player, Size::square(5).unwrap()));
        player.plays(&mv.to_string());
    }
}

#[test]
fn the_menu_leads_to_a_far_rivals_home_whose_challenges_are_open() {
    let mut player = start("");
    player.does("resize 390 844").opens_journey().does("press More; press Owl’s forest; settle");
    assert_eq!(
        player.sees("CHALLENGE · OWL’S FOREST | The night shift").look()["controls"]["Challenge: The examination"]
            ["in_sight"],
        true
    );
}
