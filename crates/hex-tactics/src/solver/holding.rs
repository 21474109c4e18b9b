//! What one colour has in a position, as far as patterns care.

use super::pattern::Pattern;
use crate::bits::Bits;
use crate::hsearch::{HSearch, Link};

const SEMIS_A_PAIR: usize = 6;

/// A virtual connection between two chains.
#[derive(Clone, Copy)]
struct Bond<const W: usize> {
    ends: [u8; 2],
    /// The move that a semi-connection needs.
    key: Option<u16>,
    carrier: Bits<W>,
}

/// A pattern as it holds in one position.
#[derive(Clone, Copy)]
pub struct Fit<const W: usize> {
    /// The pattern's cells, and those of the bonds that join its groups.
    pub carrier: Bits<W>,
    /// The move that the pattern, or one of those bonds, needs first.
    pub key: Option<u16>,
}

pub struct Holding<const W: usize> {
    /// Each chain's liberties. The first two are the edges'.
    chains: Box<[Bits<W>]>,
    /// Full connections before semis, and the smallest first.
    bonds: Box<[Bond<W>]>,
    /// The number of this colour's patterns that have been tried on it.
    pub patterns_tried: usize,
}

impl<const W: usize> Holding<W> {
    pub fn without_bonds(chains: &[Bits<W>]) -> Self {
        Self { chains: chains.into(), bonds: Box::default(), patterns_tried: 0 }
    }

    /// `search` must have run on these chains.
    pub fn new(chains: &[Bits<W>], search: &HSearch<W>) -> Self {
        let mut bonds = vec![];
        for (ends, pair) in search.between_chains() {
            let bond = |link: &Link<W>| Bond {
                ends: ends.map(|end| end as u8),
                key: search.key(link),
                carrier: link.carrier,
            };
            let semis = pair.semis.links.iter().take(SEMIS_A_PAIR);
            bonds.extend(pair.fulls.links.iter().chain(semis).map(bond));
        }
        bonds.sort_by_key(|bond| (bond.key.is_some(), bond.carrier.len()));
        Self { bonds: bonds.into(), ..Self::without_bonds(chains) }
    }

    pub fn liberties(&self) -> Bits<W> {
        self.chains.iter().copied().collect()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.chains) + size_of_val(&*self.bonds)
    }

    /// The game on `carrier`, with each bond whose cells serve nothing else taken for a chain. Also
    /// returns those bonds' cells.
    pub fn core(&self, carrier: Bits<W>, around: &[Bits<W>]) -> (Pattern<W>, Bits<W>) {
        let mut core = Pattern { carrier, groups: self.chains.to_vec(), key: None };
        for group in 0..self.chains.len() {
            core.carrier = core.live_cells(group, around);
        }
        let mut group_of: Vec<usize> = (0..self.chains.len()).collect();
        let mut set_aside = Bits::NONE;
        for bond in self.bonds.iter().take_while(|bond| bond.key.is_none()) {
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

    /// Joins all of the pattern's groups. One bond may be a semi-connection, if the pattern leaves the move free.
    pub fn fit(&self, pattern: &Pattern<W>) -> Option<Fit<W>> {
        let start = Fit { carrier: pattern.carrier, key: pattern.key };
        pattern.groups.iter().enumerate().try_fold(start, |fit, (index, &group)| match index {
            0 | 1 => self.join(group, index, fit),
            _ => self.gather(group, fit),
        })
    }

    /// Joins the cells of `group` to each other.
    fn gather(&self, group: Bits<W>, fit: Fit<W>) -> Option<Fit<W>> {
        if self.chains.iter().any(|&chain| group.is_within(chain)) {
            return Some(fit);
        }
        let first = group.first()?;
        let seeds = (0..self.chains.len()).filter(|&chain| self.chains[chain].contains(first));
        seeds.filter_map(|seed| self.join(group, seed, fit)).min_by_key(|fit| fit.key.is_some())
    }

    /// Joins `group` to a chain, by bonds outside the carrier so far.
    fn join(&self, group: Bits<W>, chain: usize, mut fit: Fit<W>) -> Option<Fit<W>> {
        // No board has room for more chains than this has bits.
        let mut joined = 1_u128 << chain;
        let mut left = group - self.chains[chain];
        while !left.is_empty() {
            let usable = self.bonds.iter().take_while(|bond| bond.key.is_none() || fit.key.is_none());
            let (bond, next) = usable.filter(|bond| !bond.carrier.meets(fit.carrier)).find_map(|bond| {
                let [one, other] = bond.ends;
                let mut ways = [(one, other), (other, one)].into_iter();
                let way = ways
                    .find(|&(from, to)| joined >> from & 1 == 1 && self.chains[usize::from(to)].meets(left));
                Some((bond, way?.1))
            })?;
            joined |= 1 << next;
            fit = Fit { carrier: fit.carrier | bond.carrier, key: fit.key.or(bond.key) };
            left = left - self.chains[usize::from(next)];
        }
        Some(fit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(cells: &[usize]) -> Bits<1> {
        cells.iter().copied().collect()
    }

    /// Fits a pattern on cells 0 to 3, which wants 2 joined to the first edge and 3 to the second. Each
    /// of those touches a chain that has one of `bonds` to its edge.
    fn fit(key: Option<u16>, bonds: [(Option<u16>, &[usize]); 2]) -> Option<(Option<u16>, usize)> {
        let bond = |edge: usize| Bond {
            ends: [edge as u8, edge as u8 + 2],
            key: bonds[edge].0,
            carrier: bits(bonds[edge].1),
        };
        let chains = [bits(&[20]), bits(&[21]), bits(&[2]), bits(&[3])];
        let holding = Holding { bonds: [bond(0), bond(1)].into(), ..Holding::without_bonds(&chains) };
        let pattern = Pattern { carrier: bits(&[0, 1, 2, 3]), groups: vec![bits(&[2]), bits(&[3])], key };
        holding.fit(&pattern).map(|fit| (fit.key, fit.carrier.len()))
    }

    #[test]
    fn bonds_share_no_cell_with_the_pattern_or_each_other() {
        assert_eq!(fit(None, [(None, &[4, 5]), (None, &[6, 7])]), Some((None, 8)));
        assert_eq!(fit(None, [(None, &[4, 5]), (None, &[6, 1])]), None);
        assert_eq!(fit(None, [(None, &[4, 5]), (None, &[6, 5])]), None);
    }

    #[test]
    fn a_fit_needs_one_move_at_most() {
        assert_eq!(fit(None, [(None, &[4, 5]), (Some(6), &[6])]), Some((Some(6), 7)));
        assert_eq!(fit(None, [(Some(4), &[4]), (Some(6), &[6])]), None);
        assert_eq!(fit(Some(0), [(None, &[4, 5]), (Some(6), &[6])]), None);
    }
}
