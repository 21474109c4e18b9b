//! H-search, which builds one colour's virtual connections out of smaller ones.
//!
//! A *full* connection holds even if the opponent moves first, and a *semi* needs its key played.
//! The AND rule puts two fulls with separate carriers end to end: that is a full if they meet at a
//! chain, and a semi if they meet at an empty cell, its key. The OR rule makes a full of semis that
//! have no cell in common.

mod list;

use std::collections::VecDeque;
use std::ops::Range;

use list::CarrierList;
pub use list::{CarrierEntry, union};

use crate::bits::Bits;

/// Long connections between two empty cells are many, and seldom part of anything useful.
const MAX_CARRIER_BETWEEN_CELLS: usize = 6;
/// How many connections of each kind two ends keep, besides those that avoid a new cell.
const SEMI_SOFT_LIMIT: usize = 12;
const FULL_SOFT_LIMIT: usize = 1;

/// How a connection was made. The `u32`s are the indices of its parts' derivations.
#[derive(Clone)]
pub enum Derivation {
    Adjacent,
    AndAtChain([u32; 2]),
    AndAtKey(u16, [u32; 2]),
    /// A range of [`HSearch::alternatives`].
    Or(Range<u32>),
}

const ADJACENT: u32 = 0;

pub struct EndPair<const W: usize> {
    pub ends: [usize; 2],
    pub fulls: CarrierList<W>,
    pub semis: CarrierList<W>,
    awaits_or: bool,
}

/// A full connection, as one of its ends sees it.
#[derive(Clone, Copy)]
struct IncidentFull<const W: usize> {
    /// The carrier, and the far end if that is an empty cell.
    footprint: Bits<W>,
    far_end: u16,
    size: u16,
    derivation: u32,
}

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
    ends: usize,
    /// For two ends, their index in `pairs` plus one.
    pair_indices: Vec<u32>,
    pairs: Vec<EndPair<W>>,
    pairs_used: usize,
    /// For each end, the fulls that the AND rule has seen: to chains, and to cells.
    incident_fulls: Vec<[Vec<IncidentFull<W>>; 2]>,
    new_fulls: VecDeque<(u32, u32)>,
    new_semis: VecDeque<u32>,
    chosen: Vec<CarrierEntry<W>>,
    pub derivations: Vec<Derivation>,
    pub alternatives: Vec<CarrierEntry<W>>,
}

impl<const W: usize> HSearch<W> {
    /// `chains` are one colour's, edges first, and `neighbors` says which cells touch.
    pub fn run(&mut self, empty: Bits<W>, chains: &[Bits<W>], neighbors: &[Bits<W>], stop_at: StopAt) {
        self.begin(neighbors.len(), 1, chains.len());
        for (index, chain) in chains.iter().enumerate() {
            for cell in chain.iter() {
                self.add_adjacent(self.cells + index, cell);
            }
        }
        for cell in empty.iter() {
            let earlier = (neighbors[cell] & empty).iter().take_while(|&other| other < cell);
            for other in earlier {
                self.add_adjacent(cell, other);
            }
        }
        self.finish(stop_at);
    }

    /// Applies the rules, once [`HSearch::add_adjacent`] has said which ends touch.
    pub fn finish(&mut self, stop_at: StopAt) {
        loop {
            let across = self.across();
            let has_full = !across.fulls.entries.is_empty();
            match stop_at {
                StopAt::SemiAcross if has_full || !across.semis.entries.is_empty() => return,
                StopAt::FullAcross if has_full => return,
                _ if across.awaits_or && across.semis.common.is_empty() => self.apply_or(0),
                _ => match self.new_fulls.pop_front() {
                    Some((pair, derivation)) => self.apply_and(pair as usize, derivation),
                    None if self.new_semis.is_empty() => return,
                    None => {
                        while let Some(pair) = self.new_semis.pop_front() {
                            self.apply_or(pair as usize);
                        }
                    }
                },
            }
        }
    }

    /// The connections from edge to edge.
    pub fn across(&self) -> &EndPair<W> {
        &self.pairs[0]
    }

    pub fn pairs(&self) -> &[EndPair<W>] {
        &self.pairs[..self.pairs_used]
    }

    /// The cell that must be played first, if the entry is a semi-connection.
    pub fn key(&self, entry: &CarrierEntry<W>) -> Option<u16> {
        let Derivation::AndAtKey(end, _) = self.derivations[entry.derivation as usize] else { return None };
        self.as_cell[usize::from(end)].first().map(|cell| cell as u16)
    }

    /// The connections between every two chains, with those chains' indices.
    pub fn between_chains(&self) -> impl Iterator<Item = ([usize; 2], &EndPair<W>)> {
        let ends = (self.cells..self.ends).flat_map(|one| (self.cells..one).map(move |other| [one, other]));
        ends.filter_map(|[one, other]| {
            let pair = &self.pairs[(self.pair_indices[one * self.ends + other] as usize).checked_sub(1)?];
            Some(([one - self.cells, other - self.cells], pair))
        })
    }

    /// Starts a search in which each cell is an end once on each of so many `sheets`.
    pub fn begin(&mut self, cells: usize, sheets: usize, chains: usize) {
        self.cells = cells * sheets;
        self.ends = self.cells + chains;
        self.as_cell.clear();
        self.as_cell.extend((0..cells).cycle().take(self.cells).map(Bits::singleton));
        self.as_cell.resize(self.ends, Bits::EMPTY);
        self.pairs_used = 0;
        self.pair_indices.clear();
        self.pair_indices.resize(self.ends * self.ends, 0);
        self.incident_fulls.resize_with(self.ends.max(self.incident_fulls.len()), Default::default);
        for [to_chains, to_cells] in &mut self.incident_fulls {
            to_chains.clear();
            to_cells.clear();
        }
        self.new_fulls.clear();
        self.new_semis.clear();
        self.alternatives.clear();
        self.derivations.clear();
        self.derivations.push(Derivation::Adjacent);
        self.pair(self.cells, self.cells + 1);
    }

    #[inline]
    fn pair(&mut self, one: usize, other: usize) -> usize {
        match self.pair_indices[one * self.ends + other] {
            0 => self.new_pair(one, other),
            index => index as usize - 1,
        }
    }

    fn new_pair(&mut self, one: usize, other: usize) -> usize {
        if self.pairs_used == self.pairs.len() {
            self.pairs.push(EndPair {
                ends: [0; 2],
                fulls: CarrierList::new(),
                semis: CarrierList::new(),
                awaits_or: false,
            });
        }
        let pair = &mut self.pairs[self.pairs_used];
        pair.ends = [one, other];
        pair.awaits_or = false;
        pair.fulls.clear();
        pair.semis.clear();
        self.pairs_used += 1;
        self.pair_indices[one * self.ends + other] = self.pairs_used as u32;
        self.pair_indices[other * self.ends + one] = self.pairs_used as u32;
        self.pairs_used - 1
    }

    pub fn add_adjacent(&mut self, one: usize, other: usize) {
        let pair = self.pair(one, other);
        self.pairs[pair].fulls.add(Bits::EMPTY, ADJACENT);
        self.new_fulls.push_back((pair as u32, ADJACENT));
    }

    fn add_full(&mut self, pair: usize, carrier: Bits<W>, derivation: Derivation) {
        let number = self.derivations.len() as u32;
        self.derivations.push(derivation);
        self.pairs[pair].fulls.add(carrier, number);
        self.new_fulls.push_back((pair as u32, number));
    }

    fn apply_and(&mut self, pair: usize, derivation: u32) {
        let EndPair { ends: [one, other], ref fulls, .. } = self.pairs[pair];
        // A better one may have replaced it while it waited.
        let Some(&entry) = fulls.entries.iter().find(|entry| entry.derivation == derivation) else { return };
        for (start, middle) in [(one, other), (other, one)] {
            // A connection that passes through an edge is never needed.
            if (self.cells..self.cells + 2).contains(&middle) {
                continue;
            }
            let footprint = entry.carrier | self.as_cell[start];
            let new = IncidentFull { footprint, far_end: start as u16, size: entry.size as u16, derivation };
            let mut incident_fulls = std::mem::take(&mut self.incident_fulls[middle]);
            self.join(new, middle, &incident_fulls[0], usize::MAX);
            let max_carrier = if start >= self.cells { usize::MAX } else { MAX_CARRIER_BETWEEN_CELLS };
            if entry.size as usize <= max_carrier {
                self.join(new, middle, &incident_fulls[1], max_carrier);
            }
            incident_fulls[usize::from(start < self.cells)].push(new);
            self.incident_fulls[middle] = incident_fulls;
        }
    }

    #[inline]
    fn join(
        &mut self,
        new: IncidentFull<W>,
        middle: usize,
        incident_fulls: &[IncidentFull<W>],
        max_carrier: usize,
    ) {
        let start = usize::from(new.far_end);
        let own = (new.footprint - self.as_cell[start]) | self.as_cell[middle];
        for incident in incident_fulls {
            let end = usize::from(incident.far_end);
            if incident.footprint.intersects(new.footprint)
                || end == start
                || usize::from(new.size + incident.size) > max_carrier
            {
                continue;
            }
            let carrier = own | (incident.footprint - self.as_cell[end]);
            let parts = [new.derivation, incident.derivation];
            let index = self.pair(start, end);
            let pair = &mut self.pairs[index];
            if middle >= self.cells {
                if pair.fulls.accepts(carrier, FULL_SOFT_LIMIT) {
                    self.add_full(index, carrier, Derivation::AndAtChain(parts));
                }
            } else if (index == 0 || !pair.fulls.common.is_subset(carrier))
                && pair.semis.accepts(carrier, SEMI_SOFT_LIMIT)
            {
                pair.semis.add(carrier, self.derivations.len() as u32);
                self.derivations.push(Derivation::AndAtKey(middle as u16, parts));
                if pair.semis.common.is_empty() && !pair.awaits_or {
                    pair.awaits_or = true;
                    self.new_semis.push_back(index as u32);
                }
            }
        }
    }

    /// Finds a first full, then one that avoids each cell that all the fulls so far need.
    fn apply_or(&mut self, pair: usize) {
        self.pairs[pair].awaits_or = false;
        if self.pairs[pair].fulls.entries.is_empty() {
            self.combine(pair, Bits::EMPTY);
        }
        let mut untried = self.pairs[pair].fulls.common;
        while let Some(cell) = untried.first() {
            self.combine(pair, Bits::singleton(cell));
            untried = untried.without(cell) & self.pairs[pair].fulls.common;
        }
    }

    fn combine(&mut self, pair: usize, avoided: Bits<W>) {
        if self.pairs[pair].semis.choose(avoided, &mut self.chosen).is_empty() {
            let first = self.alternatives.len() as u32;
            self.alternatives.extend(&self.chosen);
            self.add_full(pair, union(&self.chosen), Derivation::Or(first..self.alternatives.len() as u32));
        }
    }
}
