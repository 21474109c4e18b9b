//! How a room behaves, and the links that carry one.

use std::time::Duration;

use hex_core::{Ending, Rules};
use hex_online::{
    ClientMessage, GameLink, GameTerms, LAG_ALLOWANCE, LinkError, LogEntry, MergeResult, MoveLink, Offer,
    OnlineError, Replica, Room, RoomAction, SeatToken, ServerAddress, ServerMessage,
};
use hex_table::Seat::{One, Two};
use hex_table::{Occupant, Seat};

fn play(mv: &str) -> RoomAction {
    RoomAction::Play(mv.parse().unwrap())
}

fn joined(terms: GameTerms) -> Room {
    Room::replay(terms, [LogEntry { at: 0, seat: Two, action: RoomAction::Join("Guest".into()) }]).unwrap()
}

fn act(room: &mut Room, seat: Seat, action: RoomAction, at: u64) -> Result<(), OnlineError> {
    room.execute(seat, &room.command(action), at)
}

fn moves(room: &Room) -> String {
    Vec::from_iter(room.table().game().moves().iter().map(|(_, mv)| mv.to_string())).join(" ")
}

#[test]
fn a_take_back_needs_consent_and_a_late_copy_of_the_move_is_not_played_again() {
    let mut room = joined(GameTerms::plain(5));
    let first = room.command(play("a1"));
    room.execute(One, &first, 0).unwrap();
    act(&mut room, Two, play("b2"), 0).unwrap();
    act(&mut room, One, RoomAction::AskTakeBack, 0).unwrap();
    assert_eq!(act(&mut room, One, RoomAction::GrantTakeBack, 0), Err(OnlineError::NotNow));
    act(&mut room, Two, RoomAction::DenyTakeBack, 0).unwrap();
    assert_eq!(act(&mut room, One, RoomAction::AskTakeBack, 0), Err(OnlineError::NotNow));

    act(&mut room, One, play("c3"), 0).unwrap();
    for left in ["a1 b2", ""] {
        act(&mut room, One, RoomAction::AskTakeBack, 0).unwrap();
        assert!(room.awaits(Two));
        act(&mut room, Two, RoomAction::GrantTakeBack, 0).unwrap();
        assert_eq!(moves(&room), left);
    }
    assert_eq!(room.execute(One, &first, 0), Err(OnlineError::Stale(0)));
}

#[test]
fn a_resignation_stands_though_it_crosses_a_move_and_a_match_goes_on_when_both_are_ready() {
    let mut room = joined(GameTerms { best_of: 3, ..GameTerms::plain(5) });
    let resignation = room.command(play("resign"));
    act(&mut room, One, play("a1"), 0).unwrap();
    for _ in 0..2 {
        room.execute(Two, &resignation, 0).unwrap();
    }
    assert_eq!(moves(&room), "a1 resign");
    for _ in 0..2 {
        act(&mut room, One, RoomAction::Again, 0).unwrap();
    }
    assert_eq!((room.offer(), room.game_index()), (Some(Offer::Again(One)), 0));
    act(&mut room, Two, RoomAction::Again, 0).unwrap();
    assert_eq!((room.table().on_turn(), room.table().score(One)), (Some(Two), 1));
    assert_eq!(room.execute(Two, &resignation, 0), Err(OnlineError::Stale(0)));
}

#[test]
fn the_clocks_start_with_the_first_move_and_forgive_the_lag_once_a_turn() {
    let mut room = joined(GameTerms { clock: "1+2".parse().ok(), ..GameTerms::plain(5) });
    let lag = LAG_ALLOWANCE.as_millis() as u64;
    let left = |room: &Room, seat, at| {
        let table = room.seen_from([Occupant::Local; 2], Some((at, Duration::ZERO)));
        table.time_left(seat, Duration::ZERO).unwrap().as_millis()
    };
    assert_eq!(room.deadline(), None);
    act(&mut room, One, play("c3"), 900_000).unwrap();
    assert_eq!([left(&room, One, 900_000), left(&room, Two, 900_000 + lag)], [62_000, 60_000]);
    act(&mut room, Two, play("swap-sides"), 910_000 + lag).unwrap();
    assert_eq!(left(&room, Two, 999_000), 52_000);

    let deadline = 910_000 + 2 * lag + 62_000;
    act(&mut room, Two, RoomAction::AskTakeBack, 920_000).unwrap();
    act(&mut room, One, RoomAction::DenyTakeBack, 930_000).unwrap();
    room.call_time(deadline - 1);
    assert_eq!(room.deadline(), Some(deadline));
    room.call_time(deadline);
    assert_eq!(
        (room.table().winner(), room.table().game().outcome().unwrap().ending),
        (Some(Two), Ending::Time)
    );

    let copy: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
    assert_eq!((copy.table().winner(), copy.table().state()), (Some(Two), room.table().state()));
}

#[test]
fn a_player_cancels_alone_before_their_second_move_and_the_match_stands_as_it_did() {
    let mut room = joined(GameTerms { best_of: 3, clock: "1d".parse().ok(), ..GameTerms::plain(5) });
    let again = |room: &mut Room| Seat::BOTH.map(|seat| act(room, seat, RoomAction::Again, 0).unwrap());
    act(&mut room, One, play("resign"), 0).unwrap();
    again(&mut room);
    act(&mut room, Two, play("a1"), 0).unwrap();
    act(&mut room, One, play("swap-sides"), 0).unwrap();
    let cancellation = room.command(RoomAction::Cancel);
    act(&mut room, Two, play("b2"), 0).unwrap();
    assert_eq!(act(&mut room, Two, RoomAction::Cancel, 0), Err(OnlineError::NotNow));
    for _ in 0..2 {
        room.execute(One, &cancellation, 0).unwrap();
    }
    assert!(room.is_cancelled() && room.is_over() && !room.awaits(One));
    assert_eq!((room.table().winner(), room.deadline()), (None, None));
    assert_eq!(act(&mut room, One, play("resign"), 0), Err(OnlineError::GameOver));

    again(&mut room);
    assert_eq!(room.execute(One, &cancellation, 0), Err(OnlineError::Stale(0)));
    assert_eq!((room.table().on_turn(), Seat::BOTH.map(|it| room.table().score(it))), (Some(Two), [0, 1]));
}

#[test]
fn an_offer_to_cancel_outlasts_its_makers_move_but_not_the_others() {
    let mut room = joined(GameTerms::plain(5));
    act(&mut room, One, RoomAction::AskCancel, 0).unwrap();
    assert_eq!(act(&mut room, One, RoomAction::GrantCancel, 0), Err(OnlineError::NotNow));
    act(&mut room, Two, RoomAction::DenyCancel, 0).unwrap();
    assert_eq!(act(&mut room, One, RoomAction::AskCancel, 0), Err(OnlineError::NotNow));
    act(&mut room, One, play("a1"), 0).unwrap();
    act(&mut room, One, RoomAction::AskCancel, 0).unwrap();
    act(&mut room, Two, play("b1"), 0).unwrap();
    assert_eq!(act(&mut room, Two, RoomAction::GrantCancel, 0), Err(OnlineError::NotNow));
    act(&mut room, One, RoomAction::AskCancel, 0).unwrap();
    act(&mut room, One, play("a2"), 0).unwrap();
    act(&mut room, Two, RoomAction::GrantCancel, 0).unwrap();
    assert_eq!((room.is_cancelled(), room.offer()), (true, None));
}

#[test]
fn a_stored_room_opens_with_no_direction_marks_in_its_names_and_keeps_their_joiners() {
    let terms = GameTerms { name: "\u{202e}Ann \u{2069}".into(), ..GameTerms::plain(5) };
    let log = [LogEntry { at: 0, seat: Two, action: RoomAction::Join("\u{200f}a\u{200c}b\u{2028}".into()) }];
    let room: Room = serde_json::from_value(serde_json::json!({"charter": terms, "log": log})).unwrap();
    assert_eq!(Seat::BOTH.map(|seat| room.name(seat)), ["Ann", "a\u{200c}b"]);
    assert_eq!(room.log()[0].action, RoomAction::Join("a\u{200c}b".into()));
    assert!(["a\tb", "a\u{1b}b", "a\u{85}b"].iter().all(|name| hex_online::checked_name(name).is_err()));
}

fn first_move_link() -> MoveLink {
    let name = "A&n=n #1 ü.".into();
    let terms = GameTerms { name, rules: Rules::ARENA, best_of: 3, ..GameTerms::plain(7) };
    MoveLink::new(SeatToken::new([7; 16]).room(), terms).unwrap()
}

/// As the other seat reads it.
fn as_received(move_link: &MoveLink) -> MoveLink {
    let link = GameLink::Moves(None, move_link.addressed_to(move_link.seat.other()).into()).write(None);
    match GameLink::find(&format!("Your move: <{link}>.")) {
        Some(Ok(GameLink::Moves(None, move_link))) => *move_link,
        other => panic!("{link}: {other:?}"),
    }
}

#[test]
fn move_links_carry_names_rules_and_a_whole_match() {
    let mut maker = first_move_link();
    maker.act(play("b3")).unwrap();
    assert_eq!(maker.act(play("c3")), Err(OnlineError::NotOnTurn));
    let mut guest = as_received(&maker);
    guest.rename(Two, "Guest").unwrap();
    guest.act(play("swap-pieces")).unwrap();
    assert_eq!(maker.receive(&as_received(&guest)), MergeResult::Updated);
    assert_eq!(maker.receive(&as_received(&guest)), MergeResult::AlreadyKnown);
    maker.act(play("resign")).unwrap();
    assert_eq!(guest.receive(&as_received(&maker)), MergeResult::Updated);
    guest.act(RoomAction::Again).unwrap();
    guest.act(play("d4")).unwrap();
    maker.act(RoomAction::Again).unwrap();
    assert_eq!(maker.receive(&as_received(&guest)), MergeResult::Updated);
    assert_eq!(maker.room(), guest.room());
    assert_eq!((maker.room().name(One), maker.room().name(Two)), ("A&n=n #1 ü.", "Guest"));
    assert_eq!((moves(maker.room()), maker.room().table().score(Two)), ("d4".into(), 1));
}

#[test]
fn a_move_link_cannot_move_for_its_reader_or_change_the_past() {
    let mut maker = first_move_link();
    maker.act(play("b3")).unwrap();
    let mut guest = as_received(&maker);
    let mut regretful = as_received(&maker);
    guest.act(play("c3")).unwrap();
    let mut forged = as_received(&guest);
    forged.act(play("a1")).unwrap();
    assert_eq!(maker.receive(&forged), MergeResult::Conflict);
    assert_eq!(maker.receive(&as_received(&guest)), MergeResult::Updated);
    regretful.act(play("d4")).unwrap();
    assert_eq!(maker.receive(&as_received(&regretful)), MergeResult::Conflict);

    maker.act(play("e5")).unwrap();
    guest.act(play("resign")).unwrap();
    assert_eq!(guest.receive(&as_received(&maker)), MergeResult::AlreadyKnown);
    assert_eq!(maker.receive(&as_received(&guest)), MergeResult::Updated);
    assert_eq!(moves(maker.room()), "b3 c3 resign");
}

#[test]
fn when_both_resign_by_links_both_devices_keep_the_same_resignation() {
    // The guest is on turn, so theirs counts, unless they had moved first.
    for (guests_steps, standing, winner) in [("resign", "b3 resign", One), ("c3 resign", "b3 resign", Two)] {
        let mut maker = first_move_link();
        maker.act(play("b3")).unwrap();
        let mut guest = as_received(&maker);
        maker.act(play("resign")).unwrap();
        for step in guests_steps.split(' ') {
            guest.act(play(step)).unwrap();
        }
        let [to_guest, to_maker] = [&maker, &guest].map(as_received);
        assert_eq!([maker.receive(&to_maker), guest.receive(&to_guest)], [MergeResult::BothResigned; 2]);
        assert_eq!(maker.room(), guest.room());
        assert_eq!((moves(maker.room()), maker.room().table().winner()), (standing.into(), Some(winner)));
    }
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_known_to_be() {
    let server: ServerAddress = "example.org/hex/".parse().unwrap();
    let token = SeatToken::new([1; 16]);
    let mut move_link = first_move_link();
    move_link.act(play("a1")).unwrap();
    for link in
        [GameLink::Moves(Some(server.clone()), move_link.into()), GameLink::Invitation(server, token.room())]
    {
        let text = link.write(None);
        assert_eq!(GameLink::find(&text), Some(Ok(link)));
        let cuts = text.find("#hex=").unwrap() + 5..text.len();
        assert!(cuts.into_iter().all(|end| GameLink::find(&text[..end]) == Some(Err(LinkError::Damaged))));
        assert_eq!(GameLink::find(&text.replace("#hex=1", "#hex=2")), Some(Err(LinkError::Newer)));
    }
}

#[test]
fn a_link_names_its_server_only_if_that_is_not_its_site() {
    let [server, site]: [ServerAddress; 2] =
        ["10.0.0.2:8080", "https://example.org"].map(|it| it.parse().unwrap());
    let token = SeatToken::new([1; 16]);
    assert_eq!(server.socket(&token.room()), format!("ws://10.0.0.2:8080/api/games/{}/socket", token.room()));
    let link = GameLink::Seat(server, token.room(), token);
    assert!(link.write(None).starts_with("http://10.0.0.2:8080/#hex=1&join="));
    assert_eq!(GameLink::find(&link.write(Some(&site))), Some(Ok(link)));
    for bad in ["", "ftp://example.org", "http://", "http://user@example.org", "not an address"] {
        assert!(bad.parse::<ServerAddress>().is_err(), "{bad}");
    }
}

/// The files and the protocol use older names than the code does.
#[test]
fn stored_and_sent_data_keeps_its_field_names() {
    fn check<T: serde::Serialize + serde::de::DeserializeOwned>(json: serde_json::Value) {
        let value: T = serde_json::from_value(json.clone()).unwrap();
        assert_eq!(serde_json::to_value(value).unwrap(), json);
    }
    use serde_json::json;

    let terms = serde_json::to_value(GameTerms::plain(5)).unwrap();
    let log = json!([{"at": 7, "seat": Two, "deed": {"join": "Guest"}}]);
    let command = json!({"deed": {"play": {"Place": "a1"}}, "ply": 0, "round": 0});
    let room = json!({"charter": terms, "log": log});
    let replica =
        json!({"token": null, "claim": null, "spare": null, "seat": One, "room": room, "orders": [command]});
    let update = json!({
        "charter": terms, "after": 0, "entries": log, "now": 9, "seat": null,
        "present": [true, false], "watchers": 1, "awaited": false,
    });
    check::<Replica>(replica);
    for clock in [
        json!({"minutes": 5, "increment": 0}),
        json!({"days": 7, "increment": 1}),
        json!({"days_per_move": 3}),
    ] {
        check::<hex_table::Clock>(clock);
    }
    check::<ClientMessage>(json!({"order": command}));
    check::<ServerMessage>(json!({"update": update}));
    check::<ServerMessage>(json!({"barred": {"cause": "no_token"}}));
}
