//! Many games at once: filters, reviews in the background, insights and the explorer.

use crate::display::{WINDOWS, assert_fits};
use crate::player::{Player, start};

/// In the first two, Black throws a won game by leaving the bridge from b2 to c3.
pub fn club() -> Player {
    let game = |names: &str, rest: &str, moves: &str| {
        let (black, white) = names.split_once(' ').unwrap();
        let moves: String = moves
            .split(' ')
            .zip(["B", "W"].iter().cycle())
            .map(|(mv, color)| format!(";{color}[{mv}]"))
            .collect();
        format!("(;GM[11]SZ[5]PB[{black}]PW[{white}]{rest}{moves})")
    };
    let games = [
        game("Zoë Bo", "DT[2021-03-09]", "c3 c1 b2 c2 e5 b3 a5 a4 e4 d1 e3 e1"),
        game("Zoë Cy", "DT[2022-05-01]", "c3 c5 d4 c4 a1 d3 e1 e2 a2 b5 a3 a5"),
        game("Bo Zoë", "", "a1 c3 resign"),
    ];
    let mut player = start("");
    player.does("press Games").pastes(&games.concat()).does("press None of these; settle");
    player
}

#[test]
fn one_players_losses_are_found_and_an_undated_game_shows_no_date() {
    let mut player = club();
    player.sees("Zoë won · 5 × 5 · 2 moves");
    player.does("press Filter; press Player; press Name; type zoe; press Zoë · 3 games; press Result: Lost; press Show 2 games");
    assert!(!player.sees("2 of 3").sees("Zoë – Cy").text().contains("Bo – Zoë"));
    player
        .does("press Filter; press Clear; key Escape")
        .presses_first("1. ")
        .does("settle; press Neither")
        .sees("won in 2 moves");
}

#[test]
fn a_batch_can_be_stopped_and_goes_on_and_its_mistakes_lead_to_positions_puzzles_and_a_lesson() {
    let mut player = club();
    player.does("press Filter; press From; type 2022; press Show 1 game; press Review 1 game; settle");
    player.does("press Filter; press Clear; key Escape; press Review 2 games; press Stop; settle");
    let mut player = player.restart("");
    player
        .does("press Games; settle")
        .presses_first("Review ")
        .does("press Back; settle; press Games; settle");
    assert_eq!(player.text().matches("· reviewed").count(), 3);

    player.does("press Insights").sees("Zoë | 3 games · won 1, lost 2 · accuracy").sees("swapped in 0 of 2");
    for window in WINDOWS {
        assert_fits(&mut player, window);
    }
    let to_kind = |player: &mut Player| {
        _ = player.does("resize 1280 720").presses_first("An unanswered intrusion").does("settle")
    };
    to_kind(&mut player);
    player
        .presses_first("1. 5. a1")
        .does("settle; press Neither")
        .sees("5. a1 was a blunder")
        .does("press Back; settle");
    to_kind(&mut player);
    player
        .does("press Solve as puzzles")
        .plays("d3")
        .does("settle")
        .sees("Well done")
        .does("press Back; settle");
    to_kind(&mut player);
    player.does("press Its lesson").sees("Answer the intrusion");
}

#[test]
fn the_explorer_follows_the_library_and_any_line_can_be_played_on() {
    let mut player = club();
    player.does("press More; press New analysis board…");
    player
        .does(&["press Board size: less"; 4].join("; "))
        .does("press Start; settle; press c3 · 2 games · won 0%; settle");
    assert_eq!(player.look()["marred"], serde_json::json!([]));
    player
        .does("press c1 · 2 games · won 100%; settle; press Play out line 1; settle")
        .sees("No game in your library");
    let stones = player.stones();
    player.does("press Play a rival from here…; press Fox · Level 7; press Play Fox; settle").sees("Fox | ");
    assert!(stones.len() > 2 && player.stones() == stones);
}
