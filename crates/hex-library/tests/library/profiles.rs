//! Whose a game is, and who is who on two devices.

use hex_library::{NewGame, PlayerLabel};
use hex_table::Seat;

use crate::device::*;
use crate::stored::storage_of;

fn named(name: &str) -> PlayerLabel {
    PlayerLabel::Named(name.into())
}

/// Each profile's name and its number of results.
fn people(device: &Device) -> Vec<(&str, usize)> {
    let profiles = device.progress().ids().into_iter().map(|id| device.progress().profile(id).unwrap());
    profiles.map(|profile| (profile.name.as_str(), profile.results().len())).collect()
}

#[test]
fn a_game_counts_for_its_owner_and_only_they_are_you() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&against_computer(), "a1 b1");
    let info = device.get(&id).info.clone();
    assert_eq!(info.label(Seat::One, device.progress()), PlayerLabel::You);
    assert_eq!(info.own_seat(device.progress()), Some(Seat::One));

    device.add_named_profile("Bo");
    assert_eq!(info.label(Seat::One, device.progress()), named("Ann"));
    assert_eq!(info.own_seat(device.progress()), None);
    assert_eq!(device.progress().unfinished().count(), 0);
    device.plays(&id, "resign");
    assert_eq!(people(&device), [("Ann", 1), ("Bo", 0)]);
}

#[test]
fn a_local_game_seats_two_profiles_and_goes_along_with_either() {
    let mut device = Device::of("Ann");
    let ann = device.progress().active_id();
    let bo = device.add_named_profile("Bo");
    let id = device.start_with(&NewGame { profiles: [Some(ann), Some(bo)], ..between_people() }, "c3");
    device.restart();
    let info = device.get(&id).info.clone();
    assert_eq!(info.own_seat(device.progress()), Some(Seat::Two));
    device.switch_profile(ann);
    assert_eq!(info.own_seat(device.progress()), Some(Seat::One));

    let mut other = Device::unused();
    other.restore_text(&device.backup(Some(ann)));
    let info = other.get(&id).info.clone();
    assert_eq!(Seat::BOTH.map(|seat| info.label(seat, other.progress())), [named("Ann"), named("Bo")]);
    assert_eq!(info.own_seat(other.progress()), Some(Seat::One));
}

#[test]
fn one_profile_is_carried_with_nothing_of_the_others() {
    let mut device = Device::of("Ann");
    device.start_with(&against_computer(), OPENER_LOSES);
    let bo = device.add_named_profile("Bo");
    let won = device.start_with(&against_computer(), OPENER_WINS);
    let unfinished = device.start_with(&against_computer(), "c3 d4");
    let backup = device.backup(Some(bo));
    assert!(!backup.contains("Ann"));

    let mut other = Device::of("Cy");
    other.restore_text(&backup);
    assert_eq!(people(&other), [("Cy", 0), ("Bo", 1)]);
    assert_eq!(other.profile().name, "Cy");
    assert_eq!(other.listed_ids(), [unfinished.clone(), won]);
    other.switch_profile(bo);
    assert_eq!(other.profile().rating(), device.profile().rating());
    assert_eq!(Vec::from_iter(other.progress().unfinished()), [&unfinished]);
}

#[test]
fn the_first_profiles_of_two_old_devices_stay_two_people() {
    let mut one = Device::on(storage_of("1"));
    let mut other = Device::on(storage_of("1-library"));
    let own_games = other.listed_ids();
    let backup = other.read_backup(&one.backup(None));
    assert_eq!(other.possible_double(&backup), Some(one.progress().active_id()));
    other.restore(backup, None, None);
    other.restart();
    assert_eq!(people(&other), [("", 1), ("", 1)]);
    for entry in other.listed() {
        assert_eq!(other.progress().is_active(entry.info.owner), own_games.contains(&entry.info.id));
    }
}

#[test]
fn two_profiles_become_one_when_the_player_says_so_and_neither_device_asks_again() {
    let mut phone = Device::of("Ann");
    phone.start_with(&against_computer(), OPENER_WINS);
    let mut laptop = Device::of("Annie");
    laptop.start_with(&against_computer(), OPENER_LOSES);

    let backup = laptop.read_backup(&phone.backup(None));
    let double = laptop.possible_double(&backup);
    laptop.restore(backup.clone(), double, None);
    assert_eq!(people(&laptop), [("Annie", 2)]);
    assert_eq!(laptop.possible_double(&backup), None);

    let backup = phone.read_backup(&laptop.backup(None));
    assert_eq!(phone.possible_double(&backup), None);
    phone.restore(backup, None, None);
    assert_eq!(people(&phone), [("Ann", 2)]);
    assert_eq!(phone.profile().rating(), laptop.profile().rating());
    let owners: Vec<_> = phone.listed().iter().map(|it| phone.progress().is_active(it.info.owner)).collect();
    assert_eq!(owners, [true, true]);
}

#[test]
fn an_unused_device_whose_profile_is_in_the_backup_fuses_nobody() {
    let mut unused = Device::unused();
    let mut device = Device::of("Ann");
    device.restore_text(&unused.backup(None));
    device.switch_profile(unused.progress().active_id());
    device.start_with(&against_computer(), OPENER_WINS);
    unused.restore_text(&device.backup(None));
    assert_eq!(people(&unused), [("", 1), ("Ann", 0)]);
}

#[test]
fn a_removed_profiles_games_are_nobodys_until_somebody_claims_them() {
    let mut device = Device::on(storage_of("1"));
    let first = device.progress().active_id();
    let bo = device.add_named_profile("Bo");
    device.remove_profile(first);
    device.remove_profile(bo);
    assert_eq!(people(&device), [("Bo", 0)]);
    let owner = device.listed()[0].info.owner;
    assert!(device.progress().profile(owner).is_none());
    device.claim_games_of(first);
    assert!(device.progress().is_active(owner));
}
