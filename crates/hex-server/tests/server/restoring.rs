//! Devices whose server has gone back to a backup.

use std::process::Command;
use std::time::Duration;

use hex_online::{ClientMessage, Replica, ReplicaEvent, SeatClaim, SeatToken};
use hex_table::Seat;
use serde_json::json;

use crate::clients::{BINARY, TestServer, token};

/// Says hello until the replica is let in, and gives what its player is told.
async fn connect(server: &TestServer, id: &str, replica: &mut Replica) -> Vec<ReplicaEvent> {
    let mut events = vec![];
    replica.lose_connection();
    for _ in 0..4 {
        let mut socket = server.connect(id).await;
        socket.send(ClientMessage::Hello(replica.hello())).await;
        events.extend(replica.receive(socket.message().await, Duration::ZERO));
        if replica.is_live() {
            return events;
        }
    }
    panic!("never let in: {events:?}");
}

async fn seated(server: &TestServer, id: &str, byte: u8, claim: SeatClaim) -> Replica {
    let mut replica = Replica::default();
    replica.claim(SeatToken::new([byte; 16]), claim);
    assert_eq!(connect(server, id, &mut replica).await, []);
    serde_json::from_str(&serde_json::to_string(&replica).unwrap()).unwrap()
}

#[tokio::test]
async fn those_who_got_a_seat_after_the_backup_take_it_again() {
    let server = TestServer::start("");
    let made = server.post("/api/games", json!({"size": 5}));
    let id = &made.field("id");
    let backups = [(); 3].map(|()| {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(BINARY);
        command.arg("--data-dir").arg(server.folder.as_ref().unwrap().path());
        assert!(command.arg("--backup").arg(folder.path().join("hex.sqlite")).status().unwrap().success());
        folder
    });
    let guest = seated(&server, id, 1, SeatClaim::Join("Guest".into())).await;
    let moved_guest = seated(&server, id, 2, SeatClaim::Transfer(guest.token().unwrap().clone())).await;
    let moved_maker = seated(&server, id, 3, SeatClaim::Transfer(token(&made.field("token")))).await;

    // With no restoring, a seat that has moved stays lost.
    let mut left_behind = guest.clone();
    assert!(matches!(connect(&server, id, &mut left_behind).await[..], [ReplicaEvent::Unseated(_)]));

    let devices =
        [(guest, Seat::Two, "Guest"), (moved_guest, Seat::Two, "Guest"), (moved_maker, Seat::One, "")];
    for ((mut replica, seat, name), backup) in devices.into_iter().zip(&backups) {
        let restored = TestServer::start_in(backup.path(), "");
        assert_eq!(connect(&restored, id, &mut replica).await, []);
        assert_eq!((replica.seat(), replica.room().unwrap().name(seat)), (Some(seat), name));
    }
}
