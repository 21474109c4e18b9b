//! Only what was played is judged, and edits leave it alone.

use hex_coach::{Judgement, Reason};
use hex_core::{Move, Size, Tree};
use hex_engine::Verdict;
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

fn have_judgements(device: &mut Device, id: &GameId) -> Vec<bool> {
    device.get(id).judged_moves().iter().map(|judged| judged.judgement.is_some()).collect()
}

#[test]
fn redo_brings_back_the_review_of_undone_moves_even_after_a_restart() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "c3 d4 e3 a1");
    device.review(&id);
    device.undo(&id);
    device.act(&id, Seat::One, Action::Seek(1));
    device.restart();
    device.redo(&id);
    assert_eq!(have_judgements(&mut device, &id), [true; 2]);
    device.act(&id, Seat::One, Action::Seek(4));
    assert_eq!(have_judgements(&mut device, &id), [true; 4]);
}

#[test]
fn after_another_move_the_same_answer_is_not_judged_as_before() {
    let mut device = Device::unused();
    let id = device.start_with(&between_people(), "c3 d4 e3 a1");
    device.review(&id);
    device.act(&id, Seat::One, Action::Seek(2));
    device.plays(&id, "e2 a1");
    assert_eq!(have_judgements(&mut device, &id), [true, true, false, false]);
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

/// A judgement of d4 that has this reason, and no proof.
fn estimated(reason: Reason, better: &str) -> Judgement {
    let mut judgement = blunder(moves("d4")[0]);
    judgement.reason = Some(reason);
    judgement.best.line = moves(better);
    judgement.best.verdict = None;
    judgement.played.verdict = None;
    judgement
}

/// The reason and the better line of d4, after a review that has found `found` of it.
fn reviewed(device: &mut Device, id: &GameId, found: Judgement) -> (Option<Reason>, Vec<Move>) {
    let turns: Vec<_> = device.get(id).judged_moves().into_iter().map(|judged| judged.turn).collect();
    device.store_review(id, &turns, &[(0, blunder(turns[0].mv)), (1, found)].into()).unwrap();
    let stored = device.get(id).judged_moves().remove(1).judgement.unwrap();
    (stored.reason, stored.best.line)
}

fn coached(device: &mut Device) -> GameId {
    let id = device.start_with(&between_people(), "c3 d4");
    let turn = device.get(&id).judged_moves().remove(1).turn;
    device.store_coachs_judgement(&id, &turn, &estimated(Reason::Wasted, "b4")).unwrap();
    id
}

#[test]
fn a_first_review_gives_the_coachs_reason_unless_it_has_proven_more() {
    let mut device = Device::unused();
    let id = coached(&mut device);
    device.restart();
    let other = estimated(Reason::Opinion, "d2");
    assert_eq!(reviewed(&mut device, &id, other.clone()), (Some(Reason::Wasted), moves("b4")));
    // A second review is a deeper one.
    assert_eq!(reviewed(&mut device, &id, other.clone()), (Some(Reason::Opinion), moves("d2")));

    let id = coached(&mut device);
    let mut proven = other;
    proven.best.verdict = Some(Verdict::Win);
    assert_eq!(reviewed(&mut device, &id, proven), (Some(Reason::Opinion), moves("d2")));
}

#[test]
fn a_mistake_that_is_taken_back_leaves_the_record_with_the_coachs_judgement() {
    let mut device = Device::unused();
    let id = coached(&mut device);
    device.undo(&id);
    device.plays(&id, "b4");
    let game = device.get(&id);
    assert_eq!(game.record()[game.judged_moves()[0].node].children().len(), 1);
}
