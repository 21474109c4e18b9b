//! Proves whether a group reaches a side of the board, or another group.

mod flow;
mod question;
mod stand_in;

use flow::Flow;
use hex_core::{ByColor, Cell, CellSet, Color};
pub use question::{LocalError, LocalQuestion};
use serde::{Deserialize, Serialize};
use stand_in::StandIn;

use crate::bits::MAX_WORDS;
use crate::solver::{Guide, ProofSearch, State, guides};
use crate::{Heuristic, Proof};

/// How long one colour's first move is searched before the other's has a turn, in positions.
const TURN: u64 = 64;

/// How firmly a group is joined to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// Even if the opponent moves first.
    Connected,
    /// Only if its owner moves first.
    First,
    /// Not even then.
    Cut,
}

/// The answer to a [`LocalQuestion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocalProof {
    /// How firm the connection is.
    pub answer: Answer,
    /// The empty cells that the connection needs, or for [`Answer::Cut`] those that the cut needs.
    pub carrier: CellSet,
    /// For [`Answer::First`], the move that makes the connection.
    pub mv: Option<Cell>,
    /// For [`Answer::First`], the opponent's move that cuts it.
    pub cut: Option<Cell>,
}

/// An exact solver for one [`LocalQuestion`]. It works in steps, which end alike on every machine.
///
/// ```
/// use hex_core::{Color, Position, Size};
/// use hex_tactics::{Answer, LocalQuestion, LocalSolver};
///
/// let mut position = Position::new(Size::square(7)?);
/// position.play(Color::Black, "d5".parse()?)?;
/// let question = LocalQuestion::new(&position, "d5".parse()?, "bottom".parse()?)?;
/// let proof = LocalSolver::new(question, 1 << 20).advance(100).unwrap();
/// // The ziggurat.
/// assert_eq!((proof.answer, proof.carrier.len()), (Answer::Connected, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct LocalSolver {
    question: LocalQuestion,
    search: Box<dyn LocalSearch>,
    /// By the colour that moves first.
    proofs: ByColor<Option<Proof>>,
    spent: ByColor<u64>,
}

impl LocalSolver {
    /// A solver whose table and patterns take at most about `memory` bytes.
    pub fn new(question: LocalQuestion, memory: usize) -> Self {
        let search: Box<dyn LocalSearch> = match question.region.len().div_ceil(64) {
            0 | 1 => Box::new(ProofSearch::<1>::new(question.game(), memory)),
            2 => Box::new(ProofSearch::<2>::new(question.game(), memory)),
            3 => Box::new(ProofSearch::<3>::new(question.game(), memory)),
            _ => Box::new(ProofSearch::<MAX_WORDS>::new(question.game(), memory)),
        };
        Self { question, search, proofs: ByColor::default(), spent: ByColor::default() }
    }

    /// Looks at up to that many more positions, and answers if it can.
    pub fn advance(&mut self, positions: u64) -> Option<LocalProof> {
        self.alternate(&mut [], positions)
    }

    /// The same, with a thread for each heuristic. A good one makes each position slower, and a hard
    /// question far quicker.
    pub fn advance_guided(
        &mut self,
        heuristics: &mut [impl Heuristic],
        positions: u64,
    ) -> Option<LocalProof> {
        self.alternate(&mut erased(heuristics), positions)
    }

    /// Works on both halves of the question by turns.
    fn alternate(&mut self, heuristics: &mut [&mut dyn Heuristic], positions: u64) -> Option<LocalProof> {
        let owner = self.question.owner;
        let end = self.positions().saturating_add(positions.max(1));
        while self.answer().is_none() && self.positions() < end {
            let open = [owner.opponent(), owner].into_iter().filter(|&mover| self.proofs[mover].is_none());
            let mover = open.min_by_key(|&mover| self.spent[mover] / TURN)?;
            self.search(mover, heuristics, TURN.min(end - self.positions()));
        }
        self.answer()
    }

    /// Like [`LocalSolver::advance`], for one half of the question: who has their way if `mover` begins.
    /// The proof's winner is the group's owner if it connects.
    pub fn advance_with(&mut self, mover: Color, positions: u64) -> Option<Proof> {
        if self.proofs[mover].is_none() {
            self.search(mover, &mut [], positions.max(1));
        }
        self.proofs[mover]
    }

    /// The same, with a thread for each heuristic.
    pub fn advance_guided_with(
        &mut self,
        mover: Color,
        heuristics: &mut [impl Heuristic],
        positions: u64,
    ) -> Option<Proof> {
        if self.proofs[mover].is_none() {
            self.search(mover, &mut erased(heuristics), positions.max(1));
        }
        self.proofs[mover]
    }

    /// The half of the question in which `mover` begins, if it is proven.
    pub fn proof_with(&self, mover: Color) -> Option<Proof> {
        self.proofs[mover]
    }

    /// The number of positions that it has looked at.
    pub fn positions(&self) -> u64 {
        self.spent[Color::Black] + self.spent[Color::White]
    }

    fn search(&mut self, mover: Color, heuristics: &mut [&mut dyn Heuristic], budget: u64) {
        let heuristics = heuristics.iter_mut().map(|heuristic| &mut **heuristic as &mut dyn Heuristic);
        let (proof, spent) = self.search.advance(&self.question, mover, heuristics.collect(), budget);
        self.proofs[mover] = proof;
        self.spent[mover] += spent.max(1);
    }

    fn answer(&self) -> Option<LocalProof> {
        let owner = self.question.owner;
        let cutter = owner.opponent();
        let settled =
            |answer, proof: Proof| LocalProof { answer, carrier: proof.carrier, mv: None, cut: None };
        match [self.proofs[owner], self.proofs[cutter]] {
            [_, Some(proof)] if proof.winner == owner => Some(settled(Answer::Connected, proof)),
            [Some(proof), _] if proof.winner == cutter => Some(settled(Answer::Cut, proof)),
            [Some(made), Some(cut)] => {
                Some(LocalProof { mv: made.best, cut: cut.best, ..settled(Answer::First, made) })
            }
            _ => None,
        }
    }
}

fn erased(heuristics: &mut [impl Heuristic]) -> Vec<&mut dyn Heuristic> {
    heuristics.iter_mut().map(|heuristic| heuristic as &mut dyn Heuristic).collect()
}

/// Hides the width of the bitsets.
trait LocalSearch: Send {
    /// Also returns the number of positions that it looked at.
    fn advance(
        &mut self,
        question: &LocalQuestion,
        mover: Color,
        heuristics: Vec<&mut dyn Heuristic>,
        budget: u64,
    ) -> (Option<Proof>, u64);
}

impl<const W: usize> LocalSearch for ProofSearch<W> {
    fn advance(
        &mut self,
        question: &LocalQuestion,
        mover: Color,
        heuristics: Vec<&mut dyn Heuristic>,
        budget: u64,
    ) -> (Option<Proof>, u64) {
        // Its own inverse: from the board's colours to the local game's, and back.
        let recolor = |color: Color| if question.owner == Color::Black { color } else { color.opponent() };
        let root = State::new(question.graph(&self.game.numbering), recolor(mover));
        let guides: Vec<Box<dyn Guide<W>>> = if heuristics.is_empty() {
            vec![Box::new(Flow)]
        } else {
            let stand_in = StandIn::new(question);
            guides(&stand_in.position, stand_in.owner, heuristics)
        };
        let (result, positions) = self.solve(&root, None, guides, budget);
        let numbering = &self.game.numbering;
        let proof = result.winner.map(|winner| Proof {
            winner: recolor(winner),
            best: result.best.map(|cell| numbering.cell(cell.into())),
            carrier: numbering.cell_set(result.carrier),
        });
        (proof, positions)
    }
}
