//! Deleting a game, undoing that, and the games that go by themselves.

use hex_library::Problem;

use crate::device::*;

#[test]
fn undoing_a_deletion_leaves_all_as_it_was() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), "c3 d4");
    device.comment(&id, "c3 a1", "a try");
    let before = device.files();

    device.delete(&id);
    assert!(device.listed().is_empty());
    assert!(device.current_game().is_none());
    assert_eq!(device.progress().unfinished().count(), 0);

    device.undo_delete();
    assert_eq!(device.files(), before);
    assert_eq!(device.current_game().unwrap().info.id, id);
    assert_eq!(device.index().unwrap().len(), 1);
    assert!(!device.may_undo_delete());

    device.plays(&id, "e3");
    assert_eq!(device.listed_ids(), [id]);
}

#[test]
fn a_result_outlives_its_game() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), OPENER_WINS);
    device.delete(&id);
    device.restart();
    assert!(device.listed().is_empty());
    assert!(device.profile().result_of(id.original()).unwrap().won);
}

#[test]
fn a_game_that_a_backup_has_brought_back_meanwhile_gets_its_notes_and_is_not_doubled() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "a1 b1");
    let backup = device.backup(None);
    device.comment(&id, "a1", "later");
    device.delete(&id);
    device.restore_text(&backup);
    device.plays(&id, "resign");
    device.undo_delete();
    assert_eq!(device.listed().len(), 1);
    assert_eq!(comment_at(device.get(&id), &moves("a1")), Some("later"));
    assert_eq!(device.progress().unfinished().count(), 0);
}

#[test]
fn a_deletion_that_fails_is_reported_and_cannot_be_undone() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "c3");
    device.settle();
    let mut other_tab = Device::on(device.storage.clone());
    other_tab.delete(&id);
    other_tab.settle();
    device.delete(&id);
    assert!(matches!(device.problems()[..], [Problem::NotDeleted(_), ..]));
    assert!(!device.may_undo_delete());
}

#[test]
fn an_untouched_game_gives_way_to_the_next_unless_it_has_a_note() {
    let mut device = Device::unused();
    device.start(&between_people());
    let noted = device.start(&between_people());
    device.comment(&noted, "", "a plan");
    device.forget_edits(&noted);
    device.start(&between_people());
    assert_eq!(device.files().keys().filter(|key| key.starts_with("games/")).count(), 2);
    assert_eq!(device.copy().listed_ids(), [noted]);
}

#[test]
fn unfinished_games_stay_open_while_many_others_pass_through() {
    let mut device = Device::unused();
    let unfinished = device.start_with(&between_people(), "c3");
    let finished: Vec<_> = (0..12).map(|_| device.start_with(&between_people(), OPENER_WINS)).collect();
    device.close_unused(|_| false);
    assert!(device.stored_game(&unfinished).is_some());
    assert!(device.stored_game(&finished[0]).is_none());
}
