//! The template drills.

use std::collections::HashSet;

use hex_coach::{Drill, DrillTask, drills};
use hex_core::{CellSet, Color};
use hex_engine::{Network, Prover};
use hex_tactics::{Answer, LocalQuestion, LocalSolver, Side, Target};

/// What `hex-cli templates` allows for a proof.
const PROMPT: u64 = 300;

#[test]
fn there_are_at_least_twenty_different_ones_with_the_well_known_among_them() {
    let ids: HashSet<_> = drills().iter().map(Drill::id).collect();
    assert!(ids.len() == drills().len() && ids.len() >= 20);
    for known in ["..Xo/.ooo/oooo", "..oXo/.oooo/oo.oo", "....Xo./..ooooo/.oooooo/ooooooo"] {
        assert!(ids.contains(known), "{known}");
    }
}

#[test]
fn each_holds_by_itself_and_its_board_is_won_just_if_it_holds() {
    for drill in drills() {
        let position = drill.position();
        let stone = drill.stones.iter().next().unwrap();
        let question = LocalQuestion::new(&position, stone, Target::Side(Side::Bottom)).unwrap();
        let proof = LocalSolver::new(question, 1 << 22).advance(10_000).unwrap();
        assert_eq!((proof.answer, proof.carrier), (Answer::Connected, drill.carrier), "{}", drill.id());
        // The stones that tie it to the top open no way that its own stones lack.
        let tie = position.stones(Color::Black) - drill.stones;
        let new_ways = tie.grown(&drill.carrier) - tie - CellSet::from(stone).grown(&drill.carrier);
        assert_eq!((new_ways, position.winner()), (CellSet::EMPTY, None), "{}", drill.id());
    }
}

#[test]
fn the_learner_wins_every_task_and_the_proof_is_short() {
    let network = Network::built_in();
    for drill in drills() {
        let defences = drill.intrusions.iter().map(|&cell| (DrillTask::Defend(cell), Color::Black));
        for (task, learner) in
            defences.chain(drill.gaps.iter().map(|&cell| (DrillTask::Break(cell), Color::White)))
        {
            let position = *drill.moment(task).position();
            let winner =
                Prover::new(network.clone()).step(&position, 2 * PROMPT).proof.map(|proof| proof.winner);
            assert_eq!((position.to_move(), winner), (learner, Some(learner)), "{} {task:?}", drill.id());
        }
    }
}
