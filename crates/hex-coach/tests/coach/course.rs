//! Every lesson is played to its end, and all that it claims is proven.

use std::collections::HashSet;

use hex_coach::{Claim, Finding, Goal, LessonStage, Moment, Queue, Response, Success, Topic, Turn, course};
use hex_core::{Cell, CellSet, Color, Move, Position, Setup};
use hex_engine::{Network, Prover, Question};
use hex_tactics::{Connections, End, FillIn, Routes};

use crate::{AMPLE, counting_queue};

fn winner(position: &Position) -> Color {
    Prover::new(Network::built_in()).work(position, AMPLE).proof.unwrap().winner
}

fn after(position: &Position, cell: Cell) -> Position {
    *Question::new(*position, None).after(Move::Place(cell)).unwrap().position()
}

fn stages() -> impl Iterator<Item = (String, &'static LessonStage)> {
    course().iter().flat_map(|lesson| {
        (1..).zip(&lesson.stages).map(|(number, stage): (u8, _)| (format!("{} {number}", lesson.id), stage))
    })
}

fn is_joined(position: &Position, cell: Cell, end: End) -> bool {
    let touches = matches!(end, End::Cell(other) if other.distance(cell) == 1);
    touches || Connections::of(position, Color::Black).between(End::Cell(cell), end).is_some()
}

fn holds(claim: Claim, stage: &LessonStage) -> bool {
    let moment = stage.moment();
    let position = *stage.moment().position();
    match claim {
        Claim::Wins(cell) => winner(&after(&position, cell)) == Color::Black,
        Claim::Loses(cell) => winner(&after(&position, cell)) == Color::White,
        Claim::WasSafe => {
            let mut earlier = position.with_turn(Color::White);
            let mut removal = Setup::default();
            removal.cleared.insert(moment.last().unwrap());
            earlier.set_up(&removal).unwrap();
            winner(&earlier) == Color::Black
        }
        Claim::Reaches(end) => {
            let (Goal::Choose(cells) | Goal::Cover(cells)) = stage.goal else { return false };
            cells.iter().all(|cell| is_joined(&after(&position, cell), cell, end))
        }
        Claim::Needs(color, stones) => Routes::of(&position, color).unwrap().length == stones,
        Claim::Dead(cell) => FillIn::of(&position).dead == cell.into(),
    }
}

#[test]
fn the_solver_agrees_with_every_task_and_claim() {
    let mut faults = vec![];
    for (name, stage) in stages() {
        let position = *stage.moment().position();
        let winning = || Prover::new(Network::built_in()).winning_cells(&position, AMPLE).unwrap();
        let tries = stage.tries.iter().fold(CellSet::EMPTY, |all, (cells, _)| all | *cells);
        let is_sound = match stage.goal {
            Goal::Find(cells) => winning() == cells && (tries & cells).is_empty(),
            // There must be a way to win, and a way to go wrong.
            Goal::Win => {
                ![CellSet::EMPTY, position.empty_cells()].contains(&winning())
                    && (tries & winning()).is_empty()
            }
            Goal::Swap(should) => (winner(&position) == Color::Black) == should,
            Goal::Choose(cells) | Goal::Cover(cells) => {
                (tries & cells).is_empty() && !stage.claims.is_empty()
            }
            goal => goal == Goal::Fill,
        };
        if !is_sound {
            faults.push(format!("{name}: the winning moves are {:?}", winning()));
        }
        for &claim in &stage.claims {
            if !holds(claim, stage) {
                faults.push(format!("{name}: {claim:?}"));
            }
        }
        if stage.miss.is_empty() && stage.goal != Goal::Fill {
            faults.push(format!("{name} has nothing to say to a miss"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn attempt(queue: &mut Queue, moment: &Moment, mv: Move, goal: Goal) -> Response {
    match queue.consult(Topic::Attempt(Turn { moment: moment.clone(), mv }, goal)).next() {
        Some(Finding::Attempt(response)) => *response,
        other => panic!("{other:?}"),
    }
}

fn right_move(moment: &Moment, goal: Goal) -> Move {
    let empty = moment.position().empty_cells();
    let cell = match goal {
        Goal::Swap(true) => return Move::Swap(moment.question.swap_on_offer().unwrap()),
        Goal::Find(cells) | Goal::Choose(cells) | Goal::Cover(cells) => (cells & empty).iter().next(),
        Goal::Win => Prover::new(Network::built_in()).work(moment.position(), AMPLE).proof.unwrap().best,
        _ => empty.iter().next(),
    };
    Move::Place(cell.unwrap())
}

#[test]
fn every_lesson_can_be_played_to_its_end() {
    let mut queue = counting_queue();
    assert!(
        course().iter().map(|lesson| &lesson.id).collect::<HashSet<_>>().len() == course().len()
            && course().len() >= 16
    );
    for (name, stage) in stages() {
        let mut moment = stage.moment();
        loop {
            let mv = right_move(&moment, stage.goal);
            let response = attempt(&mut queue, &moment, mv, stage.goal);
            assert_ne!(response.success, Success::Failed, "{name}: {mv}");
            if response.success == Success::Solved {
                break;
            }
            moment = [mv]
                .into_iter()
                .chain(response.reply.map(Move::Place))
                .fold(moment, |moment, mv| moment.after(mv).unwrap());
        }
    }
}

#[test]
fn a_losing_try_is_answered_by_a_winning_move() {
    let mut queue = counting_queue();
    for (name, stage) in stages().filter(|(_, stage)| matches!(stage.goal, Goal::Find(_) | Goal::Win)) {
        let moment = stage.moment();
        let position = *stage.moment().position();
        let loses = |&cell: &Cell| winner(&after(&position, cell)) == Color::White;
        let cell = position.empty_cells().iter().find(loses).unwrap();
        let response = attempt(&mut queue, &moment, Move::Place(cell), stage.goal);
        assert_eq!(response.success, Success::Failed, "{name}");
        assert_eq!(winner(&after(&after(&position, cell), response.reply.unwrap())), Color::White, "{name}");
    }
}
