//! Node expansion: whether virtual connections decide a position, and if not, which moves are left.

use hex_core::{ByColor, CellMap, Color, Position};

use super::Heuristic;
use super::chain_graph::ChainGraph;
use super::node::{ChildMove, DfpnNode, ProofNumbers};
use crate::bits::Bits;
use crate::graph::{Graph, Numbering};
use crate::hsearch::{CarrierEntry, HSearch, StopAt, union};
use crate::inferior::InferiorCells;

/// Below this value the mover's own connections seldom win outright, and are not worth finding.
const PROMISING: f32 = 0.7;

pub struct Expander<const W: usize> {
    pub numbering: Numbering<W>,
    pub inferior: InferiorCells<W>,
    search: HSearch<W>,
}

impl<const W: usize> Expander<W> {
    pub fn new(position: &Position) -> Self {
        Self {
            numbering: Numbering::of(position),
            inferior: InferiorCells::default(),
            search: HSearch::default(),
        }
    }

    /// `graph` must be the one that `inferior` filled last. `position` is the same, unfilled.
    pub fn expand(
        &mut self,
        graph: &Graph<W>,
        position: &Position,
        seems_lost: bool,
        heuristic: &mut dyn Heuristic,
    ) -> DfpnNode<W> {
        self.try_expand(graph, position, seems_lost, heuristic).unwrap_or_else(|decided| decided)
    }

    /// A position that is decided without a search is returned early, as an `Err`.
    fn try_expand(
        &mut self,
        graph: &Graph<W>,
        position: &Position,
        seems_lost: bool,
        heuristic: &mut dyn Heuristic,
    ) -> Result<DfpnNode<W>, DfpnNode<W>> {
        let mover = position.to_move();
        // The heuristic and both H-searches are expensive, so the likeliest to decide goes first.
        let early_threats =
            if seems_lost { Some(self.opponent_threats(graph, mover.opponent())?) } else { None };
        let mut logits = CellMap::filled(0.0);
        let value = heuristic.evaluate(position, &mut logits);
        let own = if value > PROMISING {
            self.own_connections(graph, mover)?
        } else {
            ChainGraph::without_connections(&graph.chains[mover])
        };
        let (theirs, threats) = match early_threats {
            Some(found) => found,
            None => self.opponent_threats(graph, mover.opponent())?,
        };

        let region = threats.iter().fold(graph.empty, |region, threat| region & threat.carrier);
        let (moves, replies) = self.inferior.worth_trying(region, mover);
        let logits: Vec<_> = moves.iter().map(|index| (index, logits[self.numbering.cell(index)])).collect();
        // With no threat and no move to refute, nothing says which cells the winner can spare.
        let carrier = if threats.is_empty() && moves.is_empty() { region } else { union(&threats) | replies };
        let mut node = DfpnNode::open(initial_children(&logits, value), carrier);
        node.seems_won = value > PROMISING;
        node.is_threatened = !threats.is_empty();
        let chain_graphs =
            if mover == Color::Black { ByColor::new(own, theirs) } else { ByColor::new(theirs, own) };
        node.chain_graphs = Some(Box::new(chain_graphs));
        Ok(node)
    }

    /// The opponent's chains and threats, or the lost node if it is too late to stop those.
    fn opponent_threats(
        &mut self,
        graph: &Graph<W>,
        opponent: Color,
    ) -> Result<(ChainGraph<W>, Vec<CarrierEntry<W>>), DfpnNode<W>> {
        self.connect(graph, opponent, StopAt::FullAcross);
        let across = self.search.across();
        if let Some(entry) = across.fulls.entries.first() {
            return Err(DfpnNode::lost(entry.carrier));
        }
        let mut threats = vec![];
        across.semis.choose(Bits::EMPTY, &mut threats);
        Ok((ChainGraph::new(&graph.chains[opponent], &self.search), threats))
    }

    /// The mover's chains, or the won node if one move connects them.
    fn own_connections(&mut self, graph: &Graph<W>, mover: Color) -> Result<ChainGraph<W>, DfpnNode<W>> {
        self.connect(graph, mover, StopAt::SemiAcross);
        let across = self.search.across();
        match across.semis.entries.first().or(across.fulls.entries.first()) {
            Some(entry) => {
                let cell = self.search.key(entry).or(entry.carrier.first().map(|cell| cell as u16));
                Err(DfpnNode::won(cell, entry.carrier))
            }
            None => Ok(ChainGraph::new(&graph.chains[mover], &self.search)),
        }
    }

    fn connect(&mut self, graph: &Graph<W>, color: Color, stop_at: StopAt) {
        self.search.run(graph.empty, &graph.chains[color], &self.numbering.neighbors, stop_at);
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
        ChildMove { cell: cell as u16, numbers }
    };
    logits.iter().map(child).collect()
}
