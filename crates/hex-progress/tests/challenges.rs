//! Every challenge is proven, twist and all.

use std::num::NonZeroUsize;

use hex_coach::{EngineCommand, Finding, MoveLimitSolver, Queue, Topic};
use hex_core::{Cell, Color, Move, Position, Size};
use hex_engine::{Network, Prover};
use hex_progress::{
    Challenge, ChallengeEnd, ChallengeGame, Merit, Profile, ProfileChange, Twist, challenges,
};

fn begin(id: &str) -> ChallengeGame {
    ChallengeGame::resume(&Challenge::called(id).unwrap().beginning()).unwrap()
}

fn after(id: &str, moves: &str) -> ChallengeGame {
    let mut game = begin(id);
    for cell in moves.split(' ') {
        assert!(game.play(cell.parse().unwrap()), "{cell}");
    }
    game
}

fn with_stone(mut position: Position, color: Color, cell: Cell) -> Position {
    position.play(color, Move::Place(cell)).unwrap();
    position
}

fn best_cell(queue: &mut Queue, topic: Topic) -> Cell {
    match queue.consult(topic).last() {
        Some(Finding::Solve(solution)) => solution.cell.unwrap(),
        Some(Finding::Move(decision)) => decision.mv.cell().unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_solver_proves_every_challenge_with_its_twist_and_none_is_won_without_the_first_move() {
    assert_eq!(challenges().len(), 30);
    let mut prover = Prover::new(Network::built_in());
    let mut winner = |position: Position| prover.step(&position, 20_000).proof.map(|proof| proof.winner);
    for challenge in challenges() {
        let position = begin(&challenge.id).engine_position();
        assert_eq!(winner(position), Some(Color::Black), "{}", challenge.id);
        if let Twist::Within(limit) = challenge.twist {
            let fewest = MoveLimitSolver::default().fewest_moves(&position, limit);
            assert_eq!(fewest, Some(limit), "{}", challenge.id);
        } else {
            assert_eq!(winner(position.with_turn(Color::White)), Some(Color::White), "{}", challenge.id);
        }
    }
}

#[test]
fn from_rival_to_rival_the_boards_and_the_limits_only_grow() {
    for (easier, harder) in challenges().iter().zip(&challenges()[3..]) {
        assert!(easier.start.size().area() <= harder.start.size().area(), "{}", harder.id);
        assert!(begin(&easier.id).moves_left() <= begin(&harder.id).moves_left(), "{}", harder.id);
    }
}

#[test]
fn following_the_hints_beats_the_rival_who_holds_out_to_the_last_move_of_a_limit() {
    let mut queue = Queue::new(NonZeroUsize::MIN);
    queue.receive(EngineCommand::CountPositions);
    // The strongest rivals think for long, and change nothing about the proofs.
    for challenge in challenges().iter().filter(|it| it.level.number() <= 6 || it.id.ends_with("within")) {
        let mut game = begin(&challenge.id);
        while let Some(mover) = game.to_move() {
            let topic = if mover == Color::Black { game.proof_topic() } else { game.reply_topic(1) };
            assert!(game.play(best_cell(&mut queue, topic)), "{game:?}");
        }
        assert_eq!((game.end(), game.moves_left().unwrap_or(0)), (Some(ChallengeEnd::Won), 0), "{game:?}");
        assert_eq!(game.position().winner(), Some(Color::Black));
    }
}

#[test]
fn the_search_within_a_limit_agrees_with_plain_minimax() {
    fn wins(position: Position, moves: u8) -> bool {
        let holds = |next: Position| {
            let answered = |reply| wins(with_stone(next, Color::White, reply), moves - 1);
            next.winner() == Some(Color::Black)
                || !next.empty_cells().is_empty() && next.empty_cells().iter().all(answered)
        };
        moves > 0 && position.empty_cells().iter().any(|cell| holds(with_stone(position, Color::Black, cell)))
    }
    let empty = Position::new(Size::new(3, 4).unwrap());
    let mut answers = std::collections::BTreeSet::new();
    for own in empty.empty_cells().iter() {
        for other in (empty.empty_cells() - own.into()).iter() {
            let position = with_stone(with_stone(empty, Color::Black, own), Color::White, other);
            let fewest = (1..=4).find(|&moves| wins(position, moves));
            assert_eq!(MoveLimitSolver::default().fewest_moves(&position, 4), fewest, "{own} {other}");
            answers.insert(fewest);
        }
    }
    assert_eq!(answers, [None, Some(3), Some(4)].into());
}

#[test]
fn nobody_plays_on_a_wall_or_connects_through_one() {
    let wall = "a3".parse().unwrap();
    assert!(!begin("challenge-1-walls").play(wall) && !after("challenge-1-walls", "c1").play(wall));
    assert_eq!(after("challenge-1-walls", "a1 e1 a2 e2 a4 e4 a5").position().winner(), None);
    let cut = after("challenge-1-walls", "e1 a4 e2 b4 e4 c3 e5 d3");
    assert_eq!((cut.end(), cut.position().winner()), (Some(ChallengeEnd::CutOff), None));
}

#[test]
fn a_wasted_move_ends_a_race_and_taking_it_back_costs_a_star() {
    let mut game = after("challenge-1-within", "a1");
    assert_eq!((game.end(), game.to_move()), (Some(ChallengeEnd::OutOfMoves), None));
    game.undo();
    assert_eq!((game.moves_left(), game.merit.stars()), (Some(2), 2));
}

#[test]
fn a_challenges_best_stars_count_for_the_journey_and_survive_a_merge() {
    let finished = |id: &str, merit| {
        let mut profile = Profile::default();
        profile.record(&ProfileChange::Finished(id.into(), merit));
        profile
    };
    let mut profile = finished("challenge-2-walls", Merit::least());
    profile.merge(&finished("challenge-2-walls", Merit::default()));
    profile.merge(&finished("challenge-9-within", Merit::least()));
    assert_eq!((profile.journey_stars(), profile.lessons.len()), (4, 0));
}
