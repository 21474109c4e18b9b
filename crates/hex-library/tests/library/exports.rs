//! SGF on its way out and in.

use hex_library::{LibraryEvent, NewGame};

use crate::device::*;

const RECORD: &str = "(;GM[11]SZ[5]PB[Ann]PW[Bo];B[c3];W[b4]C[solid](;B[c4];W[c2])(;B[a5]))";

#[test]
fn an_export_from_before_a_variation_imports_as_the_same_game() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), OPENER_WINS);
    let export = device.export();
    device.comment(&id, "a1 c3", "better");
    let before = device.files();
    let report = device.import_text(&export);
    assert_eq!((report.added, report.known), (0, 1));
    assert_eq!(device.files(), before);
}

#[test]
fn an_export_with_a_variation_adds_it_to_the_game_that_lacks_it() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), OPENER_WINS);
    let mut other = device.copy();
    device.comment(&id, "a1 c3", "better");
    other.import_text(&device.export());
    assert_eq!(other.listed().len(), 1);
    assert_eq!(other.profile().results().len(), 1);
    assert_eq!(comment_at(other.get(&id), &moves("a1 c3")), Some("better"));
}

#[test]
fn an_export_leaves_out_the_game_that_has_not_begun() {
    let mut device = Device::unused();
    device.start_with(&between_people(), "c3");
    device.start(&between_people());
    assert_eq!(Device::unused().import_text(&device.export()).added, 1);
}

#[test]
fn another_programs_record_comes_in_once_though_it_is_annotated_or_imported_on_two_devices() {
    let mut device = Device::unused();
    let id = device.import_text(RECORD).first.unwrap();
    assert!(device.is_index_stale());
    device.comment(&id, "c3 a1", "here");
    assert_eq!(device.import_text(RECORD).known, 1);

    let mut other = Device::unused();
    let other_id = other.import_text(RECORD).first.unwrap();
    other.restore_text(&device.backup(None));
    assert_eq!(other.listed().len(), 1);
    assert_eq!(comment_at(other.get(&other_id), &moves("c3 a1")), Some("here"));
}

#[test]
fn a_long_file_adds_each_game_once_though_its_copies_come_in_one_batch_or_in_several() {
    let game = |number: usize| format!("(;GM[11]SZ[5]PB[No. {number}];B[c3])");
    let file: String = (0..60).chain(0..60).map(|number| game(number / 2)).collect();
    let mut device = Device::unused();
    let report = device.import_text(&file);
    assert_eq!((report.added, report.known, device.listed().len()), (30, 90, 30));

    let export = device.export();
    let report = Device::unused().import_text(&export.repeat(2));
    assert_eq!((report.added, report.known), (30, 30));
}

#[test]
fn a_damaged_record_is_counted_and_the_others_come_in() {
    let report = Device::unused().import_text(&format!("(;GM[11]SZ[5];B[c3];W[c3]){RECORD}"));
    assert_eq!((report.added, report.unreadable), (1, 1));
}

#[test]
fn a_link_that_goes_on_from_a_game_adds_its_moves_to_it() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "c3 d4");
    device.drop_file("#5,c3d4e3".as_bytes());
    assert!(device.events().iter().any(|event| matches!(event, LibraryEvent::Continued(it) if *it == id)));
    assert_eq!(main_line(device.get(&id)), moves("c3 d4 e3"));
    assert_eq!(device.listed_ids(), [id]);
}

#[test]
fn the_link_of_a_live_game_that_guards_against_help_leads_to_that_game() {
    for strict in [false, true] {
        let mut device = Device::unused();
        let id = device.start_with(&NewGame { strict, ..against_computer() }, "c3 b4");
        if strict {
            // With no star left to lose, only its strictness guards it.
            device.note_help(&id);
        }
        assert_eq!(device.import_text("#5,c3b4").first, Some(id));
        assert_eq!(device.import_text("(;GM[11]SZ[5]PB[Ann];B[c3];W[b4])").added, 1);
    }
}

#[test]
fn an_imported_game_stays_its_owners_whatever_another_profile_answers() {
    let mut device = Device::of("Ann");
    let owner = device.progress().active_id();
    let id = device.import_text(RECORD).first.unwrap();
    device.add_named_profile("Bo");
    device.get(&id);
    device.claim_seat(&id, None).unwrap();
    assert_eq!(device.get(&id).info.owner, owner);
}
