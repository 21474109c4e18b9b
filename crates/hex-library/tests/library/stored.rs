//! Data that earlier releases stored, and files that cannot be read.

use std::fs;
use std::path::Path;

use hex_library::{FileStorage, GameId, MemoryStorage, Problem, Storage, Unreadable};
use hex_table::Seat;

use crate::device::*;

const RELEASES: [(&str, usize); 4] =
    [("1", 2), ("1-library", 5), ("1-reviews-and-clocks", 2), ("2-profiles-and-seats", 7)];

/// With the files of a folder in the workspace's `tests/stored`.
pub fn storage_of(release: &str) -> MemoryStorage {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored").join(release);
    let storage = MemoryStorage::default();
    for prefix in ["", "games/"] {
        for file in fs::read_dir(folder.join(prefix)).unwrap() {
            let path = file.unwrap().path();
            if path.is_file() {
                let key = format!("{prefix}{}", path.file_name().unwrap().display());
                write(&storage, &key, &fs::read_to_string(path).unwrap());
            }
        }
    }
    storage
}

fn id(text: &str) -> GameId {
    text.to_owned().try_into().unwrap()
}

/// Each profile's rating, counted games and stars.
fn figures(device: &Device) -> Vec<(i32, usize, usize)> {
    let profiles = device.progress().ids().into_iter().map(|id| device.progress().profile(id).unwrap());
    profiles.map(|it| (it.rating().points(), it.results().len(), it.journey_stars())).collect()
}

#[test]
fn every_game_opens_with_its_owner_and_its_result_and_is_the_same_once_saved_again() {
    for (release, count) in RELEASES {
        let mut device = Device::on(storage_of(release));
        assert!(device.current_game().is_some(), "{release}");
        let progress = device.progress().clone();
        let settings = device.settings().clone();
        let ids = device.listed_ids();
        assert_eq!(ids.len(), count, "{release}");
        for id in ids {
            let game = device.get(&id).clone();
            assert!(progress.profile(game.info.owner).is_some(), "{id}");
            assert_eq!(game.counted_result(&progress).is_some(), game.counts() && game.table().is_final());
            device.set_coach(&id, game.info.coach).unwrap();
            device.events();
            device.restart();
            assert_eq!(describe(device.get(&id)), describe(&game));
        }
        assert_eq!(*device.progress(), progress);
        assert_eq!(*device.settings(), settings);
    }
}

#[test]
fn a_backup_of_old_data_adds_nothing_to_it_and_restores_whole() {
    for (release, count) in RELEASES {
        let mut device = Device::on(storage_of(release));
        let backup = device.backup(None);
        let export = device.export();
        let before = device.files();
        assert_eq!(device.restore_text(&backup).known, count);
        assert_eq!(device.import_text(&export).known, count);
        assert_eq!(device.files(), before);

        let mut copy = device.copy();
        assert_eq!(figures(&copy), figures(&device));
        assert_eq!(copy.listed_ids(), device.listed_ids());
        assert!(copy.progress().unfinished().eq(device.progress().unfinished()), "{release}");
    }
}

#[test]
fn two_profiles_keep_the_figures_that_they_were_shown() {
    let mut device = Device::on(storage_of("2-profiles-and-seats"));
    for _ in 0..2 {
        assert_eq!(figures(&device), [(484, 2, 6), (325, 1, 0)]);
        assert_eq!(device.profile().name, "Bo");
        let first_id = device.progress().ids()[0];
        let first = device.progress().profile(first_id).unwrap();
        assert_eq!((first.puzzles.rating, first.puzzles.solved_count()), (472, 1));
        assert!(first.aliases.contains("Ann"));
        assert_eq!(device.online_games().count(), 2);
        for (_, online) in device.online_games() {
            assert_eq!(device.progress().profile(online.owner), Some(first));
            assert!(online.is_own() && !online.needs_consent);
        }
        device.events();
        device.restart();
    }
}

#[test]
fn an_old_match_goes_on_with_its_score_its_clocks_and_its_redo() {
    let mut device = Device::on(storage_of("2-profiles-and-seats"));
    let game = device.current_game().unwrap();
    let id = game.info.id.clone();
    let table = game.table();
    assert_eq!(Seat::BOTH.map(|seat| table.score(seat)), [1, 0]);
    assert_eq!(Seat::BOTH.map(|seat| table.time_left(seat, device.now).unwrap().as_secs()), [282, 292]);
    device.redo(&id);
    assert_eq!(main_line(device.get(&id)), moves("c3 b2 d4"));
}

#[test]
fn an_old_import_that_was_wound_back_keeps_its_notes_and_its_way_on() {
    let mut device = Device::on(storage_of("2-profiles-and-seats"));
    let id = id("2027-01-02-110319353-14ea");
    assert_eq!(main_line(device.get(&id)), moves("c3"));
    device.redo(&id);
    device.restart();
    device.redo(&id);
    let game = device.get(&id);
    assert_eq!(main_line(game), moves("c3 b4 c4"));
    assert_eq!(comment_at(game, &moves("c3 b4 c4 c2")), Some("late"));
    assert_eq!(comment_at(game, &moves("c3 b4 a5")), Some(""));
}

#[test]
fn a_file_that_cannot_be_read_is_set_aside_whole() {
    let game = "games/2026-12-25-062653962-8aac.sgf";
    for (key, text, expected) in [
        ("progress.ron", "(version: 99)", Unreadable::Newer),
        ("settings.ron", "(vers", Unreadable::Damaged),
        (game, "(;GM[11]SZ[5]HXV[99])", Unreadable::Newer),
    ] {
        let storage = storage_of("1");
        write(&storage, key, text);
        let problems = Device::on(storage.clone()).problems();
        let [Problem::SetAside { new_key, cause, .. }] = &problems[..] else { panic!("{problems:?}") };
        assert_eq!(*cause, expected);
        assert_eq!(read(&storage, new_key).unwrap(), text);
    }
}

#[test]
fn a_file_is_replaced_only_by_a_writer_who_knows_its_version() {
    let folder = tempfile::tempdir().unwrap();
    let storage = FileStorage::new(Some(folder.path().join("data")));
    futures_lite::future::block_on(async {
        let key = "games/a.sgf";
        let first = storage.write(key, "first", None).await.unwrap().unwrap();
        assert_eq!(storage.write(key, "blind", None).await.unwrap(), None);
        let second = storage.write(key, "second", Some(&first)).await.unwrap().unwrap();
        assert_eq!(storage.write(key, "stale", Some(&first)).await.unwrap(), None);
        let stored = storage.read(key).await.unwrap().unwrap();
        assert_eq!((stored.text.as_str(), stored.version), ("second", second));
        assert_eq!(storage.list("games").await.unwrap().len(), 1);
    });
}
