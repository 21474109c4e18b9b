//! The edge templates that the solver takes as given.

use std::time::Duration;

use hex_core::{Color, Move, Position};
use hex_engine::{Network, Prover};
use hex_tactics::{Answer, EdgeTemplate, LocalQuestion, LocalSolver, Side, Target, large_templates};

fn question(EdgeTemplate { size, stone, carrier }: EdgeTemplate) -> LocalQuestion {
    let mut position = Position::new(size);
    position.play(Color::Black, Move::Place(stone)).unwrap();
    LocalQuestion::new(&position, stone, Target::Side(Side::Bottom)).unwrap().within(carrier)
}

#[test]
fn each_template_is_proven_without_taking_any_as_given() {
    let mut prover = Prover::new(Network::built_in());
    assert_eq!(large_templates().count(), 5);
    for template in large_templates() {
        let mut solver = LocalSolver::new(question(template).without_templates(), Prover::MEMORY);
        let proof = prover.work_on(&mut solver, Duration::MAX).unwrap();
        assert_eq!((proof.answer, proof.carrier), (Answer::Connected, template.carrier));
        assert!(solver.positions() > 1, "H-search finds {template:?}");
    }
}
