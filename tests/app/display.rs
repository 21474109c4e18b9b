//! How the board and the controls lie in the window.

use crate::player::{OPENER_WINS, Player, hot_seat, start};

pub const WINDOWS: [[f64; 2]; 8] = [
    [360., 640.],
    [390., 844.],
    [640., 360.],
    [844., 390.],
    [768., 1024.],
    [940., 600.],
    [1280., 720.],
    [2560., 1440.],
];

/// Every cell and control is inside the window, and none overlaps a control.
pub fn assert_fits(player: &mut Player, [width, height]: [f64; 2]) {
    let look = player.does(&format!("resize {width} {height}")).look();
    let apothem = 0.86 * look["cell_radius"].as_f64().unwrap();
    assert!(
        apothem > 3.0 || look["cells"] == serde_json::json!({}),
        "cells of {apothem} px in {width}x{height}"
    );
    let cells = look["cells"].as_object().unwrap().iter().map(|(name, cell)| {
        let [x, y]: [f64; 2] = serde_json::from_value(cell["at"].clone()).unwrap();
        (name, [x - apothem, y - apothem, x + apothem, y + apothem])
    });
    let controls: Vec<(_, [f64; 4])> = look["controls"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(_, control)| control["in_sight"] == true)
        .map(|(name, control)| (name, serde_json::from_value(control["rect"].clone()).unwrap()))
        .collect();
    for (name, [left, top, right, bottom]) in &controls {
        assert!((right - left).min(bottom - top) >= 43.5, "{name} is too small in {width}x{height}");
    }
    for (name, [left, top, right, bottom]) in cells.chain(controls.clone()) {
        assert!(
            left >= 0.0 && top >= 0.0 && right <= width && bottom <= height,
            "{name} leaves {width}x{height}"
        );
        for (other, rect) in controls.iter().filter(|(other, _)| *other != name) {
            let apart = right <= rect[0] || rect[2] <= left || bottom <= rect[1] || rect[3] <= top;
            assert!(apart, "{name} overlaps {other} in {width}x{height}");
        }
    }
}

#[test]
fn every_screen_fits_every_window() {
    let mut large = start("--new --opponent human --size 19 --rules arena");
    let mut won = hot_seat("");
    let mut home = hot_seat("");
    let [mut coached, mut library, mut course, mut puzzles] = [(); 4].map(|()| hot_seat(""));
    coached.does("press Coach; settle");
    library.plays("a1").does("press Back; press Games; settle");
    course.does("press Back").opens_journey();
    puzzles.does("press Back; press Puzzles");
    for player in [
        large.plays("c2"),
        won.plays(OPENER_WINS),
        home.does("press Back"),
        &mut coached,
        &mut library,
        &mut course,
        &mut puzzles,
    ] {
        for window in WINDOWS {
            assert_fits(player, window);
        }
    }
}

#[test]
fn in_portrait_the_board_stands_on_its_point_unless_another_way_is_chosen() {
    let mut player = start("--new --opponent human");
    player.does("resize 390 844");
    let [top_x, top_y] = player.place_of("a1");
    let [bottom_x, bottom_y] = player.place_of("i9");
    assert!((top_x - bottom_x).abs() < 0.1 && bottom_y - top_y > 450.0);
    player.sees("Blue joins top right to bottom left.");

    player
        .does("press Options; press Turn left; press Turn left; press Close")
        .sees("Blue joins top to bottom.");
    assert_eq!(player.place_of("a1")[1], player.place_of("i1")[1]);
}

#[test]
fn every_orientation_picks_truly_and_names_the_edges_as_they_lie() {
    let mut player = start("--new --opponent human --size 7");
    for step in 0..24 {
        player.does(if step == 12 {
            "press Options; press Mirror; key Escape"
        } else {
            "press Options; press Turn right; key Escape"
        });
        assert_eq!(player.does("click f2").stones(), ["f2=black"]);
        player.does("press Undo");
        // From the middle of one blue edge to the other's, leaning towards straight across.
        let [x1, y1] = player.place_of("e1");
        let [x2, y2] = player.place_of("c7");
        let angle = (y2 - y1).atan2(x2 - x1).to_degrees().rem_euclid(180.0);
        let words =
            ["left to right", "top left to bottom right", "top to bottom", "top right to bottom left"];
        player.sees(&format!("Your move · {}", words[(angle / 45.0).round() as usize % 4]));
    }
}

#[test]
fn the_palette_renames_the_colours_and_move_numbers_count_a_swap() {
    let mut player = hot_seat("--rules arena");
    player
        .sees("Red joins")
        .does("press Options; press Colours: Black and White; press Move numbers; key Escape")
        .sees("Black joins");
    player.plays("b1 swap e5").does("settle").sees("1 | 2 | 3 | 4 | 5 | 2 | 3 | ");
}

#[test]
fn the_first_screen_replays_a_game_to_its_end_and_comes_to_rest() {
    let mut player = start("");
    assert!(player.stones().is_empty());
    assert!(player.does("settle").look()["chain"].as_array().unwrap().len() >= 7);
    assert!(player.saved_games().is_empty());
}

#[test]
fn the_interface_scales_and_the_board_still_picks_truly() {
    let mut player = hot_seat("");
    let height = |player: &mut Player| {
        let [_, top, _, bottom]: [f64; 4] =
            serde_json::from_value(player.look()["controls"]["Back"]["rect"].take()).unwrap();
        (bottom - top).round()
    };
    std::fs::write(player.does("settle").folder().join("settings.ron"), "(version: 1, scale: 200)").unwrap();
    let mut player = player.restart("--new --opponent human --size 5");
    assert_eq!((height(&mut player), player.does("click d2").stones()), (88.0, vec!["d2=black".into()]));
    assert_fits(&mut player, [1280.0, 720.0]);
    assert_fits(&mut player, [360.0, 640.0]);
    assert_eq!(height(&mut player), 44.0);
}

#[test]
fn the_last_move_stays_in_sight_when_the_window_shrinks() {
    let mut player = hot_seat("");
    player.does("resize 1280 1000").plays("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4");
    player.does("settle; resize 1280 540; settle");
    let controls = &player.look()["controls"];
    assert_eq!(["1. a1", "20. e4"].map(|name| controls[name]["in_sight"] == true), [false, true]);
}

#[test]
fn a_drag_moves_the_preview_and_a_pinch_enlarges_the_board() {
    let mut player = start("--new --opponent human --size 19");
    player.does("resize 390 844; tap j10; drag j10 l12").sees("Confirm l12");
    let radius = |player: &mut Player| player.look()["cell_radius"].as_f64().unwrap();
    let whole = radius(&mut player);
    assert!((radius(player.does("pinch 2")) / whole - 2.0).abs() < 0.01 && player.stones().is_empty());
    assert_eq!(player.does("tap k9; tap k9").stones(), ["k9=black"]);
    assert_eq!(radius(player.does("pinch 0.1")), whole);
}
