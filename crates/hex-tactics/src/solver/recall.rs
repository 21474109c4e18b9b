//! How an open position gains from other positions' proofs, and leaves its own to them.

use hex_core::{ByColor, Color};

use super::library::{Entry, Library};
use super::node::{Node, Side};
use crate::bits::Bits;

pub struct Recall<const W: usize> {
    libraries: ByColor<Library<W>>,
}

impl<const W: usize> Recall<W> {
    pub fn new() -> Self {
        Self { libraries: ByColor::from_fn(|_| Library::default()) }
    }

    /// Tries the patterns that the node has not seen. The opponent's that need a move are threats.
    pub fn consult(&self, node: &mut Node<W>, mover: Color, empty: Bits<W>) {
        if let Some(Side { holding, seen }) = node.own.as_deref_mut() {
            let wins = self.libraries[mover].matches(holding, empty, seen);
            if let Some((entry, carrier)) = wins.min_by_key(|(_, carrier)| carrier.len()) {
                let key = entry.key;
                node.own = None;
                return node.learn_win(key, carrier);
            }
        }
        let Some(Side { holding, seen }) = node.theirs.as_deref_mut() else { return };
        let found = self.libraries[mover.opponent()].matches(holding, empty, seen);
        let mut found: Vec<_> = found.map(|(entry, carrier)| (entry.is_full, carrier)).collect();
        found.sort_by_key(|&(is_full, carrier)| (!is_full, carrier.len()));
        if let Some(&(true, carrier)) = found.first() {
            node.theirs = None;
            return node.learn_loss(carrier);
        }
        found.into_iter().for_each(|(_, carrier)| node.learn_threat(carrier));
    }

    /// Ends a node whose last moves are probes of bonds that serve nothing else, and keeps the pattern
    /// of one that has ended.
    pub fn conclude(&mut self, node: &mut Node<W>, mover: Color, around: &[Bits<W>]) {
        let winner = if node.is_won { &node.own } else { &node.theirs };
        if let Some(side) = winner.as_ref().filter(|_| node.is_threatened || node.is_solved()) {
            let (core, set_aside) = side.holding.core(node.carrier, around);
            if core.carrier.meets(node.open_cells()) {
                return;
            }
            let key = node.best.filter(|&cell| core.carrier.contains(cell.into()));
            if !node.is_won || key.is_some() {
                node.choices = vec![];
                node.carrier = core.carrier | set_aside;
            }
            let key = key.or_else(|| core.carrier.first().filter(|_| !node.is_won).map(|cell| cell as u16));
            if let Some(key) = key {
                let entry = Entry { pattern: core.tidied(around), is_full: !node.is_won, key };
                self.libraries[if node.is_won { mover } else { mover.opponent() }].add(entry);
            }
        }
        if node.is_solved() {
            (node.own, node.theirs) = (None, None);
        }
    }
}
