//! A position in the solver's search.

use hex_core::{ByColor, Color};

use super::chain_graph::ChainGraph;
use crate::bits::Bits;

/// The estimated work of proving that the mover wins, and that the mover loses.
#[derive(Clone, Copy)]
pub struct ProofNumbers {
    pub proof: u64,
    pub disproof: u64,
}

impl ProofNumbers {
    pub const INFINITE: Self = Self { proof: u64::MAX, disproof: u64::MAX };

    pub const fn reach(self, limits: Self) -> bool {
        self.proof >= limits.proof || self.disproof >= limits.disproof
    }

    /// As the other player sees them.
    pub const fn reversed(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }
}

/// A move that is not refuted yet.
#[derive(Clone, Copy)]
pub struct ChildMove {
    pub cell: u16,
    pub numbers: ProofNumbers,
    /// The threads that are trying it.
    pub users: u8,
}

pub struct DfpnNode<const W: usize> {
    /// The mover has lost when none is left.
    pub children: Vec<ChildMove>,
    /// Whether `best` wins.
    pub is_won: bool,
    /// Whether the heuristic expects a win, and so that each move leads to a loss for the opponent.
    pub seems_won: bool,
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

impl<const W: usize> DfpnNode<W> {
    /// Every move that is not among `children` is refuted by play inside `carrier`.
    pub const fn open(children: Vec<ChildMove>, carrier: Bits<W>) -> Self {
        Self {
            children,
            is_won: false,
            seems_won: false,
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

    pub fn numbers(&self) -> ProofNumbers {
        self.children.iter().fold(ProofNumbers { proof: u64::MAX, disproof: 0 }, |all, child| ProofNumbers {
            proof: all.proof.min(child.numbers.proof),
            disproof: all.disproof.saturating_add(child.numbers.disproof),
        })
    }

    pub fn has_child(&self, cell: u16) -> bool {
        self.children.iter().any(|child| child.cell == cell)
    }

    /// Picks the move to try next, and the limits at which the position after it is left again.
    pub fn begin_child(&mut self, limits: ProofNumbers) -> (u16, ProofNumbers) {
        self.children.sort_by_key(|child| child.numbers.proof);
        let disproof = self.numbers().disproof;
        // Each of a loser's moves needs its own refutation, so that is where threads part.
        let free = self.children.iter().position(|child| child.users == 0 || self.seems_won);
        let index = free.unwrap_or(0);
        let next_best = self.children.get(index + 1).map_or(u64::MAX, |child| child.numbers.proof);
        let child = &mut self.children[index];
        child.users += 1;
        let limits = ProofNumbers {
            // The 1 + ε trick: going a little past the next best move saves many switches between the two.
            proof: limits.proof.max(child.numbers.proof + 1).min(next_best.saturating_add(1 + next_best / 4)),
            disproof: limits.disproof - (disproof - child.numbers.disproof),
        };
        (child.cell, limits.reversed())
    }

    /// Notes the numbers of the position after a move, if the move is still open.
    pub fn end_child(&mut self, cell: u16, reply: ProofNumbers) {
        // Transpositions are counted again and again, so sums can grow without bound.
        const MAX: u64 = 1 << 52;
        if let Some(child) = self.children.iter_mut().find(|child| child.cell == cell) {
            child.users -= 1;
            child.numbers = ProofNumbers { proof: reply.disproof, disproof: reply.proof.min(MAX) };
        }
    }

    pub fn learn_win(&mut self, cell: u16, carrier: Bits<W>) {
        self.children = vec![];
        self.is_won = true;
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
