//! Who counts as present, and who is sent a notification.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_online::{
    Hello, OnlineError, PRESENCE_TIMEOUT, PROTOCOL, PushKeys, PushSubscription, PushTexts, RoomAction,
    SeatClaim, SeatToken, ServerMessage,
};
use hex_table::Seat::{self, One, Two};

use super::one_game::{OneGame, play, token};
use crate::game_rooms::{GameRooms, RequestKind};
use crate::push::{Delivery, Recipient, public_key};

const TIMEOUT: u64 = PRESENCE_TIMEOUT.as_secs();
const NOTHING: [&str; 0] = [];

/// These rooms have no pusher, so nothing is posted.
pub fn recipient(game_rooms: &GameRooms) -> Recipient {
    let subscription = PushSubscription {
        endpoint: "https://fcm.googleapis.com/a".into(),
        keys: PushKeys { p256dh: public_key(&game_rooms.push_key), auth: BASE64.encode([0; 16]) },
        texts: PushTexts { your_move: "move".into(), asked: "asked".into(), ended: "ended".into() },
    };
    Recipient { subscription, site: None }
}

/// Leaves its socket open.
fn subscribe(game: &mut OneGame, seat: Seat) -> u64 {
    let socket = game.connect(seat);
    game.request(RequestKind::Push(socket, Some(recipient(&game.game_rooms))));
    socket
}

/// Both have subscribed and left.
fn absent_players(clock: &str) -> OneGame {
    let mut game = OneGame::begin(clock);
    for seat in Seat::BOTH {
        let socket = subscribe(&mut game, seat);
        game.request(RequestKind::Unsubscribe(socket));
    }
    game
}

/// Each with the name of its receiver's opponent.
fn notified(game: &mut OneGame) -> Vec<String> {
    let due = game.game_rooms.take_notifications().into_iter();
    due.map(|(_, it)| format!("{}: {}", it.message.name, it.message.text)).collect()
}

#[test]
fn a_seat_is_present_only_while_its_page_says_so() {
    let mut game = OneGame::begin("");
    let [maker, guest] = Seat::BOTH.map(|seat| game.connect(seat));
    game.run(TIMEOUT - 1);
    game.request(RequestKind::Presence(guest, true));
    assert_eq!(game.last_update(guest).present, [true, true]);
    game.run(1);
    assert_eq!(game.last_update(guest).present, [false, true]);
    game.request(RequestKind::Presence(maker, true));
    assert_eq!(game.last_update(guest).present, [true, true]);

    let second_tab = game.connect(One);
    game.request(RequestKind::Presence(maker, false));
    assert_eq!(game.messages(guest), []);
    game.request(RequestKind::Presence(second_tab, false));
    assert_eq!(game.last_update(guest).present, [false, true]);
}

#[test]
fn an_absent_seat_is_told_of_what_the_other_has_done_and_of_a_loss_on_time() {
    let mut game = absent_players("1");
    game.restart(0);
    for (seat, action, expected) in [
        (Two, play("b1"), &["Guest: move"][..]),
        (Two, RoomAction::AskCancel, &["Guest: asked"]),
        (One, RoomAction::DenyCancel, &[]),
        (One, play("a2"), &["Maker: move"]),
        (Two, play("resign"), &["Guest: ended"]),
        (One, RoomAction::Again, &["Maker: asked"]),
        (Two, RoomAction::Again, &[]),
        (Two, play("c3"), &["Guest: move"]),
    ] {
        game.act(seat, action.clone());
        assert_eq!(notified(&mut game), expected, "{action:?}");
    }
    game.run(61);
    assert_eq!(notified(&mut game), ["Guest: ended", "Maker: ended"]);
}

#[test]
fn a_seat_that_sees_its_news_is_not_told_but_one_that_froze_just_before_is() {
    let mut game = OneGame::begin("3d");
    let maker = subscribe(&mut game, One);
    game.act(Two, play("b1"));
    game.request(RequestKind::Presence(maker, true));
    game.run(TIMEOUT);
    assert_eq!(notified(&mut game), NOTHING);

    game.request(RequestKind::Presence(maker, true));
    game.act(One, play("a2"));
    game.act(Two, play("b2"));
    game.run(TIMEOUT - 1);
    assert_eq!(notified(&mut game), NOTHING);
    game.run(TIMEOUT);
    assert_eq!(notified(&mut game), ["Guest: move"]);
}

#[test]
fn a_failed_notification_is_tried_twice_more_while_it_is_still_true() {
    let fail = |game: &mut OneGame| {
        let due = game.game_rooms.take_notifications();
        let count = due.len();
        for (ticket, _) in due {
            game.game_rooms.take_report(ticket, Delivery::Failed("as the test wants".into()));
        }
        game.run(60);
        count
    };
    let mut game = absent_players("3d");
    game.act(Two, play("b1"));
    assert_eq!([(); 4].map(|()| fail(&mut game)), [1, 1, 1, 0]);
    game.act(One, play("a2"));
    fail(&mut game);
    game.act(Two, play("b2"));
    assert_eq!(notified(&mut game), ["Guest: move"]);
}

#[test]
fn a_subscription_ends_when_it_is_withdrawn_or_gone_or_its_seat_moves() {
    let endings: [fn(&mut OneGame); 3] = [
        |game| {
            let socket = game.connect(One);
            game.request(RequestKind::Push(socket, None));
            game.request(RequestKind::Unsubscribe(socket));
        },
        |game| {
            game.act(Two, play("b1"));
            let (ticket, _) = game.game_rooms.take_notifications().remove(0);
            game.game_rooms.take_report(ticket, Delivery::Gone);
        },
        |game| {
            game.ask(Hello::new(Some(SeatToken::new([7; 16])), Some(SeatClaim::Transfer(token(One)))), None);
        },
    ];
    for end in endings {
        let mut game = absent_players("3d");
        end(&mut game);
        game.act(Two, play("resign"));
        assert_eq!(notified(&mut game), NOTHING);
    }
}

#[test]
fn a_client_of_the_first_protocol_is_present_with_no_word_and_is_told_of_what_it_could_not_read() {
    let old_hello = |seat| Hello { protocol: 1, ..Hello::new(Some(token(seat)), None) };
    let barred = [ServerMessage::Closed(OnlineError::Protocol(PROTOCOL))];
    let mut game = OneGame::begin("5+3");
    let old = game.open_socket(old_hello(One));
    game.run(2 * TIMEOUT);
    assert_eq!(game.last_update(old).present, [true, false]);
    game.act(Two, RoomAction::Cancel);
    assert_eq!(game.messages(old), barred);

    let mut game = OneGame::begin("3d");
    let old = game.open_socket(old_hello(Two));
    assert_eq!(game.messages(old), barred);
}
