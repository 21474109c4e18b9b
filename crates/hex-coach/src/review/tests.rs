//! The review's conclusions, from estimates that the tests supply.

use std::num::NonZeroUsize;

use hex_core::Move;

use super::*;
use crate::{Appraisal, Grade, MissedChance, accuracy};

fn turns(link: &str) -> Vec<Turn> {
    let tree = hex_records::read(link.as_bytes(), None).unwrap().tree;
    Turn::up_to(&tree, tree.end(), None).into_iter().map(|(_, turn)| turn).collect()
}

/// Each position has Black's chance, and the search's choice.
fn estimated(link: &str, positions: &[(f32, &str)]) -> GameAnalysis {
    let mut analysis = GameAnalysis::new(turns(link));
    assert_eq!(analysis.positions.len(), positions.len());
    for (place, &(black, choice)) in positions.iter().enumerate() {
        let is_blacks = analysis.question(place).position().to_move() == hex_core::Color::Black;
        let chance = if is_blacks { black } else { 1.0 - black };
        analysis.positions[place].estimate =
            Some(Appraisal::new(chance, None, vec![choice.parse().unwrap()]));
    }
    analysis
}

/// A review that begins `phase` with half of its time left, and runs to its end.
fn finished_from(phase: Phase, analysis: GameAnalysis) -> Reviewer {
    let mut factory = EngineFactory::new(NonZeroUsize::MIN, Timer::counting());
    let mut review = Reviewer::new(analysis.turns.clone(), Duration::from_secs(1), &mut factory);
    review.analysis = analysis;
    review.phase = PLAN.iter().position(|&(other, _)| other == phase).unwrap() - 1;
    review.spent = review.time / 2;
    review.begin_next_phase(&mut vec![]);
    while !review.is_done() {
        review.work(Duration::from_millis(5));
    }
    review
}

fn marked(judgements: &[Option<Judgement>]) -> Vec<usize> {
    let is_marked = |number: &usize| judgements[number - 1].as_ref().unwrap().grade.is_some();
    (1..=judgements.len()).filter(is_marked).collect()
}

#[test]
fn a_turning_point_whose_better_move_the_solver_refutes_is_withdrawn() {
    // White threatens to connect on m7.
    let record = "(;GM[11]SZ[13]AW[a7][b7][c7][d7][e7][f7][g7][h7][i7][j7][k7][l7]AB[m6][l8];B[m7])";
    let analysis = estimated(record, &[(0.8, "a1"), (0.3, "b2")]);
    assert_eq!(turning_point(&analysis.verdicts()), Some(0));
    let review = finished_from(Phase::LastProofs, analysis);
    assert_eq!(review.analysis.positions[0].refuted, ["a1".parse::<Move>().unwrap()]);
    assert_eq!(turning_point(&review.reported), None);

    // The refutation is enough, with no proof of either position.
    let mut analysis = estimated(record, &[(0.8, "a1"), (0.3, "b2")]);
    analysis.positions[0].refuted.push("a1".parse().unwrap());
    assert_eq!(analysis.verdicts()[0].as_ref().unwrap().second_try(), None);
}

const SIX_MOVES: &str = "#9,a1i9b1h9c1g9";

/// Whoever is to move seems to be winning, with these moves.
fn see_saw(choices: [&str; 6]) -> GameAnalysis {
    let chances = [0.75, 0.25, 0.75, 0.25, 0.75, 0.25, 0.25];
    let positions: Vec<_> = chances.into_iter().zip(choices.into_iter().chain(["e5"])).collect();
    estimated(SIX_MOVES, &positions)
}

#[test]
fn a_chance_that_both_players_keep_missing_is_one_mark_and_counts_once() {
    let judgements = see_saw(["e5", "c7", "e5", "c7", "h3", "e5"]).verdicts();
    assert_eq!(marked(&judgements), [5]);
    assert_eq!(turning_point(&judgements), Some(4));
    let chance = MissedChance { first: 1, last: 5, counted_at: 5 };
    assert!(judgements[..5].iter().flatten().all(|it| it.missed_chance == Some(chance)));
    assert_eq!(accuracy(judgements.iter().skip(1).step_by(2).flatten()), Some(1.0));

    assert_eq!(marked(&see_saw(["e5", "c7", "h3", "b3", "g7", "e5"]).verdicts()), [1, 2, 3, 4, 5]);
}

#[test]
fn proven_mistakes_in_a_row_all_keep_their_marks() {
    let mut analysis = see_saw(["e5"; 6]);
    for place in 0..6 {
        analysis.note_proof(place, Appraisal::proven(true, vec!["e5".parse().unwrap()]));
    }
    assert_eq!(marked(&analysis.verdicts()), [1, 2, 3, 4, 5]);
}

#[test]
fn a_chance_that_both_players_keep_missing_is_played_out() {
    // Black has one stone in a corner for each of White's in the middle, and never had 75%.
    let chances = [0.5, 0.5, 0.5, 0.5, 0.75, 0.25, 0.75, 0.25];
    let analysis = estimated("#11,a1f6b1d7c1h5d1", &chances.map(|chance| (chance, "f3")));
    assert_eq!(marked(&analysis.verdicts()), [7]);
    let review = finished_from(Phase::Playouts, analysis);
    let chance = |place: usize| review.analysis.positions[place].estimate.as_ref().unwrap().chance;
    assert!(chance(4) < 0.25 && chance(6) < 0.25);
}

fn turning_point_of(chances: [f32; 7], is_lost_at_the_end: bool) -> Option<usize> {
    let choices = ["e5", "c7", "h3", "b3", "g7", "e2", "e8"];
    let positions: Vec<_> = chances.into_iter().zip(choices).collect();
    let mut analysis = estimated(SIX_MOVES, &positions);
    if is_lost_at_the_end {
        analysis.note_proof(6, Appraisal::proven(false, vec![]));
    }
    let judgements = analysis.verdicts();
    assert_eq!(lost_by(&judgements), is_lost_at_the_end.then_some(4));
    assert!(!marked(&judgements).is_empty());
    turning_point(&judgements).map(|index| index + 1)
}

#[test]
fn the_turning_point_is_the_losers_and_comes_while_the_game_is_open() {
    assert_eq!(turning_point_of([0.45, 0.3, 0.24, 0.02, 0.02, 0.02, 0.02], false), Some(1));
    assert_eq!(turning_point_of([0.95, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75], false), None);
    assert_eq!(turning_point_of([0.7, 0.45, 0.53, 0.46, 0.46, 0.4, 0.4], false), Some(1));
    assert_eq!(turning_point_of([0.4, 0.1, 0.1, 0.02, 0.02, 0.02, 0.02], true), None);
    assert_eq!(turning_point_of([0.7, 0.1, 0.1, 0.02, 0.02, 0.02, 0.02], true), Some(1));
}

#[test]
fn accuracy_leaves_out_unsure_moves_and_is_absent_without_others() {
    let judged = |link| estimated(link, &[(0.6, "e5"), (0.35, "e5")]).verdicts().remove(0).unwrap();
    let unsure = judged("#19,b2");
    let sure = judged("#11,b2");
    assert_eq!(sure.grade, Some(Grade::Mistake));
    assert_eq!(accuracy([&unsure]), None);
    let perfect = Judgement { played: sure.best.clone(), ..sure };
    assert_eq!(accuracy([&unsure, &perfect]), Some(1.0));
}

#[test]
fn reasons_are_the_same_on_several_threads() {
    let analysis = see_saw(["e5", "c7", "h3", "b3", "g7", "e5"]);
    let judgements = analysis.verdicts();
    let marks: Vec<_> = (0..5).map(|index| Mark::new(index, judgements[index].as_ref().unwrap())).collect();
    let found = |threads| {
        let mut reasons = Reasons::new(NonZeroUsize::new(threads).unwrap());
        let mut rounds = 0;
        while reasons.find_next(&analysis.turns, &marks) {
            rounds += 1;
        }
        (rounds, marks.iter().map(|&mark| reasons.of(mark).unwrap()).collect::<Vec<_>>())
    };
    let (rounds, reasons) = found(1);
    assert_eq!(rounds, 5);
    assert_eq!(found(3), (2, reasons));
}
