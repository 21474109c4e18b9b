//! The patterns from one colour's proofs, in bounded memory.

use super::chain_graph::{ChainGraph, PatternMatch};
use super::pattern::Pattern;
use crate::bits::Bits;

/// When it is full, the newest takes the place of the oldest.
pub struct PatternCache<const W: usize> {
    /// Each with the number of positions that its proof took.
    patterns: Vec<(Pattern<W>, u64)>,
    /// Each one's carrier and grouped cells. These rule out most patterns, so they are stored contiguously.
    masks: Vec<[Bits<W>; 2]>,
    added: usize,
    capacity: usize,
}

impl<const W: usize> PatternCache<W> {
    /// With its masks, a usual number of groups, and the allocator's overhead.
    const BYTES_PER_PATTERN: usize = size_of::<Pattern<W>>() + 10 * size_of::<Bits<W>>() + 24;
    /// Every new position is tried against them all.
    const MAX_PATTERNS: usize = 1 << 14;

    pub fn new(memory: usize) -> Self {
        let capacity = (memory / Self::BYTES_PER_PATTERN).clamp(1, Self::MAX_PATTERNS);
        Self { patterns: vec![], masks: vec![], added: 0, capacity }
    }

    pub fn add(&mut self, pattern: Pattern<W>, work: u64) {
        let slot = self.added % self.capacity;
        let mask = [pattern.carrier, pattern.groups.iter().copied().collect()];
        if slot == self.patterns.len() {
            self.patterns.push((pattern, work));
            self.masks.push(mask);
        } else {
            self.patterns[slot] = (pattern, work);
            self.masks[slot] = mask;
        }
        self.added += 1;
    }

    /// The first moves of the patterns that only a stone or two keep from holding, each with a weight
    /// that grows with the work that it saved.
    pub fn near_misses(&self, liberties: Bits<W>, empty: Bits<W>) -> impl Iterator<Item = (u16, f32)> {
        const WEIGHT_BY_MISSES: [f32; 3] = [1.4, 1.0, 0.7];
        self.masks.iter().enumerate().filter_map(move |(slot, &[carrier, grouped])| {
            let weight = WEIGHT_BY_MISSES.get(((carrier - empty) | (grouped - liberties)).len())?;
            let (pattern, work) = &self.patterns[slot];
            Some((pattern.key?, weight * (1.0 + libm::logf(1.0 + *work as f32))))
        })
    }

    /// The patterns that hold in a position, of those that have not been tried on it. Those that need
    /// no move come first, and then the smallest.
    pub fn new_matches(&self, chain_graph: &mut ChainGraph<W>, empty: Bits<W>) -> Vec<PatternMatch<W>> {
        if chain_graph.patterns_tried == self.added {
            return vec![];
        }
        let oldest = self.added - self.patterns.len();
        let first = chain_graph.patterns_tried.max(oldest);
        chain_graph.patterns_tried = self.added;
        let liberties = chain_graph.liberties();
        let may_match = |&slot: &usize| {
            let [carrier, grouped] = self.masks[slot];
            ((carrier - empty) | (grouped - liberties)).is_empty()
        };
        let since = |first: usize| {
            let slots = (first..self.added).rev().map(|number| number % self.capacity);
            slots.filter(may_match).map(|slot| &self.patterns[slot].0)
        };
        let mut has_learned = false;
        for pattern in since(first).filter(|pattern| pattern.key.is_none()) {
            has_learned |= chain_graph.learn_lemma(pattern);
        }
        // A new lemma may complete a pattern that failed before.
        let patterns = since(if has_learned { oldest } else { first });
        let mut found: Vec<_> = patterns.filter_map(|pattern| chain_graph.match_pattern(pattern)).collect();
        found.sort_by_key(|matched| (matched.key.is_some(), matched.carrier.len()));
        found
    }
}
