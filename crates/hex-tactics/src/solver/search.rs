//! Depth-first proof-number search. It keeps no stack between steps: each one starts from the root,
//! and finds its way back through the table.

use hex_core::{ByColor, CellSet, Move, Position};

use super::expand::Expander;
use super::node::{DfpnNode, ProofNumbers};
use super::proof_patterns::ProofPatterns;
use super::table::TranspositionTable;
use super::{Heuristic, Proof, SolverStatus};
use crate::Routes;
use crate::bits::Bits;
use crate::graph::Graph;

/// A search whose bitsets have some fixed width.
pub trait AnyDfpn: Send {
    /// Whether its numbering, and so its table, serves for `position`.
    fn covers(&self, position: &Position) -> bool;

    fn advance(&mut self, position: &Position, heuristic: &mut dyn Heuristic, budget: u64) -> SolverStatus;
}

pub struct Dfpn<const W: usize> {
    expander: Expander<W>,
    table: TranspositionTable<W>,
    proof_patterns: ProofPatterns<W>,
    /// The number of new positions that this step may still look at.
    budget: u64,
}

/// A position with its dead and captured cells filled in.
struct FilledPosition<const W: usize> {
    position: Position,
    graph: Graph<W>,
    /// What the last filling gave each colour.
    captured: ByColor<Bits<W>>,
    /// Whether the heuristic expected the last move to win.
    seems_lost: bool,
}

impl<const W: usize> FilledPosition<W> {
    /// The carrier of a solved node, for the position as it was before the filling.
    fn carrier(&self, node: &DfpnNode<W>) -> Bits<W> {
        let mover = self.position.to_move();
        node.carrier | self.captured[if node.is_won { mover } else { mover.opponent() }]
    }
}

impl<const W: usize> Dfpn<W> {
    pub fn new(position: &Position, memory: usize) -> Self {
        Self {
            expander: Expander::new(position),
            table: TranspositionTable::new(memory - memory / 4),
            proof_patterns: ProofPatterns::new(memory / 4),
            budget: 0,
        }
    }

    fn fill(&mut self, position: Position, mut graph: Graph<W>) -> FilledPosition<W> {
        let captured = self.expander.inferior.fill(&mut graph, &self.expander.numbering);
        FilledPosition { position, graph, captured, seems_lost: false }
    }

    /// Works on a position until a proof number reaches its limit, and lets `read` see the result.
    fn visit<T>(
        &mut self,
        here: &FilledPosition<W>,
        limits: ProofNumbers,
        heuristic: &mut dyn Heuristic,
        read: impl FnOnce(&DfpnNode<W>) -> T,
    ) -> T {
        let mover = here.position.to_move();
        if let Some(winner) = here.graph.winner {
            return read(&if winner == mover {
                DfpnNode::won(None, Bits::EMPTY)
            } else {
                DfpnNode::lost(Bits::EMPTY)
            });
        }
        let key = here.graph.key(mover);
        let mut node = match self.table.take(key) {
            Some(node) => node,
            None => {
                self.budget = self.budget.saturating_sub(1);
                Box::new(self.expander.expand(&here.graph, &here.position, here.seems_lost, heuristic))
            }
        };
        let mut moves_left = usize::MAX;
        loop {
            self.proof_patterns.apply(&mut node, mover, here.graph.empty);
            let has_fewer_moves = node.children.len() < moves_left;
            moves_left = node.children.len();
            if has_fewer_moves {
                self.proof_patterns.record(&mut node, mover, &self.expander.numbering.neighbors);
            }
            let numbers = node.numbers();
            if self.budget == 0
                || node.is_solved()
                || numbers.proof >= limits.proof
                || numbers.disproof >= limits.disproof
            {
                break;
            }
            let before = self.budget;
            self.try_cheapest(here, &mut node, limits, heuristic);
            node.work += before - self.budget;
        }
        let result = read(&node);
        self.table.put(key, node);
        result
    }

    fn try_cheapest(
        &mut self,
        here: &FilledPosition<W>,
        node: &mut DfpnNode<W>,
        limits: ProofNumbers,
        heuristic: &mut dyn Heuristic,
    ) {
        node.children.sort_by_key(|child| child.numbers.proof);
        let child = node.children[0];
        let second_best = node.children.get(1).map_or(u64::MAX, |second_best| second_best.numbers.proof);
        let limits = ProofNumbers {
            // The 1 + ε trick: going a little past the second-best move saves many switches between the two.
            proof: limits.proof.min(second_best.saturating_add(1 + second_best / 4)),
            disproof: limits.disproof - (node.numbers().disproof - child.numbers.disproof),
        };

        let mut position = here.position;
        let mut graph = here.graph.clone();
        let mover = position.to_move();
        let cell = self.expander.numbering.cell(child.cell.into());
        position.play(mover, Move::Place(cell)).expect("children are empty cells");
        graph.play(mover, child.cell.into(), &self.expander.numbering);
        let next = FilledPosition { seems_lost: node.seems_won, ..self.fill(position, graph) };
        let read = |reply: &DfpnNode<W>| {
            (reply.is_solved().then_some(reply.is_won), next.carrier(reply), reply.numbers(), reply.work)
        };
        match self.visit(&next, limits.reversed(), heuristic, read) {
            (Some(true), carrier, _, work) => node.learn_refutation(child.cell, carrier, work),
            (Some(false), carrier, ..) => node.learn_win(child.cell, carrier),
            (None, _, numbers, _) => {
                // Transpositions are counted again and again, so sums can grow without bound.
                const MAX_DISPROOF: u64 = 1 << 52;
                node.children[0].numbers =
                    ProofNumbers { proof: numbers.disproof, disproof: numbers.proof.min(MAX_DISPROOF) };
            }
        }
    }
}

impl<const W: usize> AnyDfpn for Dfpn<W> {
    fn covers(&self, position: &Position) -> bool {
        self.expander.numbering.covers(position)
    }

    fn advance(&mut self, position: &Position, heuristic: &mut dyn Heuristic, budget: u64) -> SolverStatus {
        self.budget = budget;
        let root = self.fill(*position, Graph::of(position, &self.expander.numbering));
        let (open, is_won, best, carrier) = self.visit(&root, ProofNumbers::INFINITE, heuristic, |node| {
            (node.open_cells(), node.is_won, node.best, root.carrier(node))
        });
        let numbering = &self.expander.numbering;
        let mover = position.to_move();
        // Where the captured cells alone connect, any move keeps the win.
        let onward =
            || Routes::of(position, mover).map_or(CellSet::EMPTY, |routes| routes.cells).iter().next();
        let best = best.map(|cell| numbering.cell(cell.into()));
        let proof = open.is_empty().then(|| Proof {
            winner: if is_won { mover } else { mover.opponent() },
            best: if is_won { best.or_else(onward) } else { best },
            carrier: numbering.cell_set(carrier),
        });
        SolverStatus { proof, open: numbering.cell_set(open), positions: budget - self.budget }
    }
}
