//! A proof cut loose from its position, so that it serves in others.
//!
//! A proof needs its carrier to be empty, and some groups of those cells to be joined by the winner's
//! chains. It does not matter which stones join them, and a virtual connection outside the carrier
//! does as well as a chain. So a fight is solved once, and not again for each way to probe the
//! bridges and templates that lead to it.

use crate::bits::Bits;
use crate::graph::drop_idle;
use crate::hsearch::HSearch;

/// A game on a few cells that one colour wins.
#[derive(Clone)]
pub struct Pattern<const W: usize> {
    pub carrier: Bits<W>,
    /// The cells that must be joined to each edge, and then those that must be joined to each other.
    groups: Vec<Bits<W>>,
}

/// A full connection between two chains.
#[derive(Clone, Copy)]
struct Bond<const W: usize> {
    ends: [u8; 2],
    carrier: Bits<W>,
}

/// What one colour has in a position: each chain's liberties, edges first, and the bonds between them.
pub struct Holding<const W: usize> {
    chains: Box<[Bits<W>]>,
    /// The smallest first.
    bonds: Box<[Bond<W>]>,
}

fn union<const W: usize>(sets: &[Bits<W>]) -> Bits<W> {
    sets.iter().fold(Bits::NONE, |all, &set| all | set)
}

impl<const W: usize> Pattern<W> {
    /// The cells that a chain must touch.
    pub fn touched(&self) -> Bits<W> {
        union(&self.groups)
    }

    /// The cells that can be of use, given that one group is joined already: those that an edge
    /// reaches without going on through that group.
    fn live_cells(&self, joined: usize, around: &[Bits<W>]) -> Bits<W> {
        let edges = (0..2).filter(|&edge| edge != joined);
        let mut new = edges.fold(Bits::NONE, |all, edge| all | self.groups[edge]) & self.carrier;
        let mut live = new;
        while !new.is_empty() {
            let onward = new - self.groups[joined];
            let near = onward.iter().fold(Bits::NONE, |all, cell| all | around[cell]);
            let groups = self.groups.iter().filter(|group| group.meets(onward));
            new = (groups.fold(near, |all, &group| all | group) & self.carrier) - live;
            live |= new;
        }
        live
    }

    /// Drops the groups that join nothing that is not joined without them.
    pub fn tidied(mut self, around: &[Bits<W>]) -> Self {
        self.groups.iter_mut().for_each(|group| *group &= self.carrier);
        drop_idle(&mut self.groups, around);
        self.groups.shrink_to_fit();
        self
    }
}

impl<const W: usize> Holding<W> {
    /// `search` must have run on these chains.
    pub fn new(chains: &[Bits<W>], search: &HSearch<W>) -> Self {
        let mut bonds: Vec<_> = (search.between_chains())
            .flat_map(|(ends, links)| {
                links.iter().map(move |link| Bond { ends: ends.map(|end| end as u8), carrier: link.carrier })
            })
            .collect();
        bonds.sort_by_key(|bond| bond.carrier.len());
        Self { chains: chains.into(), bonds: bonds.into() }
    }

    pub fn liberties(&self) -> Bits<W> {
        union(&self.chains)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.chains) + size_of_val(&*self.bonds)
    }

    /// The game on `carrier`, with every bond taken for a chain whose cells serve nothing else. Also
    /// returns those bonds' cells.
    pub fn core(&self, carrier: Bits<W>, around: &[Bits<W>]) -> (Pattern<W>, Bits<W>) {
        let mut core = Pattern { carrier, groups: self.chains.to_vec() };
        let mut group_of: Vec<usize> = (0..self.chains.len()).collect();
        let mut set_aside = Bits::NONE;
        for bond in &self.bonds {
            let [one, other] = bond.ends.map(|end| group_of[usize::from(end)]);
            let (kept, merged) = (one.min(other), one.max(other));
            if kept == merged || merged < 2 || !bond.carrier.is_within(core.carrier) {
                continue;
            }
            let before = [core.groups[kept], core.groups[merged]];
            (core.groups[kept], core.groups[merged]) = (before[0] | before[1], Bits::NONE);
            let live = core.live_cells(kept, around);
            if live.meets(bond.carrier) {
                [core.groups[kept], core.groups[merged]] = before;
            } else {
                group_of.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
                core.carrier = live;
                set_aside |= bond.carrier;
            }
        }
        (core, set_aside)
    }

    /// If the pattern's groups are all joined here: its carrier, with the bonds that this takes.
    pub fn carrier_for(&self, pattern: &Pattern<W>) -> Option<Bits<W>> {
        pattern.groups.iter().enumerate().try_fold(pattern.carrier, |used, (index, &group)| {
            if index < 2 {
                return self.join(group, index, used);
            }
            if self.chains.iter().any(|&chain| group.is_within(chain)) {
                return Some(used);
            }
            let first = group.first()?;
            let mut seeds = (0..self.chains.len()).filter(|&chain| self.chains[chain].contains(first));
            seeds.find_map(|seed| self.join(group, seed, used))
        })
    }

    /// Joins `group` to a chain by bonds that avoid the `used` cells, and adds their cells to those.
    fn join(&self, group: Bits<W>, chain: usize, mut used: Bits<W>) -> Option<Bits<W>> {
        // No board has room for more chains than this has bits.
        let mut joined = 1_u128 << chain;
        let mut left = group - self.chains[chain];
        while !left.is_empty() {
            let mut free = self.bonds.iter().filter(|bond| !bond.carrier.meets(used));
            let (bond, next) = free.find_map(|bond| {
                let [one, other] = bond.ends;
                let mut ways = [(one, other), (other, one)].into_iter();
                let way = ways
                    .find(|&(from, to)| joined >> from & 1 == 1 && self.chains[usize::from(to)].meets(left));
                Some((bond, way?.1))
            })?;
            joined |= 1 << next;
            used |= bond.carrier;
            left = left - self.chains[usize::from(next)];
        }
        Some(used)
    }
}
