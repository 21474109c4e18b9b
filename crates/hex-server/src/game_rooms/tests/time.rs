//! Clocks, on rooms whose time the test sets.

use std::net::Ipv4Addr;
use std::time::Duration;

use clap::Parser;
use hex_online::{Hello, OnlineError, Room, RoomAction, RoomCommand, SeatToken};

use hex_table::Seat;
use tokio::sync::oneshot;

use super::one_game::{OneGame, play};
use crate::ServerOptions;
use crate::game_rooms::{GameRooms, RequestKind, ServerRequest, ServerTime};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn options() -> ServerOptions {
    ServerOptions::parse_from(["hex-server", "--data-dir", "unused"])
}

pub fn http_request(
    game_rooms: &mut GameRooms,
    room: &SeatToken,
    hello: Hello,
    command: Option<RoomCommand>,
    time: ServerTime,
) -> Result<(Room, u64), OnlineError> {
    let (answer, mut answered) = oneshot::channel();
    let kind = RequestKind::Http { from: Ipv4Addr::LOCALHOST.into(), hello, command, answer };
    game_rooms.serve(vec![ServerRequest { id: room.room(), kind }], time);
    answered.try_recv().unwrap()
}

#[test]
fn clocks_do_not_charge_for_a_crash_or_a_sleep_and_then_run_out() {
    let mut game = OneGame::begin("1+0");
    game.run(20);
    game.restart(3_600);
    game.connect(Seat::Two);
    game.run(10);
    assert_eq!(game.seconds_left(), 30);
    game.jump(DAY);
    assert_eq!(game.seconds_left(), 28);
    game.run(29);
    game.restart(0);
    assert_eq!(game.room().table().winner(), Some(Seat::One));
}

#[test]
fn after_a_start_a_clock_stands_until_its_mover_is_back_but_only_briefly() {
    let mut game = OneGame::begin("1+0");
    game.run(58);
    // Nobody looks at the game between these starts.
    for _ in 0..3 {
        game.restart(0);
        game.run(10);
    }
    let maker = game.connect(Seat::One);
    let waiting = game.last_update(maker);
    assert_eq!((waiting.wait, game.seconds_left()), (Some(5_000), 2));
    game.run(1);
    game.connect(Seat::Two);
    let resumed = game.last_update(maker);
    assert_eq!((resumed.wait, resumed.now), (None, waiting.now));
    game.run(1);
    assert_eq!(game.seconds_left(), 1);

    game.restart(0);
    let watcher = game.connect(None);
    game.run(15 + 1);
    assert!(game.last_update(watcher).entries.is_empty());
    game.run(1);
    assert_eq!(game.last_update(watcher).entries[0].action, RoomAction::CallTime);
}

#[test]
fn a_wait_for_one_mover_is_not_passed_on_to_the_next() {
    let mut game = OneGame::begin("1+0");
    game.restart(0);
    game.act(Seat::One, RoomAction::AskTakeBack);
    game.run(5);
    assert_eq!(game.seconds_left(), 60);
    game.act(Seat::Two, play("b1"));
    game.run(5);
    assert_eq!(game.seconds_left(), 55);
}

#[test]
fn a_clock_of_days_runs_across_restarts_and_neither_downtime_nor_a_wrong_date_costs_any_of_it() {
    const HOUR: u64 = 60 * 60;
    const YEAR: i64 = 366 * 24 * 60 * 60;
    let mut game = OneGame::begin("1d");
    game.run(HOUR);
    game.act(Seat::Two, play("b1"));
    for (hours_left, downtime) in [(16, YEAR), (8, -2 * YEAR), (1, YEAR)] {
        let seconds = game.seconds_left() - hours_left * HOUR;
        game.run(seconds + 30);
        game.restart(downtime);
        let given_back = game.seconds_left() - (hours_left * HOUR - 30);
        assert!(given_back <= if hours_left > 5 { 60 } else { 1 }, "{given_back} s");
    }
    game.time.unix += YEAR;
    game.run(HOUR - 30);
    assert_eq!(game.room().table().winner(), None);
    game.run(20);
    game.restart(0);
    assert_eq!(game.room().table().winner(), Some(Seat::Two));
}
