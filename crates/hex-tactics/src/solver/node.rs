//! A position in the solver's search.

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
    /// The winning move, or the one whose refutation took most work.
    pub best: Option<u16>,
    best_work: u64,
    /// The cells that the proof needs: it holds even if the loser gets all the others.
    pub carrier: Bits<W>,
    /// The number of positions that were looked at for this one.
    pub work: u64,
}

impl<const W: usize> Node<W> {
    /// `carrier` disposes of every move that is not among the choices.
    pub const fn open(choices: Vec<Choice>, carrier: Bits<W>) -> Self {
        Self { choices, is_won: false, best: None, best_work: 0, carrier, work: 1 }
    }

    pub const fn lost(carrier: Bits<W>) -> Self {
        Self::open(vec![], carrier)
    }

    pub fn won(cell: Option<u16>, carrier: Bits<W>) -> Self {
        Self { is_won: true, best: cell, ..Self::lost(carrier) }
    }

    pub const fn is_solved(&self) -> bool {
        self.choices.is_empty()
    }

    pub fn costs(&self) -> Costs {
        self.choices.iter().fold(Costs { win: u64::MAX, loss: 0 }, |all, choice| Costs {
            win: all.win.min(choice.costs.win),
            loss: all.loss.saturating_add(choice.costs.loss),
        })
    }

    pub fn learn_win(&mut self, cell: u16, carrier: Bits<W>) {
        *self = Self { work: self.work, ..Self::won(Some(cell), carrier | Bits::only(cell.into())) };
    }

    /// The same refutation meets every move outside its carrier.
    pub fn learn_refutation(&mut self, cell: u16, carrier: Bits<W>, work: u64) {
        self.choices.retain(|choice| carrier.contains(choice.cell.into()));
        self.choices.shrink_to_fit();
        self.carrier |= carrier;
        if work > self.best_work {
            (self.best, self.best_work) = (Some(cell), work);
        }
    }

    pub const fn bytes(&self) -> usize {
        size_of::<Self>() + self.choices.capacity() * size_of::<Choice>()
    }
}
