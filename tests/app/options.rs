//! The options keep out of the board's way, and do what they say.

use crate::player::{Player, hot_seat, start};

fn rect_of(player: &mut Player, control: &str) -> [f64; 4] {
    serde_json::from_value(player.look()["controls"][control]["rect"].take()).unwrap()
}

#[test]
fn a_change_of_size_offers_the_old_game_back_however_many_steps_it_took() {
    let mut player = hot_seat("");
    player
        .plays("a1 b2")
        .does("resize 390 844; press Options; press Board size: more; press Board size: more");
    assert!(player.sees("Your 5 × 5 game is kept.").look()["said"].to_string().contains("is kept"));
    assert_eq!(player.does("press Back to it; settle").stones(), ["a1=black", "b2=white"]);
    assert_eq!(["Back to it", "Close"].map(|name| player.control(name)), [None, None]);
    player.does("press Back").sees("Same device | 5 × 5");
}

#[test]
fn the_offer_of_the_old_game_ends_with_a_move() {
    let mut player = hot_seat("");
    player.plays("a1").does("press Options; press Board size: more; key Escape; wait 60");
    assert_eq!(player.control("Back to it"), Some(true));
    assert_eq!(player.plays("c3").control("Back to it"), None);
}

#[test]
fn the_interfaces_size_says_what_is_in_force_and_each_step_changes_it() {
    let mut player = start("");
    std::fs::write(player.does("settle").folder().join("settings.ron"), "(version: 1, scale: 140)").unwrap();
    let mut player = player.restart("");
    player.does("resize 390 844; press Options; press Interface size: less; press Interface size: more");
    player.sees("Interface size | The most that this screen holds | 105%");
    assert_eq!(player.control("Interface size: more"), Some(false));
    for percent in [100.0, 90.0, 80.0] {
        player.does("press Interface size: less").sees(&format!("{percent}%"));
        let [left, _, right, _] = rect_of(&mut player, "Close");
        assert!((right - left - 0.44 * percent).abs() < 1.0);
    }
}

#[test]
fn beside_the_board_the_options_cover_no_cell() {
    for window in ["960 600", "1024 768", "1280 720", "844 390", "640 360"] {
        let mut player = start("--new --opponent human --size 11");
        player.does(&format!("resize {window}; press Options"));
        let edge = player.place_of("k11")[0] + 2.0 * player.look()["cell_radius"].as_f64().unwrap();
        let padding = 15.0;
        assert!(edge <= rect_of(&mut player, "Language: English")[0] - padding, "in {window}");
    }
}
