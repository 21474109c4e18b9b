//! One colour's chains and the virtual connections between them, which patterns are matched against.

use super::pattern::Pattern;
use crate::bits::Bits;
use crate::hsearch::{CarrierEntry, HSearch};

const SEMIS_PER_PAIR: usize = 6;

/// A virtual connection between two chains.
#[derive(Clone, Copy)]
struct ChainConnection<const W: usize> {
    ends: [u8; 2],
    /// The move that a semi-connection needs.
    key: Option<u16>,
    carrier: Bits<W>,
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
    connections: Box<[ChainConnection<W>]>,
    /// The number of this colour's patterns that have been tried on it.
    pub patterns_tried: usize,
}

impl<const W: usize> ChainGraph<W> {
    pub fn without_connections(chains: &[Bits<W>]) -> Self {
        Self { chains: chains.into(), connections: Box::default(), patterns_tried: 0 }
    }

    /// `search` must have run on these chains.
    pub fn new(chains: &[Bits<W>], search: &HSearch<W>) -> Self {
        let mut connections = vec![];
        for (ends, pair) in search.between_chains() {
            let connection = |entry: &CarrierEntry<W>| ChainConnection {
                ends: ends.map(|end| end as u8),
                key: search.key(entry),
                carrier: entry.carrier,
            };
            let semis = pair.semis.entries.iter().take(SEMIS_PER_PAIR);
            connections.extend(pair.fulls.entries.iter().chain(semis).map(connection));
        }
        connections.sort_by_key(|connection| (connection.key.is_some(), connection.carrier.len()));
        Self { connections: connections.into(), ..Self::without_connections(chains) }
    }

    /// Whether the colour only stands in the way, and so has no patterns.
    pub fn is_empty(&self) -> bool {
        self.chains.is_empty()
    }

    pub fn liberties(&self) -> Bits<W> {
        self.chains.iter().copied().collect()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.chains) + size_of_val(&*self.connections)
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
        for connection in self.connections.iter().take_while(|connection| connection.key.is_none()) {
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
