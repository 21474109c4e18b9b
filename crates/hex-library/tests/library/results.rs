//! A counted result is written once, when its game first ends.

use hex_core::Move;
use hex_engine::{EvaluatorKind, Level};
use hex_library::NewGame;
use hex_progress::{Computer, Merit, Rating};
use hex_table::{Action, Seat};

use crate::device::*;

#[test]
fn a_win_stands_after_looking_through_the_game() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), OPENER_WINS);
    let earned = device.profile().clone();
    assert_eq!(earned.stars_against(against_computer().level), Merit::MOST_STARS);
    assert!(earned.rating().points() > Rating::default().points());

    device.act(&id, Seat::One, Action::Seek(2));
    device.restart();
    assert_eq!(*device.profile(), earned);
    assert_eq!(device.listed()[0].winner, Some(Seat::One));
    assert_eq!(device.progress().unfinished().count(), 0);
    let game = device.current_game().unwrap();
    assert_eq!(game.table().game().moves().len(), 2);
    assert!(game.counted_result(device.progress()).is_some());
}

#[test]
fn a_loss_stands_after_undo_and_a_win_in_practice() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), OPENER_LOSES);
    let earned = device.profile().clone();
    assert!(!earned.result_of(id.original()).unwrap().won);

    device.act(&id, Seat::One, Action::Seek(0));
    device.plays(&id, OPENER_WINS);
    device.restart();
    assert_eq!(*device.profile(), earned);
    let game = device.get(&id);
    assert_eq!(main_line(game), moves(OPENER_LOSES));
    assert_eq!(game.table().winner(), Some(Seat::One));
    assert_eq!(game.table().result(), Some(Seat::Two));
}

#[test]
fn playing_it_out_is_practice() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), "a1 a2 b1 resign");
    let earned = device.profile().clone();
    device.act(&id, Seat::One, Action::PlayItOut);
    device.plays(&id, "b2 c1 c2 d1 d2 e1 e2");
    assert_eq!(device.get(&id).table().winner(), Some(Seat::Two));
    assert_eq!(*device.profile(), earned);
    assert!(earned.result_of(id.original()).unwrap().won);
}

#[test]
fn between_two_people_undo_takes_back_a_point() {
    let mut device = Device::unused();
    let id = device.start_with(&NewGame { best_of: 3, ..between_people() }, OPENER_WINS);
    assert_eq!(device.listed()[0].score, Some([1, 0]));
    device.undo(&id);
    assert_eq!(device.listed()[0].score, Some([0, 0]));
    assert!(device.profile().results().is_empty());
}

#[test]
fn every_move_and_the_result_are_stored_though_the_window_closes_at_once() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), OPENER_WINS);
    device.restart();
    assert_eq!(main_line(device.current_game().unwrap()), moves(OPENER_WINS));
    assert!(device.profile().result_of(id.original()).unwrap().won);
}

#[test]
fn help_costs_a_star_only_before_the_end() {
    let mut device = Device::unused();
    let helped = device.start_with(&against_computer(), "a1 b1");
    assert!(device.listed()[0].help_costs_a_star);
    device.note_help(&helped);
    device.restart();
    assert!(!device.get(&helped).help_costs_a_star());
    device.plays(&helped, "a2 b2 a3 b3 a4 b4 a5");
    assert_eq!(device.profile().result_of(helped.original()).unwrap().stars(), Merit::MOST_STARS - 1);

    let unaided = device.start_with(&against_computer(), OPENER_WINS);
    device.note_help(&unaided);
    assert_eq!(device.get(&unaided).info.merit, Merit::default());
    assert_eq!(device.profile().result_of(unaided.original()).unwrap().stars(), Merit::MOST_STARS);
}

#[test]
fn another_move_after_undo_costs_a_star_and_redo_does_not() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), "a1 b1 e5 e4");
    device.undo(&id);
    device.redo(&id);
    assert!(!device.get(&id).info.merit.had_second_try);
    device.undo(&id);
    device.plays(&id, "a2 b2 a3 b3 a4 b4 a5");
    assert_eq!(device.profile().result_of(id.original()).unwrap().stars(), Merit::MOST_STARS - 1);
}

#[test]
fn a_game_is_rated_by_the_rating_that_is_stored_with_it() {
    let computer = Computer { level: Level::TOP, evaluator: EvaluatorKind::Distance };
    let options = NewGame { level: computer.level, evaluator: computer.evaluator, ..against_computer() };
    let mut device = Device::unused();
    let id = device.start_with(&options, OPENER_WINS);
    device.restart();
    let result = *device.profile().result_of(id.original()).unwrap();
    assert_eq!(result.opponent_rating, Some(computer.rating()));
    let rating = device.profile().rating();
    assert_eq!(rating, Rating::default().after(&result));

    // As if the level had been measured anew since.
    let stored = |rating: i32| format!("opponent_rating: Some({rating})");
    let text = device.files()["progress.ron"].replace(&stored(computer.rating()), &stored(400));
    write(&device.storage, "progress.ron", &text);
    device.restart();
    assert!(device.profile().rating().points() < rating.points());
}

#[test]
fn training_and_handicap_games_count_for_nothing() {
    let mut device = Device::unused();
    for options in
        [NewGame { training: true, ..against_computer() }, NewGame { handicap: 1, ..against_computer() }]
    {
        let id = device.start(&options);
        device.act(&id, Seat::Two, Action::Play(Move::Resign));
    }
    assert_eq!(device.listed().len(), 2);
    assert!(device.profile().results().is_empty());
}

#[test]
fn a_game_that_is_brought_back_unfinished_does_not_count_again() {
    let mut device = Device::unused();
    let id = device.start_with(&against_computer(), "a1 b1");
    let backup = device.backup(None);
    device.plays(&id, "resign");
    let earned = device.profile().clone();
    device.delete(&id);
    device.restore_text(&backup);
    device.plays(&id, "a2 b2 a3 b3 a4 b4 a5");
    assert_eq!(*device.profile(), earned);
    assert!(device.current_game().unwrap().counted_result(device.progress()).is_none());
}

#[test]
fn a_match_that_is_left_at_one_all_is_listed_with_its_score() {
    let mut device = Device::unused();
    let first = device.start_with(&NewGame { best_of: 3, ..between_people() }, OPENER_WINS);
    let second = device.start_next_game(&first);
    device.plays(&second, OPENER_WINS);
    let third = device.start_next_game(&second);
    device.start(&against_computer());
    device.restart();

    let listed = device.listed();
    let rows: Vec<_> = listed.iter().map(|entry| (&entry.info.id, entry.score, entry.can_continue)).collect();
    assert_eq!(
        rows,
        [(&third, Some([1, 1]), true), (&second, Some([1, 1]), false), (&first, Some([1, 0]), false)]
    );
    assert_eq!(Vec::from_iter(device.progress().unfinished()), [&third]);
}
