//! The database's file: an earlier release's, a damaged one, and a backup that cannot be written.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::clients::{BINARY, TestGame, TestServer, failure};

#[derive(serde::Deserialize)]
struct OldGame {
    id: String,
    tokens: Vec<String>,
    state: Value,
    records: Vec<String>,
}

/// The server of version 1 wrote the database, and gave these answers just before it stopped.
#[test]
fn the_database_of_version_1_opens_whole() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored/server-1");
    let answers = fs::read_to_string(stored.join("answers.json")).unwrap();
    // Names no longer have direction marks.
    let answers = answers.replace("\\u202e", "").replace("\\u200f", "");
    let games: BTreeMap<String, OldGame> = serde_json::from_str(&answers).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::copy(stored.join("hex.sqlite"), folder.path().join("hex.sqlite")).unwrap();
    let has_leftovers = || {
        let files = ["hex.sqlite", "hex.sqlite-wal"]
            .map(|name| fs::read(folder.path().join(name)).unwrap_or_default());
        ["Forgotten", "127.0.0.1"].map(|text| String::from_utf8_lossy(&files.concat()).contains(text))
    };
    assert_eq!(has_leftovers(), [true; 2]);

    let server = TestServer::start_in(folder.path(), "");
    for (name, OldGame { id, state, records, .. }) in &games {
        let mut now = server.get(&format!("/api/games/{id}")).json();
        if let Some(mover) = state["turn"].as_u64().map(|turn| turn as usize - 1)
            && let Some(before) = state["seats"][mover]["seconds"].as_f64()
        {
            let seconds = &mut now["seats"][mover]["seconds"];
            assert!((before - 30.0..=before).contains(&seconds.as_f64().unwrap()), "{name}: {seconds}");
            *seconds = before.into();
        }
        for (field, value) in state.as_object().unwrap() {
            assert_eq!(&now[field], value, "{name}: {field}");
        }
        for (number, record) in (1..).zip(records) {
            assert_eq!(&server.get(&format!("/api/games/{id}/sgf?game={number}")).text, record, "{name}");
        }
    }
    assert_eq!(has_leftovers(), [false; 2]);

    for (name, ply) in [("running clock", 3), ("match", 2)] {
        let OldGame { id, tokens, .. } = &games[name];
        assert_eq!(server.try_move(id, &tokens[1], ply, "e5").unwrap().status, 200);
        assert_eq!(server.try_move(id, &tokens[0], ply + 1, "e4").unwrap().status, 200);
    }
    assert_eq!(server.post(&format!("/api/games/{}/join", games["invitation"].id), json!({})).status, 200);
}

/// A folder whose database is closed, with so many games of one move.
fn folder_with_games(count: usize) -> (tempfile::TempDir, Vec<TestGame>) {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::start_in(folder.path(), "");
    let games: Vec<_> = (0..count).map(|_| server.game(json!({"size": 5, "clock": "60+0"}))).collect();
    for game in &games {
        server.play(game, 0, "a1");
    }
    drop(server);
    let database = rusqlite::Connection::open(folder.path().join("hex.sqlite")).unwrap();
    database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    (folder, games)
}

#[tokio::test]
async fn a_damaged_row_fails_its_game_alone_and_the_log_names_it_once() {
    let damages = [
        "UPDATE rooms SET charter = '{', deadline = 0 WHERE key = ?",
        "UPDATE rooms SET charter = replace(charter, '\"size\":5', '\"size\":50') WHERE key = ?",
        "UPDATE rooms SET charter = CAST(x'ff' AS TEXT) WHERE key = ?",
        "UPDATE rooms SET guest = x'00' WHERE key = ?",
        "UPDATE entries SET entry = 'null' WHERE room = ? AND number = 2",
        "UPDATE entries SET entry = replace(entry, 'a1', 'k9') WHERE room = ?",
        "DELETE FROM entries WHERE room = ? AND number = 1",
    ];
    let (folder, mut games) = folder_with_games(damages.len() + 1);
    let database = rusqlite::Connection::open(folder.path().join("hex.sqlite")).unwrap();
    for (key, damage) in (1..).zip(damages) {
        database.execute(damage, [key]).unwrap();
    }
    drop(database);
    let sound = games.pop().unwrap();
    let server = TestServer::start_in(folder.path(), "");
    for game in &games {
        server.get(&format!("/api/games/{}", game.id)).is_refused(424, "damaged");
        server.play(game, 1, "b1").is_refused(424, "damaged");
        let claim = hex_online::SeatClaim::Create(hex_online::GameTerms::plain(5));
        let mut socket = server.follow(&game.id, Some(&game.tokens[0]), Some(claim)).await;
        assert!(socket.text().await.contains("damaged"));
    }
    assert_eq!(server.get("/health").field("store"), "ok");
    assert_eq!(server.play(&sound, 1, "b1").status, 200);
    let log = server.log();
    assert!(games.iter().all(|game| log.matches(&game.id).count() == 1), "{log}");
    assert_eq!(log.lines().count(), games.len(), "{log}");
}

fn back_up(mut command: Command, folder: &Path, file: &Path) -> Result<(), String> {
    let output = command.arg("--data-dir").arg(folder).arg("--backup").arg(file).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn a_file_that_is_empty_or_cut_short_is_neither_served_nor_copied_nor_changed() {
    let (folder, _) = folder_with_games(1);
    let file = folder.path().join("hex.sqlite");
    let copy = folder.path().join("copy");
    let whole = fs::read(&file).unwrap();
    for length in [0, 1, 50, 4_096, whole.len() / 2, whole.len() - 4_096, whole.len() - 1] {
        fs::write(&file, &whole[..length]).unwrap();
        for error in
            [failure(folder.path()), back_up(Command::new(BINARY), folder.path(), &copy).unwrap_err()]
        {
            assert!(error.contains("hex.sqlite is not a whole database"), "{length}: {error}");
        }
        assert!(fs::read(&file).unwrap() == whole[..length] && !copy.exists());
    }
    fs::rename(&file, folder.path().join("hex.sqlite-wal")).unwrap();
    assert!(failure(folder.path()).contains("it is missing"));
}

/// A limit on the size of files stands in for the end of the disk.
#[cfg(unix)]
#[test]
fn a_backup_that_does_not_fit_leaves_no_file_and_none_replaces_another() {
    let (folder, _) = folder_with_games(1);
    let _server = TestServer::start_in(folder.path(), "");
    let backups = tempfile::tempdir().unwrap();
    let copy = backups.path().join("copy");
    for blocks in [0, 20] {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"trap "" XFSZ; ulimit -f {blocks}; exec "$0" "$@""#), BINARY]);
        let error = back_up(shell, folder.path(), &copy).unwrap_err();
        assert!(error.contains(&format!("cannot write {}: disk", copy.display())), "{error}");
        assert_eq!(fs::read_dir(backups.path()).unwrap().count(), 0);
    }
    back_up(Command::new(BINARY), folder.path(), &copy).unwrap();
    assert!(back_up(Command::new(BINARY), folder.path(), &copy).unwrap_err().contains("exists already"));
    assert_eq!(fs::read_dir(backups.path()).unwrap().count(), 1);
}
