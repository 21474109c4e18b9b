//! H-search, which builds one colour's virtual connections out of smaller ones.
//!
//! A *full* connection holds even if the opponent moves first, and a *semi* needs its key played.
//! The AND rule puts two fulls with separate carriers end to end: that is a full if they meet at a
//! chain, and a semi if they meet at an empty cell, its key. The OR rule makes a full of semis that
//! have no cell in common.

mod list;

use std::collections::VecDeque;
use std::ops::Range;

use list::List;
pub use list::{Link, union};

use crate::bits::Bits;

/// Long connections between two empty cells are many, and seldom part of anything useful.
const LONGEST_BETWEEN_CELLS: usize = 6;
/// How many connections of each kind two ends keep, besides those that avoid a new cell.
const ROOM_FOR_SEMIS: usize = 12;
const ROOM_FOR_FULLS: usize = 1;

/// How a connection was made. The numbers are places among the origins.
#[derive(Clone)]
pub enum Origin {
    Touching,
    ThroughChain([u32; 2]),
    ThroughKey(u16, [u32; 2]),
    /// A range of [`HSearch::alternatives`].
    Either(Range<u32>),
}

const TOUCHING: u32 = 0;

pub struct Pair<const W: usize> {
    pub ends: [usize; 2],
    pub fulls: List<W>,
    pub semis: List<W>,
    awaits_or: bool,
}

/// A full connection, as one of its ends sees it.
#[derive(Clone, Copy)]
struct Spoke<const W: usize> {
    /// The carrier, and the far end if that is an empty cell.
    footprint: Bits<W>,
    far_end: u16,
    size: u16,
    origin: u32,
}

/// When there is no more to find out.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    SemiAcross,
    FullAcross,
    Everything,
}

/// Ends are numbered cells first, then chains. The buffers are kept from one run to the next.
#[derive(Default)]
pub struct HSearch<const W: usize> {
    cells: usize,
    ends: usize,
    /// For two ends, their place in `pairs` plus one.
    places: Vec<u32>,
    pairs: Vec<Pair<W>>,
    pairs_used: usize,
    /// For each end, the fulls that the AND rule has seen: to chains, and to cells.
    spokes: Vec<[Vec<Spoke<W>>; 2]>,
    new_fulls: VecDeque<(u32, u32)>,
    new_semis: VecDeque<u32>,
    chosen: Vec<Link<W>>,
    pub origins: Vec<Origin>,
    pub alternatives: Vec<Link<W>>,
}

impl<const W: usize> HSearch<W> {
    /// `chains` are one colour's, edges first, and `around` says which cells touch.
    pub fn run(&mut self, empty: Bits<W>, chains: &[Bits<W>], around: &[Bits<W>], goal: Goal) {
        self.reset(around.len(), chains.len());
        for (index, chain) in chains.iter().enumerate() {
            chain.iter().for_each(|cell| self.add_touching(self.cells + index, cell));
        }
        for cell in empty.iter() {
            let earlier = (around[cell] & empty).iter().take_while(|&other| other < cell);
            earlier.for_each(|other| self.add_touching(cell, other));
        }
        loop {
            let across = self.across();
            let has_full = !across.fulls.links.is_empty();
            match goal {
                Goal::SemiAcross if has_full || !across.semis.links.is_empty() => return,
                Goal::FullAcross if has_full => return,
                _ if across.awaits_or && across.semis.common.is_empty() => self.apply_or(0),
                _ => match self.new_fulls.pop_front() {
                    Some((pair, origin)) => self.apply_and(pair as usize, origin),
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
    pub fn across(&self) -> &Pair<W> {
        &self.pairs[0]
    }

    pub fn pairs(&self) -> &[Pair<W>] {
        &self.pairs[..self.pairs_used]
    }

    /// The cell that must be played first, if the link is a semi-connection.
    pub fn key(&self, link: &Link<W>) -> Option<u16> {
        if let Origin::ThroughKey(key, _) = self.origins[link.origin as usize] { Some(key) } else { None }
    }

    /// The connections between every two chains, with those chains' places.
    pub fn between_chains(&self) -> impl Iterator<Item = ([usize; 2], &Pair<W>)> {
        let ends = (self.cells..self.ends).flat_map(|one| (self.cells..one).map(move |other| [one, other]));
        ends.filter_map(|[one, other]| {
            let pair = &self.pairs[(self.places[one * self.ends + other] as usize).checked_sub(1)?];
            Some(([one - self.cells, other - self.cells], pair))
        })
    }

    fn reset(&mut self, cells: usize, chains: usize) {
        (self.cells, self.ends, self.pairs_used) = (cells, cells + chains, 0);
        self.places.clear();
        self.places.resize(self.ends * self.ends, 0);
        self.spokes.resize_with(self.ends.max(self.spokes.len()), Default::default);
        self.spokes.iter_mut().flatten().for_each(Vec::clear);
        self.new_fulls.clear();
        self.new_semis.clear();
        self.alternatives.clear();
        self.origins.clear();
        self.origins.push(Origin::Touching);
        self.pair(cells, cells + 1);
    }

    #[inline]
    fn pair(&mut self, one: usize, other: usize) -> usize {
        match self.places[one * self.ends + other] {
            0 => self.open_pair(one, other),
            place => place as usize - 1,
        }
    }

    fn open_pair(&mut self, one: usize, other: usize) -> usize {
        if self.pairs_used == self.pairs.len() {
            self.pairs.push(Pair { ends: [0; 2], fulls: List::new(), semis: List::new(), awaits_or: false });
        }
        let pair = &mut self.pairs[self.pairs_used];
        (pair.ends, pair.awaits_or) = ([one, other], false);
        pair.fulls.clear();
        pair.semis.clear();
        self.pairs_used += 1;
        self.places[one * self.ends + other] = self.pairs_used as u32;
        self.places[other * self.ends + one] = self.pairs_used as u32;
        self.pairs_used - 1
    }

    fn add_touching(&mut self, one: usize, other: usize) {
        let pair = self.pair(one, other);
        self.pairs[pair].fulls.add(Bits::NONE, TOUCHING);
        self.new_fulls.push_back((pair as u32, TOUCHING));
    }

    fn add_full(&mut self, pair: usize, carrier: Bits<W>, origin: Origin) {
        let number = self.origins.len() as u32;
        self.origins.push(origin);
        self.pairs[pair].fulls.add(carrier, number);
        self.new_fulls.push_back((pair as u32, number));
    }

    fn as_cell(&self, end: usize) -> Bits<W> {
        if end < self.cells { Bits::only(end) } else { Bits::NONE }
    }

    fn apply_and(&mut self, pair: usize, origin: u32) {
        let Pair { ends: [one, other], ref fulls, .. } = self.pairs[pair];
        // A better one may have replaced it while it waited.
        let Some(&link) = fulls.links.iter().find(|link| link.origin == origin) else { return };
        for (start, middle) in [(one, other), (other, one)] {
            // Both sides of an edge are joined already, which leads nowhere.
            if (self.cells..self.cells + 2).contains(&middle) {
                continue;
            }
            let footprint = link.carrier | self.as_cell(start);
            let new = Spoke { footprint, far_end: start as u16, size: link.size as u16, origin };
            let mut spokes = std::mem::take(&mut self.spokes[middle]);
            self.join(new, middle, &spokes[0], usize::MAX);
            let longest = if start >= self.cells { usize::MAX } else { LONGEST_BETWEEN_CELLS };
            if link.size as usize <= longest {
                self.join(new, middle, &spokes[1], longest);
            }
            spokes[usize::from(start < self.cells)].push(new);
            self.spokes[middle] = spokes;
        }
    }

    #[inline]
    fn join(&mut self, new: Spoke<W>, middle: usize, spokes: &[Spoke<W>], longest: usize) {
        let start = usize::from(new.far_end);
        let own = (new.footprint - self.as_cell(start)) | self.as_cell(middle);
        for spoke in spokes {
            let end = usize::from(spoke.far_end);
            if spoke.footprint.meets(new.footprint)
                || end == start
                || usize::from(new.size + spoke.size) > longest
            {
                continue;
            }
            let (carrier, parts) = (own | (spoke.footprint - self.as_cell(end)), [new.origin, spoke.origin]);
            let place = self.pair(start, end);
            let pair = &mut self.pairs[place];
            if middle >= self.cells {
                if pair.fulls.wants(carrier, ROOM_FOR_FULLS) {
                    self.add_full(place, carrier, Origin::ThroughChain(parts));
                }
            } else if (place == 0 || !pair.fulls.common.is_within(carrier))
                && pair.semis.wants(carrier, ROOM_FOR_SEMIS)
            {
                pair.semis.add(carrier, self.origins.len() as u32);
                self.origins.push(Origin::ThroughKey(middle as u16, parts));
                if pair.semis.common.is_empty() && !std::mem::replace(&mut pair.awaits_or, true) {
                    self.new_semis.push_back(place as u32);
                }
            }
        }
    }

    /// Finds a first full, then one that avoids each cell that all the fulls so far need.
    fn apply_or(&mut self, pair: usize) {
        self.pairs[pair].awaits_or = false;
        if self.pairs[pair].fulls.links.is_empty() {
            self.combine(pair, Bits::NONE);
        }
        let mut untried = self.pairs[pair].fulls.common;
        while let Some(cell) = untried.first() {
            self.combine(pair, Bits::only(cell));
            untried = untried.without(cell) & self.pairs[pair].fulls.common;
        }
    }

    fn combine(&mut self, pair: usize, avoided: Bits<W>) {
        if self.pairs[pair].semis.choose(avoided, &mut self.chosen).is_empty() {
            let first = self.alternatives.len() as u32;
            self.alternatives.extend(&self.chosen);
            self.add_full(pair, union(&self.chosen), Origin::Either(first..self.alternatives.len() as u32));
        }
    }
}
