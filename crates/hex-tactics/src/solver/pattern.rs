//! A proof in a form that can be reused in other positions.
//!
//! A proof needs its carrier to be empty, and some groups of those cells to be joined by the winner's
//! chains. It does not matter which stones join them, and a virtual connection outside the carrier
//! does as well as a chain. So a fight is solved once, and not again for each way to probe the
//! bridges and templates that lead to it.

use crate::bits::Bits;
use crate::graph::drop_redundant_chains;

/// A game on a few cells that one colour wins.
pub struct Pattern<const W: usize> {
    pub carrier: Bits<W>,
    /// The cells that must be joined to each edge, and then those that must be joined to each other.
    pub groups: Vec<Bits<W>>,
    /// The move that the winner must make first, if any.
    pub key: Option<u16>,
}

impl<const W: usize> Pattern<W> {
    /// The cells that can be of use, given that one group is joined already: those that an edge
    /// reaches without going on through that group.
    pub fn live_cells(&self, joined: usize, neighbors: &[Bits<W>]) -> Bits<W> {
        let edges = (0..2).filter(|&edge| edge != joined);
        let mut new = edges.map(|edge| self.groups[edge]).collect::<Bits<W>>() & self.carrier;
        let mut live = new;
        while !new.is_empty() {
            let onward = new - self.groups[joined];
            let groups = self.groups.iter().copied().filter(|group| group.intersects(onward));
            new = (onward.iter().map(|cell| neighbors[cell]).chain(groups).collect::<Bits<W>>()
                & self.carrier)
                - live;
            live |= new;
        }
        live
    }

    /// Drops the groups whose cells are already joined without them.
    pub fn simplified(mut self, neighbors: &[Bits<W>]) -> Self {
        for group in &mut self.groups {
            *group &= self.carrier;
        }
        drop_redundant_chains(&mut self.groups, neighbors);
        self.groups.shrink_to_fit();
        self
    }
}
