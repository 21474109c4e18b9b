//! What counts towards a day's goals, in two tabs and through a backup.

use hex_core::Move;
use hex_library::MemoryStorage;
use hex_progress::{Difficulty, Merit, ProfileChange, puzzle_of_the_day};
use hex_table::{Action, Seat};
use jiff::civil::{Date, date};

use crate::device::*;

const DAY: Date = date(2027, 3, 10);

fn on_the_day(mut device: Device) -> Device {
    device.set_today(DAY);
    device
}

fn solve_easy(device: &mut Device) {
    device.record(ProfileChange::Tried(puzzle_of_the_day(DAY, Difficulty::Easy).clone().into(), true));
}

#[test]
fn a_game_that_is_given_up_at_once_meets_no_goal() {
    let mut device = on_the_day(Device::unused());
    let id = device.start_with(&between_people(), "a1 b2");
    device.act(&id, Seat::One, Action::Play(Move::Resign));
    assert_eq!(device.profile().goal_stars(), 0);
    device.start_with(&between_people(), OPENER_WINS);
    assert_eq!(device.profile().goal_stars(), 1);
}

#[test]
fn two_tabs_add_up_their_goals_and_count_a_shared_one_once() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [storage.clone(), storage].map(|storage| on_the_day(Device::on(storage)));
    solve_easy(&mut one);
    one.start_with(&between_people(), OPENER_WINS);
    solve_easy(&mut other);
    other.record(ProfileChange::Finished("edges".into(), Merit::default()));
    one.events();
    other.events();
    one.restart();
    let profile = one.profile();
    assert_eq!((profile.day(DAY).goals_met(), profile.goal_stars(), profile.streak.length(DAY)), (3, 3, 1));
}

#[test]
fn a_backup_brings_the_goals_and_the_streak_once() {
    let mut old = on_the_day(Device::unused());
    solve_easy(&mut old);
    old.set_today(DAY.tomorrow().unwrap());
    old.start_with(&between_people(), OPENER_WINS);
    let backup = old.backup(None);
    let mut new = on_the_day(Device::unused());
    for _ in 0..2 {
        new.restore_text(&backup);
        assert_eq!((new.profile().goal_stars(), new.profile().streak.longest()), (2, 2));
        assert_eq!(new.profile().day(DAY), old.profile().day(DAY));
    }
}
