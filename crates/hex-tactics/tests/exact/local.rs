use std::collections::HashMap;

use hex_core::{Cell, CellSet, Color, Position, Size};
use hex_tactics::{
    Answer, LocalError, LocalProof, LocalQuestion, LocalSolver, Side, Target, large_templates,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::reference::{board, cells, positions, with};

/// Plain minimax for one question.
struct Reference {
    owner: Color,
    from: Cell,
    goal: CellSet,
    known: HashMap<Position, bool>,
}

impl Reference {
    fn connects(&mut self, position: Position, mover: Color) -> bool {
        let reaches = |stones| !(CellSet::from(self.from).flooded(&stones) & self.goal).is_empty();
        let stones = position.stones(self.owner);
        if reaches(stones) || !reaches(stones | position.empty_cells()) {
            return reaches(stones);
        }
        let position = position.with_turn(mover);
        if let Some(&known) = self.known.get(&position) {
            return known;
        }
        let wish = mover == self.owner;
        let mut moves = position.empty_cells().iter();
        let succeeds = moves.any(|cell| self.connects(with(position, mover, cell), mover.opponent()) == wish);
        *self.known.entry(position).or_insert(succeeds == wish)
    }
}

fn ask(position: &Position, from: &str, to: &str) -> Result<LocalQuestion, LocalError> {
    LocalQuestion::new(position, from.parse().unwrap(), to.parse().unwrap())
}

fn solve(question: LocalQuestion, positions: u64) -> LocalProof {
    LocalSolver::new(question, 1 << 24).advance(positions).expect("an answer within the budget")
}

#[test]
fn answers_moves_and_carriers_agree_with_minimax_for_every_kind_of_target() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut seen = HashMap::new();
    for position in [positions(11, 700, 5, 10), positions(12, 900, 7, 11)].concat() {
        let Some(from) = position.occupied().iter().choose(&mut rng) else { continue };
        let owner = position.stone_at(from).unwrap();
        let cutter = owner.opponent();
        let stone = position.stones(owner).iter().choose(&mut rng).unwrap();
        let side = Color::BOTH.into_iter().flat_map(Side::of).choose(&mut rng).unwrap();
        for (to, goal) in
            [(Target::Stone(stone), stone.into()), (Target::Side(side), side.cells(position.size()))]
        {
            let proof = solve(LocalQuestion::new(&position, from, to).unwrap(), u64::MAX);
            let context = format!("{from} to {to}: {proof:?}\n{position}");
            let mut reference = Reference { owner, from, goal, known: HashMap::new() };
            let mut connects = |position, mover| reference.connects(position, mover);
            let rest = position.empty_cells() - proof.carrier;
            let holds = match proof.answer {
                Answer::Connected => connects(with(position, cutter, rest), cutter),
                Answer::Cut => !connects(with(position, owner, rest), owner),
                Answer::First => {
                    connects(with(with(position, cutter, rest), owner, proof.mv.unwrap()), cutter)
                        && !connects(with(position, cutter, proof.cut.unwrap()), owner)
                }
            };
            assert!(holds, "{context}");
            *seen.entry(format!("{:?}", proof.answer)).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 3 && seen.values().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn a_wall_of_bridges_and_templates_cuts_at_once() {
    let position = board(11, "f2", "c7 e6 g5 i4");
    assert_eq!(solve(ask(&position, "f2", "bottom").unwrap(), 10).answer, Answer::Cut);
}

#[test]
fn a_ladder_connects_only_with_its_escape() {
    let ladder = |black| ask(&board(11, black, "a10 b11 b9 c9 d9 e9 f9 g9 h9 i9 j9 k9 a11"), "b10", "bottom");
    assert_eq!(solve(ladder("b10 i10").unwrap(), 200).answer, Answer::First);
    assert_eq!(solve(ladder("b10").unwrap(), 200).answer, Answer::Cut);
}

#[test]
fn a_region_leaves_the_rest_to_the_opponent() {
    let question = ask(&board(7, "d5", ""), "d5", "bottom").unwrap();
    let ziggurat = cells("e5 c6 d6 e6 b7 c7 d7 e7");
    assert_eq!(solve(question.within(ziggurat), 100).carrier, ziggurat);
    assert_eq!(solve(question.within(ziggurat - cells("e7")), 100).answer, Answer::First);
}

#[test]
fn a_question_that_cannot_be_asked_says_why() {
    let position = board(5, "b2", "c3");
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    assert_eq!(ask(&position, "a1", "top"), Err(LocalError::NoStone(cell("a1"))));
    assert_eq!(ask(&position, "b2", "c3"), Err(LocalError::ColorsDiffer(cell("b2"), cell("c3"))));
    assert_eq!(ask(&position, "b2", "f6"), Err(LocalError::OffBoard(cell("f6"), Size::square(5).unwrap())));
    assert!("north".parse::<Target>().is_err());
}

#[test]
fn the_large_templates_fit_each_side_in_both_mirror_images_but_not_with_a_cell_missing() {
    let template = large_templates().nth(1).unwrap();
    let size = Size::square(13).unwrap();
    let lowered = |cell: Cell| cell.offset(1, 13 - template.size.height() as i32).unwrap();
    let mirrored = |cell: Cell| Cell::new(24 - cell.col() - cell.row(), cell.row()).unwrap();
    let turned = |cell: Cell| Cell::new(12 - cell.col(), 12 - cell.row()).unwrap();
    for image in 0..8 {
        let place = |cell| {
            let cell = if image & 1 == 1 { mirrored(lowered(cell)) } else { lowered(cell) };
            let cell = if image & 2 == 2 { turned(cell) } else { cell };
            if image & 4 == 4 { cell.transposed() } else { cell }
        };
        let side = [Side::Bottom, Side::Top, Side::Right, Side::Left][image / 2];
        let stone = place(template.stone);
        let carrier: CellSet = template.carrier.iter().map(place).collect();
        let position = with(Position::new(size), Color::White, stone);
        let question = LocalQuestion::new(&position, stone, Target::Side(side)).unwrap().within(carrier);
        assert_eq!(solve(question, 1).carrier, carrier);
        assert_eq!(solve(question.without_templates(), 20_000).answer, Answer::Connected);
        let last = carrier.iter().last().unwrap();
        assert_eq!(solve(question.within(carrier - last.into()), 20_000).answer, Answer::First);
    }
}
