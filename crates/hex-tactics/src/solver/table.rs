//! The solver's transposition table, in bounded memory.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::node::DfpnNode;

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

pub struct TranspositionTable<const W: usize> {
    nodes: HashMap<u128, Box<DfpnNode<W>>, BuildHasherDefault<LowBits>>,
    bytes: usize,
    limit: usize,
}

impl<const W: usize> TranspositionTable<W> {
    /// A slot in a map that may be half empty, twice over while it grows, and the allocator's overhead.
    const OVERHEAD: usize = 3 * size_of::<(u128, usize)>() + 32;

    pub fn new(limit: usize) -> Self {
        Self { nodes: HashMap::default(), bytes: 0, limit }
    }

    /// A position cannot come up again below itself, so a node is out of the table while in use.
    pub fn take(&mut self, key: u128) -> Option<Box<DfpnNode<W>>> {
        let node = self.nodes.remove(&key)?;
        self.bytes -= node.bytes() + Self::OVERHEAD;
        Some(node)
    }

    pub fn put(&mut self, key: u128, node: Box<DfpnNode<W>>) {
        if self.bytes > self.limit {
            self.evict_cheaper_half();
        }
        self.bytes += node.bytes() + Self::OVERHEAD;
        self.nodes.insert(key, node);
    }

    fn evict_cheaper_half(&mut self) {
        let mut priorities: Vec<_> = self.nodes.iter().map(|(&key, node)| (node.work, key as u32)).collect();
        let (_, &mut median, _) = priorities.select_nth_unstable(self.nodes.len() / 2);
        self.nodes.retain(|&key, node| (node.work, key as u32) > median);
        self.bytes = self.nodes.values().map(|node| node.bytes() + Self::OVERHEAD).sum();
    }
}
