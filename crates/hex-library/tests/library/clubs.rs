//! Memberships of clubs. No test here opens a connection.

use hex_library::{Membership, Transport};
use hex_online::club::{ClubId, MemberId};
use hex_online::{Replica, SeatToken};

use crate::device::*;

fn token(number: u8) -> SeatToken {
    SeatToken::new([number; 16])
}

fn club(number: u8) -> ClubId {
    ClubId::made_by(&token(number))
}

/// Joins the club with the first number as the member with the second, by the token with the third.
fn join(device: &mut Device, [club_number, member, token_number]: [u8; 3], server: &str) {
    let membership = Membership {
        server: server.parse().unwrap(),
        club: club(club_number),
        member: MemberId(member.into()),
        token: token(token_number),
        name: "7b".into(),
        owner: device.progress().active_id(),
        needs_consent: false,
    };
    device.join_club(membership, &format!("Member {member}"));
    device.settle();
}

fn tokens(device: &Device) -> Vec<SeatToken> {
    device.memberships().map(|membership| membership.token.clone()).collect()
}

#[test]
fn on_a_shared_device_each_member_has_a_profile_and_a_pass_finds_it() {
    let mut device = Device::of("Ann");
    let ann = device.progress().active_id();
    join(&mut device, [1, 1, 10], "school.example");
    join(&mut device, [1, 2, 20], "school.example");
    assert_eq!((device.profile().name.as_str(), tokens(&device)), ("Member 2", vec![token(20)]));

    join(&mut device, [1, 1, 11], "school.example");
    device.restart();
    assert_eq!((device.progress().active_id(), tokens(&device)), (ann, vec![token(11)]));
    assert_eq!(device.progress().ids().len(), 2);

    device.remove_profile(ann);
    assert_eq!(tokens(&device), [token(20)]);
    assert!(!device.backup(None).contains(token(11).reveal()));
}

#[test]
fn two_instances_lose_nothing_of_each_others_and_an_outdated_token_changes_nothing() {
    let mut first = Device::of("Ann");
    join(&mut first, [1, 1, 10], "school.example");
    let mut second = Device::on(first.storage.clone());
    join(&mut first, [1, 1, 11], "school.example");
    join(&mut second, [2, 1, 20], "school.example");
    second.rename_club(token(10), "Old".into());
    second.forget_club(&token(10));
    second.restart();
    assert_eq!(tokens(&second), [token(11), token(20)]);
    assert_eq!(second.membership(&club(1)).unwrap().name, "7b");
}

#[test]
fn a_backup_brings_a_membership_which_waits_for_consent_and_never_replaces_a_newer_token() {
    let mut device = Device::of("Ann");
    let ann = device.progress().active_id();
    join(&mut device, [1, 1, 10], "school.example");
    let bo = device.add_named_profile("Bo");
    assert!(!device.backup(Some(bo)).contains(token(10).reveal()));
    let backup = device.backup(Some(ann));

    let mut other = Device::unused();
    other.restore_text(&backup);
    other.restart();
    let restored = other.membership(&club(1)).unwrap().clone();
    assert_eq!((&restored.token, restored.needs_consent), (&token(10), true));
    other.allow_server(&restored.server);
    other.restart();
    assert!(!other.membership(&club(1)).unwrap().needs_consent);

    join(&mut other, [1, 1, 11], "school.example");
    other.restore_text(&backup);
    other.restart();
    assert_eq!(tokens(&other), [token(11)]);
}

#[test]
fn a_server_cannot_take_the_place_of_another_by_naming_its_club_or_its_room() {
    let mut device = Device::of("Ann");
    let ann = device.progress().active_id();
    join(&mut device, [1, 1, 10], "school.example");
    let room = token(99).room();
    assert!(device.take_club_seat(&club(1), &room));
    assert!(!device.take_club_seat(&club(1), &room));

    join(&mut device, [1, 1, 66], "elsewhere.example");
    assert!(!device.take_club_seat(&club(1), &room));
    device.switch_profile(ann);
    assert_eq!(tokens(&device), [token(10)]);
    assert_eq!(device.online_game(&room).unwrap().token(), Some(&token(10)));
}

#[test]
fn a_seat_replaces_watching_follows_a_pass_and_goes_with_its_club() {
    let mut device = Device::of("Ann");
    let room = token(99).room();
    device.enter_room(&room, Transport::Server("school.example".parse().unwrap(), Replica::default()));
    for number in [10, 11] {
        join(&mut device, [1, 1, number], "school.example");
        assert!(device.take_club_seat(&club(1), &room));
        device.restart();
        assert_eq!(device.online_game(&room).unwrap().token(), Some(&token(number)));
    }
    device.forget_club(&token(11));
    device.restart();
    assert_eq!((device.online_games().count(), device.memberships().count()), (0, 0));
}
