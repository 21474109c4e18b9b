//! Kills, a full disk, a clean stop, a backup and a later release's database.

use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::clients::{BINARY, TestGame, TestServer, failure};

const UNLIMITED: &str = "--requests-per-second 1000000 --games-per-address 1000000";
/// Fills the board row by row, which joins nothing in this many moves.
const MOVES: usize = 19 * 18;

fn cell(ply: usize) -> String {
    format!("{}{}", char::from(b'a' + (ply % 19) as u8), ply / 19 + 1)
}

fn signal(server: &TestServer, name: &str) {
    let script = format!("kill -s {name} {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// Each game's player moves as fast as it can until the server dies. Returns the acknowledged moves.
fn survive_kills(kills: usize) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut games: Vec<(TestGame, usize)> = vec![];
    for kill in 0..=kills {
        let server = TestServer::start_in(folder.path(), UNLIMITED);
        for (game, acknowledged) in &games {
            let kept: Vec<String> = serde_json::from_value(server.state(game)["moves"].take()).unwrap();
            assert!([*acknowledged, acknowledged + 1].contains(&kept.len()), "after {kill} kills");
            assert_eq!(kept, Vec::from_iter((0..kept.len()).map(cell)));
        }
        if kill == kills {
            break;
        }
        while games.iter().filter(|(_, plies)| *plies < MOVES - 100).count() < 8 {
            games.push((server.game(json!({"size": 19, "clock": "60+0"})), 0));
        }
        let count = AtomicUsize::new(0);
        let last = rng.random_range(20..200);
        let server = &server;
        let count = &count;
        thread::scope(|scope| {
            for (game, ply) in games.iter_mut().filter(|(_, plies)| *plies < MOVES - 100) {
                scope.spawn(move || {
                    while *ply < MOVES
                        && let Ok(reply) =
                            server.try_move(&game.id, &game.tokens[*ply % 2], *ply, &cell(*ply))
                    {
                        assert_eq!(reply.status, 200, "{}", reply.text);
                        *ply += 1;
                        if count.fetch_add(1, Ordering::Relaxed) == last {
                            scope.spawn(|| signal(server, "KILL"));
                        }
                    }
                });
            }
        });
    }
    games.iter().map(|(_, plies)| plies).sum()
}

#[test]
fn kills_under_load_lose_no_acknowledged_move() {
    assert!(survive_kills(5) >= 100);
}

#[test]
#[ignore = "takes a minute"]
fn two_hundred_kills_lose_no_acknowledged_move() {
    println!("{} moves were acknowledged, and all were kept", survive_kills(200));
}

/// A limit on the size of the server's files stands in for the end of the disk.
#[test]
fn with_a_full_disk_a_move_is_refused_and_never_half_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, BINARY]);
    let server = TestServer::run(shell, folder.path(), UNLIMITED);
    let limit = |bytes| {
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(server.process.id() as i32, rlimit::Resource::FSIZE, limits, None).unwrap();
    };
    let game = server.game(json!({"size": 19}));
    // Each cuts a move's write at another place.
    for (ply, room) in [5_000, 100, 4_200, 6_000].into_iter().enumerate() {
        // The server may empty its log at any moment, so only an empty log has a known length.
        let database = rusqlite::Connection::open(folder.path().join("hex.sqlite")).unwrap();
        database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        let before = server.state(&game);
        limit(room);
        server.play(&game, ply, "s19").is_refused(424, "not_stored");
        assert_eq!(server.state(&game), before);
        limit(rlimit::INFINITY);
        assert_eq!(server.play(&game, ply, &cell(ply)).status, 200);
    }
    limit(0);
    server.play(&game, 4, "s19").is_refused(424, "not_stored");
    server.post("/api/games", json!({"size": 5})).is_refused(424, "not_stored");
    assert_eq!(server.get("/health").status, 503);
    drop(server);
    assert_eq!(
        TestServer::start_in(folder.path(), "").state(&game)["moves"],
        json!(["a1", "b1", "c1", "d1"])
    );
}

#[tokio::test]
async fn it_stops_cleanly_and_no_file_or_log_holds_a_token() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = TestServer::start_in(folder.path(), "");
    let game = server.game(json!({"size": 5}));
    server.play(&game, 0, "a1");
    let mut socket = server.follow(&game.id, Some(&game.tokens[1]), None).await;
    socket.message().await;
    signal(&server, "TERM");
    assert!(server.process.wait().unwrap().success());

    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    assert!(log.ends_with("stopped\n") && !folder.path().join("hex.sqlite-wal").exists(), "{log}");
    let file = fs::read(folder.path().join("hex.sqlite")).unwrap();
    let hexadecimal: String = file.iter().map(|byte| format!("{byte:02x}")).collect();
    let all = [log, String::from_utf8_lossy(&file).into_owned(), hexadecimal].concat();
    assert!(all.contains(&game.id) && game.tokens.iter().all(|token| !all.contains(token)));
}

#[test]
fn a_backup_of_a_running_server_is_whole_and_a_later_database_is_left_alone() {
    let [folder, restored] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let server = TestServer::start_in(folder.path(), "");
    let game = server.game(json!({"size": 5}));
    let state: Value = server.play(&game, 0, "a1").json();
    assert!(failure(folder.path()).contains("another server"));
    let copy = restored.path().join("hex.sqlite");
    let backup =
        Command::new(BINARY).arg("--data-dir").arg(folder.path()).arg("--backup").arg(&copy).status();
    assert!(backup.unwrap().success());
    assert_eq!(TestServer::start_in(restored.path(), "").state(&game), state);

    rusqlite::Connection::open(&copy).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert!(failure(restored.path()).contains("version 99"));
}
