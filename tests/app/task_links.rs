//! The links to lessons, stops and sets of puzzles, and the address that links carry.

use clap::Parser;
use hex_progress::ClassTask;
use hex_server::{Running, ServerOptions};
use tempfile::TempDir;

use crate::player::{Player, start};

/// It is only ever written into links.
pub const ON_THE_NETWORK: &str = "http://192.0.2.20:8080";

/// A server on loopback that says that other devices reach it at [`ON_THE_NETWORK`].
pub fn serve_a_network(folder: &TempDir) -> Running {
    let data_dir = folder.path().to_str().unwrap();
    let flags = ["hex-server", "--port", "0", "--address", ON_THE_NETWORK, "--data-dir", data_dir];
    Running::start(ServerOptions::parse_from(flags)).unwrap()
}

fn link_in_menu(player: &mut Player) -> String {
    player.does("press More; press Link and QR code…; press Copy link");
    player.look()["clipboard"].as_str().unwrap().into()
}

#[test]
fn a_link_takes_a_newcomer_to_a_lesson_far_along_the_journey_and_the_map_goes_on_from_there() {
    let mut teacher = start("");
    teacher
        .opens_journey()
        .presses_first("35. ")
        .does("press Link and QR code…")
        .sees("pastes this text into Hex");
    let link = teacher.does("press Copy link").look()["clipboard"].as_str().unwrap().to_owned();
    assert_eq!(link, "hex:#hex=1&task=ladder");

    let mut pupil = start(&link);
    pupil.does("settle").sees("step 1 of");
    assert_eq!(link_in_menu(&mut pupil), link);
    assert_eq!(pupil.progress().active().next_stop().unwrap().id, "ladder");
}

#[test]
fn stops_challenges_and_sets_of_every_kind_open_by_their_links() {
    let mut player = start("");
    let sets = ["puzzles", "puzzles.ladder.size-11-11.level-6-7", "run"].map(String::from);
    for id in ClassTask::with_stars().step_by(8).map(|task| task.to_string()).chain(sets) {
        let link = format!("hex:#hex=1&task={id}");
        player.pastes(&link);
        if let Some(side) = id.strip_prefix("game-").and_then(|rest| rest.split('-').nth(1)) {
            player.sees(&format!("{side} × {side}"));
        } else {
            assert_eq!(link_in_menu(&mut player), link);
        }
    }
    player.pastes("hex:#hex=1&task=daily").sees("Today’s puzzles");
    player.pastes("hex:#hex=1&task=drills").sees("Next template");
}

#[test]
fn a_wrong_link_says_what_is_wrong_and_opens_nothing() {
    let mut player = start("");
    player.pastes("https://example.org/#hex=1&task=bridg").sees("nothing called “bridg”");
    player.pastes("https://example.org/#hex=2&task=bridge").sees("later version of Hex. Update the game");
    assert_eq!(player.look()["bookmarks"], "[]");
}

#[test]
fn links_that_are_made_at_localhost_carry_the_address_on_the_network() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve_a_network(&folder);
    let mut teacher = start(&format!("--server {}", server.address()));
    teacher.does("press Online; press Your name; type Ann; press Create the invitation");
    teacher.comes_to_see(&format!("{ON_THE_NETWORK}/#hex=1&join="));
    assert!(!teacher.text().contains("only on this computer"));
    teacher.pastes("hex:#hex=1&task=bridge");
    assert_eq!(link_in_menu(&mut teacher), format!("{ON_THE_NETWORK}/#hex=1&task=bridge"));
}
