//! Short local proofs. Their budgets are counted in positions, so they end alike on every machine.

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::{End, LocalQuestion, LocalSolver, Side, Target};

const MEMORY: usize = 1 << 16;

/// The positions for a proof among so many cells. Most need one, and each costs less in a small region.
const fn budget(cells: usize) -> u64 {
    match cells {
        0..=45 => 100,
        46..=80 => 24,
        _ => 8,
    }
}

/// Whether a group gets to where it is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    /// It does, and needs these empty cells. If its owner begins, `key` is the first stone.
    Joined {
        carrier: CellSet,
        key: Option<Cell>,
    },
    Cut,
    /// The proof would take too long.
    Unknown,
}

impl Reach {
    pub const fn carrier(self) -> Option<CellSet> {
        if let Self::Joined { carrier, .. } = self { Some(carrier) } else { None }
    }
}

/// A stone, what it should be joined to, and the cells that may be used for that.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub from: Cell,
    pub to: End,
    pub region: CellSet,
}

impl Aim {
    /// With the stone's owner to move.
    pub fn moving_first(self, position: &Position) -> Reach {
        position.stone_at(self.from).map_or(Reach::Cut, |owner| self.prove(position, owner, owner))
    }

    /// With the opponent to move.
    pub fn moving_second(self, position: &Position) -> Reach {
        position.stone_at(self.from).map_or(Reach::Cut, |owner| self.prove(position, owner, owner.opponent()))
    }

    fn prove(self, position: &Position, owner: Color, mover: Color) -> Reach {
        let target = match self.to {
            End::Cell(stone) => Target::Stone(stone),
            End::Edge(edge) => Target::Side(Side::of(owner)[edge]),
        };
        let Ok(question) = LocalQuestion::new(position, self.from, target) else { return Reach::Cut };
        let positions = budget((self.region & position.empty_cells()).len());
        match LocalSolver::new(question.within(self.region), MEMORY).advance_with(mover, positions) {
            Some(proof) if proof.winner == owner => {
                // The solver's carrier can include cells that no path from the stone leads to.
                let usable = position.stones(owner) | proof.carrier | proof.best.into_iter().collect();
                let carrier = CellSet::from(self.from).flooded(&usable) & position.empty_cells();
                Reach::Joined { carrier, key: proof.best }
            }
            Some(_) => Reach::Cut,
            None => Reach::Unknown,
        }
    }
}
