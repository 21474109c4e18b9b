//! Two instances that write to one storage.

use hex_core::Move;
use hex_library::{GameKey, LibraryEvent, MemoryStorage};
use hex_online::RoomAction;
use hex_progress::{Merit, ProfileChange};

use crate::device::*;
use crate::stored::storage_of;

fn two_tabs() -> [Device; 2] {
    let storage = MemoryStorage::default();
    [Device::on(storage.clone()), Device::on(storage)]
}

#[test]
fn results_lessons_and_settings_of_both_are_kept() {
    let mut tabs = two_tabs();
    for (tab, lesson) in tabs.iter_mut().zip(["edges", "bridge"]) {
        tab.start_with(&against_computer(), OPENER_WINS);
        tab.record(ProfileChange::Finished(lesson.into(), Merit::default()));
        let before = tab.settings().clone();
        let mut after = before.clone();
        after.muted = lesson == "edges";
        after.light_theme = lesson == "bridge";
        tab.change_settings(before, after);
    }
    let [mut one, mut other] = tabs;
    one.events();
    other.events();
    one.restart();
    assert_eq!(one.listed().len(), 2);
    assert_eq!(one.profile().results().len(), 2);
    assert_eq!(one.profile().lessons.len(), 2);
    assert!(one.settings().muted && one.settings().light_theme);
}

#[test]
fn a_game_that_both_play_on_goes_on_as_two_with_one_result() {
    let [mut one, mut other] = two_tabs();
    let id = one.start_with(&against_computer(), "a1 b1");
    one.settle();
    other.get(&id);
    one.plays(&id, "a2 b2 a3 b3 a4 b4 a5");
    one.settle();
    other.plays(&id, "c3");
    let copy_of = |event| if let LibraryEvent::Copied { to, .. } = event { Some(to) } else { None };
    let copy = other.events().into_iter().find_map(copy_of).unwrap();
    other.plays(&copy, "d4 resign");

    other.restart();
    assert_eq!(other.listed_ids(), [copy.clone(), id.clone()]);
    assert_eq!(main_line(other.get(&id)), moves(OPENER_WINS));
    assert_eq!(main_line(other.get(&copy)), moves("a1 b1 c3 d4 resign"));
    assert_eq!(other.profile().results(), one.profile().results());
    assert_eq!(other.progress().unfinished().count(), 0);
}

#[test]
fn loading_a_game_again_takes_in_the_other_tabs_moves() {
    let [mut one, mut other] = two_tabs();
    let id = one.start_with(&between_people(), "a1");
    one.settle();
    other.plays(&id, "b1");
    other.settle();
    one.load(&id);
    assert!(one.events().iter().any(|event| matches!(event, LibraryEvent::Replaced(_))));
    one.plays(&id, "a2");
    assert_eq!(one.listed().len(), 1);
    assert_eq!(main_line(one.get(&id)), moves("a1 b1 a2"));
}

#[test]
fn each_stays_with_its_own_profile() {
    let [mut one, mut other] = two_tabs();
    let first = one.progress().active_id();
    other.add_named_profile("Bo");
    other.settle();
    one.start_with(&against_computer(), OPENER_WINS);
    one.settle();
    assert_eq!(one.progress().ids().len(), 2);
    assert_eq!(one.progress().active_id(), first);
    assert_eq!(one.profile().results().len(), 1);
}

#[test]
fn an_empty_game_is_not_discarded_once_the_other_has_played_in_it() {
    let [mut one, mut other] = two_tabs();
    let id = one.start(&between_people());
    one.settle();
    other.plays(&id, "c3");
    other.settle();
    one.start(&between_people());
    assert_eq!(one.listed_ids(), [id]);
}

#[test]
fn a_tab_that_is_behind_does_not_take_back_a_step_of_a_game_by_links() {
    let mut one = Device::on(storage_of("2-profiles-and-seats"));
    let mut other = Device::on(one.storage.clone());
    let id = one.online_games().find(|(_, it)| it.server().is_none()).unwrap().0.clone();
    one.act_in_room(&id, RoomAction::Play(Move::Resign)).unwrap();
    one.settle();
    other.mark_seen(&id);
    other.restart();
    assert!(other.game(&GameKey::Room(id)).unwrap().table().result().is_some());
}

#[test]
fn help_that_was_taken_in_the_other_tab_costs_its_star() {
    let [mut one, mut other] = two_tabs();
    let id = one.start_with(&against_computer(), "a1 b1");
    one.settle();
    other.get(&id);
    other.note_help(&id);
    other.settle();
    one.plays(&id, "a2");
    one.settle();
    let copy = one.current_game().unwrap().info.id.clone();
    one.plays(&copy, "b2 a3 b3 a4 b4 a5");
    assert_eq!(one.profile().results()[0].1.stars(), Merit::MOST_STARS - 1);
}
