//! The full connections between every two ends.

use super::matrix::{BitMatrix, columns};
use crate::bits::Bits;

#[derive(Clone, Copy)]
pub struct Full<const W: usize> {
    pub carrier: Bits<W>,
    /// An index into the search's derivations.
    pub derivation: u32,
    /// The number of cells in the carrier.
    pub size: u32,
}

const NONE: u32 = u32::MAX;

/// For two ends, no carrier is a superset of another. Each pair's are a linked list in one buffer.
#[derive(Default)]
pub struct Fulls<const W: usize> {
    ends: usize,
    /// Which ends have any.
    pub linked: BitMatrix,
    /// For two linked ends, where their list begins. The other entries are left over from earlier searches.
    heads: Vec<u32>,
    entries: Vec<(Full<W>, u32)>,
}

impl<const W: usize> Fulls<W> {
    pub fn reset(&mut self, ends: usize) {
        self.ends = ends;
        self.linked.reset(ends);
        self.heads.resize(self.heads.len().max(ends * ends), NONE);
        self.entries.clear();
    }

    pub fn between(&self, one: usize, other: usize) -> impl Iterator<Item = &Full<W>> {
        self.list(self.head(one, other))
    }

    /// The same, for ends that are known to be linked.
    #[inline]
    pub fn between_linked(&self, one: usize, other: usize) -> impl Iterator<Item = &Full<W>> {
        self.list(self.heads[one * self.ends + other])
    }

    pub fn smallest(&self, one: usize, other: usize) -> Option<&Full<W>> {
        self.between(one, other).min_by_key(|full| full.size)
    }

    /// The cells that all fulls between two ends need.
    #[inline]
    pub fn common(&self, one: usize, other: usize) -> Bits<W> {
        self.between(one, other).fold(Bits::ALL, |common, full| common & full.carrier)
    }

    /// Every two linked ends, the higher first.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.ends).flat_map(move |one| {
            let others =
                self.linked.row(one).iter().enumerate().flat_map(|(index, &word)| columns(index, word));
            others.take_while(move |&other| other < one).map(move |other| [one, other])
        })
    }

    /// A carrier must avoid a cell that all the others need, or be a subset of one of them.
    #[inline]
    pub fn accepts(&self, one: usize, other: usize, carrier: Bits<W>) -> bool {
        let mut common = Bits::ALL;
        let mut improves = false;
        for full in self.between(one, other) {
            if full.carrier.is_subset(carrier) {
                return false;
            }
            improves |= carrier.is_subset(full.carrier);
            common &= full.carrier;
        }
        improves || !common.is_subset(carrier)
    }

    /// Adds one, in place of those that need more cells.
    pub fn add(&mut self, one: usize, other: usize, full: Full<W>) {
        let head = self.entries.len();
        self.entries.push((full, self.head(one, other)));
        let mut last = head;
        while let Some(&(old, next)) = self.entries.get(self.entries[last].1 as usize) {
            if full.carrier.is_subset(old.carrier) {
                self.entries[last].1 = next;
            } else {
                last = self.entries[last].1 as usize;
            }
        }
        for (from, to) in [(one, other), (other, one)] {
            self.heads[from * self.ends + to] = head as u32;
            self.linked.insert(from, to);
        }
    }

    #[inline]
    fn head(&self, one: usize, other: usize) -> u32 {
        if self.linked.contains(one, other) { self.heads[one * self.ends + other] } else { NONE }
    }

    #[inline]
    fn list(&self, mut next: u32) -> impl Iterator<Item = &Full<W>> {
        std::iter::from_fn(move || {
            let (full, after) = self.entries.get(next as usize)?;
            next = *after;
            Some(full)
        })
    }
}
