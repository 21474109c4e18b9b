//! An ordinary position that is won by much the same moves as a local question, so that a heuristic for
//! whole boards can guide the search. It is only a likeness, and no proof rests on it.

use hex_core::{ByColor, Cell, CellSet, Color, Position, Setup};

use super::LocalQuestion;
use crate::{Side, Target};

pub struct StandIn {
    pub position: Position,
    /// The colour that the group has in it.
    pub owner: Color,
}

impl StandIn {
    /// Gives the group a road to one edge, and a target stone one to the other. The cutter gets the rest of
    /// those edges, and the roads' verges.
    pub fn new(question: &LocalQuestion) -> Self {
        let size = question.position.size();
        let side = match question.to {
            Target::Side(side) => side,
            Target::Stone(cell) => direction(question.from, cell),
        };
        let mut roads = road(question, question.from, side.opposite());
        let mut walls = side.opposite().cells(size);
        let mut ends = CellSet::from(question.from);
        if let Target::Stone(cell) = question.to {
            roads |= road(question, cell, side);
            walls |= side.cells(size);
            ends.insert(cell);
        }
        let own = question.position.stones(question.owner);
        let groups = ends.flooded(&own);
        walls |= (roads - groups).grown(&size.cells());
        let empty = question.region - roads - (walls - groups.grown(&size.cells()));
        let own = (own - walls) | groups | roads;

        let owner = if Side::of(Color::Black).contains(&side) { Color::Black } else { Color::White };
        let stones = ByColor::from_fn(|color| if color == owner { own } else { size.cells() - own - empty });
        let mut position = Position::new(size);
        position
            .set_up(&Setup { stones, ..Setup::default() })
            .expect("the stones are apart and on the board");
        Self { position, owner }
    }
}

/// The side towards which `to` lies, as seen from `from`.
fn direction(from: Cell, to: Cell) -> Side {
    if from.row().abs_diff(to.row()) >= from.col().abs_diff(to.col()) {
        if from.row() < to.row() { Side::Bottom } else { Side::Top }
    } else if from.col() < to.col() {
        Side::Right
    } else {
        Side::Left
    }
}

/// A straight way to a side from the stone of the group that is nearest to it. It keeps out of the region
/// where it can.
fn road(question: &LocalQuestion, stone: Cell, side: Side) -> CellSet {
    let size = question.position.size();
    let distance = |cell: Cell| side.cells(size).iter().map(|other| cell.distance(other)).min();
    let group = CellSet::from(stone).flooded(&question.position.stones(question.owner));
    let onward = |&cell: &Cell| {
        let nearer = cell.neighbors(size).filter(|&next| distance(next) < distance(cell));
        nearer.min_by_key(|&next| question.region.contains(next))
    };
    std::iter::successors(group.iter().min_by_key(|&cell| distance(cell)), onward).collect()
}
