//! Only what was played is judged, and edits leave it alone.

use hex_core::{Move, Size, Tree};
use hex_library::{Edit, GameId, LibraryEvent};
use hex_table::{Action, Seat};

use crate::device::*;

fn judged(device: &mut Device, id: &GameId) -> Vec<Move> {
    device.get(id).judged_moves().iter().map(|judged| judged.turn.mv).collect()
}

#[test]
fn a_move_that_was_taken_back_is_not_judged_though_it_has_a_note_or_a_review() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "c3 d4 e3 a1");
    device.review(&id);
    device.comment(&id, "c3 d4 e3 a1", "oops");
    device.undo(&id);
    device.restart();
    assert_eq!(judged(&mut device, &id), moves("c3 d4 e3"));
    assert_eq!(device.listed()[0].moves, 3);
    assert_eq!(comment_at(device.get(&id), &moves("c3 d4 e3 a1")), Some("oops"));
    device.redo(&id);
    assert_eq!(judged(&mut device, &id), moves("c3 d4 e3 a1"));
}

#[test]
fn a_links_redo_moves_are_not_judged_and_can_still_be_redone() {
    let mut device = Device::unused();
    let id = device.import_text("#5,c3d4e3,a1").first.unwrap();
    assert_eq!(judged(&mut device, &id), moves("c3 d4 e3"));
    device.redo(&id);
    assert_eq!(main_line(device.get(&id)), moves("c3 d4 e3 a1"));
}

#[test]
fn the_review_judges_the_game_that_counted() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), OPENER_LOSES);
    device.act(&id, Seat::One, Action::Seek(2));
    device.plays(&id, "c3 d4");
    assert_eq!(judged(&mut device, &id), moves(OPENER_LOSES));
}

#[test]
fn a_review_reaches_the_list_and_gives_second_tries() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "c3 d4 e3");
    device.review(&id);
    let summaries = device.listed().remove(0).summaries.unwrap();
    assert_eq!(summaries.map(|summary| summary.mistakes.len()), [2, 1]);

    device.fetch_second_tries(vec![(id.clone(), 0), (id.clone(), 2), (id, 9)]);
    let Some(LibraryEvent::SecondTries(tries)) = device.events().pop() else { panic!("no second tries") };
    assert_eq!(Vec::from_iter(tries.iter().map(|(_, it)| it.turn.mv)), moves("d4"));
}

#[test]
fn a_variation_at_the_end_is_no_move_of_the_game_and_can_be_undone() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "c3 d4");
    let before = describe(device.get(&id));
    let end = device.get(&id).last_node();
    let variation = device.edit(&id, end, Edit::Play(moves("e3 a1"))).unwrap();
    device.edit(&id, variation, Edit::Promote).unwrap();
    device.edit(&id, end, Edit::DeleteVariation).unwrap();
    assert_eq!(main_line(device.get(&id)), moves("c3 d4"));

    assert_eq!(device.undo_edit(&id), Some(end));
    assert_eq!(describe(device.get(&id)), before);
    assert_eq!(device.redo_edit(&id), Some(variation));
    device.restart();
    assert_eq!(comment_at(device.get(&id), &moves("c3 d4 e3 a1")), Some(""));
}

#[test]
fn an_analysis_is_stored_with_its_first_edit_and_its_main_line_may_change() {
    let mut device = Device::unused();
    let id = device.new_analysis(Size::square(5).unwrap(), &between_people());
    assert!(device.listed().is_empty());
    device.comment(&id, "c3 d4", "first");
    let second = device.edit(&id, Tree::ROOT, Edit::Play(moves("a1"))).unwrap();
    device.edit(&id, second, Edit::Promote).unwrap();
    device.restart();
    assert_eq!(device.listed()[0].moves, 1);
    assert_eq!(comment_at(device.get(&id), &moves("c3 d4")), Some("first"));
}
