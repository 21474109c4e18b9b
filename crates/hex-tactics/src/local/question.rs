//! A local question: whether a group reaches a side of the board, or another group.

use hex_core::{ByColor, Cell, CellSet, Color, Position, Size};

use crate::Target;
use crate::bits::Bits;
use crate::graph::{Graph, Numbering, components};
use crate::rings::Rings;
use crate::solver::Game;
use crate::templates::Templates;

/// Why a local question cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LocalError {
    /// A cell that the board does not have.
    #[error("{0} is off the {1} board")]
    OffBoard(Cell, Size),
    /// An empty cell.
    #[error("there is no stone on {0}")]
    NoStone(Cell),
    /// Stones of two colours.
    #[error("the stones on {0} and {1} differ in colour")]
    ColorsDiffer(Cell, Cell),
}

/// Whether a stone can be joined to a target by a chain of its colour. Only stones count: two groups
/// are not joined by touching the same edge. Whose turn it is, and who wins the game, make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalQuestion {
    pub(super) position: Position,
    pub(super) owner: Color,
    pub(super) from: Cell,
    pub(super) to: Target,
    /// The empty cells that may be used.
    pub(super) region: CellSet,
    uses_templates: bool,
}

impl LocalQuestion {
    /// The question on the whole board.
    pub fn new(position: &Position, from: Cell, to: Target) -> Result<Self, LocalError> {
        let color_at = |cell: Cell| {
            if !position.size().contains(cell) {
                return Err(LocalError::OffBoard(cell, position.size()));
            }
            position.stone_at(cell).ok_or(LocalError::NoStone(cell))
        };
        let owner = color_at(from)?;
        if let Target::Stone(other) = to
            && color_at(other)? != owner
        {
            return Err(LocalError::ColorsDiffer(from, other));
        }
        Ok(Self {
            position: *position,
            owner,
            from,
            to,
            region: position.empty_cells(),
            uses_templates: true,
        })
    }

    /// The same, as if the opponent had every empty cell outside `region`.
    #[must_use]
    pub fn within(self, region: CellSet) -> Self {
        Self { region: self.region & region, ..self }
    }

    /// The same, for a proof that does not take the [`crate::large_templates`] as given.
    #[must_use]
    pub const fn without_templates(self) -> Self {
        Self { uses_templates: false, ..self }
    }

    /// The colour of the group.
    pub const fn owner(&self) -> Color {
        self.owner
    }

    /// The question as a game, in which Black is the group's owner and White the cutter.
    pub(super) fn game<const W: usize>(&self) -> Game<W> {
        let size = self.position.size();
        let numbering = Numbering::new(size, self.region);
        let side = if self.uses_templates { self.to.side() } else { None };
        let templates = Templates::new(size, [None, side], &numbering);
        let cutter = size.cells() - self.position.stones(self.owner) - self.region;
        Game {
            numbering,
            templates: ByColor::new(templates, Templates::default()),
            rings: Some(Rings::new(size, self.from, self.to, cutter)),
        }
    }

    /// The first position of that game.
    pub(super) fn graph<const W: usize>(&self, numbering: &Numbering<W>) -> Graph<W> {
        let stones = self.position.stones(self.owner);
        let group = CellSet::from(self.from).flooded(&stones);
        let goal = match self.to {
            Target::Stone(cell) => cell.into(),
            Target::Side(side) => side.cells(self.position.size()),
        };
        let at_the_goal = goal.flooded(&stones);
        let liberties = |chain: CellSet| numbering.bits(chain.grown(&self.region));
        let mut chains = vec![liberties(group), liberties(at_the_goal) | numbering.bits(goal)];
        chains.extend(components(stones - group - at_the_goal).map(liberties));
        Graph {
            empty: numbering.bits(self.region),
            chains: ByColor::new(chains, vec![]),
            stones: ByColor::new(Bits::EMPTY, Bits::EMPTY),
            winner: at_the_goal.contains(self.from).then_some(Color::Black),
        }
    }
}
