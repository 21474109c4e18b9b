//! A player's own question to the board: whether a group reaches an edge or another group.

mod counter;
mod trial;

use std::time::Duration;

pub use counter::Counter;
pub(crate) use counter::CounterSearch;
use hex_core::{Cell, CellSet, Color, Position};
use hex_engine::Prover;
use hex_tactics::{Answer, LocalError, LocalProof, LocalQuestion, LocalSolver, Target};
use serde::{Deserialize, Serialize};
pub use trial::{Trial, TrialStanding};

/// The positions that are spent on finding a connection that needs fewer cells.
const TIDYING: u64 = 16;
const TIDYING_MEMORY: usize = 1 << 20;

/// Whether the group on `from` reaches `to`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inquiry {
    position: Position,
    from: Cell,
    to: Target,
}

impl Inquiry {
    /// Both ends must be stones of one colour, unless `to` is a side.
    pub fn new(position: Position, from: Cell, to: Target) -> Result<Self, LocalError> {
        LocalQuestion::new(&position, from, to).map(|_| Self { position, from, to })
    }

    /// The stones.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The colour of the group.
    pub fn owner(&self) -> Color {
        self.question().owner()
    }

    fn question(&self) -> LocalQuestion {
        LocalQuestion::new(&self.position, self.from, self.to).expect("its ends were checked")
    }

    /// Whether a chain through `cells` joins its ends.
    fn is_joined_through(&self, cells: CellSet) -> bool {
        let goal = match self.to {
            Target::Stone(cell) => cell.into(),
            Target::Side(side) => side.cells(self.position.size()),
        };
        !(CellSet::from(self.from).flooded(&cells) & goal).is_empty()
    }

    /// Whether the stones on the board join its ends already.
    pub fn is_joined(&self) -> bool {
        self.is_joined_through(self.position.stones(self.owner()))
    }

    /// Whether no empty cells could join them any more.
    pub fn is_walled_off(&self) -> bool {
        !self.is_joined_through(self.position.stones(self.owner()) | self.position.empty_cells())
    }
}

/// What has been proven of an [`Inquiry`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The whole answer. Without it, one of the two moves may still be known.
    pub answer: Option<Answer>,
    /// The empty cells that the connection needs, or for [`Answer::Cut`] those that the cut needs.
    pub carrier: CellSet,
    /// The move with which the group's owner connects.
    pub makes: Option<Cell>,
    /// The move with which the opponent cuts.
    pub cuts: Option<Cell>,
    /// The number of positions that were looked at.
    pub positions: u64,
}

/// Works on an [`Inquiry`], in slices.
///
/// ```
/// use std::time::Duration;
/// use hex_coach::{Inquiry, InquirySearch};
/// use hex_engine::{Network, Prover};
///
/// let tree = hex_records::read(b"#9,e7", None)?.tree;
/// let inquiry = Inquiry::new(tree.position_at(tree.end())?, "e7".parse()?, "bottom".parse()?)?;
/// let reading = InquirySearch::new(inquiry).work(&mut Prover::new(Network::built_in()), Duration::MAX);
/// assert_eq!((reading.answer, reading.carrier.len()), (Some(hex_tactics::Answer::Connected), 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct InquirySearch {
    question: LocalQuestion,
    solver: LocalSolver,
}

impl InquirySearch {
    /// One that has not begun.
    pub fn new(inquiry: Inquiry) -> Self {
        let question = inquiry.question();
        Self { question, solver: LocalSolver::new(question, Prover::MEMORY) }
    }

    /// Works until there is an answer, or for about `slice`.
    pub fn work(&mut self, prover: &mut Prover, slice: Duration) -> Reading {
        let proof = prover.work_on(&mut self.solver, slice).map(|proof| self.tidied(proof));
        let positions = self.solver.positions();
        if let Some(LocalProof { answer, carrier, mv, cut }) = proof {
            return Reading { answer: Some(answer), carrier, makes: mv, cuts: cut, positions };
        }
        // With no answer yet, a half that is proven was won by whoever began.
        let owner = self.question.owner();
        let made = self.solver.proof_with(owner);
        Reading {
            answer: None,
            carrier: made.map_or(CellSet::EMPTY, |proof| proof.carrier),
            makes: made.and_then(|proof| proof.best),
            cuts: self.solver.proof_with(owner.opponent()).and_then(|proof| proof.best),
            positions,
        }
    }

    /// The solver takes a large template wherever one fits, though a small one may do.
    fn tidied(&self, proof: LocalProof) -> LocalProof {
        if proof.answer != Answer::Connected {
            return proof;
        }
        let owner = self.question.owner();
        let mut plain = LocalSolver::new(self.question.without_templates(), TIDYING_MEMORY);
        match plain.advance_with(owner.opponent(), TIDYING) {
            Some(smaller) if smaller.carrier.len() < proof.carrier.len() => {
                LocalProof { carrier: smaller.carrier, ..proof }
            }
            _ => proof,
        }
    }
}
