//! A proof cut loose from its position, so that it serves in others.
//!
//! A proof needs its carrier to be empty, and some groups of those cells to be joined by the winner's
//! chains. It does not matter which stones join them, and a virtual connection outside the carrier
//! does as well as a chain. So a fight is solved once, and not again for each way to probe the
//! bridges and templates that lead to it.

use crate::bits::Bits;
use crate::graph::drop_idle;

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
    pub fn live_cells(&self, joined: usize, around: &[Bits<W>]) -> Bits<W> {
        let edges = (0..2).filter(|&edge| edge != joined);
        let mut new = edges.map(|edge| self.groups[edge]).collect::<Bits<W>>() & self.carrier;
        let mut live = new;
        while !new.is_empty() {
            let onward = new - self.groups[joined];
            let groups = self.groups.iter().copied().filter(|group| group.meets(onward));
            new = (onward.iter().map(|cell| around[cell]).chain(groups).collect::<Bits<W>>() & self.carrier)
                - live;
            live |= new;
        }
        live
    }

    /// Drops the groups that join nothing that is not joined without them.
    pub fn tidied(mut self, around: &[Bits<W>]) -> Self {
        self.groups.iter_mut().for_each(|group| *group &= self.carrier);
        drop_idle(&mut self.groups, around);
        self.groups.shrink_to_fit();
        self
    }
}
