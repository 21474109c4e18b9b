//! Live games through a real server: the truth while cut, premoves, cancelling and leaving.

use hex_server::Running;
use tempfile::TempDir;

use crate::display::{WINDOWS, assert_fits};
use crate::online::{seated, serve, take_turns};
use crate::player::{Player, start, start_in};

impl Player {
    /// What a screen reader says after these words.
    #[track_caller]
    pub fn reads_after(&mut self, start: &str) -> String {
        let look = self.look();
        let mut read = look["read"].as_array().unwrap().iter();
        read.find_map(|words| words.as_str()?.strip_prefix(start)).expect(start).into()
    }

    #[track_caller]
    pub fn comes_to_lack(&mut self, words: &str) -> &mut Self {
        self.until(|player| !player.text().contains(words))
    }

    pub fn fits_every_window(&mut self) -> &mut Self {
        for window in WINDOWS {
            assert_fits(self, window);
        }
        for language in ["de", "es", "fr", "pl", "en"] {
            let look = self.does(&format!("resize 360 640; language {language}")).look();
            assert_eq!(look["marred"], serde_json::json!([]), "{language}");
        }
        self.does("resize 1280 720")
    }
}

/// Ann has opened, and these moves have been played.
pub fn begun(flags: &str, moves: &str) -> (TempDir, Running, Player, Player) {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, mut bo, _) = seated(&server, flags);
    take_turns([&mut ann, &mut bo], moves);
    (folder, server, ann, bo)
}

/// Returns the port, to start it again on.
pub fn stop(server: Running) -> u16 {
    server.address().port()
}

#[test]
fn while_cut_a_winning_move_waits_on_its_players_clock_and_a_restart_knows_no_clock() {
    let (folder, server, mut ann, mut bo) = begun("--clock 10+0", "a1 b1 a2 b2 a3 b3 a4 b4");
    let port = stop(server);
    ann.comes_to_see("The connection is lost").plays("a5").sees("Winning move not sent yet: a5");
    let friends = ann.reads_after("<Bo>’s clock: ");
    ann.does("wait 330").sees("Your clock is running").fits_every_window();
    assert!(ann.reads_after("Your clock: ").starts_with("at least 4:"));
    assert_eq!(ann.reads_after("<Bo>’s clock: "), friends);
    assert_eq!((ann.plays("e5").stones().len(), ann.control("Resign…")), (8, Some(false)));
    assert_eq!(bo.comes_to_see("yours may be running").reads_after("Your clock: "), "unknown");

    let mut ann = ann.restart("");
    ann.presses_first("1. Not sent yet · <Bo>").sees("Winning move not sent yet: a5");
    assert_eq!(["Your clock: ", "<Bo>’s clock: "].map(|name| ann.reads_after(name)), ["unknown"; 2]);
    let _server = serve(&folder, port);
    ann.comes_to_see("Ann won");
    bo.comes_to_see("Ann won");
}

#[test]
fn a_resignation_that_is_made_while_cut_is_shown_as_waiting_and_sent() {
    let (folder, server, mut ann, _bo) = begun("", "a1 b1");
    let port = stop(server);
    ann.comes_to_see("The connection is lost").does("press Try lines").plays("c3 d4 e5");
    ann.does("press Play c3")
        .sees("goes out as soon as it is back")
        .does("press Back")
        .sees("Not sent yet: c3");
    ann.does("press Resign…; press Resign").sees("Resignation not sent yet");
    let _server = serve(&folder, port);
    assert_eq!(ann.comes_to_see("Ann resigned").stones().len(), 3);
}

#[test]
fn a_phone_says_in_words_that_the_friend_is_away() {
    let (_folder, _server, mut ann, bo) = begun("--clock 10+0", "a1 b1");
    assert!(!ann.does("resize 360 640").text().contains("Away"));
    drop(bo);
    ann.comes_to_see("Away").does("resize 640 360").sees("Away");
}

#[test]
fn a_premove_is_played_at_the_friends_move_unless_it_is_taken_away() {
    let (_folder, _server, mut ann, mut bo) = begun("--clock 10+0", "a1 b1 a2");
    for cancel in ["click e5", "key Escape", "press Cancel premove"] {
        ann.does("click e5").sees("Premove: e5").does(cancel);
        assert!(!ann.text().contains("Premove"), "{cancel}");
    }
    ann.plays("e4 e5").sees("Premove: e5").fits_every_window();
    bo.plays("b2");
    ann.comes_to(5);
    assert!(bo.comes_to(5).stones().contains(&"e5=black".into()));

    // A finger's choice is no premove until it has been confirmed.
    assert!(!ann.does("tap d4").text().contains("Premove"));
    ann.does("press Confirm d4").sees("Premove: d4");
    bo.plays("d4");
    assert!(!ann.comes_to(6).sees("Your move").text().contains("Premove"));
}

#[test]
fn a_game_is_cancelled_alone_at_first_and_later_by_consent_and_counts_for_nothing() {
    let (_folder, _server, mut ann, mut bo) = begun("", "a1 b1");
    ann.does("press More; press Cancel the game…; press Cancel the game");
    bo.comes_to_see("Game cancelled").fits_every_window().does("press Start again");
    assert_eq!(ann.comes_to_see("wants to play again").control("Review"), None);
    ann.does("settle; press Start again").comes_to(0);
    take_turns([&mut ann, bo.comes_to(0)], "a1 b1 a2");

    ann.does("press More; press Cancel the game…; press Ask to cancel");
    bo.comes_to_see("Ann asks to cancel").does("press Decline").plays("b2");
    ann.comes_to(4).does("press More; press Cancel the game…; press Ask to cancel");
    bo.comes_to_see("Ann asks to cancel").does("press Allow");
    for mut player in [ann, bo] {
        assert!(player.comes_to_see("Game cancelled").does("save").saved_games().is_empty());
    }
}

#[test]
fn a_game_that_is_forgotten_while_cut_is_still_resigned() {
    let (folder, server, mut ann, mut bo) = begun("", "a1 b1");
    let port = stop(server);
    ann.comes_to_see("The connection is lost").does("press More; press Forget this game…");
    ann.sees("Your seat is lost").does("press Resign and forget");
    let mut ann = ann.restart("");
    ann.sees("Resignation not sent · <Bo>");
    let _server = serve(&folder, port);
    ann.until(|ann| ann.saved_games().len() == 1).does("save");
    bo.comes_to_see("Ann resigned");
    assert!(!std::fs::read_to_string(ann.folder().join("online.ron")).unwrap().contains("token"));
}

#[test]
fn a_watched_game_that_is_reviewed_twice_has_one_record() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, mut bo, link) = seated(&server, "");
    take_turns([&mut ann, &mut bo], "a1 b1");
    ann.does("press Resign…; press Resign").comes_to_see("won");
    let mut watcher = start("");
    for _ in 0..2 {
        watcher
            .pastes(&link)
            .comes_to_see("resigned")
            .does("settle; press Review")
            .comes_to_see("WIN CHANCE");
        watcher = watcher.restart("");
    }
    assert_eq!(watcher.saved_games().len(), 1);
}

#[test]
fn by_links_an_older_window_catches_up_and_a_forgotten_game_is_resigned_by_a_link() {
    let mut ann = start("--size 5 --first me");
    ann.does("press Online; press Create the invitation; save");
    let mut older = start_in(ann.folder(), "");
    older.presses_first("1. Your move");
    let first = ann.plays("a1").does("press Send your move; press Copy link; save").copied();
    assert_eq!(older.does("wait 3; save").plays("b2").stones(), ["a1=black"]);

    let mut bo = start("");
    bo.pastes(&first)
        .does("press Play; settle; press More; press Forget this game…; press Resign and forget");
    let resignation = bo.does("settle; press Copy link").copied();
    assert!(!bo.does("key Escape; settle; press Back").text().contains("by links"));
    older.pastes(&resignation).sees("resigned");
}
