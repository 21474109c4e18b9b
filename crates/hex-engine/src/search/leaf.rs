//! What a thread finds out about a leaf, while it does not hold the tree.

use hex_core::{CellMap, CellSet, Move};
use hex_tactics::winning_cells;

use super::node::{Candidate, Node, Proof};
use crate::evaluator::{Evaluator, Playouts};
use crate::{Question, Rng, Verdict};

/// How sharply an opening that faces a swap prefers even first moves.
const BALANCE_SHARPNESS: f32 = 10.0;

/// All of it is as the player on turn at the leaf sees it.
pub(super) struct Report {
    pub value: f32,
    pub playouts: Option<Playouts>,
    pub node: Option<Box<Node>>,
    /// A proof, with the empty cells that it depends on.
    pub proof: Option<(Proof, CellSet)>,
}

impl Report {
    fn proven(verdict: Verdict, plies: u16, carrier: CellSet) -> Self {
        let proof = Proof { verdict, plies };
        Self { value: proof.value(), playouts: None, node: None, proof: Some((proof, carrier)) }
    }
}

pub(super) fn examine(leaf: &Question, expand: bool, evaluator: &mut dyn Evaluator, rng: &mut Rng) -> Report {
    let position = leaf.position();
    if let Some(cell) = winning_cells(position, position.to_move()).iter().next() {
        return Report::proven(Verdict::Win, 1, cell.into());
    }
    let mut threats = winning_cells(position, position.to_move().opponent());
    if leaf.swap_pending() {
        threats = CellSet::EMPTY;
    } else if threats.iter().nth(1).is_some() {
        return Report::proven(Verdict::Loss, 2, threats.iter().take(2).collect());
    }

    let mut logits = expand.then(|| CellMap::filled(0.0));
    let estimate = evaluator.estimate(position, logits.as_mut(), rng);
    let node = logits.map(|logits| {
        let cells = if threats.is_empty() { position.empty_cells() } else { threats };
        let mut node = Node {
            edges: vec![],
            waiting: candidates(leaf, cells, logits, evaluator, rng),
            rave_color: Some(position.to_move()).filter(|_| !leaf.swap_pending()),
            carrier: threats,
        };
        node.widen(evaluator.tuning().lookahead);
        node.waiting.shrink_to_fit();
        Box::new(node)
    });
    // Whoever may swap takes the better side.
    let value = if leaf.swap_on_offer().is_some() { estimate.value.abs() } else { estimate.value };
    Report { value, playouts: estimate.playouts, node, proof: None }
}

/// The moves with their priors, the likeliest last.
fn candidates(
    leaf: &Question,
    cells: CellSet,
    mut logits: CellMap<f32>,
    evaluator: &mut dyn Evaluator,
    rng: &mut Rng,
) -> Vec<Candidate> {
    let temperature = evaluator.tuning().temperature;
    if leaf.swap_pending() && leaf.swap_on_offer().is_none() {
        for cell in cells.iter() {
            let mut opened = *leaf;
            opened.play(Move::Place(cell));
            logits[cell] = -BALANCE_SHARPNESS * evaluator.opening_value(opened.position(), rng).abs();
        }
    }
    let swap = leaf.swap_on_offer().map(|kind| {
        let prior = (0.5 - evaluator.opening_value(leaf.position(), rng)).clamp(0.1, 0.9);
        Candidate { mv: Move::Swap(kind), prior }
    });

    let mut candidates = Vec::with_capacity(cells.len() + 1);
    candidates.extend(cells.iter().map(|cell| Candidate { mv: Move::Place(cell), prior: logits[cell] }));
    candidates.sort_by(|a, b| a.prior.total_cmp(&b.prior));
    let highest = candidates.last().map_or(0.0, |candidate| candidate.prior);
    for candidate in &mut candidates {
        candidate.prior = libm::expf((candidate.prior - highest) / temperature);
    }
    let total: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
    let scale = (1.0 - swap.map_or(0.0, |swap| swap.prior)) / total;
    candidates.iter_mut().for_each(|candidate| candidate.prior *= scale);
    candidates.extend(swap);
    candidates
}
