//! Templates, ladders, escapes and forks: that they are named where they are the point, and that they are true.

use std::collections::{BTreeSet, HashMap};

use hex_coach::{Idea, Ladder, LadderEnd, Moment, Reason, Shape, Turn, course};
use hex_core::{Cell, CellSet, Color, Move, Position, Setup, Size};
use hex_engine::Question;
use hex_tactics::End;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::reasons::{cell, cells};

/// Brute force takes too long on a larger carrier.
const MOST_CHECKED: usize = 13;

/// Black is to move on 11 × 11, with these stones of each colour.
fn board(black: &str, white: &str) -> Position {
    let mut setup = Setup::default();
    setup.stones[Color::Black] = cells(black);
    setup.stones[Color::White] = cells(white);
    let mut position = Position::new(Size::square(11).unwrap());
    position.set_up(&setup).unwrap();
    position
}

fn moment(position: Position) -> Moment {
    Moment::new(Question::new(position, None), None)
}

fn shape(position: Position, stone: Cell) -> Option<Shape> {
    match Idea::of(&moment(position), Move::Place(stone)) {
        Idea::Shape(shape) => Some(shape),
        _ => None,
    }
}

fn reason(position: Position, played: &str, better: &str, reply: &str) -> Reason {
    let turn = Turn { moment: moment(position), mv: played.parse().unwrap() };
    Reason::against(&turn, better.parse().ok(), reply.parse().ok())
}

fn with(mut position: Position, color: Color, stone: Cell) -> Position {
    position.play(color, Move::Place(stone)).unwrap();
    position
}

/// Black has come down to the second row from the bottom, and is blocked to the left and below.
fn ladder_board(waiting: &str) -> Position {
    board(&format!("c8 c9 c10 {waiting}"), "b9 b10 b11 c11 d8 d9 e9")
}

#[test]
fn a_ladder_is_played_out_to_the_stone_that_decides_it() {
    let read = |position: Position| {
        Ladder::all(&position, Color::Black).into_iter().find(|it| it.pushes[0] == cell("d10")).unwrap()
    };
    let unaided = read(ladder_board("a1"));
    assert_eq!((unaided.row, unaided.end, unaided.pushes[1]), (2, LadderEnd::Side, cell("k10")));
    assert_eq!(unaided.rungs()[..2], [[cell("d10"), cell("d11")], [cell("e10"), cell("e11")]]);
    assert_eq!(read(ladder_board("i10")).end, LadderEnd::Escape(cell("i10")));
    assert_eq!(read(ladder_board("j9")).end, LadderEnd::Escape(cell("j9")));
    let blocked = with(ladder_board("j10"), Color::White, cell("g10"));
    assert_eq!(read(blocked).end, LadderEnd::Blocker(cell("g10")));
    // A stone in its path is no escape if the defender has closed it in.
    let closed_in = with(with(ladder_board("h10"), Color::White, cell("h11")), Color::White, cell("i10"));
    assert_eq!(read(closed_in).end, LadderEnd::Blocker(cell("h11")));
}

#[test]
fn a_ladder_is_the_same_along_each_of_the_four_edges() {
    let position = ladder_board("i10");
    for (is_turned, is_mirrored) in [(true, false), (false, true), (true, true)] {
        let moved = |stone: Cell| {
            let stone =
                if is_turned { Cell::new(10 - stone.col(), 10 - stone.row()).unwrap() } else { stone };
            if is_mirrored { stone.transposed() } else { stone }
        };
        let color = if is_mirrored { Color::White } else { Color::Black };
        let mut setup = Setup::default();
        setup.stones[color] = position.stones(Color::Black).iter().map(moved).collect();
        setup.stones[color.opponent()] = position.stones(Color::White).iter().map(moved).collect();
        let mut other = Position::new(position.size());
        other.set_up(&setup).unwrap();
        let ladder =
            Ladder::all(&other, color).into_iter().find(|it| it.pushes[0] == moved(cell("d10"))).unwrap();
        assert_eq!((ladder.escape(), ladder.block), (Some(moved(cell("i10"))), moved(cell("d11"))));
    }
}

#[test]
fn the_stones_of_a_ladder_fight_are_named_for_their_parts_in_it() {
    assert!(
        matches!(shape(ladder_board("a1"), cell("i10")), Some(Shape::Escape(it)) if it.from == cell("c10"))
    );
    assert!(matches!(shape(ladder_board("i10"), cell("d10")), Some(Shape::Push(_))));
    let defending = ladder_board("i10").with_turn(Color::White);
    assert!(matches!(shape(defending, cell("g10")), Some(Shape::StopsLadder(_))));
    // A second escape adds nothing.
    assert!(!matches!(shape(ladder_board("g10"), cell("j10")), Some(Shape::Escape(_))));

    let unblocked = board("c8 c9 c10", "b9 b10 b11 d8 d9 e9 i10").with_turn(Color::White);
    let left = shape(unblocked, cell("c11")).unwrap();
    assert!(matches!(left, Shape::LeavesLadder(it) if it.row == 2));
    assert_eq!(is_true(&left, unblocked, cell("c11")), Some(true));
}

#[test]
fn pushing_a_ladder_is_the_fault_only_if_it_has_no_escape() {
    let in_vain = reason(ladder_board("a1"), "d10", "f5", "d11");
    assert!(matches!(in_vain, Reason::FailingLadder(it) if it.end == LadderEnd::Side));
    assert_eq!(in_vain.shape_lesson(), Some("ladder"));
    assert!(!matches!(reason(ladder_board("i10"), "d10", "f5", "d11"), Reason::FailingLadder(_)));
}

#[test]
fn the_courses_fork_and_break_are_forks() {
    let fork_in = |id: &str, stone| {
        let lesson = course().iter().find(|lesson| lesson.id == id).unwrap();
        match shape(*lesson.stages[0].moment().position(), cell(stone)) {
            Some(Shape::Fork(fork)) => fork.threats.into_iter().collect::<CellSet>(),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(fork_in("fork", "f4"), cells("e4 f3"));
    assert_eq!(fork_in("break", "e4").len(), 2);
}

/// Black's f7 is hemmed in, and e9 joins it to the bottom by a ziggurat.
fn template_board() -> Position {
    board("f6 f7", "e7 g7 g8 d8")
}

#[test]
fn a_template_is_the_reason_only_if_the_move_that_was_played_does_without_it() {
    let missed = reason(template_board(), "b2", "e9", "-");
    let Reason::Missed(_, Idea::Shape(Shape::Template(template))) = missed else { panic!("{missed:?}") };
    assert_eq!((template.from, template.row, template.carrier.len()), (cell("f7"), 3, 10));
    assert_eq!(missed.shape_lesson(), Some("ziggurat"));

    let two_ways = board("f8", "e8 g8");
    assert!(reason(two_ways, "b2", "e10", "-").shape_lesson().is_some());
    assert_eq!(reason(two_ways, "f9", "e10", "-").shape_lesson(), None);
}

#[test]
fn the_opponents_template_is_the_reason_only_if_the_better_move_prevents_it() {
    let position = template_board().with_turn(Color::White);
    let is_named = |better| {
        matches!(reason(position, "j2", better, "e9"), Reason::Allowed(_, Idea::Shape(Shape::Template(_))))
    };
    assert!(is_named("f8"));
    assert!(!is_named("b3"));
}

#[test]
fn a_block_is_named_for_the_template_that_it_spoils_and_an_outpost_for_its_own() {
    let blocked = shape(board("f7", "e7 g7").with_turn(Color::White), cell("e9"));
    assert!(matches!(blocked, Some(Shape::StopsTemplate(_) | Shape::LeavesLadder(_))), "{blocked:?}");
    let outpost = shape(board("f5", "a1"), cell("d9"));
    assert!(matches!(outpost, Some(Shape::Outpost(it)) if it.from == cell("f5") && it.carrier.len() == 8));
}

/// Whether the owner of `from` joins it to `to` through `open`, by trying every move.
fn connects(
    position: Position,
    (from, to): (Cell, End),
    open: CellSet,
    mover: Color,
    known: &mut HashMap<(CellSet, CellSet), bool>,
) -> bool {
    let owner = position.stone_at(from).unwrap();
    let own = position.stones(owner);
    let open = open & position.empty_cells();
    let goal = match to {
        End::Cell(stone) => stone.into(),
        End::Edge(edge) => position.size().edges(owner)[edge],
    };
    let reaches = |through: CellSet| !(CellSet::from(from).flooded(&through) & goal).is_empty();
    if reaches(own) || !reaches(own | open) {
        return reaches(own);
    }
    if let Some(&answer) = known.get(&(own, open)) {
        return answer;
    }
    let mut outcomes = open
        .iter()
        .map(|next| connects(with(position, mover, next), (from, to), open, mover.opponent(), known));
    let answer = if mover == owner { outcomes.any(|joins| joins) } else { outcomes.all(|joins| joins) };
    known.insert((own, open), answer);
    answer
}

/// With the opponent to move. None if there are too many cells to try.
fn holds(position: Position, ends: (Cell, End), open: CellSet) -> Option<bool> {
    let opponent = position.stone_at(ends.0).unwrap().opponent();
    let is_small = (open & position.empty_cells()).len() <= MOST_CHECKED;
    is_small.then(|| connects(position, ends, open, opponent, &mut HashMap::new()))
}

/// A ladder's own rungs, the rows below them, and no others.
fn fails(position: Position, ladder: &Ladder) -> Option<bool> {
    let pushed = with(position, ladder.color, ladder.pushes[0]);
    let edge = position.size().edges(ladder.color)[ladder.edge];
    let below = (2..ladder.row).fold(edge, |rows, _| rows.grown(&position.size().cells()));
    let rungs = ladder.cells();
    let open = rungs | (rungs.grown(&below).grown(&below) & below);
    holds(pushed, (ladder.pushes[0], End::Edge(ladder.edge)), open).map(|holds| !holds)
}

fn is_true(shape: &Shape, before: Position, stone: Cell) -> Option<bool> {
    let after = with(before, before.to_move(), stone);
    let ends = shape.ends();
    let pushed = |position, ladder: &Ladder| with(position, ladder.color, ladder.pushes[0]);
    Some(match shape {
        Shape::Template(_) | Shape::Push(_) => {
            holds(after, ends, shape.cells())? && !holds(before, ends, shape.cells())?
        }
        Shape::Outpost(template) => holds(after, (stone, ends.1), template.carrier)?,
        Shape::Fork(fork) => {
            let [one, two] = fork.threats;
            let carries_out = |threat, other| {
                let position = with(with(after, fork.color.opponent(), other), fork.color, threat);
                holds(position, ends, fork.carrier)
            };
            carries_out(one, two)? && carries_out(two, one)? && holds(after, ends, fork.carrier)?
        }
        Shape::Escape(ladder) => {
            holds(pushed(after, ladder), ends, ladder.carrier)?
                && !holds(pushed(before, ladder), ends, ladder.carrier)?
        }
        Shape::StopsLadder(ladder) => {
            let is_taken = stone == ladder.pushes[0];
            holds(pushed(before, ladder), ends, ladder.carrier)?
                && (is_taken || !holds(pushed(after, ladder), ends, ladder.carrier)?)
        }
        Shape::LeavesLadder(ladder) => fails(after, ladder)?,
        Shape::StopsTemplate(template) => {
            let made =
                |position| holds(with(position, template.color, template.stone), ends, template.carrier);
            made(before)? && (stone == template.stone || !made(after)?)
        }
    })
}

#[test]
fn brute_force_confirms_the_shapes_of_random_positions() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut confirmed = BTreeSet::new();
    for _ in 0..120 {
        let mut position = Position::new(Size::square(7).unwrap());
        for _ in 0..rng.random_range(6..18) {
            position = with(
                position,
                position.to_move(),
                *Vec::from(position.empty_cells()).choose(&mut rng).unwrap(),
            );
        }
        let mut stones = Vec::from(position.empty_cells());
        stones.shuffle(&mut rng);
        for &stone in stones.iter().take(12) {
            let Some(shape) = shape(position, stone) else { continue };
            assert_eq!(shape.maker(), position.to_move());
            assert!(course().iter().any(|lesson| lesson.id == shape.lesson()));
            if let Some(is_true) = is_true(&shape, position, stone) {
                assert!(is_true, "{stone} in\n{position}\n{shape:?}");
                confirmed.insert(format!("{shape:?}").split('(').next().unwrap().to_owned());
            }
        }
    }
    // A block seldom leaves a long ladder on so small a board.
    assert!(confirmed.len() >= 7, "{confirmed:?}");
}
