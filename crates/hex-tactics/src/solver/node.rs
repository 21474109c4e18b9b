//! A position in the solver's search.

use hex_core::{ByColor, Color};

use super::holding::Holding;
use crate::bits::Bits;

/// Proof numbers: the estimated work of proving that the mover wins, and that the mover loses.
#[derive(Clone, Copy)]
pub struct Costs {
    pub win: u64,
    pub loss: u64,
}

impl Costs {
    pub const ENDLESS: Self = Self { win: u64::MAX, loss: u64::MAX };

    /// As the other player sees them.
    pub const fn reversed(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }
}

/// A move that is not refuted yet.
#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: u16,
    pub costs: Costs,
}

pub struct Node<const W: usize> {
    /// The mover has lost when none is left.
    pub choices: Vec<Choice>,
    /// Whether `best` wins.
    pub is_won: bool,
    /// Whether the guide expects a win, and so that each move leads to a loss for the opponent.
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
    pub holdings: Option<Box<ByColor<Holding<W>>>>,
}

impl<const W: usize> Node<W> {
    /// `carrier` disposes of every move that is not among the choices.
    pub const fn open(choices: Vec<Choice>, carrier: Bits<W>) -> Self {
        Self {
            choices,
            is_won: false,
            seems_won: false,
            is_threatened: false,
            best: None,
            best_work: 0,
            carrier,
            work: 1,
            holdings: None,
        }
    }

    pub const fn lost(carrier: Bits<W>) -> Self {
        Self::open(vec![], carrier)
    }

    pub fn won(cell: Option<u16>, carrier: Bits<W>) -> Self {
        Self { is_won: true, best: cell, ..Self::lost(carrier) }
    }

    /// A result that takes the place of an open node keeps what that has found out.
    pub fn after(self, open: &Self) -> Self {
        Self { work: open.work, best: if self.is_won { self.best } else { open.best }, ..self }
    }

    pub const fn is_solved(&self) -> bool {
        self.choices.is_empty()
    }

    pub fn open_cells(&self) -> Bits<W> {
        self.choices.iter().map(|choice| usize::from(choice.cell)).collect()
    }

    pub fn costs(&self) -> Costs {
        self.choices.iter().fold(Costs { win: u64::MAX, loss: 0 }, |all, choice| Costs {
            win: all.win.min(choice.costs.win),
            loss: all.loss.saturating_add(choice.costs.loss),
        })
    }

    pub fn learn_win(&mut self, cell: u16, carrier: Bits<W>) {
        (self.choices, self.is_won, self.best) = (vec![], true, Some(cell));
        self.carrier = carrier | Bits::only(cell.into());
    }

    /// The opponent would win inside `carrier` if it moved first, which meets every move outside.
    pub fn learn_threat(&mut self, carrier: Bits<W>) {
        if !self.open_cells().is_within(carrier) {
            self.choices.retain(|choice| carrier.contains(choice.cell.into()));
            self.choices.shrink_to_fit();
            self.carrier |= carrier;
            self.is_threatened = true;
        }
    }

    pub fn learn_refutation(&mut self, cell: u16, carrier: Bits<W>, work: u64) {
        self.learn_threat(carrier);
        if work > self.best_work {
            (self.best, self.best_work) = (Some(cell), work);
        }
    }

    pub fn bytes(&self) -> usize {
        let holdings = self.holdings.iter().flat_map(|both| Color::BOTH.map(|color| both[color].bytes()));
        size_of::<Self>() + holdings.sum::<usize>() + self.choices.capacity() * size_of::<Choice>()
    }
}
