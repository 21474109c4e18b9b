//! What a thread finds out about a leaf, while it does not hold the tree.

use hex_core::{CellMap, CellSet, Move};
use hex_tactics::winning_cells;

use super::node::{Candidate, ProvenResult, SearchNode};
use crate::evaluator::{Evaluator, Playouts};
use crate::{Question, Rng, Verdict};

/// How sharply an opening that faces a swap prefers even first moves.
const BALANCE_SHARPNESS: f32 = 10.0;

/// All of it is as the player on turn at the leaf sees it.
pub(super) struct LeafResult {
    pub value: f32,
    pub playouts: Option<Playouts>,
    pub node: Option<Box<SearchNode>>,
    /// A proof, with the empty cells that it depends on.
    pub proof: Option<(ProvenResult, CellSet)>,
}

impl LeafResult {
    fn proven(verdict: Verdict, plies: u16, carrier: CellSet) -> Self {
        let proof = ProvenResult { verdict, plies };
        Self { value: proof.value(), playouts: None, node: None, proof: Some((proof, carrier)) }
    }
}

pub(super) fn evaluate_leaf(
    leaf: &Question,
    expand: bool,
    evaluator: &mut dyn Evaluator,
    rng: &mut Rng,
) -> LeafResult {
    let position = leaf.position();
    if let Some(cell) = winning_cells(position, position.to_move()).iter().next() {
        return LeafResult::proven(Verdict::Win, 1, cell.into());
    }
    let mut threats = winning_cells(position, position.to_move().opponent());
    if leaf.swap_pending() {
        threats = CellSet::EMPTY;
    } else if threats.iter().nth(1).is_some() {
        return LeafResult::proven(Verdict::Loss, 2, threats.iter().take(2).collect());
    }

    let mut logits = expand.then(|| CellMap::filled(0.0));
    let evaluation = evaluator.evaluate(position, logits.as_mut(), rng);
    let node = if let Some(logits) = logits {
        let cells = if threats.is_empty() { position.empty_cells() } else { threats };
        let mut node = SearchNode {
            edges: vec![],
            unopened: candidates(leaf, cells, logits, evaluator, rng),
            rave_color: if leaf.swap_pending() { None } else { Some(position.to_move()) },
            carrier: threats,
        };
        node.widen(evaluator.parameters().lookahead);
        node.unopened.shrink_to_fit();
        Some(Box::new(node))
    } else {
        None
    };
    // Whoever may swap takes the better side.
    let value = if leaf.swap_on_offer().is_some() { evaluation.value.abs() } else { evaluation.value };
    LeafResult { value, playouts: evaluation.playouts, node, proof: None }
}

/// The moves with their priors, the likeliest last.
fn candidates(
    leaf: &Question,
    cells: CellSet,
    mut logits: CellMap<f32>,
    evaluator: &mut dyn Evaluator,
    rng: &mut Rng,
) -> Vec<Candidate> {
    let temperature = evaluator.parameters().temperature;
    if leaf.swap_pending() && leaf.swap_on_offer().is_none() {
        for cell in cells.iter() {
            let mut opened = *leaf;
            opened.play(Move::Place(cell));
            logits[cell] = -BALANCE_SHARPNESS * evaluator.opening_value(opened.position(), rng).abs();
        }
    }
    let mut swap = None;
    if let Some(kind) = leaf.swap_on_offer() {
        let prior = (0.5 - evaluator.opening_value(leaf.position(), rng)).clamp(0.1, 0.9);
        swap = Some(Candidate { mv: Move::Swap(kind), prior });
    }

    let mut candidates = Vec::with_capacity(cells.len() + 1);
    candidates.extend(cells.iter().map(|cell| Candidate { mv: Move::Place(cell), prior: logits[cell] }));
    candidates.sort_by(|a, b| a.prior.total_cmp(&b.prior));
    let highest = candidates.last().map_or(0.0, |candidate| candidate.prior);
    for candidate in &mut candidates {
        candidate.prior = libm::expf((candidate.prior - highest) / temperature);
    }
    let total: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
    let scale = (1.0 - swap.map_or(0.0, |swap| swap.prior)) / total;
    for candidate in &mut candidates {
        candidate.prior *= scale;
    }
    candidates.extend(swap);
    candidates
}
