//! Games over WebSockets.

use hex_online::{
    ClientMessage, GameTerms, Greeting, OnlineError, PROTOCOL, RoomAction, RoomCommand, SeatClaim, SeatToken,
    ServerMessage,
};
use hex_table::Seat;
use serde_json::json;
use tokio_websockets::CloseCode;

use crate::clients::{TestServer, token};

fn first_move() -> ClientMessage {
    ClientMessage::Command(RoomCommand {
        action: RoomAction::Play("a1".parse().unwrap()),
        ply: 0,
        round: Some(0),
    })
}

#[tokio::test]
async fn players_see_each_other_and_a_watcher_sees_all_but_the_tokens() {
    let server = TestServer::start("");
    let game = server.game(json!({"size": 5}));
    let mut watcher = server.follow(&game.id, None, None).await;
    let mut seen = watcher.text().await;
    let mut maker = server.follow(&game.id, Some(&game.tokens[0]), None).await;
    let first = maker.update_with(|_| true).await;
    assert_eq!(
        (first.seat, first.present, first.watchers, first.awaited),
        (Some(Seat::One), [true, false], 1, true)
    );
    let mut guest = server.follow(&game.id, Some(&game.tokens[1]), None).await;
    maker.update_with(|update| update.present == [true; 2]).await;

    maker.send(first_move()).await;
    assert!(guest.update_with(|update| update.after == 1 && update.entries.len() == 1).await.awaited);
    guest.send(ClientMessage::Greet(Greeting::NiceMove)).await;
    assert_eq!(maker.answer().await, ServerMessage::Greeting(Seat::Two, Greeting::NiceMove));
    drop(guest);
    maker.update_with(|update| update.present == [true, false]).await;

    while !seen.contains("nice_move") {
        seen += &watcher.text().await;
    }
    assert!(seen.contains("a1") && game.tokens.iter().all(|token| !seen.contains(token)), "{seen}");
}

#[tokio::test]
async fn a_wrong_a_reused_or_a_missing_token_is_refused_in_every_call() {
    let server = TestServer::start("");
    let [game, other] = [(); 2].map(|()| server.game(json!({"size": 5})));
    let fresh = SeatToken::new([9; 16]);
    let create = || Some(SeatClaim::Create(GameTerms::plain(5)));
    let unmade = "a".repeat(32);
    for (id, held, claim, cause) in [
        (&game.id, Some(fresh.reveal()), None, OnlineError::WrongToken),
        (&game.id, Some(&other.tokens[0]), None, OnlineError::WrongToken),
        (&game.id, Some(fresh.reveal()), create(), OnlineError::WrongToken),
        (&unmade, Some(fresh.reveal()), create(), OnlineError::WrongToken),
        (&unmade, None, create(), OnlineError::NoToken),
        (
            &game.id,
            Some(fresh.reveal()),
            Some(SeatClaim::Transfer(token(&other.tokens[0]))),
            OnlineError::WrongToken,
        ),
        (&game.id, None, Some(SeatClaim::Transfer(token(&game.tokens[0]))), OnlineError::NoToken),
        (&game.id, None, Some(SeatClaim::Join(String::new())), OnlineError::NoToken),
        (&game.id, Some(fresh.reveal()), Some(SeatClaim::Join(String::new())), OnlineError::SeatTaken),
    ] {
        assert_eq!(server.follow(id, held, claim).await.message().await, ServerMessage::Closed(cause));
    }
    let mut watcher = server.follow(&game.id, None, None).await;
    for message in [first_move(), ClientMessage::Greet(Greeting::Hello)] {
        watcher.send(message).await;
        assert_eq!(watcher.answer().await, ServerMessage::Refused(OnlineError::NoToken));
    }
    assert_eq!(server.state(&game)["ply"], 0);
}

#[tokio::test]
async fn a_seat_moves_once_and_its_old_token_is_dead() {
    let server = TestServer::start("");
    let game = server.game(json!({"size": 5}));
    let mut old = server.follow(&game.id, Some(&game.tokens[0]), None).await;
    old.message().await;
    let [new, late] = [1, 2].map(|byte| SeatToken::new([byte; 16]));
    let claim = Some(SeatClaim::Transfer(token(&game.tokens[0])));
    // The second time stands for a device that never heard the answer.
    for _ in 0..2 {
        let mut socket = server.follow(&game.id, Some(new.reveal()), claim.clone()).await;
        assert_eq!(socket.update_with(|_| true).await.seat, Some(Seat::One));
    }
    assert_eq!(old.answer().await, ServerMessage::Closed(OnlineError::WrongToken));
    let mut reused = server.follow(&game.id, Some(late.reveal()), claim).await;
    assert_eq!(reused.message().await, ServerMessage::Closed(OnlineError::WrongToken));
    server.play(&game, 0, "a1").is_refused(403, "wrong_token");
    assert_eq!(server.try_move(&game.id, new.reveal(), 0, "a1").unwrap().status, 200);
}

/// The messages are written out as that version sent them.
#[tokio::test]
async fn a_client_of_the_first_protocol_still_plays() {
    let server = TestServer::start("");
    let maker = SeatToken::new([1; 16]);
    let terms = json!({
        "name": "", "size": 5, "rules": {"swap": "Sides", "pass": false},
        "clock": {"minutes": 5, "increment": 3}, "best_of": 1, "handicap": 0, "opener": "One",
    });
    let mut socket = server.connect(maker.room().as_str()).await;
    socket
        .send_text(json!({"hello": {"protocol": 1, "token": maker, "claim": {"create": terms}}}).to_string())
        .await;
    let update = |text: String| serde_json::from_str::<serde_json::Value>(&text).unwrap()["update"].take();
    assert_eq!(update(socket.text().await)["charter"], terms);
    let deed = json!({"play": {"Place": "a1"}});
    socket.send_text(json!({"order": {"deed": deed, "ply": 0, "round": 0}}).to_string()).await;
    assert_eq!(update(socket.text().await)["entries"][0]["deed"], deed);
}

#[tokio::test]
async fn a_first_message_that_is_no_hello_of_this_version_is_named() {
    let server = TestServer::start("");
    let game = server.game(json!({"size": 5}));
    for (text, cause) in [
        (r#"{"hello": {"protocol": 3, "claim": 7}}"#.to_owned(), OnlineError::Protocol(PROTOCOL)),
        (serde_json::to_string(&first_move()).unwrap(), OnlineError::NoToken),
    ] {
        let mut socket = server.connect(&game.id).await;
        socket.send_text(text).await;
        assert_eq!(socket.message().await, ServerMessage::Closed(cause));
    }
    let mut socket = server.connect(&game.id).await;
    socket.send_text("x".repeat(5000)).await;
    assert_eq!(socket.close_code().await, CloseCode::MESSAGE_TOO_BIG);
}

#[tokio::test]
async fn a_socket_closes_with_the_code_for_its_fault() {
    let server = TestServer::start("");
    let game = server.game(json!({"size": 5}));
    server.get(&format!("/api/games/{}/socket", game.id)).is_refused(400, "malformed");

    let mut socket = server.connect(&game.id).await;
    socket.send_text("x".repeat(4096)).await;
    assert!(matches!(socket.message().await, ServerMessage::Closed(OnlineError::Malformed(_))));
    assert_eq!(socket.close_code().await, CloseCode::NORMAL_CLOSURE);

    // Each frame is its opcode, its length, a mask of zeros and its payload.
    let not_utf_8 = [0x81, 0x81, 0, 0, 0, 0, 0xff];
    let unknown_opcode = [0x83, 0x81, 0, 0, 0, 0, b'x'];
    for (frame, code) in
        [(not_utf_8, CloseCode::INVALID_FRAME_PAYLOAD_DATA), (unknown_opcode, CloseCode::PROTOCOL_ERROR)]
    {
        let mut socket = server.connect(&game.id).await;
        socket.send_bytes(&frame).await;
        assert_eq!(socket.close_code().await, code);
    }
}
