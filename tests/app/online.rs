//! Friends far apart: through a real server, and by links alone.

use std::time::{Duration, Instant};

use clap::Parser;
use hex_server::{Running, ServerOptions};
use tempfile::TempDir;

use crate::display::{WINDOWS, assert_fits};
use crate::player::{Player, start};

pub fn serve(folder: &TempDir, port: u16) -> Running {
    serve_with(folder, &["--port", &port.to_string()])
}

pub fn serve_with(folder: &TempDir, flags: &[&str]) -> Running {
    let usual = ["hex-server", "--data-dir", folder.path().to_str().unwrap()];
    Running::start(ServerOptions::parse_from(usual.iter().chain(flags))).unwrap()
}

impl Player {
    /// The frames run faster than any network.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !is_done(self.does("wait 0")) {
            assert!(began.elapsed() < Duration::from_secs(60), "it stays at: {}", self.text());
            std::thread::sleep(Duration::from_millis(50));
        }
        self
    }

    #[track_caller]
    pub fn comes_to_see(&mut self, words: &str) -> &mut Self {
        self.until(|player| player.text().contains(words))
    }

    #[track_caller]
    pub fn comes_to(&mut self, stones: usize) -> &mut Self {
        self.until(|player| player.stones().len() == stones)
    }

    pub fn copied(&mut self) -> String {
        self.look()["clipboard"].as_str().unwrap().into()
    }
}

/// Ann invites, and Bo takes the second seat.
pub fn seated(server: &Running, flags: &str) -> (Player, Player, String) {
    let mut ann = start(&format!("--size 5 --first me --server {} {flags}", server.address()));
    ann.does("press Online; press Your name; type Ann; press Create the invitation");
    let link =
        ann.until(|ann| ann.control("Copy link") == Some(true)).does("settle; press Copy link").copied();
    let mut bo = start("");
    bo.pastes(&link).comes_to_see("Ann invites you").does("press Your name; type <Bo>; press Play");
    ann.comes_to_see("<Bo> has joined");
    (ann, bo, link)
}

pub fn take_turns(mut players: [&mut Player; 2], moves: &str) {
    for mv in moves.split(' ') {
        let stones = players[0].stones().len() + 1;
        players[0].plays(mv);
        players[1].comes_to(stones);
        players.reverse();
    }
}

#[test]
fn a_timed_game_with_a_swap_outlasts_a_restart_of_either_end_and_ends_in_both_libraries() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, mut bo, link) = seated(&server, "--clock 60+5");
    assert_eq!(["Hint", "Coach"].map(|name| ann.control(name)), [None; 2]);
    ann.plays("a1");
    assert_eq!(bo.comes_to(1).does("wait 0").look()["title"], "Your move · Hex");
    bo.does("press Swap");
    ann.comes_to_see("<Bo> swapped");
    take_turns([&mut ann, &mut bo], "b1 a2");

    let mut watcher = start("");
    watcher.pastes(&link).comes_to(3).sees("watching");
    assert_eq!(watcher.plays("e5").stones().len(), 3);

    let port = server.address().port();
    drop(server);
    ann.comes_to_see("The connection is lost").plays("b2").sees("goes out as soon as it is back");
    let _server = serve(&folder, port);
    ann.until(|ann| !ann.text().contains("The connection is lost"));
    bo.comes_to(4).does("save");
    let mut bo = bo.restart("");
    bo.comes_to_see("Your move · Ann").presses_first("1. Your move · Ann").comes_to(4);
    take_turns([&mut bo, &mut ann], "a3 b3 a4 b4 a5");

    bo.comes_to_see("<Bo> won").does("save; press Review; save").sees("WIN CHANCE");
    for games in [ann.comes_to_see("<Bo> won").does("save").saved_games(), bo.saved_games()] {
        assert!(games.len() == 1 && games[0].contains("B[a5]") && games[0].contains("swap"), "{games:?}");
    }
    assert!(watcher.comes_to(9).saved_games().is_empty());
}

#[test]
fn a_take_back_needs_consent_a_seat_moves_and_a_rematch_needs_both() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, mut bo, _) = seated(&server, "--clock 10+5");
    take_turns([&mut ann, &mut bo], "a1 c3 b2");
    ann.until(|ann| ann.control("Take back") == Some(true)).does("press Take back");
    bo.comes_to_see("Ann asks to take back");
    for window in WINDOWS {
        assert_fits(&mut bo, window);
    }
    bo.does("press Decline; resize 360 640").comes_to_see("Your move · You are").does("resize 1280 720");
    assert_eq!(ann.comes_to_see("would rather let the move stand").stones().len(), 3);
    take_turns([&mut bo, &mut ann], "d4 e5");
    ann.until(|ann| ann.control("Take back") == Some(true)).does("press Take back");
    bo.comes_to_see("Ann asks to take back").does("press Allow").comes_to(4);
    bo.does("press Say; press Nice move!");
    ann.comes_to_see("<Bo>: “Nice move!”");

    let private = ann.does("press More; press Move to another device…; press Copy link").copied();
    let mut phone = start("");
    // Whoever has a seat keeps it, and leaves the link unused.
    bo.pastes(&private).until(|bo| bo.control("Take back") == Some(true));
    phone.pastes(&private).comes_to(4).comes_to_see("Your move");
    ann.comes_to_see("has moved to another device");
    bo.does("press Resign…; press Resign");
    phone.comes_to_see("Ann won").does("settle; press Rematch");
    bo.comes_to_see("Ann wants to play again").does("settle; press Rematch").comes_to(0);
    phone.comes_to(0);
}

#[test]
fn with_no_server_each_move_travels_as_a_link_and_each_side_keeps_its_seat() {
    let mut ann = start("--size 5 --first me");
    ann.does("press Online").sees("needs no server").does("press Create the invitation").plays("a1");
    let first = ann.does("press Send your move; press Copy link").copied();
    assert_eq!(ann.plays("b1").stones().len(), 1);
    let mut bo = start("");
    bo.pastes(&first).does("press Your name; type Bo; press Play; settle").plays("b1");
    let answer = bo.does("press Send your move").copied();

    let mut ann = ann.restart("");
    assert_eq!(ann.sees("by links").pastes(&answer).sees("Bo").stones(), ["a1=black", "b1=white"]);
    assert_eq!(ann.pastes(&first).sees("This is your own link").stones().len(), 2);
    ann.pastes(&answer[..answer.len() - 3]).sees("This link is damaged");
}

#[test]
fn a_withdrawn_invitation_is_closed_though_its_screen_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let mut ann = start(&format!("--size 5 --server {}", server.address()));
    ann.does("press Online; press Your name; type Ann; press Create the invitation");
    let link =
        ann.until(|ann| ann.control("Copy link") == Some(true)).does("settle; press Copy link").copied();
    let mut bo = start("");
    bo.pastes(&link).comes_to_see("Ann invites you");
    ann.does("key Escape; settle; press More; press Withdraw the invitation").sees("Same device");
    bo.until(|bo| !bo.text().contains("Ann invites you"));
    ann.until(|ann| !ann.text().contains("Your invitation is open"));
}
