//! Long runs, which are left out unless they are asked for.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::player::{OPENER_WINS, saved_games, start, start_in};

const FOLDER_VARIABLE: &str = "HEX_SOAK_FOLDER";
const ALONE_VARIABLE: &str = "HEX_SOAK_ALONE";

/// One of these tests, in a process of its own.
fn alone(test: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", test]);
    command
}

/// Plays until it is killed, and reports each move once the next is about to be made.
fn play_for_ever(folder: &str) {
    let mut player = start_in(folder.as_ref(), "--new --opponent human --size 19");
    for (number, cell) in hex_core::Size::square(18).unwrap().cells().iter().enumerate() {
        println!("made {}", number + 1);
        player.plays(&cell.to_string()).does("save");
    }
}

#[test]
#[ignore = "a soak test"]
fn two_hundred_kills_lose_at_most_the_last_move() {
    if let Ok(folder) = env::var(FOLDER_VARIABLE) {
        return play_for_ever(&folder);
    }
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for kills in 1..=200 {
        let mut command = alone("two_hundred_kills");
        let mut child = command.env(FOLDER_VARIABLE, folder.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter_map(|line| line.rsplit_once("made ")?.1.parse::<usize>().ok());
        let seen = reports.nth(1).unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..60_000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let made = reports.last().unwrap_or(seen);
        let games = saved_games(folder.path());
        let tree = hex_records::read(games.last().unwrap().as_bytes(), None).unwrap().tree;
        let saved = tree.position_at(tree.end()).unwrap().occupied().len();
        assert!(games.len() == kills && saved + 1 >= made, "{saved} of {made} moves");
    }
    let mut player = start_in(folder.path(), "");
    assert_eq!(player.does("press Games; settle").sees("200 in your library").control("Dismiss"), None);
}

/// Without the pages of the program itself, which the system loads and drops as it likes.
fn resident_kilobytes() -> usize {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:")?.split_whitespace().next()?.parse().ok())
        .unwrap()
}

#[test]
#[ignore = "a soak test"]
fn five_hundred_games_leave_entities_and_memory_flat() {
    // Memory that other tests have freed would hide growth.
    if env::var_os(ALONE_VARIABLE).is_none() {
        return assert!(alone("five_hundred_games").env(ALONE_VARIABLE, "1").status().unwrap().success());
    }
    let mut player = start("--new --opponent human --size 5");
    let mut play = |games| {
        for _ in 0..games {
            player.plays(OPENER_WINS).does("press Rematch; save");
        }
        (player.does("settle").look()["entities"].clone(), resident_kilobytes())
    };
    let early = play(50);
    let late = play(450);
    println!("entities and kilobytes after 50 games: {early:?}; after 500: {late:?}");
    assert!(late.0 == early.0 && late.1 < early.1 + 2_000);
}
