//! Depth-first proof-number search. It keeps no stack between steps: each one starts from the root,
//! and finds its way back through the table.

use hex_core::{ByColor, CellSet, Move, Position};

use super::expand::Expander;
use super::node::{Costs, Node};
use super::recall::Recall;
use super::table::Table;
use super::{Guide, Proof, Standing};
use crate::Routes;
use crate::bits::Bits;
use crate::graph::Graph;

/// A search whose bitsets have some fixed width.
pub trait AnySearch: Send {
    /// Whether its numbering, and so its table, serves for `position`.
    fn covers(&self, position: &Position) -> bool;

    fn advance(&mut self, position: &Position, guide: &mut dyn Guide, allowance: u64) -> Standing;
}

pub struct Search<const W: usize> {
    expander: Expander<W>,
    table: Table<W>,
    recall: Recall<W>,
    /// The number of new positions that this step may still look at.
    allowance: u64,
}

/// A position with its dead and captured cells filled in.
struct Filled<const W: usize> {
    position: Position,
    graph: Graph<W>,
    /// What the last filling gave each colour.
    captured: ByColor<Bits<W>>,
    /// Whether the guide expected the last move to win.
    seems_lost: bool,
}

impl<const W: usize> Filled<W> {
    /// The carrier of a solved node, for the position as it was before the filling.
    fn carrier(&self, node: &Node<W>) -> Bits<W> {
        let mover = self.position.to_move();
        node.carrier | self.captured[if node.is_won { mover } else { mover.opponent() }]
    }
}

impl<const W: usize> Search<W> {
    pub fn new(position: &Position, memory: usize) -> Self {
        Self {
            expander: Expander::new(position),
            table: Table::new(memory - memory / 4),
            recall: Recall::new(memory / 4),
            allowance: 0,
        }
    }

    fn fill(&mut self, position: Position, mut graph: Graph<W>) -> Filled<W> {
        let captured = self.expander.survey.fill(&mut graph, &self.expander.numbering);
        Filled { position, graph, captured, seems_lost: false }
    }

    /// Works on a position until a cost reaches its limit, and lets `read` see the result.
    fn visit<T>(
        &mut self,
        here: &Filled<W>,
        limits: Costs,
        guide: &mut dyn Guide,
        read: impl FnOnce(&Node<W>) -> T,
    ) -> T {
        let mover = here.position.to_move();
        if let Some(winner) = here.graph.winner {
            return read(&if winner == mover { Node::won(None, Bits::NONE) } else { Node::lost(Bits::NONE) });
        }
        let key = here.graph.key(mover);
        let mut node = self.table.take(key).unwrap_or_else(|| {
            self.allowance = self.allowance.saturating_sub(1);
            Box::new(self.expander.expand(&here.graph, &here.position, here.seems_lost, guide))
        });
        let mut moves_left = usize::MAX;
        loop {
            self.recall.consult(&mut node, mover, here.graph.empty);
            if std::mem::replace(&mut moves_left, node.choices.len()) > node.choices.len() {
                self.recall.conclude(&mut node, mover, &self.expander.numbering.around);
            }
            let costs = node.costs();
            if self.allowance == 0 || node.is_solved() || costs.win >= limits.win || costs.loss >= limits.loss
            {
                break;
            }
            let before = self.allowance;
            self.try_cheapest(here, &mut node, limits, guide);
            node.work += before - self.allowance;
        }
        let result = read(&node);
        self.table.put(key, node);
        result
    }

    fn try_cheapest(&mut self, here: &Filled<W>, node: &mut Node<W>, limits: Costs, guide: &mut dyn Guide) {
        node.choices.sort_by_key(|choice| choice.costs.win);
        let choice = node.choices[0];
        let rival = node.choices.get(1).map_or(u64::MAX, |rival| rival.costs.win);
        let limits = Costs {
            // Staying a while past the rival saves many trips up and down.
            win: limits.win.min(rival.saturating_add(1 + rival / 4)),
            loss: limits.loss - (node.costs().loss - choice.costs.loss),
        };

        let (mut position, mut graph) = (here.position, here.graph.clone());
        let (mover, cell) = (position.to_move(), self.expander.numbering.cell(choice.cell.into()));
        position.play(mover, Move::Place(cell)).expect("choices are empty cells");
        graph.play(mover, choice.cell.into(), &self.expander.numbering);
        let next = Filled { seems_lost: node.seems_won, ..self.fill(position, graph) };
        let read = |reply: &Node<W>| {
            (reply.is_solved().then_some(reply.is_won), next.carrier(reply), reply.costs(), reply.work)
        };
        match self.visit(&next, limits.reversed(), guide, read) {
            (Some(true), carrier, _, work) => node.learn_refutation(choice.cell, carrier, work),
            (Some(false), carrier, ..) => node.learn_win(choice.cell, carrier),
            (None, _, costs, _) => {
                // Transpositions are counted again and again, so sums can grow without bound.
                const MOST: u64 = 1 << 52;
                node.choices[0].costs = Costs { win: costs.loss, loss: costs.win.min(MOST) };
            }
        }
    }
}

impl<const W: usize> AnySearch for Search<W> {
    fn covers(&self, position: &Position) -> bool {
        self.expander.numbering.covers(position)
    }

    fn advance(&mut self, position: &Position, guide: &mut dyn Guide, allowance: u64) -> Standing {
        self.allowance = allowance;
        let root = self.fill(*position, Graph::of(position, &self.expander.numbering));
        let (open, is_won, best, carrier) = self.visit(&root, Costs::ENDLESS, guide, |node| {
            (node.open_cells(), node.is_won, node.best, root.carrier(node))
        });
        let (numbering, mover) = (&self.expander.numbering, position.to_move());
        // Where the captured cells alone connect, any move keeps the win.
        let onward =
            || Routes::of(position, mover).map_or(CellSet::EMPTY, |routes| routes.cells).iter().next();
        let best = best.map(|cell| numbering.cell(cell.into()));
        let proof = open.is_empty().then(|| Proof {
            winner: if is_won { mover } else { mover.opponent() },
            best: if is_won { best.or_else(onward) } else { best },
            carrier: numbering.cell_set(carrier),
        });
        Standing { proof, open: numbering.cell_set(open), positions: allowance - self.allowance }
    }
}
