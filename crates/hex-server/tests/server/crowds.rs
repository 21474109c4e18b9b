//! Many clients behind one address, and games with long logs.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use hex_online::{GameTerms, LogEntry, OnlineError, RoomAction, SeatClaim, SeatToken, ServerMessage};
use hex_table::Seat;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;

use crate::clients::{TestGame, TestServer};

/// Fetches each path whole on one connection, which is returned open, as a browser would leave it.
async fn fetch_all(address: String, paths: Vec<String>) -> BufReader<TcpStream> {
    let mut stream = BufReader::new(TcpStream::connect(address).await.unwrap());
    for path in paths {
        stream.write_all(format!("GET {path} HTTP/1.1\r\nhost: hex\r\n\r\n").as_bytes()).await.unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(stream.read_line(&mut head).await.unwrap(), 0);
        }
        assert!(head.starts_with("HTTP/1.1 200"), "{path}: {head}");
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        stream.read_exact(&mut vec![0; length.parse().unwrap()]).await.unwrap();
    }
    stream
}

#[tokio::test]
async fn a_class_of_120_loads_the_site_at_once_and_each_pupil_has_five_games_and_a_sixth_socket() {
    rlimit::increase_nofile_limit(4_096).unwrap();
    let site = tempfile::tempdir().unwrap();
    for (name, bytes) in [("index.html", 100), ("small.js", 2_000), ("large.wasm", 100_000)] {
        std::fs::write(site.path().join(name), vec![b' '; bytes]).unwrap();
    }
    let server = Arc::new(TestServer::start(&format!("--site {}", site.path().display())));
    let mut pages = JoinSet::new();
    for _ in 0..120 * 6 {
        let paths = ["/small.js", "/small.js", "/small.js", "/small.js", "/large.wasm", "/api/health"];
        pages.spawn(fetch_all(server.address.clone(), paths.map(String::from).into()));
    }
    let mut games = JoinSet::new();
    for number in 0..300_u128 {
        let server = server.clone();
        games.spawn(async move {
            let [maker, guest] = [0, 1].map(|seat| SeatToken::new((2 * number + seat).to_le_bytes()));
            let id = maker.room();
            let mut claims = vec![
                Some((maker, SeatClaim::Create(GameTerms::plain(11)))),
                Some((guest, SeatClaim::Join(String::new()))),
            ];
            claims.extend((number < 120).then_some(None));
            let mut sockets = vec![];
            for claim in claims {
                let (token, claim) = claim.map(|(token, claim)| (String::from(token), claim)).unzip();
                let mut socket = server.follow(id.as_str(), token.as_deref(), claim).await;
                socket.update_with(|_| true).await;
                sockets.push(socket);
            }
            sockets
        });
    }
    let sockets = games.join_all().await;
    assert_eq!((pages.join_all().await.len(), sockets.iter().flatten().count()), (720, 720));
}

/// A server whose games have 4,000 entries each, and are only on its disk.
fn with_long_games(count: usize, flags: &str) -> (TestServer, Vec<TestGame>) {
    let mut first = TestServer::start("");
    let games: Vec<_> = (0..count).map(|_| first.game(json!({"size": 19}))).collect();
    let folder = first.folder.take().unwrap();
    drop(first);
    let cycle = [
        (Seat::One, RoomAction::Play("a1".parse().unwrap())),
        (Seat::One, RoomAction::AskTakeBack),
        (Seat::Two, RoomAction::GrantTakeBack),
    ];
    let mut database = rusqlite::Connection::open(folder.path().join("hex.sqlite")).unwrap();
    let transaction = database.transaction().unwrap();
    for (number, (seat, action)) in (2..=4_000).zip(cycle.into_iter().cycle()) {
        let entry = serde_json::to_string(&LogEntry { at: 0, seat, action }).unwrap();
        transaction.execute("INSERT INTO entries SELECT key, ?, ? FROM rooms", (number, entry)).unwrap();
    }
    transaction.commit().unwrap();
    drop(database);
    let mut server = TestServer::start_in(folder.path(), flags);
    server.folder = Some(folder);
    (server, games)
}

/// The long games are asked for first, and a game from the same address is played before they are all answered.
#[tokio::test(flavor = "multi_thread")]
async fn long_games_wait_for_each_other_and_no_other_game_waits_for_them() {
    let (server, games) = with_long_games(21, "");
    let server = Arc::new(server);
    let short = server.game(json!({"size": 5}));
    let answered = Arc::new(AtomicUsize::new(0));
    let mut readers = JoinSet::new();
    for (game, route) in games.into_iter().zip([Some(""), Some("/sgf"), None].into_iter().cycle()) {
        let (server, answered) = (server.clone(), answered.clone());
        readers.spawn(async move {
            if let Some(route) = route {
                fetch_all(server.address.clone(), vec![format!("/api/games/{}{route}", game.id)]).await;
            } else {
                let mut socket = server.follow(&game.id, None, None).await;
                assert_eq!(socket.update_with(|_| true).await.entries.len(), 4_000);
            }
            answered.fetch_add(1, Ordering::Relaxed);
        });
    }
    readers.join_next().await.unwrap().unwrap();
    for (ply, cell) in ["a1", "b1", "c1"].into_iter().enumerate() {
        assert_eq!(server.play(&short, ply, cell).status, 200);
    }
    assert!(answered.load(Ordering::Relaxed) < 21);
    readers.join_all().await;
}

#[tokio::test]
async fn a_socket_on_a_long_game_counts_for_the_memory_that_it_holds() {
    let (server, games) = with_long_games(1, "--connections-per-address 80");
    let mut first = server.follow(&games[0].id, None, None).await;
    first.update_with(|_| true).await;
    let mut second = server.follow(&games[0].id, None, None).await;
    assert_eq!(second.message().await, ServerMessage::Closed(OnlineError::TooManyConnections(80)));
}
