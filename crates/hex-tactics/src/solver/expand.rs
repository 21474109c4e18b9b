//! Node expansion: whether virtual connections decide a position, and if not, which moves are left.

use hex_core::{ByColor, Color};

use super::chain_graph::ChainGraph;
use super::choice::ChildMove;
use super::node::ProofNode;
use super::{Game, Guide, State};
use crate::bits::Bits;
use crate::hsearch::semis::{self, union};
use crate::hsearch::{HSearch, Semi, Snapshot, StopAt};
use crate::inferior::InferiorCells;

/// Beyond this value, as half the log-odds, only the connections of the side that is ahead are worth
/// finding. It is a chance of 85%.
const AHEAD: f32 = 0.87;
/// A loser's moves must all be tried, and with this few, their order is not worth asking the guide.
const FEW_MOVES: usize = 8;

#[derive(Default)]
pub struct Expander<const W: usize> {
    pub inferior: InferiorCells<W>,
    search: HSearch<W>,
    /// The connections in some positions on the way here, each with its stones.
    earlier: ByColor<Vec<(ByColor<Bits<W>>, Snapshot<W>)>>,
}

/// One position's expansion. A step that decides the position returns its node as an `Err`.
struct Expansion<'a, const W: usize> {
    expander: &'a mut Expander<W>,
    state: &'a State<W>,
    game: &'a Game<W>,
}

impl<const W: usize> Expander<W> {
    /// `state` must have the graph that `inferior` filled last. `expected` is its value as it looked
    /// from the position before.
    pub fn expand(
        &mut self,
        state: &State<W>,
        expected: f32,
        game: &Game<W>,
        guide: &mut dyn Guide<W>,
    ) -> ProofNode<W> {
        Expansion { expander: self, state, game }.run(expected, guide).unwrap_or_else(|decided| decided)
    }

    /// Call it for a new root, whose stones outside the numbering may differ.
    pub fn forget_connections(&mut self) {
        self.earlier = ByColor::default();
    }
}

impl<const W: usize> Expansion<'_, W> {
    fn run(&mut self, expected: f32, guide: &mut dyn Guide<W>) -> Result<ProofNode<W>, ProofNode<W>> {
        let State { graph, mover, .. } = self.state;
        match graph.winner {
            Some(winner) if winner == *mover => return Err(ProofNode::won(None, Bits::EMPTY)),
            Some(_) => return Err(ProofNode::lost(Bits::EMPTY)),
            None => {}
        }
        // The guide and both H-searches are expensive, so the likeliest to decide goes first.
        let mut own = if expected > AHEAD { Some(self.own_connections()?) } else { None };
        let mut theirs = if expected < -AHEAD { Some(self.opponent_threats()?) } else { None };
        let mut logits = vec![0.0; self.game.numbering.neighbors.len()];
        let value = match &theirs {
            Some((_, threats)) if self.moves_against(threats).0.len() <= FEW_MOVES => {
                for threat in threats {
                    logits[usize::from(threat.key)] += 1.0;
                }
                expected
            }
            _ => libm::atanhf(
                guide.evaluate(self.state, &self.game.numbering, &mut logits).clamp(-0.999, 0.999),
            ),
        };
        if own.is_none() && value > AHEAD {
            own = Some(self.own_connections()?);
        }
        if theirs.is_none() && value <= AHEAD {
            theirs = Some(self.opponent_threats()?);
        }
        let unsearched = |color: Color| ChainGraph::without_connections(&graph.chains[color]);
        let own = own.unwrap_or_else(|| unsearched(*mover));
        let (theirs, threats) = theirs.unwrap_or_else(|| (unsearched(mover.opponent()), vec![]));

        let (moves, replies) = self.moves_against(&threats);
        let logits: Vec<_> = moves.iter().map(|index| (index as u16, logits[index])).collect();
        // With no threat and no move to refute, nothing says which cells the winner can spare.
        let carrier =
            if threats.is_empty() && moves.is_empty() { graph.empty } else { union(&threats) | replies };
        let mut node = ProofNode::open(ChildMove::untried(&logits, value), carrier);
        node.is_threatened = !threats.is_empty();
        let chain_graphs =
            if *mover == Color::Black { ByColor::new(own, theirs) } else { ByColor::new(theirs, own) };
        node.chain_graphs = Some(Box::new(chain_graphs));
        Ok(node)
    }

    /// The moves that are worth trying against those threats, and the replies that refute the others.
    fn moves_against(&self, threats: &[Semi<W>]) -> (Bits<W>, Bits<W>) {
        let region = self.state.graph.empty & semis::common(threats, Bits::EMPTY);
        self.expander.inferior.worth_trying(region, self.state.mover)
    }

    /// The opponent's chains and threats, or the lost node if it is too late to stop those.
    fn opponent_threats(&mut self) -> Result<(ChainGraph<W>, Vec<Semi<W>>), ProofNode<W>> {
        let opponent = self.state.mover.opponent();
        self.connect(opponent, StopAt::FullAcross);
        let search = &mut self.expander.search;
        if let Some(full) = search.across() {
            return Err(ProofNode::lost(full.carrier));
        }
        let mut threats = vec![];
        semis::choose(search.semis_between([0, 1], Bits::ALL, 0), Bits::EMPTY, &mut threats);
        Ok((self.chain_graph(opponent), threats))
    }

    /// The mover's chains, or the won node if one move connects them.
    fn own_connections(&mut self) -> Result<ChainGraph<W>, ProofNode<W>> {
        self.connect(self.state.mover, StopAt::SemiAcross);
        let search = &mut self.expander.search;
        if let Some(semi) = search.semis_between([0, 1], Bits::ALL, 0).first() {
            return Err(ProofNode::won(Some(semi.key), semi.carrier));
        }
        if let Some(full) = search.across() {
            return Err(ProofNode::won(full.carrier.first().map(|cell| cell as u16), full.carrier));
        }
        Ok(self.chain_graph(self.state.mover))
    }

    /// Runs the H-search in which a connection across wins for `color`.
    fn connect(&mut self, color: Color, stop_at: StopAt) {
        let graph = &self.state.graph;
        let Game { numbering, templates, rings } = self.game;
        let Expander { search, earlier, .. } = self.expander;
        let earlier = &mut earlier[color];
        while earlier.last().is_some_and(|(stones, _)| !graph.follows_from(stones)) {
            earlier.pop();
        }
        let chains = &graph.chains[color];
        match (rings, earlier.last()) {
            (Some(rings), _) if !graph.has_edges(color) => rings.set_up(graph, numbering, search),
            (_, Some((_, snapshot))) => {
                search.set_up_from(snapshot, graph.empty, chains, &numbering.neighbors)
            }
            (_, None) => search.set_up(graph.empty, chains, &numbering.neighbors),
        }
        templates[color].add_to(search, graph.empty, chains);
        search.run(stop_at);
    }

    /// `color`'s H-search must be the last that ran, and to its end.
    fn chain_graph(&mut self, color: Color) -> ChainGraph<W> {
        let graph = &self.state.graph;
        if !graph.has_edges(color) {
            return ChainGraph::without_connections(&[]);
        }
        let search = &mut self.expander.search;
        self.expander.earlier[color].push((graph.stones, search.snapshot(&graph.chains[color])));
        ChainGraph::new(&graph.chains[color], search)
    }
}
