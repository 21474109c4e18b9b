//! Timed games, across Undo and a restart.

use std::time::Duration;

use hex_core::Move;
use hex_library::{GameId, NewGame};
use hex_table::{Action, Clock, Seat};

use crate::device::*;

/// After two moves of 10 and 20 seconds, the opener has been thinking for 30.
fn timed_game(options: NewGame) -> (Device, GameId) {
    let mut device = Device::unused();
    let id = device.start(&NewGame { clock: Some(Clock::Live { minutes: 5, increment: 0 }), ..options });
    for (seconds, mv) in [(10, "c3"), (20, "d4"), (30, "")] {
        device.now += Duration::from_secs(seconds);
        device.plays(&id, mv);
        device.settle();
    }
    (device, id)
}

fn seconds_left(device: &mut Device, id: &GameId) -> [u64; 2] {
    let now = device.now;
    let table = device.get(id).table();
    Seat::BOTH.map(|seat| table.time_left(seat, now).unwrap().as_secs())
}

#[test]
fn undo_rewinds_the_clocks_and_redo_brings_both_back_after_a_restart() {
    let (mut device, id) = timed_game(between_people());
    assert_eq!(seconds_left(&mut device, &id), [260, 280]);
    device.undo(&id);
    assert_eq!(seconds_left(&mut device, &id), [290, 300]);
    device.restart();
    device.redo(&id);
    assert_eq!(seconds_left(&mut device, &id), [260, 280]);
}

#[test]
fn resigning_refunds_nothing() {
    for options in [between_people(), against_computer()] {
        for seat in Seat::BOTH {
            let (mut device, id) = timed_game(options.clone());
            device.act(&id, seat, Action::Play(Move::Resign));
            assert_eq!(seconds_left(&mut device, &id), [260, 280]);
            device.restart();
            assert_eq!(seconds_left(&mut device, &id), [260, 280]);
        }
    }
}

#[test]
fn a_running_clock_is_saved_with_no_move_and_waits_after_a_restart() {
    let (mut device, id) = timed_game(between_people());
    device.restart();
    device.now += Duration::from_secs(1000);
    assert_eq!(seconds_left(&mut device, &id), [260, 280]);
}

#[test]
fn starting_another_game_stops_the_clock() {
    let (mut device, id) = timed_game(between_people());
    device.start(&between_people());
    device.now += Duration::from_secs(1000);
    assert_eq!(seconds_left(&mut device, &id), [260, 280]);
}
