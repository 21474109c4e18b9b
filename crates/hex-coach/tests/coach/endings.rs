//! Decided games: a rival's tries, its time and its face, the finish, and what a loss teaches.

use hex_coach::{
    Finding, Finish, Moment, Rival, SHORTEST_REPLY, Standing, Survey, Takeaway, Topic, Turn, concedes,
    course, promised_chain, thinking_time,
};
use hex_core::{Cell, CellSet, Color, Move, Position, Size, Tree};
use hex_engine::{Budget, Decision, Engine, Level, Question};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::counting_queue;

/// Black has two bridges in a row between two second-row templates, and White is to move.
const BRIDGES: &str = "#7,e2a1d4a3c6";

fn tree(link: &str) -> Tree {
    hex_records::read(link.as_bytes(), None).unwrap().tree
}

fn moment(link: &str) -> Moment {
    let tree = tree(link);
    Moment::at(&tree, tree.end(), None)
}

fn cells(names: &str) -> CellSet {
    names.split(' ').map(|name| name.parse::<Cell>().unwrap()).collect()
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn decision(number: u8, moment: &Moment, seed: u64) -> Decision {
    let budget = Budget::of(level(number));
    let topic = Topic::Rival { moment: moment.clone(), budget, evaluator: Default::default(), seed };
    match counting_queue().consult(topic).last() {
        Some(Finding::Move(decision)) => decision,
        other => panic!("{other:?}"),
    }
}

#[test]
fn at_every_level_a_lost_rival_makes_a_try_that_needs_an_answer_and_from_the_fifth_it_concedes() {
    let lost = moment(BRIDGES);
    for (number, seed) in (1..=10).flat_map(|number| [(number, 0), (number, 1)]) {
        let decision = decision(number, &lost, seed);
        assert_eq!(Survey::of(&lost.after(decision.mv).unwrap()).decided, None, "level {number}");
        assert_eq!(concedes(level(number), &decision), number >= 5);
    }
}

#[test]
fn until_it_is_proven_lost_a_rival_plays_as_it_is_rated() {
    let open = moment("#7,e2d3c3d5");
    for (number, seed) in (1..=5).flat_map(|number| (0..4).map(move |seed| (number, seed))) {
        let mut engine = Engine::new(Default::default());
        let rival = Rival::of(level(number)).unwrap();
        let habit = rival.begin(&mut engine, &open, Budget::of(level(number)), seed).unwrap();
        let rated = habit.or_else(|| engine.think(crate::AMPLE)).unwrap();
        assert_eq!(decision(number, &open, seed).mv, rated.mv);
    }
}

#[test]
fn a_forced_move_comes_at_once_and_an_open_fight_takes_longest() {
    let time = |link, mv: &str| thinking_time(level(6), &moment(link), mv.parse().unwrap());
    assert_eq!(time("#9,e4a1d6d5", "e5"), SHORTEST_REPLY);
    assert_eq!(time("#5,a1b1a2b2a3b3a4", "a5"), SHORTEST_REPLY);
    let opening = time("#9,e5", "d7");
    assert!(SHORTEST_REPLY < opening && 2 * opening < time("#9,e5d7f6f3d4e2c3g7", "e7"));
}

#[test]
fn the_standing_is_a_count_of_stones() {
    let standing = |link| Color::BOTH.map(|color| Standing::of(moment(link).position(), color));
    assert_eq!(standing("#7,d4c3"), [Standing::Level; 2]);
    assert_eq!(standing("#7,d4a1d3a2d5a3"), [Standing::Ahead, Standing::Behind]);
}

#[test]
fn only_the_cells_that_complete_the_chain_are_needed_and_an_intrusion_is_answered_first() {
    let decided = Survey::of(&moment(BRIDGES)).decided.unwrap();
    assert_eq!([decided.carrier.len(), decided.needed.len()], [8, 4]);
    let finish = Finish::of(&moment(&format!("{BRIDGES}d3"))).unwrap();
    assert_eq!((finish.answer, finish.needed.len(), finish.is_plain), ("e3".parse().ok(), 4, true));
    assert_eq!(finish.moves.len(), 7);
    assert_eq!(promised_chain(moment(BRIDGES).position(), Color::Black).unwrap().len(), 7);
    assert!(!Finish::of(&moment("#5,c3a1d1a2")).unwrap().is_plain);
    // Only bridges are left after the answer, but it takes a search to see that there is one.
    assert!(!Finish::of(&moment("#5,c3b5d4d5d1a5")).unwrap().is_plain);
    assert_eq!(Finish::of(&moment("#7,e2d3c3d5")), None);
}

#[test]
fn every_finish_is_legal_and_wins() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut finishes = 0;
    for _ in 0..40 {
        let mut moment = Moment::new(Question::new(Position::new(Size::square(6).unwrap()), None), None);
        while moment.position().winner().is_none() {
            if let Some(finish) = Finish::of(&moment) {
                let end = finish
                    .moves
                    .iter()
                    .fold(moment.clone(), |it, &cell| it.after(Move::Place(cell)).unwrap());
                assert_eq!(end.position().winner(), Some(moment.position().to_move()));
                finishes += 1;
            }
            let cell = moment.position().empty_cells().iter().choose(&mut rng).unwrap();
            moment = moment.after(Move::Place(cell)).unwrap();
        }
    }
    assert!(finishes > 100, "{finishes}");
}

#[test]
fn each_way_of_losing_has_its_takeaway_and_each_takeaway_a_lesson() {
    let cell = |name: &str| name.parse().unwrap();
    let losses = [
        ("#5,c1b1c2b2c3b3c4b4c5", Takeaway::Chased(cells("b1 b2 b3 b4"))),
        ("#4,a1a2b1b2c1c2d4a4d1b4d2c4d3", Takeaway::MissedWin(cell("d1"))),
        ("#7,a1c4a2e3d3g7d4", Takeaway::LostBridge([cell("d3"), cell("d4")])),
        ("#5,c1a5c2e1c3a1c4e5c5", Takeaway::BeganAtTheRim(cell("a5"))),
        ("#7,g1b4g2b5g3b6g4b3g5", Takeaway::Crawled(cells("b5 b6 b3"))),
        ("#5,e1b2e2b4e3c3e4a1e5", Takeaway::Outpaced),
        ("#5,c3", Takeaway::Unfinished),
    ];
    for (link, takeaway) in losses {
        let tree = tree(link);
        let whites =
            Turn::up_to(&tree, tree.end(), None).into_iter().map(|(_, turn)| turn).skip(1).step_by(2);
        assert_eq!(Takeaway::of(&whites.collect::<Vec<_>>(), moment(link).position()), takeaway, "{link}");
        assert!(course().iter().any(|lesson| lesson.id == takeaway.lesson()));
    }
}
