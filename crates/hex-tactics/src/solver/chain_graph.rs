//! One colour's chains and the virtual connections between them, which patterns are matched against.

use super::pattern::Pattern;
use crate::bits::Bits;
use crate::hsearch::HSearch;

const SEMIS_PER_PAIR: usize = 6;

/// A virtual connection between two chains.
#[derive(Clone, Copy)]
struct ChainConnection<const W: usize> {
    ends: [u8; 2],
    /// The move that a semi-connection needs.
    key: Option<u16>,
    carrier: Bits<W>,
}

impl<const W: usize> ChainConnection<W> {
    fn order(&self) -> (bool, usize) {
        (self.key.is_some(), self.carrier.len())
    }
}

/// A pattern as it holds in one position.
#[derive(Clone, Copy)]
pub struct PatternMatch<const W: usize> {
    /// The pattern's cells, and those of the connections that join its groups.
    pub carrier: Bits<W>,
    /// The move that the pattern, or one of those connections, needs first.
    pub key: Option<u16>,
}

pub struct ChainGraph<const W: usize> {
    /// Each chain's liberties. The first two are the edges'.
    chains: Box<[Bits<W>]>,
    /// Full connections before semis, and the smallest first.
    connections: Vec<ChainConnection<W>>,
    /// The full connections that come from patterns, and that H-search has not found.
    lemmas: Vec<ChainConnection<W>>,
    /// The number of this colour's patterns that have been tried on it.
    pub patterns_tried: usize,
}

impl<const W: usize> ChainGraph<W> {
    pub fn without_connections(chains: &[Bits<W>]) -> Self {
        Self { chains: chains.into(), connections: vec![], lemmas: vec![], patterns_tried: 0 }
    }

    /// `search` must have run on these chains.
    pub fn new(chains: &[Bits<W>], search: &mut HSearch<W>) -> Self {
        let mut connections = vec![];
        for pair in (1..chains.len()).flat_map(|one| (0..one).map(move |other| [one, other])) {
            let ends = pair.map(|end| end as u8);
            let [one, other] = pair.map(|index| search.chain(index));
            let fulls = search.fulls.between(one, other);
            connections.extend(fulls.map(|full| ChainConnection { ends, key: None, carrier: full.carrier }));
            let semis = search.semis_between(pair, search.fulls.common(one, other), SEMIS_PER_PAIR).iter();
            let semis = semis.take(SEMIS_PER_PAIR);
            connections.extend(semis.map(|semi| ChainConnection {
                ends,
                key: Some(semi.key),
                carrier: semi.carrier,
            }));
        }
        connections.sort_by_key(ChainConnection::order);
        connections.shrink_to_fit();
        Self { connections, ..Self::without_connections(chains) }
    }

    /// Whether the colour only stands in the way, and so has no patterns.
    pub fn is_empty(&self) -> bool {
        self.chains.is_empty()
    }

    pub fn lemma_count(&self) -> usize {
        self.lemmas.len()
    }

    pub fn liberties(&self) -> Bits<W> {
        self.chains.iter().copied().collect()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&*self.chains)
            + (self.connections.capacity() + self.lemmas.capacity()) * size_of::<ChainConnection<W>>()
    }

    /// The pattern on `carrier`. A full connection whose cells serve nothing else counts as a chain, and
    /// its cells are returned separately.
    pub fn core(&self, carrier: Bits<W>, neighbors: &[Bits<W>]) -> (Pattern<W>, Bits<W>) {
        let mut core = Pattern { carrier, groups: self.chains.to_vec(), key: None };
        for group in 0..self.chains.len() {
            core.carrier = core.live_cells(group, neighbors);
        }
        let mut group_of: Vec<usize> = (0..self.chains.len()).collect();
        let mut set_aside = Bits::EMPTY;
        let fulls = self.connections.iter().take_while(|connection| connection.key.is_none());
        for connection in self.lemmas.iter().chain(fulls) {
            let [one, other] = connection.ends.map(|end| group_of[usize::from(end)]);
            let kept = one.min(other);
            let merged = one.max(other);
            if kept == merged || merged < 2 || !connection.carrier.is_subset(core.carrier) {
                continue;
            }
            let before = [core.groups[kept], core.groups[merged]];
            core.groups[kept] = before[0] | before[1];
            core.groups[merged] = Bits::EMPTY;
            let live = core.live_cells(kept, neighbors);
            if live.intersects(connection.carrier) {
                core.groups[kept] = before[0];
                core.groups[merged] = before[1];
            } else {
                for group in group_of.iter_mut().filter(|group| **group == merged) {
                    *group = kept;
                }
                core.carrier = live;
                set_aside |= connection.carrier;
            }
        }
        (core, set_aside)
    }

    /// Joins all of the pattern's groups. One semi-connection may be used, if the pattern needs no move.
    pub fn match_pattern(&self, pattern: &Pattern<W>) -> Option<PatternMatch<W>> {
        let start = PatternMatch { carrier: pattern.carrier, key: pattern.key };
        pattern.groups.iter().enumerate().try_fold(start, |matched, (index, &group)| match index {
            0 | 1 => self.join(group, index, matched),
            _ => self.join_within(group, matched),
        })
    }

    /// Takes a pattern that needs no move as a *lemma*: a connection from one edge to the chain that
    /// stands in for the other. Says whether that is new. So a fight at one edge is not solved again for
    /// each turn of a fight at the other.
    pub fn learn_lemma(&mut self, pattern: &Pattern<W>) -> bool {
        let Some(lemma) = (0..2).find_map(|edge| self.match_from_edge(pattern, edge)) else { return false };
        if !self.add_connection(lemma) {
            return false;
        }
        self.lemmas.push(lemma);
        let [edge, chain] = lemma.ends;
        let onward = self.connections.iter().filter_map(|next| {
            let far = if next.ends[0] == chain { next.ends[1] } else { next.ends[0] };
            let fits = next.ends.contains(&chain) && far >= 2 && !next.carrier.intersects(lemma.carrier);
            fits.then(|| ChainConnection {
                ends: [edge, far],
                key: next.key,
                carrier: next.carrier | lemma.carrier,
            })
        });
        for connection in onward.collect::<Vec<_>>() {
            self.add_connection(connection);
        }
        true
    }

    /// Says whether it is better than those that were known.
    fn add_connection(&mut self, new: ChainConnection<W>) -> bool {
        let is_as_good = |old: &ChainConnection<W>| {
            (old.ends == new.ends || old.ends == [new.ends[1], new.ends[0]])
                && (old.key.is_none() || new.key.is_some())
                && old.carrier.is_subset(new.carrier)
        };
        if self.connections.iter().any(is_as_good) {
            return false;
        }
        let index = self.connections.partition_point(|old| old.order() <= new.order());
        self.connections.insert(index, new);
        true
    }

    fn match_from_edge(&self, pattern: &Pattern<W>, edge: usize) -> Option<ChainConnection<W>> {
        // The key is taken, so that no semi-connection is used.
        let start = PatternMatch { carrier: pattern.carrier, key: Some(0) };
        let mut matched = self.join(pattern.groups[edge], edge, start)?;
        for &group in &pattern.groups[2..] {
            matched = self.join_within(group, matched)?;
        }
        let group = pattern.groups[1 - edge];
        let seeds = (2..self.chains.len()).filter(|&chain| self.chains[chain].intersects(group));
        let joined = seeds.filter_map(|seed| Some((seed, self.join(group, seed, matched)?.carrier)));
        let (chain, carrier) = joined.min_by_key(|(_, carrier)| carrier.len())?;
        Some(ChainConnection { ends: [edge as u8, chain as u8], key: None, carrier })
    }

    /// Joins the cells of `group` to each other.
    fn join_within(&self, group: Bits<W>, matched: PatternMatch<W>) -> Option<PatternMatch<W>> {
        if self.chains.iter().any(|&chain| group.is_subset(chain)) {
            return Some(matched);
        }
        let first = group.first()?;
        let seeds = (0..self.chains.len()).filter(|&chain| self.chains[chain].contains(first));
        seeds.filter_map(|seed| self.join(group, seed, matched)).min_by_key(|matched| matched.key.is_some())
    }

    /// Joins `group` to a chain, by connections outside the carrier so far.
    fn join(&self, group: Bits<W>, chain: usize, mut matched: PatternMatch<W>) -> Option<PatternMatch<W>> {
        // No board has room for more chains than this has bits.
        let mut joined = 1_u128 << chain;
        let mut left = group - self.chains[chain];
        while !left.is_empty() {
            let usable = self
                .connections
                .iter()
                .take_while(|connection| connection.key.is_none() || matched.key.is_none());
            let (connection, next) = usable
                .filter(|connection| !connection.carrier.intersects(matched.carrier))
                .find_map(|connection| {
                    let [one, other] = connection.ends;
                    let mut ways = [(one, other), (other, one)].into_iter();
                    let way = ways.find(|&(from, to)| {
                        joined >> from & 1 == 1 && self.chains[usize::from(to)].intersects(left)
                    });
                    Some((connection, way?.1))
                })?;
            joined |= 1 << next;
            matched = PatternMatch {
                carrier: matched.carrier | connection.carrier,
                key: matched.key.or(connection.key),
            };
            left = left - self.chains[usize::from(next)];
        }
        Some(matched)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(cells: &[usize]) -> Bits<1> {
        cells.iter().copied().collect()
    }

    /// Matches a pattern on cells 0 to 3, which wants 2 joined to the first edge and 3 to the second. Each
    /// of those touches a chain that has one of `connections` to its edge.
    fn match_pattern(
        key: Option<u16>,
        connections: [(Option<u16>, &[usize]); 2],
    ) -> Option<(Option<u16>, usize)> {
        let connection = |edge: usize| ChainConnection {
            ends: [edge as u8, edge as u8 + 2],
            key: connections[edge].0,
            carrier: bits(connections[edge].1),
        };
        let chains = [bits(&[20]), bits(&[21]), bits(&[2]), bits(&[3])];
        let chain_graph = ChainGraph {
            connections: [connection(0), connection(1)].into(),
            ..ChainGraph::without_connections(&chains)
        };
        let pattern = Pattern { carrier: bits(&[0, 1, 2, 3]), groups: vec![bits(&[2]), bits(&[3])], key };
        chain_graph.match_pattern(&pattern).map(|matched| (matched.key, matched.carrier.len()))
    }

    #[test]
    fn connections_share_no_cell_with_the_pattern_or_each_other() {
        assert_eq!(match_pattern(None, [(None, &[4, 5]), (None, &[6, 7])]), Some((None, 8)));
        assert_eq!(match_pattern(None, [(None, &[4, 5]), (None, &[6, 1])]), None);
        assert_eq!(match_pattern(None, [(None, &[4, 5]), (None, &[6, 5])]), None);
    }

    #[test]
    fn a_match_needs_one_move_at_most() {
        assert_eq!(match_pattern(None, [(None, &[4, 5]), (Some(6), &[6])]), Some((Some(6), 7)));
        assert_eq!(match_pattern(None, [(Some(4), &[4]), (Some(6), &[6])]), None);
        assert_eq!(match_pattern(Some(0), [(None, &[4, 5]), (Some(6), &[6])]), None);
    }
}
