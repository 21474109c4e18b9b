//! The patterns that one colour's proofs have left.

use super::pattern::{Holding, Pattern};
use crate::bits::Bits;

/// Every new position is tried against all of them.
const CAPACITY: usize = 16384;

pub struct Entry<const W: usize> {
    pub pattern: Pattern<W>,
    /// Whether it holds even if the loser moves first.
    pub is_full: bool,
    /// A move that keeps the win.
    pub key: u16,
}

/// When it is full, the newest takes the place of the oldest.
#[derive(Default)]
pub struct Library<const W: usize> {
    entries: Vec<Entry<W>>,
    /// Each entry's carrier and touched cells. They rule out most entries, so they lie close together.
    outlines: Vec<[Bits<W>; 2]>,
    added: usize,
}

impl<const W: usize> Library<W> {
    pub fn add(&mut self, entry: Entry<W>) {
        let outline = [entry.pattern.carrier, entry.pattern.touched()];
        if self.added < CAPACITY {
            self.entries.push(entry);
            self.outlines.push(outline);
        } else {
            (self.entries[self.added % CAPACITY], self.outlines[self.added % CAPACITY]) = (entry, outline);
        }
        self.added += 1;
    }

    /// The entries past the first `seen` that hold in a position, newest first, each with its carrier
    /// there. They then count as seen.
    pub fn matches<'a>(
        &'a self,
        holding: &'a Holding<W>,
        empty: Bits<W>,
        seen: &mut usize,
    ) -> impl Iterator<Item = (&'a Entry<W>, Bits<W>)> + use<'a, W> {
        let first = std::mem::replace(seen, self.added).max(self.added - self.entries.len());
        let liberties = holding.liberties();
        let fits = move |place: &usize| {
            let [carrier, touched] = self.outlines[*place];
            ((carrier - empty) | (touched - liberties)).is_empty()
        };
        let entries = (first..self.added).rev().map(|number| number % CAPACITY).filter(fits);
        entries
            .map(|place| &self.entries[place])
            .filter_map(|it| Some((it, holding.carrier_for(&it.pattern)?)))
    }
}
