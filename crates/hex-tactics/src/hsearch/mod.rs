//! H-search, which builds one colour's virtual connections out of smaller ones.
//!
//! A *full* connection holds even if the opponent moves first, and a *semi* needs its key played.
//! The AND rule puts two fulls with separate carriers end to end: that is a full if they meet at a
//! chain, and a semi if they meet at an empty cell, its key. The OR rule makes a full of semis that
//! have no cell in common.
//!
//! Only fulls are stored. A new one makes *stale* each pair of ends that it might help to join, and the
//! rules are applied to stale pairs, round by round, until there is none.

mod fulls;
mod matrix;
pub mod semis;
mod snapshot;

use std::ops::Range;

pub use fulls::Full;
use fulls::Fulls;
use matrix::{BitMatrix, columns};
pub use semis::Semi;
pub use snapshot::Snapshot;

use crate::bits::Bits;

/// Long connections between two empty cells are many, and seldom part of anything useful.
const MAX_CARRIER_BETWEEN_CELLS: u32 = 6;

/// How a full was made. The `u32`s are the indices of its parts' derivations.
#[derive(Clone)]
pub enum Derivation {
    /// Its ends touch, or it comes from a snapshot or a template.
    Given,
    And([u32; 2]),
    /// A range of [`HSearch::alternatives`].
    Or(Range<u32>),
}

const GIVEN: u32 = 0;

/// What ends the search early.
#[derive(Clone, Copy, PartialEq)]
pub enum StopAt {
    SemiAcross,
    FullAcross,
    Exhaustion,
}

/// Ends are numbered cells first, then chains. The buffers are kept from one run to the next.
#[derive(Default)]
pub struct HSearch<const W: usize> {
    cells: usize,
    /// For each end, the empty cell that it is, if any.
    as_cell: Vec<Bits<W>>,
    pub fulls: Fulls<W>,
    /// A pair is stale if either of its two bits is set.
    stale: BitMatrix,
    this_round: BitMatrix,
    /// What the AND rule last gave: at cells, and at chains.
    semis: Vec<Semi<W>>,
    joined: Vec<Semi<W>>,
    chosen: Vec<Semi<W>>,
    pub derivations: Vec<Derivation>,
    pub alternatives: Vec<Semi<W>>,
}

impl<const W: usize> HSearch<W> {
    /// `chains` are one colour's, edges first, and `neighbors` says which cells touch.
    pub fn set_up(&mut self, empty: Bits<W>, chains: &[Bits<W>], neighbors: &[Bits<W>]) {
        self.begin(neighbors.len(), 1, chains.len());
        self.add_board(empty, chains, neighbors);
        self.make_all_stale();
    }

    /// Begins a search in which each cell is an end once on each of so many `sheets`.
    pub fn begin(&mut self, cells: usize, sheets: usize, chains: usize) {
        self.cells = cells * sheets;
        let ends = self.cells + chains;
        self.as_cell.clear();
        self.as_cell.extend((0..cells).cycle().take(self.cells).map(Bits::singleton));
        self.as_cell.resize(ends, Bits::EMPTY);
        self.fulls.reset(ends);
        self.stale.reset(ends);
        self.alternatives.clear();
        self.derivations.clear();
        self.derivations.push(Derivation::Given);
    }

    pub fn add_adjacent(&mut self, one: usize, other: usize) {
        self.fulls.add(one, other, Full { carrier: Bits::EMPTY, derivation: GIVEN, size: 0 });
    }

    /// Call it once [`HSearch::add_adjacent`] has said which ends touch.
    pub fn make_all_stale(&mut self) {
        for end in 0..self.as_cell.len() {
            self.renew(end);
        }
    }

    /// Adds a full that is known by other means.
    pub fn add_given(&mut self, one: usize, other: usize, carrier: Bits<W>) {
        if self.fulls.accepts(one, other, carrier) {
            self.add_full(one, other, carrier, Derivation::Given);
        }
    }

    /// The end of the chain with that index.
    pub const fn chain(&self, index: usize) -> usize {
        self.cells + index
    }

    /// The smallest full from edge to edge.
    pub fn across(&self) -> Option<&Full<W>> {
        self.fulls.smallest(self.chain(0), self.chain(1))
    }

    /// The best semis between two chains that avoid a cell of `avoiding`, the smallest first.
    pub fn semis_between(&mut self, chains: [usize; 2], avoiding: Bits<W>, limit: usize) -> &[Semi<W>] {
        self.apply_and(self.chain(chains[0]), self.chain(chains[1]), avoiding);
        semis::keep_best(&mut self.semis, limit);
        for semi in &mut self.semis {
            // On a later sheet, an end's number is not its cell's.
            semi.key = self.as_cell[usize::from(semi.key)].first().expect("a key is a cell") as u16;
        }
        &self.semis
    }

    fn add_board(&mut self, empty: Bits<W>, chains: &[Bits<W>], neighbors: &[Bits<W>]) {
        for (index, chain) in chains.iter().enumerate() {
            for cell in chain.iter() {
                self.add_adjacent(self.cells + index, cell);
            }
        }
        for cell in empty.iter() {
            for other in (neighbors[cell] & empty).iter().take_while(|&other| other < cell) {
                self.add_adjacent(cell, other);
            }
        }
    }

    /// Applies the rules to a search that is set up.
    pub fn run(&mut self, stop_at: StopAt) {
        let ends = self.as_cell.len();
        while !self.stale.is_empty() {
            if stop_at != StopAt::Exhaustion {
                self.apply_rules(self.chain(0), self.chain(1));
                if self.across().is_some() || stop_at == StopAt::SemiAcross && !self.semis.is_empty() {
                    return;
                }
            }
            std::mem::swap(&mut self.stale, &mut self.this_round);
            self.stale.reset(ends);
            for one in 0..ends {
                for index in 0..self.this_round.row(one).len() {
                    for other in columns(index, self.this_round.row(one)[index]) {
                        self.this_round.remove(other, one);
                        self.stale.remove(one, other);
                        self.stale.remove(other, one);
                        self.apply_rules(one, other);
                    }
                }
            }
        }
    }

    /// Takes all the fulls of one end as new.
    fn renew(&mut self, end: usize) {
        for index in 0..self.fulls.linked.row(end).len() {
            for other in columns(index, self.fulls.linked.row(end)[index]) {
                let size = self.fulls.smallest(end, other).map_or(0, |full| full.size);
                self.make_stale(end, other, size);
            }
        }
    }

    fn is_edge(&self, end: usize) -> bool {
        (self.cells..self.cells + 2).contains(&end)
    }

    /// Makes stale the pairs that a new full of that size could be part of.
    fn make_stale(&mut self, one: usize, other: usize, size: u32) {
        for (start, middle) in [(one, other), (other, one)] {
            if self.is_edge(middle) {
                continue;
            }
            let first = if start < self.cells && size > MAX_CARRIER_BETWEEN_CELLS { self.cells } else { 0 };
            let words = self.stale.row_mut(start).iter_mut().zip(self.fulls.linked.row(middle));
            let mut mask = u64::MAX << (first % 64);
            for (stale, linked) in words.skip(first / 64) {
                *stale |= linked & mask;
                mask = u64::MAX;
            }
        }
    }

    fn add_full(&mut self, one: usize, other: usize, carrier: Bits<W>, derivation: Derivation) {
        let size = carrier.len() as u32;
        self.fulls.add(one, other, Full { carrier, derivation: self.derivations.len() as u32, size });
        self.derivations.push(derivation);
        self.make_stale(one, other, size);
    }

    fn apply_rules(&mut self, one: usize, other: usize) {
        if one == other || self.as_cell[one].intersects(self.as_cell[other]) {
            return;
        }
        let common = self.fulls.common(one, other);
        if common.is_empty() && self.fulls.between_linked(one, other).any(|full| full.size == 0) {
            return;
        }
        self.apply_and(one, other, common);
        self.joined.sort_by_key(|joined| joined.size);
        for index in 0..self.joined.len() {
            let Semi { carrier, parts, .. } = self.joined[index];
            if self.fulls.accepts(one, other, carrier) {
                self.add_full(one, other, carrier, Derivation::And(parts));
            }
        }
        if self.semis.len() >= 2 && semis::common(&self.semis, Bits::EMPTY).is_empty() {
            self.apply_or(one, other);
        }
    }

    /// Sets `joined`, and `semis` to those that avoid a cell of `avoiding`.
    #[inline]
    fn apply_and(&mut self, one: usize, other: usize, avoiding: Bits<W>) {
        self.semis.clear();
        self.joined.clear();
        let max_size = if one.max(other) < self.cells { MAX_CARRIER_BETWEEN_CELLS } else { u32::MAX };
        let rows = self.fulls.linked.row(one).iter().zip(self.fulls.linked.row(other));
        for (index, (first_row, second_row)) in rows.enumerate() {
            for middle in columns(index, first_row & second_row) {
                // A connection that passes through an edge is never needed.
                if self.is_edge(middle) {
                    continue;
                }
                for first in self.fulls.between_linked(one, middle) {
                    if first.size > max_size || first.carrier.intersects(self.as_cell[other]) {
                        continue;
                    }
                    let taken = first.carrier | self.as_cell[one];
                    for second in self.fulls.between_linked(other, middle) {
                        let size = first.size + second.size;
                        if size > max_size || second.carrier.intersects(taken) {
                            continue;
                        }
                        let carrier = first.carrier | second.carrier | self.as_cell[middle];
                        let parts = [first.derivation, second.derivation];
                        let found = Semi { carrier, parts, key: middle as u16, size: size as u16 + 1 };
                        if middle >= self.cells {
                            self.joined.push(found);
                        } else if !avoiding.is_subset(carrier) {
                            self.semis.push(found);
                        }
                    }
                }
            }
        }
    }

    /// Finds a first full, then one that avoids each cell that all the fulls so far need.
    fn apply_or(&mut self, one: usize, other: usize) {
        let mut is_sorted = false;
        let mut tried = Bits::EMPTY;
        loop {
            let avoided = if self.fulls.linked.contains(one, other) {
                let Some(cell) = (self.fulls.common(one, other) - tried).first() else { return };
                Bits::singleton(cell)
            } else {
                Bits::EMPTY
            };
            tried |= avoided;
            if !semis::common(&self.semis, avoided).is_empty() {
                continue;
            }
            if !std::mem::replace(&mut is_sorted, true) {
                self.semis.sort_by_key(|semi| semi.size);
            }
            semis::choose(&self.semis, avoided, &mut self.chosen);
            let first = self.alternatives.len() as u32;
            self.alternatives.extend(&self.chosen);
            let derivation = Derivation::Or(first..self.alternatives.len() as u32);
            self.add_full(one, other, semis::union(&self.chosen), derivation);
        }
    }
}
