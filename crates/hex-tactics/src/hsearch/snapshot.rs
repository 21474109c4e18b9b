//! Going on from an earlier position's connections. A stone or two leave most of them as they were.

use super::fulls::Full;
use super::{GIVEN, HSearch};
use crate::bits::Bits;

/// The fulls of a search that ran to its end.
#[derive(Default)]
pub struct Snapshot<const W: usize> {
    chains: Vec<Bits<W>>,
    fulls: Vec<([u16; 2], Bits<W>)>,
}

impl<const W: usize> HSearch<W> {
    /// `chains` must be those that it ran on.
    pub fn snapshot(&self, chains: &[Bits<W>]) -> Snapshot<W> {
        let mut fulls = Vec::with_capacity(8 * self.cells);
        for [one, other] in self.fulls.pairs() {
            let apart = self.fulls.between_linked(one, other).filter(|full| full.size > 0);
            fulls.extend(apart.map(|full| ([one as u16, other as u16], full.carrier)));
        }
        Snapshot { chains: chains.to_vec(), fulls }
    }

    /// Like [`HSearch::set_up`], in a position that has all of the snapshot's stones and more. The
    /// connections that it takes over have no derivation.
    pub fn set_up_from(
        &mut self,
        earlier: &Snapshot<W>,
        empty: Bits<W>,
        chains: &[Bits<W>],
        neighbors: &[Bits<W>],
    ) {
        self.begin(neighbors.len(), 1, chains.len());
        self.add_board(empty, chains, neighbors);

        // A chain that has all of another's liberties has its connections too.
        let mut is_unchanged = vec![false; chains.len()];
        let mut heirs: Vec<_> = (0..self.cells).map(|cell| empty.contains(cell).then_some(cell)).collect();
        for (index, &old) in earlier.chains.iter().enumerate() {
            let left = old & empty;
            let heir =
                if index < 2 { Some(index) } else { chains.iter().position(|&chain| left.is_subset(chain)) };
            if let Some(heir) = heir {
                is_unchanged[heir] |= chains[heir] == left && (heir >= 2 || heir == index);
            }
            heirs.push(heir.map(|heir| self.cells + heir));
        }
        for &(ends, carrier) in &earlier.fulls {
            let [Some(one), Some(other)] = ends.map(|end| heirs[usize::from(end)]) else { continue };
            if !carrier.is_subset(empty) {
                self.stale.insert(one, other);
            } else if one != other
                && self.fulls.between(one, other).all(|old| !old.carrier.is_subset(carrier))
            {
                self.fulls.add(one, other, Full { carrier, derivation: GIVEN, size: carrier.len() as u32 });
            }
        }
        for index in (0..chains.len()).filter(|&index| !is_unchanged[index]) {
            self.renew(self.cells + index);
        }
    }
}
