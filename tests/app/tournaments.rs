//! A club's tournament through a real server.

use std::fs;

use crate::clubs::{club, member, opener_first};
use crate::display::{WINDOWS, assert_fits};
use crate::online::{serve, take_turns};
use crate::player::{OPENER_WINS, Player};

/// Opens the form, and makes the lesson one round on 5 × 5.
fn draft_one_round(teacher: &mut Player) -> &mut Player {
    teacher.does("press New tournament…; press More choices; press Board: less; press Board: less");
    teacher.does(&["press Rounds: less"; 3].join("; "))
}

#[test]
fn a_lesson_enters_everyone_opens_their_games_through_a_restart_and_ends_in_standings_and_files() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let mut ann = member(&server, &code, "=Ann");
    draft_one_round(&mut teacher).does("press Announce it").comes_to_see("1 player has entered");
    assert_eq!(teacher.control("Start round 1"), Some(false));
    let mut bo = member(&server, &code, "Bo");
    let mut cy = member(&server, &code, "Cy");
    cy.comes_to_see("You are in").does("press Players; press More; press Withdraw");
    teacher.comes_to_see("2 players have entered").presses_soon("Start round 1");

    take_turns(opener_first([&mut ann, &mut bo]), "a1 b1");
    ann.does("press More");
    assert_eq!(ann.control("Cancel the game…"), None);
    let mut ann = ann.restart("");
    let port = server.address().port();
    drop(server);
    cy.comes_to_see("Trying again");
    let _server = serve(&folder, port);
    bo.until(|bo| bo.control("Say") == Some(true));
    ann.comes_to(2).until(|ann| ann.control("Say") == Some(true));
    let ann_opens = ann.text().contains("Your move");
    take_turns(if ann_opens { [&mut ann, &mut bo] } else { [&mut bo, &mut ann] }, &OPENER_WINS[6..]);

    let (winner, loser) = if ann_opens { ("=Ann", "Bo") } else { ("Bo", "=Ann") };
    ann.comes_to_see(&format!("First place: {winner}"))
        .does("settle; press Back to the club")
        .sees("Your place");
    teacher.comes_to_see("First place").does("press Standings").sees("Buchholz");
    for window in WINDOWS {
        assert_fits(&mut teacher, window);
    }
    teacher.does(&format!("press {winner} – {loser}; press Point for {loser}"));
    cy.comes_to_see(&format!("First place: {loser}"));

    teacher.does("press More; press Save the results (CSV)").comes_to_see(".csv");
    assert!(fs::read_to_string(teacher.newest_export()).unwrap().contains(",'=Ann,"));
    teacher.does("press More; press Save the games (SGF)").comes_to_see(".sgf");
    assert!(fs::read_to_string(teacher.newest_export()).unwrap().contains("B[a5]"));

    teacher.does("press Back; press New tournament…; press Kind: Tournament; press Announce it");
    bo.does("press Back").presses_soon("Enter").comes_to_see("1 player has entered");
    bo.does("press More; press Earlier tournaments…; press Tournament 1")
        .comes_to_see(&format!("First place: {loser}"));
    bo.does(&format!("press {winner} – {loser}")).comes_to(9);
}

#[test]
fn a_round_robin_over_days_has_a_bye_and_an_organiser_can_decide_a_game_and_end_it() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let mut players = ["Ann", "Bo", "Cy"].map(|name| member(&server, &code, name));
    draft_one_round(&mut teacher)
        .does("press Pairing: Round robin; press Pace: Days a move; press Announce it");
    teacher.comes_to_see("3 players have entered").does("press Start round 1");
    let has_bye = |player: &mut Player| player.text().contains("no opponent in this round");
    for player in &mut players {
        player.until(|player| has_bye(player) || player.text().contains("first move"));
    }
    let bye = players.iter_mut().position(has_bye).unwrap();
    players.rotate_left(bye);
    let [idle, first, second] = &mut players;
    let [opener, _] = opener_first([first, second]);

    teacher.presses_soon("Standings").sees("No opponent:");
    let game =
        teacher.look()["controls"].as_object().unwrap().keys().find(|name| name.contains(" – ")).cloned();
    teacher.does(&format!("press {}", game.unwrap())).presses_first("Point for");
    opener.comes_to_see("Round 2 begins in");
    idle.comes_to_see("Round 2 begins in").does("press Standings; press More; press Withdraw");
    idle.presses_soon("Come back").comes_to_see("You are in");
    teacher.does("press More; press End the tournament…; press End it").comes_to_see("First place");
}
