use std::collections::BTreeMap;
use std::time::Duration;

use hex_coach::{EngineCommand, Finding, Judgement, Queue, Reason, Success, Topic, Turn};
use hex_core::Swap;

use crate::counting_queue;

fn turns(link: &str) -> Vec<Turn> {
    let tree = hex_records::read(link.as_bytes(), None).unwrap().tree;
    Turn::up_to(&tree, tree.end(), Some(Swap::Sides)).into_iter().map(|(_, turn)| turn).collect()
}

fn findings(queue: &mut Queue) -> Vec<Finding> {
    let messages = std::iter::from_fn(|| queue.advance(Duration::from_millis(25)));
    messages.filter_map(|message| message.finding).collect()
}

fn judgements(findings: impl IntoIterator<Item = Finding>) -> Vec<Judgement> {
    let changed =
        findings.into_iter().flat_map(|it| if let Finding::Review(changed) = it { changed } else { vec![] });
    changed.collect::<BTreeMap<_, _>>().into_values().collect()
}

#[test]
fn a_review_takes_the_estimates_that_its_helpers_have_made() {
    let turns = turns("#13,b2l12c11k3g7h8f9e5");
    let review = |seconds| {
        EngineCommand::Consult(7, Topic::Review(turns.clone(), Duration::from_secs_f32(seconds)).into())
    };
    assert!(review(1.0).helper_commands(2).is_empty());
    let mut helper = counting_queue();
    for command in review(3.0).helper_commands(2) {
        helper.receive(command);
    }
    let found = findings(&mut helper);
    assert_eq!(found.len(), 6);

    // With no time of its own, all that it knows is theirs.
    let mut queue = counting_queue();
    queue.receive(review(0.0));
    for finding in found {
        let Finding::Estimate(estimate) = finding else { panic!("{finding:?}") };
        queue.receive(EngineCommand::AddEstimate(7, estimate));
    }
    let has_line: Vec<_> = judgements(findings(&mut queue)).iter().map(|it| it.best.line.len() > 2).collect();
    assert_eq!(has_line[2..], [true, true, true, true, false, false]);
}

#[test]
fn a_second_try_accepts_the_reviews_own_choice_and_refuses_the_move_that_was_played() {
    let turns = turns("#6,a1f6b1e5a2c3f1d3b2b4");
    let judged = judgements(counting_queue().consult(Topic::Review(turns.clone(), Duration::from_secs(2))));
    let tries: Vec<_> = turns.iter().zip(&judged).filter(|(_, it)| it.grade.is_some()).collect();
    assert!(!tries.is_empty());
    for (turn, judgement) in tries {
        let succeeds = |mv| {
            let attempt = Topic::Attempt(Turn { mv, ..turn.clone() }, judgement.second_try().unwrap());
            let answer = counting_queue().consult(attempt).last();
            matches!(answer, Some(Finding::Attempt(it)) if it.success == Success::Solved)
        };
        assert_eq!([succeeds(judgement.better().unwrap()), succeeds(turn.mv)], [true, false]);
    }
}

#[test]
fn on_a_solved_board_only_an_opening_that_is_easy_to_answer_is_marked() {
    let is_marked = |link| {
        let review = Topic::Review(turns(link), Duration::from_secs(1));
        judgements(counting_queue().consult(review))[0].grade.is_some()
    };
    assert_eq!(["#5,a1c3", "#5,c3:s", "#5,a3c3"].map(is_marked), [true, true, false]);
}

#[test]
fn an_agreed_pass_and_the_moves_before_it_are_not_judged() {
    let handicap = |root: &str, moves: &str| {
        let review = Topic::Review(turns(&format!("(;GM[11]SZ[5]{root}{moves})")), Duration::from_secs(1));
        let judged = judgements(counting_queue().consult(review));
        assert!(judged.iter().all(|it| !it.is_handicap || it.grade.is_none() && it.loss() == 0.0));
        judged.iter().map(|it| (it.is_handicap, it.grade.is_some())).collect::<Vec<_>>()
    };
    let agreed = (true, false);
    let fine = (false, false);
    let marked = (false, true);
    assert_eq!(handicap("HA[1.5]", ";B[a1];W[pass];B[c3];W[pass]"), [agreed, agreed, fine, fine]);
    assert_eq!(handicap("HA[1]", ";B[a1];W[c3];B[pass]"), [agreed; 3]);
    assert_eq!(handicap("HA[0.5]", ";B[c3];W[b4]"), [fine; 2]);
    assert_eq!(handicap("", ";B[a1];W[pass]"), [marked; 2]);
    assert!(!handicap("HA[1]", ";B[a1];W[a2];B[a3];W[pass]")[3].0);
}

#[test]
fn the_refutation_of_a_blunder_is_played_against_a_defender_who_blocks() {
    // After White's slip Black runs a ladder along the sixth row, to the stone on f6.
    let record = "(;GM[11]SZ[7]AB[b1][b2][b3][b4][b5][b6][f6]AW[a7][b7][c5][d5][c4][c3][c2][c1]PL[W];W[g1])";
    let review = Topic::Review(turns(record), Duration::from_secs(2));
    let judged = judgements(counting_queue().consult(review));
    let line: Vec<_> = judged[0].played.line.iter().map(ToString::to_string).collect();
    assert_eq!(line, ["g1", "c6", "c7", "d6", "d7", "e6"]);
}

#[test]
fn a_look_with_no_time_to_spare_gives_the_reason_of_a_long_one() {
    let turn = turns("#11,f6d7e8h5g4f7a1").pop().unwrap();
    for millis in [30, 900] {
        let look = Topic::Review(vec![turn.clone()], Duration::from_millis(millis));
        let judgement = judgements(counting_queue().consult(look)).remove(0);
        let full = Reason::against(&turn, judgement.better(), judgement.played.line.get(1).copied());
        assert_eq!(judgement.reason, Some(full), "in {millis} ms");
    }
}
