//! Applies the patterns of earlier proofs to open nodes, and stores those of new proofs.

use hex_core::{ByColor, Color};

use super::chain_graph::ChainGraph;
use super::choice::{ChildMove, Estimate};
use super::node::ProofNode;
use super::pattern::Pattern;
use super::pattern_cache::PatternCache;
use crate::bits::Bits;

pub struct ProofPatterns<const W: usize> {
    caches: ByColor<PatternCache<W>>,
}

impl<const W: usize> ProofPatterns<W> {
    pub fn new(memory: usize) -> Self {
        Self { caches: ByColor::from_fn(|_| PatternCache::new(memory / 2)) }
    }

    /// Tries the patterns that the node has not seen. The opponent's that need a move are threats.
    pub fn apply(&self, node: &mut ProofNode<W>, mover: Color, empty: Bits<W>) {
        if node.is_solved() {
            return;
        }
        let Some(chain_graphs) = node.chain_graphs.as_deref_mut() else { return };
        let lemmas = |graphs: &ByColor<ChainGraph<W>>| graphs[mover.opponent()].lemma_count();
        let before = lemmas(chain_graphs);
        let mut found = |color| self.caches[color].new_matches(&mut chain_graphs[color], empty);
        if let Some(win) = found(mover).into_iter().min_by_key(|matched| matched.carrier.len()) {
            *node = ProofNode::won(win.key.or(win.carrier.first().map(|cell| cell as u16)), win.carrier)
                .after(node);
            return;
        }
        let threats = found(mover.opponent());
        node.has_changed |= lemmas(chain_graphs) > before;
        if let Some(loss) = threats.first()
            && loss.key.is_none()
        {
            *node = ProofNode::lost(loss.carrier).after(node);
            return;
        }
        for threat in threats {
            node.learn_threat(threat.carrier);
        }
    }

    /// In a new node that looks won, favours the moves that won in much the same position. What follows
    /// them is mostly proven already.
    pub fn suggest(&self, node: &mut ProofNode<W>, mover: Color, empty: Bits<W>) {
        const LOOKS_WON: f32 = 0.5;
        const LOGITS_PER_WEIGHT: f32 = 0.3;
        let Some(chain_graphs) = node.chain_graphs.as_deref() else { return };
        let value = Estimate::of(&node.children).value;
        if node.is_solved() || value < LOOKS_WON {
            return;
        }
        let mut weights = vec![0.0_f32; 64 * W];
        for (key, weight) in self.caches[mover].near_misses(chain_graphs[mover].liberties(), empty) {
            weights[usize::from(key)] = weights[usize::from(key)].max(weight);
        }
        let logit = |child: &ChildMove| {
            (child.cell, LOGITS_PER_WEIGHT * weights[usize::from(child.cell)] - child.gap)
        };
        node.children = ChildMove::untried(&node.children.iter().map(logit).collect::<Vec<_>>(), value);
    }

    /// Stores the pattern of a solved node. A node also counts as lost when all its open moves only
    /// intrude into connections whose cells serve nothing else.
    pub fn record(&mut self, node: &mut ProofNode<W>, mover: Color, neighbors: &[Bits<W>]) {
        if !std::mem::take(&mut node.has_changed) || !node.is_threatened && !node.is_solved() {
            return;
        }
        let Some(chain_graphs) = node.chain_graphs.as_deref() else { return };
        let winner = if node.is_won { mover } else { mover.opponent() };
        if chain_graphs[winner].is_empty() {
            return;
        }
        let (core, set_aside) = chain_graphs[winner].core(node.carrier, neighbors);
        if core.carrier.intersects(node.open_cells()) {
            return;
        }
        let winning_move = if node.is_won { node.best } else { None };
        let played: Bits<W> = winning_move.iter().map(|&cell| usize::from(cell)).collect();
        node.children = vec![];
        node.chain_graphs = None;
        node.carrier = core.carrier | set_aside | played;
        // A winning move outside the core was not needed.
        let key = if core.carrier.intersects(played) { winning_move } else { None };
        self.caches[winner].add(Pattern { key, ..core }.simplified(neighbors), node.work);
    }
}
