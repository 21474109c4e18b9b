//! What the coach says of moves and positions.

use std::collections::HashSet;
use std::time::Duration;

use hex_coach::{
    Finding, Grade, Idea, Judgement, Moment, Reason, Survey, Topic, Turn, puzzles, turning_point,
};
use hex_core::{Cell, CellSet, Color, Move, Size, Swap, Tree};
use hex_engine::{Budget, Level, Network, Prover};
use hex_tactics::End;

use crate::{AMPLE, counting_queue};

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn cells(names: &str) -> CellSet {
    names.split(' ').map(cell).collect()
}

fn record(side: usize, moves: &str) -> Tree {
    hex_records::read(moves.as_bytes(), Size::square(side).ok()).unwrap().tree
}

fn moment(side: usize, moves: &str) -> Moment {
    let tree = record(side, moves);
    Moment::at(&tree, tree.end(), None)
}

/// The reason against the last of the moves.
fn reason(side: usize, moves: &str, better: &str, reply: &str) -> Reason {
    let tree = record(side, moves);
    let (_, turn) = Turn::up_to(&tree, tree.end(), None).pop().unwrap();
    Reason::against(&turn, better.parse().ok(), reply.parse().ok())
}

#[test]
fn an_unanswered_intrusion_is_named_but_not_a_stone_beside_the_bridge() {
    let Reason::IgnoredIntrusion(intrusion) = reason(9, "e4 a1 d6 d5 h8", "e5", "e5") else { panic!() };
    assert_eq!(
        (intrusion.stone, intrusion.answer, intrusion.link.carrier),
        (cell("d5"), cell("e5"), cells("d5 e5"))
    );
    assert!(!matches!(reason(9, "e4 a1 d6 c5 h8", "e5", "e5"), Reason::IgnoredIntrusion(_)));
    // The bridge was cut, but the game turned on something else.
    assert!(!matches!(reason(9, "e4 a1 d6 d5 h8", "b8", "b8"), Reason::IgnoredIntrusion(_)));
}

#[test]
fn keeping_a_template_is_no_reason_against_a_move_that_keeps_it_another_way() {
    let moves = "e7 d7 a1 c9";
    let attacked = moment(9, moves);
    let keeps = |&cell: &Cell| matches!(Idea::plain(&attacked, Move::Place(cell)), Idea::Keeps(_));
    let moves_that_keep: Vec<_> = attacked.position().empty_cells().iter().filter(keeps).collect();
    let played = format!("{moves} {}", moves_that_keep[0]);
    let against = reason(9, &played, &moves_that_keep[1].to_string(), "-");
    assert!(!matches!(against, Reason::Missed(_, Idea::Keeps(_))), "{against:?}");
}

#[test]
fn stopping_short_is_named_but_not_with_two_ways_to_the_edge() {
    assert_eq!(reason(7, "d2 e1 d6 e2 g6", "d1", "d1"), Reason::StoppedShort(cell("d1")));
    assert!(!matches!(reason(7, "d2 f1 d6 e2 g6", "d1", "d1"), Reason::StoppedShort(_)));
}

#[test]
fn a_false_diagonal_is_named_but_not_while_it_is_a_bridge() {
    assert_eq!(reason(9, "d4 e4 e5", "d5", "d5"), Reason::FalseDiagonal([cell("d4"), cell("e5")]));
    assert!(!matches!(reason(9, "d4 f4 e5", "d5", "d5"), Reason::FalseDiagonal(_)));
}

#[test]
fn crawling_is_named_but_not_in_a_close_fight() {
    assert_eq!(reason(9, "e4 a1 e5 a9 e6", "d7", "d8"), Reason::Crawling(cell("e5")));
    assert!(!matches!(reason(9, "e4 a1 e5 f6 e6", "d7", "d8"), Reason::Crawling(_)));
}

#[test]
fn only_blocking_is_named_but_not_after_a_move_of_ones_own() {
    assert_eq!(
        reason(9, "i9 b5 c4 c5 d4 d5 e4", "g5", "e5"),
        Reason::OnlyBlocking(["c4", "d4", "e4"].map(cell))
    );
    assert!(!matches!(reason(9, "i9 b5 c4 c5 h2 d5 e4", "g5", "e5"), Reason::OnlyBlocking(_)));
}

#[test]
fn running_for_the_edge_is_named_but_not_the_stone_that_ends_a_chain() {
    assert_eq!(reason(9, "e5 c5 e1", "d7", "d6"), Reason::RunningForTheEdge);
    assert_ne!(reason(9, "e2 c5 e1", "d7", "d6"), Reason::RunningForTheEdge);
}

#[test]
fn following_a_ladder_is_named_but_not_a_jump_ahead() {
    assert_eq!(reason(9, "b8 b9 c8 c9 d8 d9", "f8", "e8"), Reason::FollowingTheLadder(cell("c9")));
    assert!(!matches!(reason(9, "b8 b9 c8 c9 d8 e9", "f8", "d9"), Reason::FollowingTheLadder(_)));
}

#[test]
fn a_player_whose_game_shows_better_is_accused_of_no_beginners_habit() {
    let faults = [
        ("d4 e4 e5", "d5", "d5"),
        ("e4 a1 e5 a9 e6", "d7", "d8"),
        ("b5 a1 e5 c5 e1", "d7", "d6"),
        ("m1 b5 c4 c5 d4 d5 e4", "g5", "e5"),
    ];
    let is_a_habit = |reason| !matches!(reason, Reason::Missed(..) | Reason::Allowed(..) | Reason::Opinion);
    for (moves, better, reply) in faults {
        assert!(is_a_habit(reason(13, moves, better, reply)), "{moves}");
        let practised = format!("k3 m13 j10 l13 c11 k13 {moves}");
        assert!(!is_a_habit(reason(13, &practised, better, reply)), "{moves}");
    }
}

#[test]
fn a_practised_player_may_leave_a_bridge_if_the_better_move_does_too() {
    let moves = "k3 m13 j10 l13 c11 k13 e4 a1 d6 d5 h8";
    assert!(matches!(reason(13, moves, "e5", "e5"), Reason::IgnoredIntrusion(_)));
    assert!(!matches!(reason(13, moves, "g6", "e5"), Reason::IgnoredIntrusion(_)));
}

#[test]
fn a_quiet_move_is_told_by_its_link_or_its_gap() {
    let idea = |moves, mv: &str| Idea::of(&moment(13, moves), mv.parse().unwrap());
    assert_eq!(idea("a1", "g7"), Idea::TakesTheMiddle);
    assert!(matches!(idea("g7 a1", "f9"), Idea::Reaches(link) if link.carrier == cells("f8 g8")));
    assert_eq!(
        idea("g5 a1 g10 m13", "g8"),
        Idea::Narrows([End::Cell(cell("g5")), End::Cell(cell("g10"))], 3)
    );
    assert_eq!(idea("a1 e7 m13 j6", "h6"), Idea::Obstructs([End::Cell(cell("j6")), End::Cell(cell("e7"))]));
}

#[test]
fn a_rival_gives_way_to_its_habit_but_never_misses_a_win() {
    let answers = |level, moves| {
        let moment = moment(7, moves);
        let budget = Budget::of(Level::new(level).unwrap());
        let ask =
            move |seed| Topic::Rival { moment: moment.clone(), budget, evaluator: Default::default(), seed };
        (0..20).map(move |seed| match counting_queue().consult(ask(seed)).last() {
            Some(Finding::Move(decision)) => decision.mv.cell().unwrap(),
            other => panic!("{other:?}"),
        })
    };
    let kept = |level| answers(level, "d3 b4 c5 c4").filter(|&it| it == cell("d4")).count();
    assert!(kept(2) <= 10 && kept(6) >= 15, "{} and {}", kept(2), kept(6));
    assert!(answers(5, "b6 b7 c6 c7").all(|it| it == cell("d6")));
    assert!(
        (1..=5).all(|level| answers(level, "g1 a1 g2 a2 g3 a3 g4 a4 g5 a5 g6 f7").all(|it| it == cell("g7")))
    );
}

#[test]
fn a_move_is_praised_for_the_plainest_thing_that_it_does() {
    let idea = |side, moves, mv: &str| Idea::of(&moment(side, moves), mv.parse().unwrap());
    assert_eq!(idea(3, "a1 b1 a2 b2", "a3"), Idea::Wins);
    assert!(matches!(idea(9, "e4 a1 d6 d5", "e5"), Idea::Keeps(it) if it.link.is_bridge()));
    assert!(matches!(idea(5, "d2 a1 b4 e5", "c3"), Idea::Secures(_)));
    assert_eq!(idea(15, "g4 a1 e8 k11", "f6"), Idea::Joins([End::Cell(cell("g4")), End::Cell(cell("e8"))]));
    assert!(matches!(idea(11, "a1 d7 k11 h5", "f6"), Idea::Cuts(_)));
}

#[test]
fn a_survey_shows_links_routes_and_the_one_cell_that_matters() {
    let survey = Survey::of(&moment(6, "d2 b3 c4 e3 c6 b5 a1 d5"));
    assert!(survey.links.iter().any(|link| link.color == Color::Black && link.carrier == cells("c3 d3")));
    let route = survey.routes[Color::Black].as_ref().unwrap();
    assert_eq!((route.needs, route.thinnest), (3, Some(cell("c5"))));
    assert!(survey.must_play.unwrap().contains(cell("c5")) && survey.decided.is_none());
    assert_eq!(Survey::of(&moment(6, "d2 b3 c4 e3 c6 b5 a1 d5 c5")).decided.unwrap().winner, Color::Black);
}

fn review(tree: &Tree, swap: Option<Swap>) -> Vec<Option<Judgement>> {
    let turns: Vec<_> = Turn::up_to(tree, tree.end(), swap).into_iter().map(|(_, turn)| turn).collect();
    let mut judgements = vec![None; turns.len()];
    // Every position here is proven, so the time is never used up.
    for finding in counting_queue().consult(Topic::Review(turns, Duration::from_secs(40))) {
        let Finding::Review(changed) = finding else { panic!("{finding:?}") };
        for (place, judgement) in changed {
            judgements[place] = Some(judgement);
        }
    }
    judgements
}

#[test]
fn a_review_marks_exactly_the_moves_that_throw_a_win_and_keeps_them_in_the_record() {
    let mut tree = record(5, "c3 b4 c4 c2 a1 d2 d3 e2 a3 b3 e5 a4");
    let judgements = review(&tree, None);
    let turns = Turn::up_to(&tree, tree.end(), None);
    for (judgement, (node, turn)) in judgements.iter().map(|it| it.as_ref().unwrap()).zip(&turns) {
        let winning = Prover::new(Network::built_in()).winning_cells(turn.moment.position(), AMPLE).unwrap();
        let throws = !winning.is_empty() && !winning.contains(turn.mv.cell().unwrap());
        assert_eq!(judgement.grade, throws.then_some(Grade::Blunder), "{}", turn.mv);
        assert!(!throws || winning.contains(judgement.better().and_then(Move::cell).unwrap()));
        judgement.store_in(&mut tree[*node]);
    }
    let last_throw = judgements.iter().rposition(|it| it.as_ref().unwrap().grade.is_some());
    assert!(last_throw.is_some() && turning_point(&judgements) == last_throw);

    let read = hex_records::read(hex_records::write_sgf(&tree).as_bytes(), None).unwrap().tree;
    let stored: Vec<_> = Turn::up_to(&read, read.end(), None)
        .into_iter()
        .map(|(node, _)| Judgement::stored_in(&read[node]))
        .collect();
    assert_eq!(stored, judgements);
}

#[test]
fn a_swap_is_judged_whether_it_is_taken_or_declined() {
    let second = |moves| review(&record(4, moves), Some(Swap::Pieces))[1].clone().unwrap().reason;
    assert!(matches!(second("c2 b3"), Some(Reason::Missed(Move::Swap(_), _))));
    assert_eq!(second("a1 swap-sides"), Some(Reason::NeedlessSwap));
    assert_eq!(second("c2 swap-pieces"), None);
}

#[test]
fn there_are_1000_different_puzzles_and_a_sample_is_proven() {
    assert!(
        puzzles().iter().map(hex_coach::Puzzle::key).collect::<HashSet<_>>().len() == puzzles().len()
            && puzzles().len() >= 1000
    );
    assert_eq!(
        puzzles().iter().map(|puzzle| puzzle.position.size().width()).collect::<HashSet<_>>(),
        (5..=11).collect()
    );
    for puzzle in puzzles().iter().step_by(23) {
        assert_eq!(
            Prover::new(Network::built_in()).winning_cells(&puzzle.position, AMPLE),
            Some(puzzle.solutions)
        );
    }
}
