//! The least room in which one stone, or two together, reach the bottom edge.

use std::cmp::Reverse;

use hex_core::{Cell, CellSet, Color, Move, Position, Size};
use hex_tactics::{LocalQuestion, LocalSolver, Side, Target};

/// The board's width, and the first stone's column in its top row.
const WIDTH: usize = 11;
const COLUMN: usize = 7;
/// A second row's template is only a bridge.
const LOWEST_ROW: usize = 3;
/// Where a second stone may stand, in columns and rows from the first. The other places mirror these.
const HELPERS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 2)];
/// For each placing of the stones. The further ones are mostly these with a longer tail.
const MOST_CARRIERS: usize = 3;
const MAX_POSITIONS: u64 = 300;
const MEMORY: usize = 1 << 22;

struct Stones {
    position: Position,
    /// The one that is to reach the edge.
    first: Cell,
}

impl Stones {
    fn new(size: Size, first: Cell, helper: Option<Cell>) -> anyhow::Result<Self> {
        let mut position = Position::new(size);
        for stone in [first].into_iter().chain(helper) {
            position.play(Color::Black, Move::Place(stone))?;
        }
        Ok(Self { position, first })
    }

    /// The cells of a connection within `region` that holds with White to move, if a short proof finds one.
    fn carrier_in(&self, region: CellSet) -> Option<CellSet> {
        let question = LocalQuestion::new(&self.position, self.first, Target::Side(Side::Bottom)).ok()?;
        let proof =
            LocalSolver::new(question.within(region), MEMORY).advance_with(Color::White, MAX_POSITIONS)?;
        (proof.winner == Color::Black).then_some(proof.carrier & region)
    }

    /// The same, less each cell that it can do without, the furthest first.
    fn least_carrier_in(&self, region: CellSet) -> Option<CellSet> {
        let mut carrier = self.carrier_in(region)?;
        let mut cells = Vec::from(carrier);
        cells.sort_by_key(|cell| Reverse(cell.distance(self.first)));
        for cell in cells {
            if carrier.contains(cell) {
                carrier = self.carrier_in(carrier - cell.into()).unwrap_or(carrier);
            }
        }
        Some(carrier)
    }

    /// One least carrier, and those that do without one of its cells. The smallest come first.
    fn carriers(&self) -> Vec<CellSet> {
        let open = self.position.empty_cells();
        let Some(first) = self.least_carrier_in(open) else { return vec![] };
        let mut carriers = vec![first];
        for cell in first.iter() {
            if carriers.iter().all(|carrier| carrier.contains(cell)) {
                carriers.extend(self.least_carrier_in(open - cell.into()));
            }
        }
        carriers.sort_by_key(CellSet::len);
        carriers
    }
}

/// The stones and the carriers of templates up to that row. In one with two stones, neither would do alone.
pub fn templates(highest_row: usize) -> anyhow::Result<Vec<(CellSet, CellSet)>> {
    let first = Cell::new(COLUMN, 0).expect("it is on every board");
    let mut found = vec![];
    for row in LOWEST_ROW..=highest_row {
        let size = Size::new(WIDTH, row)?;
        for helper in [None].into_iter().chain(HELPERS.map(|(cols, rows)| first.offset(cols, rows))) {
            let stones: CellSet = [first].into_iter().chain(helper).collect();
            let alone = stones.iter().map(|stone| Stones::new(size, stone, None));
            let alone = alone.collect::<anyhow::Result<Vec<_>>>()?;
            let needs_all = |&carrier: &CellSet| {
                helper.is_none() || alone.iter().all(|stone| stone.carrier_in(carrier | stones).is_none())
            };
            let carriers = Stones::new(size, first, helper)?.carriers().into_iter().filter(needs_all);
            found.extend(carriers.take(MOST_CARRIERS).map(|carrier| (stones, carrier)));
        }
    }
    Ok(found)
}
