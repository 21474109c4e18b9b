//! The gaps between one colour's chains and edges.

use hex_core::{Cell, CellSet};
use hex_tactics::End;

use crate::links::ColorLinks;

/// Two ends that are not joined, and the stones that joining them would take.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    /// An edge comes second.
    pub ends: [End; 2],
    pub width: usize,
}

impl ColorLinks {
    /// The empty cells that one stone would join to `end`, then those that two would, and so on.
    fn waves(&self, end: End) -> Vec<CellSet> {
        let empty = self.position.empty_cells();
        let stones = self.position.stones(self.color);
        let edge_cells = match end {
            End::Edge(edge) => self.position.size().edges(self.color)[edge] & empty,
            End::Cell(_) => CellSet::EMPTY,
        };
        let spread = |wave: &CellSet| {
            let next = (wave.grown(&stones).flooded(&stones) | *wave).grown(&empty);
            (next != *wave).then_some(next)
        };
        std::iter::successors(Some(self.chain(end).grown(&empty) | edge_cells), spread).collect()
    }

    /// The narrowest gap that has `cell` on a shortest way across. The two edges alone make none.
    pub fn gap_through(&self, cell: Cell) -> Option<Gap> {
        let [near, far] = self.position.anchored(self.color);
        let mut loose = self.position.stones(self.color) - near - far;
        let mut ends = vec![];
        while let Some(stone) = loose.iter().next() {
            ends.push(End::Cell(stone));
            loose = loose - self.chain(End::Cell(stone));
        }
        let ends: Vec<_> =
            ends.into_iter().chain([End::Edge(0), End::Edge(1)]).map(|end| (end, self.waves(end))).collect();
        let steps = |waves: &[CellSet], to: CellSet| waves.iter().position(|wave| !(*wave & to).is_empty());
        let pairs = (0..ends.len()).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
        let gaps = pairs.filter_map(|pair| {
            let [(one, from_one), (other, from_other)] = pair.map(|index| &ends[index]);
            let width = steps(from_one, from_other[0])? + 1;
            let through = steps(from_one, cell.into())? + steps(from_other, cell.into())? + 1;
            let mut ends = [*one, *other].map(|end| self.seen_from(end, cell.into()));
            ends.sort_by_key(|end| matches!(end, End::Edge(_)));
            let is_open = matches!(ends[0], End::Cell(_)) && !self.joins([*one, *other]);
            (through == width && is_open).then_some(Gap { ends, width })
        });
        gaps.min_by_key(|gap| gap.width)
    }
}
