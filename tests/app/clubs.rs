//! A club through a real server: joining it, finding a game, and its organiser's controls.

use hex_server::Running;

use crate::backup::back_up;
use crate::display::{WINDOWS, assert_fits};
use crate::online::{serve, serve_with, take_turns};
use crate::player::{OPENER_WINS, Player, start};

impl Player {
    /// Presses a control as soon as the server's word has brought it.
    #[track_caller]
    pub fn presses_soon(&mut self, name: &str) -> &mut Self {
        self.until(|player| player.control(name) == Some(true)).does(&format!("press {name}"))
    }

    /// The code that is on the screen last.
    fn code(&mut self) -> String {
        let find = |player: &mut Self| {
            let is_code = |text: &&str| text.len() == 9 && text.parse::<hex_online::club::ClubCode>().is_ok();
            player.text().rsplit(" | ").filter(|text| text.contains('-')).find(is_code).map(String::from)
        };
        find(self.until(|player| find(player).is_some())).unwrap()
    }

    fn types_code(&mut self, code: &str) -> &mut Self {
        self.does(&format!("press Clubs; press Code or link; type {code}; press Find the club"))
    }

    fn gives_name(&mut self, name: &str) -> &mut Self {
        self.presses_soon("Your name").does(&format!("type {name}; press Join"))
    }
}

fn device(server: &Running) -> Player {
    start(&format!("--size 5 --server {}", server.address()))
}

/// Its organiser, and its code.
pub fn club(server: &Running) -> (Player, String) {
    let mut teacher = device(server);
    teacher.does("press Clubs; press Make a club; press The club’s name; type 7b");
    let code = teacher.does("press Your name; type Ms Lee; press Make the club").code();
    (teacher, code)
}

pub fn member(server: &Running, code: &str, name: &str) -> Player {
    let mut player = device(server);
    player.types_code(code).gives_name(name).comes_to_see(&format!("You are {name}"));
    player
}

/// Waits until both have their board, and returns them with the opener first.
pub fn opener_first(mut players: [&mut Player; 2]) -> [&mut Player; 2] {
    for player in &mut players {
        player.comes_to_see("first move");
    }
    if !players[0].text().contains("Make your first move") {
        players.reverse();
    }
    players
}

#[test]
fn a_member_joins_by_a_code_and_is_the_same_next_time_by_the_link_and_on_another_device() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let link = teacher.does("press Invite…; press Copy link").copied();
    let mut ann = device(&server);
    ann.types_code("ABCD-123").sees("eight letters and digits").does("press Back");
    ann.types_code("ABCD-2345").comes_to_see("No club has this code").does("press Close; press Back");
    ann.types_code(&code.to_lowercase()).gives_name("ms lee").comes_to_see("has this name already");
    ann.does("press Your name; type  II; press Join").comes_to_see("You are ms lee II");

    teacher.presses_soon("ms lee II").does("press Name; type I; press Rename");
    teacher.does("press Invite…; press Door open").comes_to_see("Nobody new can join");
    let mut ann = ann.restart("");
    ann.does("press Club").comes_to_see("You are ms lee III").does("press Back");
    ann.pastes(&link).comes_to_see("You are ms lee III").sees("2 members");
    assert_eq!(ann.control("Invite…"), None);
    start("").pastes(&link).gives_name("Bo").comes_to_see("takes no new members");

    let private = ann.does("press More; press Use another device…; press Copy link").copied();
    let mut phone = start("");
    phone.pastes(&private).comes_to_see("You are ms lee III");
    phone.does("press More; press Leave the club…; press Leave and erase").comes_to_see("no longer in 7b");
    assert_eq!(phone.control("Clubs"), Some(true));
    ann.comes_to_see("no longer in the club").does("press Forget this club…; press Forget it").sees("Clubs");
    teacher.does("key Escape").comes_to_see("1 member ");
    start("").pastes(&private).comes_to_see("This link no longer works");
}

#[test]
fn an_organiser_gives_a_pass_removes_a_member_changes_the_code_and_deletes_the_club() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let mut old_tablet = member(&server, &code, "Ann");
    teacher
        .does("press More; press Leave the club…; press Leave and erase")
        .comes_to_see("needs an organiser");
    teacher.does("press Dismiss").presses_soon("Ann").does("press Give a pass…");
    let pass = teacher.until(|teacher| teacher.code() != code).code();
    let mut ann = device(&server);
    ann.types_code(&pass).comes_to_see("You are Ann");
    old_tablet.comes_to_see("no longer in the club");

    teacher.comes_to_see("no longer needed").does("press Ann; press Remove from the club…; press Remove");
    ann.comes_to_see("no longer in the club");
    teacher.does("press Invite…; press New code…; press Change it");
    let new_code = teacher.until(|teacher| teacher.code() != code).code();
    device(&server).types_code(&code).comes_to_see("No club has this code");
    ann.does(&format!("press Enter a code; press Code or link; type {new_code}; key Enter"));
    ann.gives_name("Anna").comes_to_see("You are Anna");
    assert_eq!(ann.progress().ids().len(), 1);

    teacher.presses_soon("Anna").does("press Organiser");
    ann.comes_to_see(&new_code)
        .does("press More; press Club settings…; press Delete the club…; press Delete it");
    ann.comes_to_see("no longer in 7b");
    teacher.comes_to_see("This club is gone");
}

#[test]
fn the_open_lobby_needs_no_code_and_a_backup_brings_the_membership_to_a_new_device() {
    let folder = tempfile::tempdir().unwrap();
    let (_, code) = club(&serve(&folder, 0));
    let server = serve_with(&folder, &["--port", "0", "--lobby", &code]);
    let mut ann = device(&server);
    ann.does("press Clubs").presses_soon("Open lobby").gives_name("Ann").comes_to_see("You are Ann");
    let file = back_up(ann.does("press Back"), "Back up everything");

    let mut new = start("");
    new.does(&format!("drop {}; save; press Restore; settle; wait 10; press Club", file.display()));
    new.sees("came from a backup").does("press Connect").comes_to_see("You are Ann");
}

#[test]
fn one_press_finds_an_opponent_while_a_rival_is_played_and_the_game_is_rated() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    teacher.does("press More; press Club settings…; press More choices");
    teacher.does(&["press Board: less"; 4].join("; ")).does("press Save");
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| member(&server, &code, name));
    ann.comes_to_see("5 × 5").does("press Find an opponent").presses_soon("Play a rival meanwhile");
    let cell = ann.does("settle").first_empty_cell();
    ann.plays(&cell);
    bo.does("press Find an opponent");

    let [opener, other] = opener_first([&mut ann, &mut bo]);
    opener.does("press More");
    assert_eq!(["Move to another device…", "Forget this game…"].map(|name| opener.control(name)), [None; 2]);
    opener.does("key Escape");
    teacher.comes_to_see("Games to watch");
    let game = if teacher.control("Ann – Bo").is_some() { "Ann – Bo" } else { "Bo – Ann" };
    teacher.does(&format!("press {game}"));
    take_turns([opener, other], OPENER_WINS);
    assert_eq!(other.comes_to_see("won").control("Rematch"), None);
    teacher.comes_to(9).does("press Back").comes_to_see("3 members");
    opener.presses_soon("Back to the club").comes_to_see("Rating 16");

    ann.does("press Back");
    if ann.control("Club").is_none() {
        ann.does("press Back");
    }
    assert_eq!(ann.sees("Continue").saved_games().len(), 2);
}

#[test]
fn a_challenge_between_unequal_players_suggests_a_handicap_and_an_open_one_goes_to_anyone() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let mut ann = member(&server, &code, "Ann");
    ann.does("press Other terms…; press Send the challenge").comes_to_see("Your challenge is open");
    teacher.presses_soon("Accept the challenge of Ann");
    take_turns(opener_first([&mut ann, &mut teacher]), "a1 b1");
    ann.does("press Resign…; press Resign").presses_soon("Back to the club").comes_to_see("Rating 13");

    teacher.presses_soon("Back to the club").comes_to_see("Rating 16").does("press Ann; press Challenge…");
    teacher.sees("1 stone would make an even game");
    teacher.does("press Send the challenge");
    ann.comes_to_see("Ms Lee challenges you").sees("1 stone for Ann");
    for window in WINDOWS {
        assert_fits(&mut ann, window);
    }
    ann.does("press Accept").comes_to(1);
}
