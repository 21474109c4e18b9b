//! What cannot be written is kept, reported once, and written later.

use hex_library::{Concern, LibraryEvent, Problem};

use crate::device::*;

/// It has won a game since its disk filled up.
fn winner_with_a_full_disk() -> (Device, hex_library::GameId) {
    let mut device = Device::of("Ann");
    device.settle();
    device.is_disk_full.set(true);
    let id = device.start(&against_computer());
    for mv in OPENER_WINS.split(' ') {
        device.plays(&id, mv);
        device.settle();
    }
    (device, id)
}

#[test]
fn a_failure_is_reported_once_and_nothing_is_lost_when_it_ends() {
    let (mut device, id) = winner_with_a_full_disk();
    let problems = device.problems();
    assert!(matches!(problems[..], [Problem::Failing(Concern::Games, _)]), "{problems:?}");
    assert_eq!(device.profile().results().len(), 1);

    device.is_disk_full.set(false);
    device.list();
    assert!(device.events().iter().any(|event| matches!(event, LibraryEvent::Recovered(Concern::Games))));
    device.restart();
    assert_eq!(main_line(device.get(&id)), moves(OPENER_WINS));
    assert_eq!(device.profile().results().len(), 1);
}

#[test]
fn a_backup_holds_what_could_not_be_written() {
    let (mut device, id) = winner_with_a_full_disk();
    device.problems();
    let mut copy = device.copy();
    assert_eq!(main_line(copy.get(&id)), moves(OPENER_WINS));
    assert_eq!(copy.profile(), device.profile());
}

#[test]
fn a_restore_that_fails_says_so_and_can_be_repeated() {
    let mut device = Device::of("Ann");
    device.start_with(&against_computer(), OPENER_WINS);
    device.start_with(&against_computer(), OPENER_LOSES);
    let text = device.backup(None);

    let mut other = Device::of("Bo");
    let backup = other.read_backup(&text);
    other.is_disk_full.set(true);
    other.restore(backup, None, None);
    other.settle();
    let has_failed =
        |event: &_| matches!(event, LibraryEvent::Imported(report) if report.write_error.is_some());
    assert!(other.take_events().iter().any(has_failed));

    other.is_disk_full.set(false);
    other.restore_text(&text);
    assert_eq!(other.listed_ids(), device.listed_ids());
}

#[test]
fn a_deletion_can_be_undone_again_after_that_has_failed() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&between_people(), "c3");
    device.delete(&id);
    device.settle();
    device.is_disk_full.set(true);
    device.undo_delete();
    assert!(matches!(device.problems()[..], [Problem::NotUndeleted(_)]));
    device.is_disk_full.set(false);
    device.undo_delete();
    assert_eq!(device.listed_ids(), [id]);
}
