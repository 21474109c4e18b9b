//! Questions to the board, and trials of their answers.

use hex_coach::{Finding, Inquiry, Ladder, LadderEnd, Moment, Reading, Topic, Trial, TrialStanding};
use hex_core::{ByColor, Cell, CellSet, Color, Position, Setup, Size};
use hex_tactics::Answer;

use crate::{AMPLE, counting_queue};

/// Black's stone and its carrier, above the last row.
const ZIGGURAT: &str = "c1 d1 b2 c2 d2 a3 b3 c3 d3";
const THIRD_ROW: &str = "d1 c1 e1 b2 c2 d2 e2 a3 b3 d3 e3";
const FOURTH_ROW: &str = "e1 f1 c2 d2 e2 f2 g2 b3 c3 d3 e3 f3 g3 a4 b4 c4 d4 e4 f4 g4";

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn inquiry(size: Size, stones: [CellSet; 2], from: Cell, to: &str) -> Inquiry {
    let mut position = Position::new(size);
    position.set_up(&Setup { stones: ByColor::new(stones[0], stones[1]), ..Setup::default() }).unwrap();
    Inquiry::new(position, from, to.parse().unwrap()).unwrap()
}

fn open(side: usize, black: &str, white: &str, to: &str) -> Inquiry {
    let stones = [black, white].map(|names| cells(names).into_iter().collect());
    inquiry(Size::square(side).unwrap(), stones, cells(black)[0], to)
}

/// White has every cell but the template's, and `missing` too.
fn walled(template: &str, missing: Option<Cell>) -> Inquiry {
    let template = cells(template);
    let size = Size::new(8, 1 + template.last().unwrap().row()).unwrap();
    let free: CellSet = template.iter().copied().filter(|&cell| Some(cell) != missing).collect();
    inquiry(size, [template[0].into(), size.cells() - free], template[0], "bottom")
}

fn read(inquiry: Inquiry) -> Reading {
    match counting_queue().consult(Topic::Connects(inquiry, AMPLE)).last() {
        Some(Finding::Connects(reading)) => reading,
        other => panic!("{other:?}"),
    }
}

/// Plays the stone, and lets the solver answer.
fn play(trial: &mut Trial, cell: Cell) -> TrialStanding {
    trial.play(cell).unwrap();
    if let Some((inquiry, region)) = trial.open_question()
        && let Some(Finding::Counter(counter)) =
            counting_queue().consult(Topic::Counter(inquiry, region, AMPLE)).last()
    {
        trial.answer(counter);
    }
    trial.standing()
}

#[test]
fn a_template_is_connected_and_with_any_cell_less_it_is_not() {
    for template in [ZIGGURAT, THIRD_ROW, FOURTH_ROW] {
        assert_eq!(read(walled(template, None)).answer, Some(Answer::Connected));
        for &missing in &cells(template)[1..] {
            let answer = read(walled(template, Some(missing))).answer;
            assert!(matches!(answer, Some(Answer::First | Answer::Cut)), "{template} less {missing}");
        }
    }
}

#[test]
fn an_open_board_gives_the_smallest_template_that_fits() {
    for (stone, needed) in [("g12", 2), ("g11", 8), ("g10", 19), ("g9", 34)] {
        let reading = read(open(13, stone, "", "bottom"));
        assert_eq!((reading.answer, reading.carrier.len()), (Some(Answer::Connected), needed), "{stone}");
    }
}

#[test]
fn no_attack_breaks_a_connection_that_the_solver_defends() {
    let inquiry = open(9, "f6", "", "bottom");
    let reading = read(inquiry);
    for first in reading.carrier.iter() {
        let mut trial = Trial::new(inquiry, &reading, Color::White);
        let mut standing = play(&mut trial, first);
        while standing == TrialStanding::Holds {
            let empty = trial.position().empty_cells();
            let attack = (trial.counter().unwrap().carrier & empty).iter().next();
            standing = play(&mut trial, attack.expect("a connection that needs no cell is joined"));
        }
        assert_eq!(standing, TrialStanding::Joined, "{:?}", trial.stones());
    }
}

#[test]
fn a_connection_that_needs_a_move_can_be_made_spoilt_and_cut() {
    let inquiry = walled(ZIGGURAT, "d3".parse().ok());
    let reading = read(inquiry);
    let mut making = Trial::new(inquiry, &reading, Color::Black);
    assert_eq!(play(&mut making, reading.makes.unwrap()), TrialStanding::Holds);
    assert!(making.counter().unwrap().cell.is_some(), "the loser still resists");
    assert!(making.undo() && making.position().occupied() == inquiry.position().occupied());
    assert!(making.play("c1".parse().unwrap()).is_err());

    let mut breaking = Trial::new(inquiry, &reading, Color::White);
    assert_eq!(play(&mut breaking, reading.cuts.unwrap()), TrialStanding::Broken);
    breaking.undo();
    assert_eq!(play(&mut breaking, "d1".parse().unwrap()), TrialStanding::Holds);
}

#[test]
fn a_ladder_is_found_before_its_push_is_blocked_and_after() {
    let ladder = |moves: &str| {
        let tree = hex_records::read(format!("#9,{moves}").as_bytes(), None).unwrap().tree;
        let moment = Moment::at(&tree, tree.end(), None);
        let ladder = Ladder::under_way(&moment)[0];
        (ladder.end, ladder.stones_to_come(moment.position())[0])
    };
    let [c8, c9, h8] = cells("c8 c9 h8").try_into().unwrap();
    assert_eq!(ladder("h8a9b8b9"), (LadderEnd::Escape(h8), (c8, Color::Black)));
    assert_eq!(ladder("h8a9b8b9c8"), (LadderEnd::Escape(h8), (c9, Color::White)));
    assert_eq!(ladder("a1h8b8a9a2b9").0, LadderEnd::Blocker(h8));
}
