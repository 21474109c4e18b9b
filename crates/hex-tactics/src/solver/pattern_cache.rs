//! The patterns from one colour's proofs, in bounded memory.

use super::chain_graph::{ChainGraph, PatternMatch};
use super::pattern::Pattern;
use crate::bits::Bits;

/// When it is full, the newest takes the place of the oldest.
pub struct PatternCache<const W: usize> {
    patterns: Vec<Pattern<W>>,
    /// Each one's carrier and grouped cells. These rule out most patterns, so they are stored contiguously.
    masks: Vec<[Bits<W>; 2]>,
    added: usize,
    capacity: usize,
}

impl<const W: usize> PatternCache<W> {
    /// With its masks, a usual number of groups, and the allocator's overhead.
    const BYTES_PER_PATTERN: usize = size_of::<Pattern<W>>() + 10 * size_of::<Bits<W>>() + 16;
    /// Every new position is tried against them all.
    const MAX_PATTERNS: usize = 1 << 14;

    pub fn new(memory: usize) -> Self {
        let capacity = (memory / Self::BYTES_PER_PATTERN).clamp(1, Self::MAX_PATTERNS);
        Self { patterns: vec![], masks: vec![], added: 0, capacity }
    }

    pub fn add(&mut self, pattern: Pattern<W>) {
        let slot = self.added % self.capacity;
        let mask = [pattern.carrier, pattern.groups.iter().copied().collect()];
        if slot == self.patterns.len() {
            self.patterns.push(pattern);
            self.masks.push(mask);
        } else {
            self.patterns[slot] = pattern;
            self.masks[slot] = mask;
        }
        self.added += 1;
    }

    /// The patterns that hold in a position, of those that have not been tried on it. Those that need
    /// no move come first, and then the smallest.
    pub fn new_matches(&self, chain_graph: &mut ChainGraph<W>, empty: Bits<W>) -> Vec<PatternMatch<W>> {
        let first = chain_graph.patterns_tried.max(self.added - self.patterns.len());
        chain_graph.patterns_tried = self.added;
        let liberties = chain_graph.liberties();
        let may_match = |&slot: &usize| {
            let [carrier, grouped] = self.masks[slot];
            ((carrier - empty) | (grouped - liberties)).is_empty()
        };
        let slots = (first..self.added).rev().map(|number| number % self.capacity).filter(may_match);
        let mut found: Vec<_> =
            slots.filter_map(|slot| chain_graph.match_pattern(&self.patterns[slot])).collect();
        found.sort_by_key(|matched| (matched.key.is_some(), matched.carrier.len()));
        found
    }
}
