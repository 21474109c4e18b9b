//! The day's goals and puzzles, the streak, and what stars earn.

use hex_progress::{Difficulty, puzzle_of_the_day};
use jiff::civil::date;

use crate::display::{WINDOWS, assert_fits};
use crate::player::{OPENER_WINS, Player, start};
use crate::puzzles::{puzzle_shown, right, wrong};
use crate::results::add_player;

fn at(time: &str) -> Player {
    let mut player = start("--size 5");
    player.does(&format!("clock {time}"));
    player
}

/// From the first screen and back to it.
fn finish_a_game(player: &mut Player) -> &mut Player {
    player.does("press Same device").plays(OPENER_WINS).does("press Back")
}

/// Puts a profile with this streak and these days' goals in place.
fn with_days(streak: &str, goals_met: &str) -> Player {
    let mut player = start("");
    let profile = format!("(streak: [{streak}], days: (goals_met: {{{goals_met}}}))");
    let progress = format!("(version: 2, active: 0, profiles: {{0: {profile}}})");
    std::fs::write(player.does("save").folder().join("progress.ron"), progress).unwrap();
    player.restart("--size 5")
}

#[test]
fn a_goal_earns_a_star_and_a_day_and_midnight_brings_new_ones() {
    let mut player = at("2027-03-10T23:50+01:00[+01:00]");
    player.sees("Today | Finish a game | 0 of 3 goals");
    finish_a_game(&mut player).sees("Solve the easy puzzle | 1 of 3 goals · Streak: one day");
    assert!(player.look()["said"].to_string().contains("Today’s goals: 1 of 3"));
    assert!(player.does("press Today").look()["read"].to_string().contains("Finish a game"));
    player.sees("Finish a game | Done · ").sees("4 stars to go").does("press Back");

    player.does("wait 600").sees("Finish a game | 0 of 3 goals · Streak: one day");
    finish_a_game(&mut player).sees("1 of 3 goals · Streak: 2 days");
    let mut player = player.restart("");
    player.does("clock 2027-03-11T20:00+01:00[+01:00]").sees("1 of 3 goals · Streak: 2 days");
    player.does("clock 2027-03-20T20:00+01:00[+01:00]; press Today").sees("3 stars to go");
    assert!(!player.text().contains("Streak: "));
}

#[test]
fn a_change_of_time_zone_neither_breaks_the_streak_nor_pays_twice() {
    let mut player = at("2027-03-10T23:00-08:00[-08:00]");
    finish_a_game(&mut player);
    // Thirteen hours later in Auckland, the 11th has never been.
    player.does("clock 2027-03-12T09:00+13:00[+13:00]").sees("0 of 3 goals · Streak: one day");
    finish_a_game(&mut player).sees("Streak: 2 days");
    // And then in Honolulu, it is the 11th after all.
    player.does("clock 2027-03-11T20:00-10:00[-10:00]").sees("0 of 3 goals · Streak: 2 days");
    finish_a_game(&mut player).sees("Streak: 3 days");
    player.does("wait 20000").sees("1 of 3 goals · Streak: 3 days");
    assert_eq!(finish_a_game(&mut player).progress().active().goal_stars(), 3);
}

#[test]
fn a_streak_of_puzzles_from_an_earlier_release_goes_on() {
    let mut player = with_days(r#""2027-03-08", "2027-03-09""#, "");
    player.does("clock 2027-03-10T08:00Z[UTC]").sees("Streak: 2 days");
    finish_a_game(&mut player).sees("Streak: 3 days");
}

#[test]
fn the_result_of_both_puzzles_is_shared_without_their_moves() {
    let mut player = at("2027-03-10T12:00Z[UTC]");
    assert_eq!(player.does("press Today").control("Share"), Some(false));
    let easy = puzzle_shown(player.does("press Easy"));
    assert_eq!(easy, puzzle_of_the_day(date(2027, 3, 10), Difficulty::Easy));
    let hard = puzzle_shown(player.plays(&right(easy)).does("settle; press Next: the hard one"));
    player
        .plays(&wrong(hard))
        .does("settle; press Try again")
        .plays(&right(hard))
        .does("settle; press Share");
    assert_eq!(
        player.look()["clipboard"],
        "Hex · Today’s puzzles · 2027-03-10\n🟩 Easy · Solved first try\n🟨 Hard · Solved after a miss\n🔥 Streak: one day"
    );
    player.does("wait 5; press Done").sees("Easy | Solved first try | Hard | Solved after a miss");
}

#[test]
fn a_puzzle_that_was_opened_before_midnight_counts_for_its_day() {
    let mut player = at("2027-03-10T23:59Z[UTC]");
    let puzzle = puzzle_shown(player.does("press Today; press Solve the easy puzzle"));
    player.does("wait 120").plays(&right(puzzle)).does("settle; press Share");
    assert!(player.look()["clipboard"].to_string().contains("2027-03-10"));
    player.does("wait 5; press Done").sees("Streak: one day").sees("Easy | Not solved yet");
}

#[test]
fn a_board_can_be_tried_on_before_it_is_earned_and_is_only_for_the_profile_that_earns_it() {
    let mut player = with_days("", r#""2027-02-01": 3, "2027-02-02": 1"#);
    let materials = |player: &mut Player| player.look()["materials"].take();
    player
        .does("press Today; press Boards and stones; press Board: Bamboo")
        .sees("Bamboo: only a look for now, with one star to go");
    assert_eq!(materials(&mut player), "Bamboo Plain");
    assert_eq!(materials(player.does("press Back; press Back")), "Wood Plain");

    finish_a_game(&mut player).sees("You have earned something new. Board: Bamboo.");
    player.does("press Options; press More boards and stones; press Board: Bamboo; press Stones: Glass");
    assert_eq!(materials(&mut player), "Bamboo Glass");
    assert_eq!(materials(player.does("key Escape")), "Bamboo Plain");
    let mut player = player.restart("");
    assert_eq!(materials(&mut player), "Bamboo Plain");
    add_player(&mut player, "Bo");
    assert_eq!(materials(&mut player), "Wood Plain");
}

#[test]
fn both_pages_fit_every_window_and_come_to_rest() {
    let mut player = start("");
    for way in ["press Today", "press Boards and stones"] {
        player.does(way).does("settle");
        for window in WINDOWS {
            assert_fits(&mut player, window);
        }
    }
}
