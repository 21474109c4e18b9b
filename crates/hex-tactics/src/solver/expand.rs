//! Node expansion: whether virtual connections decide a position, and if not, which moves are left.

use hex_core::{ByColor, Color};

use super::chain_graph::ChainGraph;
use super::game::{Game, State};
use super::node::{ChildMove, DfpnNode, ProofNumbers};
use crate::bits::Bits;
use crate::graph::Numbering;
use crate::hsearch::{CarrierEntry, HSearch, StopAt, union};
use crate::inferior::InferiorCells;

/// Below this value the mover's own connections seldom win outright, and are not worth finding.
const PROMISING: f32 = 0.7;

#[derive(Default)]
pub struct Expander<const W: usize> {
    pub inferior: InferiorCells<W>,
    search: HSearch<W>,
}

/// One position's expansion. A step that decides the position returns its node as an `Err`.
struct Expansion<'a, const W: usize> {
    expander: &'a mut Expander<W>,
    state: &'a State<W>,
    numbering: &'a Numbering<W>,
    game: &'a mut dyn Game<W>,
}

impl<const W: usize> Expander<W> {
    /// `state` must have the graph that `inferior` filled last.
    pub fn expand(
        &mut self,
        state: &State<W>,
        seems_lost: bool,
        numbering: &Numbering<W>,
        game: &mut dyn Game<W>,
    ) -> DfpnNode<W> {
        Expansion { expander: self, state, numbering, game }.run(seems_lost).unwrap_or_else(|decided| decided)
    }
}

impl<const W: usize> Expansion<'_, W> {
    fn run(&mut self, seems_lost: bool) -> Result<DfpnNode<W>, DfpnNode<W>> {
        let State { graph, mover, .. } = self.state;
        // The heuristic and both H-searches are expensive, so the likeliest to decide goes first.
        let early_threats = if seems_lost { Some(self.opponent_threats()?) } else { None };
        let mut logits = vec![0.0; self.numbering.neighbors.len()];
        let value = self.game.evaluate(self.state, self.numbering, &mut logits);
        let own = if value > PROMISING {
            self.own_connections()?
        } else {
            ChainGraph::without_connections(&graph.chains[*mover])
        };
        let (theirs, threats) = match early_threats {
            Some(found) => found,
            None => self.opponent_threats()?,
        };

        let region = threats.iter().fold(graph.empty, |region, threat| region & threat.carrier);
        let (moves, replies) = self.expander.inferior.worth_trying(region, *mover);
        let logits: Vec<_> = moves.iter().map(|index| (index, logits[index])).collect();
        // With no threat and no move to refute, nothing says which cells the winner can spare.
        let carrier = if threats.is_empty() && moves.is_empty() { region } else { union(&threats) | replies };
        let mut node = DfpnNode::open(initial_children(&logits, value), carrier);
        node.seems_won = value > PROMISING;
        node.is_threatened = !threats.is_empty();
        let chain_graphs =
            if *mover == Color::Black { ByColor::new(own, theirs) } else { ByColor::new(theirs, own) };
        node.chain_graphs = Some(Box::new(chain_graphs));
        Ok(node)
    }

    /// The opponent's chains and threats, or the lost node if it is too late to stop those.
    fn opponent_threats(&mut self) -> Result<(ChainGraph<W>, Vec<CarrierEntry<W>>), DfpnNode<W>> {
        let opponent = self.state.mover.opponent();
        self.connect(opponent, StopAt::FullAcross);
        let across = self.expander.search.across();
        if let Some(entry) = across.fulls.entries.first() {
            return Err(DfpnNode::lost(entry.carrier));
        }
        let mut threats = vec![];
        across.semis.choose(Bits::EMPTY, &mut threats);
        Ok((self.chain_graph(opponent), threats))
    }

    /// The mover's chains, or the won node if one move connects them.
    fn own_connections(&mut self) -> Result<ChainGraph<W>, DfpnNode<W>> {
        self.connect(self.state.mover, StopAt::SemiAcross);
        let search = &self.expander.search;
        match search.across().semis.entries.first().or(search.across().fulls.entries.first()) {
            Some(entry) => {
                let cell = search.key(entry).or(entry.carrier.first().map(|cell| cell as u16));
                Err(DfpnNode::won(cell, entry.carrier))
            }
            None => Ok(self.chain_graph(self.state.mover)),
        }
    }

    fn connect(&mut self, color: Color, stop_at: StopAt) {
        self.game.connect(&self.state.graph, color, self.numbering, &mut self.expander.search, stop_at);
    }

    /// `color`'s H-search must be the last that ran.
    fn chain_graph(&self, color: Color) -> ChainGraph<W> {
        let graph = &self.state.graph;
        if graph.has_edges(color) {
            ChainGraph::new(&graph.chains[color], &self.expander.search)
        } else {
            ChainGraph::without_connections(&[])
        }
    }
}

/// A likely move in a good position should be cheap to prove, and expensive to refute.
fn initial_children(logits: &[(usize, f32)], value: f32) -> Vec<ChildMove> {
    const UNIT: f32 = 256.0;
    const LOGIT_WEIGHT: f32 = 1.1;
    let highest = logits.iter().map(|(_, logit)| *logit).fold(f32::MIN, f32::max);
    let chance = ((value + 1.0) / 2.0).clamp(0.01, 0.99);
    let win = UNIT / chance;
    let loss = UNIT / (1.0 - chance);
    let child = |&(cell, logit): &(usize, f32)| {
        let gap = (highest - logit).min(12.0);
        let numbers =
            ProofNumbers { proof: (win * libm::expf(LOGIT_WEIGHT * gap)) as u64, disproof: loss as u64 };
        ChildMove { cell: cell as u16, numbers, users: 0 }
    };
    logits.iter().map(child).collect()
}
