//! The virtual connections of the player who cuts, in a local game.
//!
//! A group is cut off by a ring: a closed path of the opponent's stones, and of the wall around the board,
//! that crosses the straight line from the group to its target an odd number of times. So the board is
//! taken twice, as two sheets that swap over along that line. A ring through the wall is then an
//! ordinary connection from the wall on one sheet to the wall on the other, which H-search can find.

use hex_core::{Cell, CellSet, Color, Size};

use crate::graph::{Graph, Numbering};
use crate::hsearch::HSearch;
use crate::{Side, Target};

/// A column and a row, on the board or off it.
type Point = [i32; 2];

fn point(cell: Cell) -> Point {
    [cell.col() as i32, cell.row() as i32]
}

/// One of the six steps from a cell.
#[derive(Clone, Copy)]
struct Step {
    /// None for the wall.
    to: Option<Cell>,
    /// 1 if it changes the sheet.
    crosses: usize,
}

pub struct Rings {
    size: Size,
    line: [Point; 2],
    /// The side that is to be reached, where there is no wall.
    open_side: Option<Side>,
    /// The cutter's stones, and the empty cells outside the region.
    stones: CellSet,
}

impl Rings {
    pub fn new(size: Size, from: Cell, to: Target, stones: CellSet) -> Self {
        const FAR: i32 = 2 * Size::MAX_SIDE as i32;
        let [col, row] = point(from);
        let end = match to {
            Target::Stone(cell) => point(cell),
            Target::Side(Side::Top) => [col, -FAR],
            Target::Side(Side::Bottom) => [col, FAR],
            Target::Side(Side::Left) => [-FAR, row],
            Target::Side(Side::Right) => [FAR, row],
        };
        Self { size, line: [[col, row], end], open_side: to.side(), stones }
    }

    pub fn set_up<const W: usize>(
        &self,
        graph: &Graph<W>,
        numbering: &Numbering<W>,
        search: &mut HSearch<W>,
    ) {
        let cells = numbering.neighbors.len();
        let empty = numbering.cell_set(graph.empty);
        let end = |cell: Cell, sheet: usize| numbering.index(cell).map(|index| sheet * cells + index);
        let chains = self.chains(self.stones | numbering.cell_set(graph.stones[Color::White]), empty);
        search.begin(cells, 2, 2 * chains.len());
        for sheet in 0..2 {
            for (index, liberties) in chains.iter().enumerate() {
                for cell in liberties.iter().filter_map(|&(cell, crosses)| end(cell, sheet ^ crosses)) {
                    search.add_adjacent(2 * (cells + index) + sheet, cell);
                }
            }
            for cell in empty.iter() {
                for step in self.steps(cell) {
                    if let Some(other) = step.to
                        && empty.contains(other)
                        && let Some((one, other)) = end(cell, sheet).zip(end(other, sheet ^ step.crosses))
                        && one < other
                    {
                        search.add_adjacent(one, other);
                    }
                }
            }
        }
        search.make_all_stale();
    }

    /// The liberties of the wall and then of each free chain, with the sheet on which they touch it.
    fn chains(&self, mut stones: CellSet, empty: CellSet) -> Vec<Vec<(Cell, usize)>> {
        let steps_to_the_wall = |cell| self.steps(cell).filter(|step| step.to.is_none());
        let border = self.size.cells().iter();
        let mut waiting: Vec<_> =
            border.flat_map(|cell| steps_to_the_wall(cell).map(move |step| (cell, step.crosses))).collect();
        let mut chains = vec![];
        loop {
            let mut liberties = vec![];
            while let Some((cell, sheet)) = waiting.pop() {
                if stones.contains(cell) {
                    stones.remove(cell);
                    waiting
                        .extend(self.steps(cell).filter_map(|step| Some((step.to?, sheet ^ step.crosses))));
                } else if empty.contains(cell) && !liberties.contains(&(cell, sheet)) {
                    liberties.push((cell, sheet));
                }
            }
            chains.push(liberties);
            let Some(stone) = stones.iter().next() else { return chains };
            waiting.push((stone, 0));
        }
    }

    fn steps(&self, cell: Cell) -> impl Iterator<Item = Step> {
        let from = point(cell);
        Cell::AROUND.into_iter().filter_map(move |(cols, rows)| {
            let next = [from[0] + cols, from[1] + rows];
            let is_open = match self.open_side {
                Some(Side::Top) => next[1] < 0,
                Some(Side::Bottom) => next[1] >= self.size.height() as i32,
                Some(Side::Left) => next[0] < 0,
                Some(Side::Right) => next[0] >= self.size.width() as i32,
                None => false,
            };
            let to = cell.offset(cols, rows).filter(|&other| self.size.contains(other));
            (!is_open).then(|| Step { to, crosses: usize::from(cross([from, next], self.line)) })
        })
    }
}

/// Whether two segments cross. A point on the second's line counts as lying to one side of it.
fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let is_left = |[from, to]: [Point; 2], point: Point| {
        (to[0] - from[0]) * (point[1] - from[1]) > (to[1] - from[1]) * (point[0] - from[0])
    };
    is_left(other, one[0]) != is_left(other, one[1]) && is_left(one, other[0]) != is_left(one, other[1])
}
