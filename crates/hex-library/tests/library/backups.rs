//! Restoring merges, doubles nothing, and loses nothing.

use hex_library::{MAX_BACKUP_BYTES, NewGame, Problem, Settings, Unreadable};
use hex_progress::{Merit, ProfileChange, Stop};
use hex_table::{Action, Seat};

use crate::device::*;

fn change_settings(device: &mut Device, change: impl FnOnce(&mut Settings)) {
    let before = device.settings().clone();
    let mut after = before.clone();
    change(&mut after);
    device.change_settings(before, after);
}

#[test]
fn an_unused_device_gets_everything() {
    let mut device = Device::of("Ann");
    device.start_with(&against_computer(), OPENER_WINS);
    device.add_named_profile("Bo");
    let unfinished = device.start_with(&against_computer(), "c3 d4");
    change_settings(&mut device, |settings| {
        settings.volume = 5;
        settings.server = "https://hex.example".into();
    });
    let text = device.backup(None);
    assert!(text.contains("PRIVATE"));

    let mut other = Device::unused();
    let backup = other.read_backup(&text);
    assert!(other.listed().is_empty());
    assert_eq!(other.possible_double(&backup), None);
    other.restore(backup, None, None);
    let settings = other.settings();
    assert_eq!((settings.volume, settings.server.as_str()), (5, ""));
    other.settle();
    other.restart();

    assert_eq!(other.profile().name, "Bo");
    assert_eq!(other.progress().ids().len(), 2);
    for id in device.progress().ids() {
        assert_eq!(other.progress().profile(id), device.progress().profile(id));
    }
    for id in device.listed_ids() {
        assert_eq!(describe(other.get(&id)), describe(device.get(&id)));
    }
    assert_eq!(Vec::from_iter(other.progress().unfinished()), [&unfinished]);
}

#[test]
fn a_device_in_use_keeps_its_settings() {
    let mut device = Device::of("Ann");
    change_settings(&mut device, |settings| settings.volume = 5);
    let mut other = Device::of("Bo");
    change_settings(&mut other, |settings| settings.light_theme = true);
    let before = other.settings().clone();
    let backup = other.read_backup(&device.backup(None));
    other.restore(backup, None, None);
    other.restart();
    assert_eq!(*other.settings(), before);
}

#[test]
fn both_sides_notes_and_variations_are_kept() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&between_people(), "c3 d4");
    let mut other = device.copy();
    device.comment(&id, "c3", "mine");
    device.comment(&id, "c3 d4 a1", "my line");
    other.comment(&id, "c3", "theirs");
    other.comment(&id, "c3 d4 e5", "their line");
    other.review(&id);

    device.restore_text(&other.backup(None));
    device.restart();
    assert_eq!(device.listed().len(), 1);
    let game = device.get(&id);
    assert_eq!(main_line(game), moves("c3 d4"));
    assert_eq!(comment_at(game, &moves("c3")), Some("mine\n\ntheirs"));
    assert_eq!(comment_at(game, &moves("c3 d4 a1")), Some("my line"));
    assert_eq!(comment_at(game, &moves("c3 d4 e5")), Some("their line"));
    assert!(game.has_review());
}

#[test]
fn a_game_that_was_played_further_goes_on_from_there() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&against_computer(), "a1 b1");
    let early = device.backup(None);
    let mut other = device.copy();
    other.plays(&id, "a2 b2 a3 b3 a4 b4 a5");
    device.restore_text(&other.backup(None));
    device.restore_text(&early);
    assert_eq!(device.listed().len(), 1);
    assert_eq!(device.progress().unfinished().count(), 0);
    let game = device.current_game().unwrap();
    assert_eq!(main_line(game), moves(OPENER_WINS));
    assert!(game.counted_result(device.progress()).is_some());
}

#[test]
fn main_lines_that_have_parted_become_two_games_with_the_first_result() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&against_computer(), "a1 b1");
    let mut other = device.copy();
    other.plays(&id, "resign");
    device.plays(&id, "a2 b2 a3 b3 a4 b4 a5");
    for _ in 0..2 {
        device.restore_text(&other.backup(None));
        other.restore_text(&device.backup(None));
    }
    for device in [&mut device, &mut other] {
        assert_eq!(device.listed().len(), 2);
        let results = device.profile().results();
        assert_eq!(Vec::from_iter(results.iter().map(|(_, result)| result.won)), [false]);
    }
}

#[test]
fn two_ways_on_from_one_game_both_arrive_unfinished() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&between_people(), "a1");
    let mut behind = device.copy();
    let mut other = device.copy();
    device.plays(&id, "b1");
    other.plays(&id, "c1");
    device.restore_text(&other.backup(None));
    let report = behind.restore_text(&device.backup(None));
    assert_eq!((report.added, report.known), (1, 1));
    assert_eq!(behind.progress().unfinished().count(), 2);
}

#[test]
fn the_best_stars_are_kept() {
    let mut device = Device::of("Ann");
    let mut other = device.copy();
    device.record(ProfileChange::Finished("edges".into(), Merit::default()));
    device.record(ProfileChange::Finished("bridge".into(), Merit::least()));
    other.record(ProfileChange::Finished("edges".into(), Merit::least()));
    other.record(ProfileChange::Finished("bridge".into(), Merit::default()));
    device.restore_text(&other.backup(None));
    let stars = ["edges", "bridge"].map(|id| device.profile().stars_at(Stop::called(id).unwrap()));
    assert_eq!(stars, [Merit::MOST_STARS; 2]);
}

#[test]
fn a_backup_from_while_a_game_was_abandoned_does_not_void_it() {
    let mut device = Device::of("Ann");
    let id = device.start_with(&between_people(), "a1 b1");
    device.act(&id, Seat::One, Action::Abandon);
    let backup = device.backup(None);
    device.resume(&id).unwrap();
    device.plays(&id, "a2");
    let before = device.files();
    device.restore_text(&backup);
    assert_eq!(device.files(), before);
}

#[test]
fn a_damaged_or_newer_backup_is_refused_and_changes_nothing() {
    let mut device = Device::of("Ann");
    device.start_with(&against_computer(), OPENER_WINS);
    let good = device.backup(None);
    let before = device.files();
    for (text, expected) in [
        (good[..good.len() / 2].to_owned(), Unreadable::Damaged),
        (good.replace("profiles: {", "profiles: {{"), Unreadable::Damaged),
        (good.replace("\"hex_backup\": 1", "\"hex_backup\": 99"), Unreadable::Newer),
        (good.replace("version: 3", "version: 99"), Unreadable::Newer),
    ] {
        device.drop_file(text.as_bytes());
        let problems = device.problems();
        assert!(matches!(problems[..], [Problem::BadBackup(_, cause)] if cause == expected), "{problems:?}");
        assert_eq!(device.files(), before);
    }
}

#[test]
fn an_oversized_backup_is_refused_and_changes_nothing() {
    let mut device = Device::of("Ann");
    let mut bytes = device.backup(None).into_bytes();
    bytes.resize(MAX_BACKUP_BYTES + 1, b' ');
    let before = device.files();
    device.drop_file(bytes);
    let problems = device.problems();
    let [Problem::NotOpened(_, error)] = &problems[..] else { panic!("{problems:?}") };
    assert_eq!(error.kind(), std::io::ErrorKind::FileTooLarge);
    assert_eq!(device.files(), before);
}

#[test]
fn a_damaged_game_in_a_backup_is_counted_and_the_others_are_restored() {
    let mut device = Device::of("Ann");
    device.start_with(&between_people(), "a1 b1");
    let whole = device.start_with(&between_people(), "c3");
    let mut other = Device::unused();
    let report = other.restore_text(&device.backup(None).replace("W[b1]", "W[a1]"));
    assert_eq!(report.unreadable, 1);
    assert_eq!(other.listed_ids(), [whole]);
}

#[test]
fn a_match_that_went_on_elsewhere_does_not_go_on_from_its_first_game_again() {
    let mut device = Device::of("Ann");
    let first = device.start_with(&NewGame { best_of: 3, ..between_people() }, "a1 b1");
    let mut other = device.copy();
    other.plays(&first, "a2 b2 a3 b3 a4 b4 a5");
    let second = other.start_next_game(&first);
    other.plays(&second, "c3");

    device.restore_text(&other.backup(None));
    assert!(device.current_game().is_none());
    let open: Vec<_> =
        device.listed().into_iter().filter(|entry| entry.can_continue).map(|entry| entry.info.id).collect();
    assert_eq!(device.progress().unfinished().collect::<Vec<_>>(), [&second]);
    assert_eq!(open, [second]);
}

#[test]
fn a_game_that_waits_on_an_unused_device_counts_for_the_restored_profile_in_use() {
    let mut family = Device::of("Ann");
    family.add_named_profile("Bo");
    let mut device = Device::unused();
    let id = device.start(&against_computer());
    device.restore_text(&family.backup(None));
    device.plays(&id, OPENER_WINS);
    assert_eq!(device.profile().name, "Bo");
    assert_eq!(device.profile().results().len(), 1);
}
