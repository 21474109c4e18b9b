//! The solver's transposition table, in bounded memory.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::node::ProofNode;

/// The keys are hashes already.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_le_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Entry<const W: usize> {
    node: ProofNode<W>,
    /// The threads that are at it or below it. While there are any, it stays, and its size is not counted.
    users: u16,
}

pub struct TranspositionTable<const W: usize> {
    entries: HashMap<u128, Box<Entry<W>>, BuildHasherDefault<LowBits>>,
    bytes: usize,
    limit: usize,
}

impl<const W: usize> Entry<W> {
    /// A slot in a map that may be half empty, twice over while it grows, and the allocator's overhead.
    const OVERHEAD: usize = 3 * size_of::<(u128, usize)>() + 32;

    fn counted_bytes(&self) -> usize {
        if self.users == 0 { self.node.bytes() + Self::OVERHEAD } else { 0 }
    }
}

impl<const W: usize> TranspositionTable<W> {
    pub fn new(limit: usize) -> Self {
        Self { entries: HashMap::default(), bytes: 0, limit }
    }

    /// Puts a node in use, and says whether there is one.
    pub fn enter(&mut self, key: u128) -> bool {
        let Some(entry) = self.entries.get_mut(&key) else { return false };
        self.bytes -= entry.counted_bytes();
        entry.users += 1;
        true
    }

    pub fn enter_new(&mut self, key: u128, node: ProofNode<W>) {
        if self.bytes > self.limit {
            self.evict_cheaper_half();
        }
        self.entries.insert(key, Box::new(Entry { node, users: 1 }));
    }

    pub fn in_use(&mut self, key: u128) -> &mut ProofNode<W> {
        &mut self.entries.get_mut(&key).expect("a node in use stays").node
    }

    pub fn leave(&mut self, key: u128) {
        let entry = self.entries.get_mut(&key).expect("a node in use stays");
        entry.users -= 1;
        self.bytes += entry.counted_bytes();
    }

    fn evict_cheaper_half(&mut self) {
        let priority = |key: u128, entry: &Entry<W>| (entry.node.work, key as u32);
        let unused = self.entries.iter().filter(|(_, entry)| entry.users == 0);
        let mut priorities: Vec<_> = unused.map(|(&key, entry)| priority(key, entry)).collect();
        let middle = priorities.len() / 2;
        let (_, &mut median, _) = priorities.select_nth_unstable(middle);
        self.entries.retain(|&key, entry| entry.users > 0 || priority(key, entry) > median);
        self.bytes = self.entries.values().map(|entry| entry.counted_bytes()).sum();
    }
}
