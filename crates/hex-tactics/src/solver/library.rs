//! The patterns that one colour's proofs have left, within a bound.

use super::holding::{Fit, Holding};
use super::pattern::Pattern;
use crate::bits::Bits;

/// When it is full, the newest takes the place of the oldest.
pub struct Library<const W: usize> {
    patterns: Vec<Pattern<W>>,
    /// Each one's carrier and grouped cells. They rule out most patterns, so they lie close together.
    outlines: Vec<[Bits<W>; 2]>,
    added: usize,
    capacity: usize,
}

impl<const W: usize> Library<W> {
    /// With its outline, a usual number of groups, and the allocator's share.
    const BYTES_A_PATTERN: usize = size_of::<Pattern<W>>() + 10 * size_of::<Bits<W>>() + 16;
    /// Every new position is tried against them all.
    const MOST_PATTERNS: usize = 1 << 14;

    pub fn new(memory: usize) -> Self {
        let capacity = (memory / Self::BYTES_A_PATTERN).clamp(1, Self::MOST_PATTERNS);
        Self { patterns: vec![], outlines: vec![], added: 0, capacity }
    }

    pub fn add(&mut self, pattern: Pattern<W>) {
        let (place, outline) =
            (self.added % self.capacity, [pattern.carrier, pattern.groups.iter().copied().collect()]);
        if place == self.patterns.len() {
            self.patterns.push(pattern);
            self.outlines.push(outline);
        } else {
            (self.patterns[place], self.outlines[place]) = (pattern, outline);
        }
        self.added += 1;
    }

    /// The patterns that hold in a position, of those that have not been tried on it. Those that need
    /// no move come first, and then the smallest.
    pub fn new_fits(&self, holding: &mut Holding<W>, empty: Bits<W>) -> Vec<Fit<W>> {
        let first =
            std::mem::replace(&mut holding.patterns_tried, self.added).max(self.added - self.patterns.len());
        let liberties = holding.liberties();
        let may_fit = |&place: &usize| {
            let [carrier, grouped] = self.outlines[place];
            ((carrier - empty) | (grouped - liberties)).is_empty()
        };
        let places = (first..self.added).rev().map(|number| number % self.capacity).filter(may_fit);
        let mut fits: Vec<_> = places.filter_map(|place| holding.fit(&self.patterns[place])).collect();
        fits.sort_by_key(|fit| (fit.key.is_some(), fit.carrier.len()));
        fits
    }
}
