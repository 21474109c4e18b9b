//! A position in the search.

use hex_core::{ByColor, Color};

use crate::bits::Bits;
use crate::graph::{Graph, Numbering};

#[derive(Clone)]
pub struct State<const W: usize> {
    pub graph: Graph<W>,
    pub mover: Color,
    /// The moves since the root, without the cells that were filled in.
    pub played: ByColor<Bits<W>>,
}

impl<const W: usize> State<W> {
    pub const fn new(graph: Graph<W>, mover: Color) -> Self {
        Self { graph, mover, played: ByColor::new(Bits::EMPTY, Bits::EMPTY) }
    }

    pub fn after(&self, cell: usize, numbering: &Numbering<W>) -> Self {
        let mut next = self.clone();
        next.graph.play(self.mover, cell, numbering);
        next.played[self.mover] |= Bits::singleton(cell);
        next.mover = self.mover.opponent();
        next
    }
}
