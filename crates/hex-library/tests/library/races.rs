//! A player who does not wait for the workers. Each test tries every moment in turn.

use crate::device::*;

/// More accesses to the storage than any of these jobs takes.
const MOMENTS: std::ops::Range<usize> = 0..30;

#[test]
fn a_move_and_a_note_during_a_restore_are_kept_beside_the_backups() {
    for moment in MOMENTS {
        let mut device = Device::of("Ann");
        let id = device.start_with(&between_people(), "a1");
        let mut other = device.copy();
        other.comment(&id, "a1", "theirs");
        let backup = device.read_backup(&other.backup(None));

        device.restore(backup, None, None);
        device.work(moment);
        device.plays(&id, "b1");
        device.comment(&id, "a1 b1", "mine");
        assert_eq!(device.listed().len(), 1, "{moment}");
        device.restart();
        let game = device.get(&id);
        assert_eq!(main_line(game), moves("a1 b1"), "{moment}");
        assert_eq!(comment_at(game, &moves("a1")), Some("theirs"), "{moment}");
        assert_eq!(comment_at(game, &moves("a1 b1")), Some("mine"), "{moment}");
    }
}

#[test]
fn a_game_that_is_deleted_while_it_loads_stays_deleted() {
    for moment in MOMENTS {
        let mut device = Device::of("Ann");
        let id = device.start_with(&between_people(), "a1");
        device.start(&between_people());
        device.restart();
        device.load(&id);
        device.work(moment);
        device.delete(&id);
        assert!(device.listed().is_empty(), "{moment}");
        assert!(device.stored_game(&id).is_none(), "{moment}");
    }
}

#[test]
fn a_move_while_its_game_is_loaded_again_makes_no_copy() {
    for moment in MOMENTS {
        let mut device = Device::of("Ann");
        let id = device.start_with(&between_people(), "a1");
        for mv in ["b1", "a2"] {
            device.load(&id);
            device.work(moment);
            device.plays(&id, mv);
        }
        assert_eq!(device.listed().len(), 1, "{moment}");
        device.restart();
        assert_eq!(main_line(device.get(&id)), moves("a1 b1 a2"), "{moment}");
    }
}

#[test]
fn moves_that_follow_a_clash_with_another_tab_all_go_to_one_copy() {
    for moment in MOMENTS {
        let mut device = Device::of("Ann");
        let id = device.start_with(&between_people(), "a1");
        device.settle();
        let mut other_tab = Device::on(device.storage.clone());
        other_tab.plays(&id, "e5");
        other_tab.settle();
        for mv in ["b1", "a2", "b2"] {
            let current = device.current_game().unwrap().info.id.clone();
            device.plays(&current, mv);
            device.work(moment);
        }
        assert_eq!(device.listed().len(), 2, "{moment}");
        device.restart();
        assert_eq!(main_line(device.current_game().unwrap()), moves("a1 b1 a2 b2"), "{moment}");
        assert_eq!(main_line(device.get(&id)), moves("a1 e5"), "{moment}");
        assert_eq!(device.progress().unfinished().count(), 2, "{moment}");
    }
}
