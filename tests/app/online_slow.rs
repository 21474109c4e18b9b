//! Games over days, through a real server.

use crate::online::{seated, serve, take_turns};
use crate::online_live::{begun, stop};
use crate::player::start;

#[test]
fn the_form_offers_days_only_for_a_server_and_the_friend_is_told_them() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let mut ann = start(&format!("--size 5 --server {}", server.address()));
    ann.does("press Online; press More choices; press Clocks; press Pace: Days a move");
    ann.does("press Days a move: more").sees("4 days a move").does("press Pace: Days in all");
    ann.sees("7 days + 1 day a move").does("press Opponent: Same device").sees("no clock");
    assert_eq!(ann.does("press Clocks").control("Pace: Days in all"), None);
    ann.does("press Opponent: Online; press Pace: Days in all; press Create the invitation");
    let link =
        ann.until(|ann| ann.control("Copy link") == Some(true)).does("settle; press Copy link").copied();
    start("").pastes(&link).comes_to_see("7 days + 1 day a move");
}

#[test]
fn a_clock_of_days_reads_in_days_and_asks_for_no_frames() {
    let (_folder, _server, mut ann, mut bo) = begun("--clock 3d", "a1 b1");
    ann.until(|ann| ann.reads_after("Your clock: ") == "2d\u{a0}23h");
    assert_eq!(ann.reads_after("<Bo>’s clock: "), "3d");
    ann.until(|ann| ann.look()["next_frame"].is_null());
    ann.fits_every_window().does("press Resign…; press Resign");
    bo.comes_to_see("resigned").does("settle; press Review").comes_to_see("Ann 3d");
}

#[test]
fn the_games_that_wait_come_first_by_their_clocks_and_lead_to_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let mut bo = start("");
    for days in [2, 10, 6] {
        let mut ann = start(&format!("--size 5 --first me --clock {days}d --server {}", server.address()));
        ann.does("press Online; press Create the invitation");
        let link =
            ann.until(|it| it.control("Copy link") == Some(true)).does("settle; press Copy link").copied();
        ann.does("key Escape; settle").plays("a1");
        bo.pastes(&link)
            .comes_to_see("You are invited")
            .does("press Play")
            .comes_to(1)
            .comes_to_see("Your move");
    }
    // Each clock shows its even number of days, or an hour less.
    let days = |face: &str| face.split('d').next().unwrap().parse::<u8>().unwrap().div_ceil(2) * 2;
    let list = bo.does("press Back").text();
    let listed: Vec<_> = list.split(" | ").filter(|words| words.contains(" left · ")).map(days).collect();
    assert_eq!(listed, [2, 6, 10], "{list}");
    bo.presses_first("1. Your move").plays("b2").comes_to_see("2 other games wait for you");
    assert_eq!(days(&bo.does("press Next game").reads_after("Your clock: ")), 6);
}

#[test]
fn lines_are_tried_with_no_engine_and_the_server_plays_those_that_are_saved() {
    let (folder, server, mut ann, mut bo) = begun("--clock 3d", "a1 b1");
    ann.does("press Try lines").plays("a2 b2 a3 b3 a4").fits_every_window();
    assert_eq!(["Hint", "Coach"].map(|name| ann.control(name)), [None; 2]);
    assert_eq!(ann.does("type ?; press More").control("Analyse"), None);
    assert_eq!(bo.does("wait 0").stones().len(), 2);
    ann.does("key Escape; settle; press Play a2; press Save line").sees("b2 a3 · b3 a4");
    ann.does("press Start over").plays("c3 d4").does("press Save line; press Undo").plays("e4");
    ann.does("press Save line").sees("takes the place of a line").fits_every_window();

    // An edit that is made while cut waits, as a move does.
    bo.comes_to(3);
    let port = stop(server);
    ann.does("press Remove c3 e4").comes_to_see("does not have your changes yet");
    let _server = serve(&folder, port);
    ann.comes_to_lack("does not have your changes yet").until(|ann| {
        !std::fs::read_to_string(ann.does("save").folder().join("online.ron"))
            .unwrap()
            .contains("edited_lines")
    });
    assert_eq!(ann.does("press Back").comes_to_see("one line of conditional moves").stones().len(), 3);
    drop(ann);
    bo.comes_to_lack("The connection is lost").plays("b2").comes_to(5).plays("b3").comes_to(7);
}

#[test]
fn the_trial_board_follows_the_game_and_a_live_game_has_none() {
    let (_folder, server, mut ann, mut bo) = begun("", "a1 b1 a2");
    ann.does("press Try lines").plays("b2 a3 e5");
    bo.plays("b2");
    assert_eq!(ann.until(|ann| ann.control("Play a3").is_some()).stones().len(), 6);
    bo.does("press Resign…; press Resign");
    assert_eq!(ann.comes_to_see("Ann won").stones().len(), 4);

    let (mut ann, mut bo, _) = seated(&server, "--clock 5+5");
    take_turns([&mut ann, &mut bo], "a1");
    assert_eq!(ann.control("Try lines"), None);
}
