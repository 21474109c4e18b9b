//! What the search needs to know of the game that it solves: the whole board's, or a local one.

use hex_core::{ByColor, Color};

use crate::bits::Bits;
use crate::graph::{Graph, Numbering};
use crate::hsearch::{HSearch, StopAt};

/// A position in the search.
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

/// Each thread has its own.
pub trait Game<const W: usize>: Send {
    /// Rates each empty cell as a move, and returns the mover's prospects, from −1 to 1.
    fn evaluate(&mut self, state: &State<W>, numbering: &Numbering<W>, logits: &mut [f32]) -> f32;

    /// Runs the H-search in which a connection across wins for `color`.
    fn connect(
        &self,
        graph: &Graph<W>,
        color: Color,
        numbering: &Numbering<W>,
        search: &mut HSearch<W>,
        stop_at: StopAt,
    ) {
        search.run(graph.empty, &graph.chains[color], &numbering.neighbors, stop_at);
    }
}
