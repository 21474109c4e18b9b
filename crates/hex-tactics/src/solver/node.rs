//! A position in the solver's search.

use hex_core::{ByColor, Color};

use super::chain_graph::ChainGraph;
use super::choice::ChildMove;
use crate::bits::Bits;

pub struct ProofNode<const W: usize> {
    /// The mover has lost when none is left.
    pub children: Vec<ChildMove>,
    /// Whether `best` wins.
    pub is_won: bool,
    /// Whether it has learned anything since its proof was last tried as a pattern.
    pub has_changed: bool,
    /// Whether the opponent is known to win inside the carrier after a pass.
    pub is_threatened: bool,
    /// The winning move, or the one whose refutation took most work.
    pub best: Option<u16>,
    best_work: u64,
    /// The cells that the proof needs: it holds even if the loser gets all the others.
    pub carrier: Bits<W>,
    /// The number of positions that were looked at for this one.
    pub work: u64,
    /// Kept until it is solved.
    pub chain_graphs: Option<Box<ByColor<ChainGraph<W>>>>,
}

impl<const W: usize> ProofNode<W> {
    /// Every move that is not among `children` is refuted by play inside `carrier`.
    pub const fn open(children: Vec<ChildMove>, carrier: Bits<W>) -> Self {
        Self {
            children,
            is_won: false,
            has_changed: true,
            is_threatened: false,
            best: None,
            best_work: 0,
            carrier,
            work: 1,
            chain_graphs: None,
        }
    }

    pub const fn lost(carrier: Bits<W>) -> Self {
        Self::open(vec![], carrier)
    }

    pub fn won(cell: Option<u16>, carrier: Bits<W>) -> Self {
        Self { is_won: true, best: cell, ..Self::lost(carrier) }
    }

    /// This result, with the work and the best defence of the open node that it replaces.
    pub fn after(self, open: &Self) -> Self {
        Self { work: open.work, best: if self.is_won { self.best } else { open.best }, ..self }
    }

    pub const fn is_solved(&self) -> bool {
        self.children.is_empty()
    }

    pub fn open_cells(&self) -> Bits<W> {
        self.children.iter().map(|child| usize::from(child.cell)).collect()
    }

    pub fn child(&mut self, cell: u16) -> Option<&mut ChildMove> {
        self.children.iter_mut().find(|child| child.cell == cell)
    }

    pub fn learn_win(&mut self, cell: u16, carrier: Bits<W>) {
        self.children = vec![];
        self.is_won = true;
        self.has_changed = true;
        self.best = Some(cell);
        self.carrier = carrier | Bits::singleton(cell.into());
    }

    /// The opponent would win inside `carrier` if it moved first, which refutes every move outside.
    pub fn learn_threat(&mut self, carrier: Bits<W>) {
        if !self.open_cells().is_subset(carrier) {
            self.children.retain(|child| carrier.contains(child.cell.into()));
            self.children.shrink_to_fit();
            self.carrier |= carrier;
            self.is_threatened = true;
            self.has_changed = true;
        }
    }

    pub fn learn_refutation(&mut self, cell: u16, carrier: Bits<W>, work: u64) {
        self.learn_threat(carrier);
        if work > self.best_work {
            self.best = Some(cell);
            self.best_work = work;
        }
    }

    pub fn bytes(&self) -> usize {
        let chain_graphs =
            self.chain_graphs.iter().flat_map(|both| Color::BOTH.map(|color| both[color].bytes()));
        size_of::<Self>() + chain_graphs.sum::<usize>() + self.children.capacity() * size_of::<ChildMove>()
    }
}
