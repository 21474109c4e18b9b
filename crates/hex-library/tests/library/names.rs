//! Naming a game and its players.

use hex_core::Tree;
use hex_library::{GameId, Names};
use hex_progress::ProfileChange;
use hex_table::Seat;

use crate::device::*;

fn names(title: &str, one: &str, two: &str) -> Names {
    Names { title: title.into(), players: [one.into(), two.into()] }
}

fn name(device: &mut Device, id: &GameId, names: &Names) {
    device.get(id);
    device.name_game(id, names).unwrap();
    device.settle();
}

fn root(device: &mut Device, id: &GameId) -> [Option<String>; 3] {
    ["GN", "PB", "PW"].map(|name| device.get(id).record()[Tree::ROOT].property(name).map(String::from))
}

#[test]
fn names_are_stored_listed_and_written_by_colour_and_undo_leaves_them() {
    let mut device = Device::of("Ann");
    let id = device.import_text("#5,a2:Sc3").first.unwrap();
    device.get(&id);
    device.comment(&id, "", "a note at the root");
    let [one, two] = Seat::BOTH.map(|seat| seat as usize);
    let black = device.get(&id).table().seat_of(hex_core::Color::Black) as usize;
    let typed = names(" Club night ", "Bo", "Cy]");
    name(&mut device, &id, &typed);
    assert!(device.undo_edit(&id).is_some());
    device.settle();
    device.restart();
    let expected = ["Club night", &typed.players[black], &typed.players[one + two - black]];
    assert_eq!(root(&mut device, &id), expected.map(|name| Some(name.into())));
    assert_eq!(device.listed()[0].title, "Club night");
    assert_eq!(device.import_text("#5,a2:Sc3").known, 1);
}

#[test]
fn of_two_copies_each_name_is_the_one_that_was_changed_last() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&between_people(), "c3 d4");
    name(&mut device, &id, &names("First", "Bo", ""));
    let mut other = device.copy();
    name(&mut other, &id, &names("Second", "Bo", "Cy"));
    other.plays(&id, "e5");
    name(&mut device, &id, &names("", "Di", ""));
    let [from_device, from_other] = [device.backup(None), other.backup(None)];
    for (mut receiver, backup) in [(device, from_other), (other, from_device)] {
        for _ in 0..2 {
            receiver.restore_text(&backup);
            assert_eq!(receiver.get(&id).names(), names("", "Di", "Cy"));
            assert_eq!(root(&mut receiver, &id)[0], None);
            assert_eq!((main_line(receiver.get(&id)).len(), receiver.listed().len()), (3, 1));
        }
    }
}

#[test]
fn the_computer_keeps_its_name_and_a_renamed_owner_keeps_the_seat() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&against_computer(), "c3 d4");
    name(&mut device, &id, &names("", "Bo", "Cy"));
    assert_eq!(device.get(&id).names(), names("", "Bo", ""));

    device.record(ProfileChange::KnownAs("ann77".into()));
    let id = device.import_text("(;GM[11]PB[x]PW[ann77];B[a1];W[b2])").first.unwrap();
    name(&mut device, &id, &names("", "x", "Ann"));
    let info = device.get(&id).info.clone();
    assert_eq!(info.own_seat(device.progress()), Some(Seat::Two));
}
