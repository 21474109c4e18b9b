//! The journey, the rating, and several people on one device.

use hex_core::Size;
use hex_progress::{Activity, Merit, journey};

use crate::display::{WINDOWS, assert_fits};
use crate::learning::{position_shown, solve, strong_move};
use crate::player::{Player, start};
use crate::puzzles::{puzzle_shown, right};

const STARS: usize = Merit::MOST_STARS as usize;

pub fn win(player: &mut Player, side: usize) -> &mut Player {
    while !player.does("settle").text().contains("You won") {
        let mv = strong_move(&position_shown(player, Size::square(side).unwrap()));
        player.plays(&mv.to_string());
    }
    player.does("wait 3; settle")
}

pub fn of_all_stars(stars: usize) -> String {
    format!("{stars} of {} stars", hex_progress::Profile::most_journey_stars())
}

#[test]
fn the_first_chapter_leads_from_stop_to_stop_and_earns_its_stars() {
    let mut player = start("--seed 1");
    player.does("press Journey");
    let chapter: Vec<_> = journey().iter().take_while(|stop| stop.chapter == 1).collect();
    for stop in &chapter {
        player.sees("NEXT · CHAPTER 1").does("press Play");
        if let Activity::Game(game) = stop.activity {
            win(&mut player, game.side.into())
                .sees("YOUR FIRST WIN AGAINST SNAIL")
                .sees("Rating +")
                .does("press Journey");
            continue;
        }
        let stages =
            hex_coach::course().iter().find(|lesson| lesson.id == stop.id).map(|lesson| &lesson.stages);
        for step in 0..stages.map_or(3, Vec::len) {
            if let Some(stages) = stages {
                solve(&mut player, &stages[step]);
            } else {
                let mv = right(puzzle_shown(&mut player));
                player.plays(&mv).does("settle");
            }
            player.presses_first("Continue");
        }
    }
    let mut player = player.restart("");
    player
        .does("press Journey")
        .sees(&of_all_stars(chapter.len() * STARS))
        .sees("NEXT · CHAPTER 2 · BRIDGES | The bridge");
    player.does("press Back; press Your progress").sees("Rabbit is a good match for you.");
}

#[test]
fn any_stop_can_be_taken_up_and_a_hint_and_a_take_back_each_cost_a_star() {
    let mut player = start("--seed 1");
    player
        .does("press Journey; press 13. Beat Rabbit on 6 × 6; press Play; settle; press Hint; press Use help")
        .plays("a1");
    win(player.does("settle; press Undo"), 6)
        .does("press Journey")
        .sees(&of_all_stars(STARS - 2))
        .sees("NEXT · CHAPTER 3");
    assert_eq!(player.control("13. Beat Rabbit on 6 × 6, one star"), Some(true));
}

#[test]
fn each_profile_has_its_own_progress_and_games() {
    let mut player = start("--new --size 5 --seed 1");
    player.plays("c3").does("settle; press Back").opens_journey().takes_lesson("dead").plays("d4");
    player.does("settle; press Back; press Back; press Your progress").sees(&of_all_stars(STARS));
    player.does("press Players on this device; press Add a player; press Name; type <Bo>; key Escape; key Escape; settle");
    let mut player = player.restart("");
    assert!(!player.sees("Playing as <Bo>").text().contains("Continue"));
    player.does("press Your progress").sees(&of_all_stars(0));
    player
        .does("press Players on this device; press Remove <Bo>; press Remove; settle")
        .sees(&of_all_stars(STARS));
    player.does("press Back; settle").sees("Continue · move 3");
}

#[test]
fn its_screens_fit_every_window() {
    for way in [
        "press Journey",
        "press Your progress",
        "press Puzzles; press Timed run",
        "press Puzzles; press Next puzzle; press Hint",
    ] {
        let mut player = start("");
        player.does(way).does("settle");
        for window in WINDOWS {
            assert_fits(&mut player, window);
        }
    }
}

#[test]
fn a_small_phone_shows_a_wins_reward_and_does_not_turn_the_board_within_a_lesson() {
    let mut player = start("--new --size 5 --opponent ai --level 1 --seed 1");
    win(player.does("resize 390 700"), 5).sees("Rating +");
    assert!(player.look()["read"].to_string().contains("3 STARS"));
    player.does("press Back").opens_journey().takes_lesson("edges");
    for stage in &hex_coach::course()[0].stages {
        solve(player.does("settle").sees("TOP TO BOTTOM"), stage);
        if player.text().contains("step 3 of 3") {
            break;
        }
        player.presses_first("Continue");
    }
    player.sees("3 STARS").sees("no wrong move");
}
