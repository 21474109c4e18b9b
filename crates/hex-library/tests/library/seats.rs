//! Seats in online games travel in a backup, and in nothing else. No test here opens a connection.

use hex_library::{GameKey, Transport};
use hex_online::{RoomId, ServerAddress};

use crate::device::*;
use crate::stored::storage_of;

/// Its first profile has a game by links, and a seat on a server.
fn seated_device() -> (Device, RoomId, ServerAddress) {
    let device = Device::on(storage_of("2-profiles-and-seats"));
    let (id, server) =
        device.online_games().find_map(|(id, it)| Some((id.clone(), it.server()?.clone()))).unwrap();
    (device, id, server)
}

#[test]
fn a_restored_seat_waits_for_consent_to_a_new_server() {
    let (mut device, id, server) = seated_device();
    let mut other = device.copy();
    other.restart();
    assert_eq!(other.online_game(&id).unwrap().token(), device.online_game(&id).unwrap().token());
    assert_eq!(other.online_games().count(), 2);
    for (_, online) in other.online_games() {
        assert_eq!(online.needs_consent, online.server().is_some());
    }
    other.restore_text(&device.backup(None));
    assert!(other.online_game(&id).unwrap().needs_consent);

    other.allow_server(&server);
    other.restart();
    other.restore_text(&device.backup(None));
    assert!(!other.online_game(&id).unwrap().needs_consent);
}

#[test]
fn a_seat_on_the_sites_own_server_needs_no_consent() {
    let (mut device, id, server) = seated_device();
    let mut other = Device::unused();
    let backup = other.read_backup(&device.backup(None));
    other.restore(backup, None, Some(&server));
    assert!(!other.online_game(&id).unwrap().needs_consent);
}

#[test]
fn neither_a_backup_nor_a_link_leads_a_known_seat_to_another_server() {
    let (mut device, id, server) = seated_device();
    let forged = device.backup(None).replace(&server.to_string(), "https://elsewhere.example");
    assert!(forged.contains("elsewhere"));
    device.restore_text(&forged);
    device
        .enter_room(&id, Transport::Server("https://elsewhere.example".parse().unwrap(), Default::default()));
    assert_eq!(device.online_game(&id).unwrap().server(), Some(&server));
}

#[test]
fn only_a_backup_with_its_owner_holds_a_token() {
    let (mut device, id, _) = seated_device();
    let token = ron::to_string(device.online_game(&id).unwrap().token().unwrap()).unwrap();
    let token = token.trim_matches('"');
    let [owner, other] = device.progress().ids()[..] else { panic!("two profiles") };
    assert!(device.backup(None).contains(token));
    assert!(device.backup(Some(owner)).contains(token));
    assert!(!device.backup(Some(other)).contains(token));

    let filed = device.file_latest_game(&id).unwrap();
    device.comment(&filed, "", "a note");
    let shown = hex_records::write_sgf(device.game(&GameKey::Room(id.clone())).unwrap().record());
    let export = device.export();
    assert!(export.contains(&filed.to_string()));
    for text in [export, shown] {
        assert!(!text.contains(token) && !text.contains(&id.to_string()), "{text}");
    }
}

#[test]
fn a_game_by_links_is_filed_once_when_it_ends_and_a_backup_brings_its_moves() {
    let (mut device, ..) = seated_device();
    let id = device.online_games().find(|(_, it)| it.server().is_none()).unwrap().0.clone();
    let mut other = device.copy();
    let games = device.listed().len();
    let resignation = hex_online::RoomAction::Play(hex_core::Move::Resign);
    device.act_in_room(&id, resignation).unwrap();
    device.restart();
    assert_eq!(device.listed().len(), games + 1);

    other.restore_text(&device.backup(None));
    assert_eq!(other.listed().len(), games + 1);
    assert!(other.game(&GameKey::Room(id)).unwrap().table().result().is_some());
}
