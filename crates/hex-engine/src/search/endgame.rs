//! The solver in play. It takes turns with the tree search, prunes the moves that it refutes from
//! the root, and takes over once it knows the result.

use std::num::NonZeroUsize;

use hex_core::{Cell, CellSet, Move, Position};
use hex_tactics::{Connections, Proof, SolverStatus};

use super::{SearchTree, choose, route};
use crate::{Decision, Network, Prover, Timer, Verdict};

const MEMORY: usize = 48 << 20;
/// The solver's turn, in positions. It is short, since a search must stop at once.
const POSITIONS_PER_TURN: u64 = 8;
/// A loss to a connection of at most this many cells is one that a player can see.
const OBVIOUS_CARRIER: usize = 10;
/// With this few empty cells a second often brings a proof, however unsure the tree is.
const SOLVABLE_CELLS: usize = 72;

/// With fewer than one cell in this many taken, no move can be refuted in the time of a search.
const CELLS_PER_STONE: usize = 8;

pub(crate) struct EndgameSolver {
    prover: Prover,
    threads: NonZeroUsize,
    /// The positions that have gone into trying the search's choices in this position.
    pub checked: u64,
    /// Where the last proven win led. One more stone by the loser changes nothing.
    won: Option<Position>,
    /// Whether only a proof will do.
    pub needs_proof: bool,
    /// The number of simulations at which the solver next has a turn.
    next_turn: f32,
    pub decision: Option<Decision>,
}

impl EndgameSolver {
    pub fn new(network: Network, threads: NonZeroUsize, timer: Timer) -> Self {
        let prover = Prover::within(network, MEMORY).threads(threads).timer(timer);
        Self { prover, threads, checked: 0, won: None, needs_proof: false, next_turn: 0.0, decision: None }
    }

    pub fn begin(&mut self, position: &Position) {
        let mover = position.to_move();
        let loser = mover.opponent();
        self.needs_proof = self.won.take().is_some_and(|won| {
            (won.size(), won.to_move(), won.stones(mover)) == (position.size(), loser, position.stones(mover))
                && (position.stones(loser) - won.stones(loser)).len() <= 1
        });
        self.next_turn = 0.0;
        self.checked = 0;
        self.decision = None;
    }

    pub fn is_due(&self, tree: &SearchTree) -> bool {
        tree.simulations() as f32 >= self.next_turn
    }

    /// Uses the time left after the tree search has settled, if a proof might still change the move.
    pub fn takes_over(&mut self, tree: &SearchTree) -> bool {
        let is_worthwhile =
            tree.question.position().empty_cells().len() <= SOLVABLE_CELLS && tree.lead() < u32::MAX;
        if is_worthwhile {
            self.needs_proof = true;
            self.next_turn = tree.simulations() as f32;
        }
        is_worthwhile
    }

    /// `value` is the tree's. The surer it is, the likelier a proof, and the sooner the next turn.
    pub fn take_turn(&mut self, position: &Position, value: f32) -> SolverStatus {
        let status = self.prover.step(position, POSITIONS_PER_TURN);
        self.next_turn += match value.abs() {
            _ if self.needs_proof => 0.25,
            0.8.. => 12.0,
            0.5.. => 40.0,
            _ => 200.0,
        };
        self.decision = None;
        if let Some(proof) = status.proof {
            self.decide(position, proof);
        }
        status
    }

    /// Whether the solver has a chance of refuting a move here.
    pub fn can_check(position: &Position) -> bool {
        position.empty_cells().len() <= SOLVABLE_CELLS
            || position.occupied().len() * CELLS_PER_STONE >= position.size().area()
    }

    /// Takes a turn at the move that the search has chosen, and says whether that is still open.
    pub fn check(&mut self, tree: &mut SearchTree) -> bool {
        let position = *tree.question.position();
        let Some(cell) = choose(tree).mv.cell() else { return false };
        let positions = POSITIONS_PER_TURN * self.threads.get() as u64;
        // Every other turn is the solver's own choice, since a proven win is safer still.
        let first = (self.checked / positions).is_multiple_of(2).then_some(cell);
        let status = self.prover.step_together(&position, first, positions);
        self.checked += status.positions.max(1);
        match status.proof {
            Some(proof) => self.decide(&position, proof),
            None => tree.prune_root(&status.open),
        }
        status.open.contains(cell)
    }

    fn decide(&mut self, position: &Position, proof: Proof) {
        let mover = position.to_move();
        let connections = Connections::of(position, proof.winner);
        let (cell, verdict) = if proof.winner == mover {
            (quickest_win(position, &connections).or(proof.best), Verdict::Win)
        } else {
            (proof.best.or_else(|| longest_defence(position, proof.carrier)), Verdict::Loss)
        };
        let cell = cell.or_else(|| position.empty_cells().iter().next()).expect("the game is not over");
        self.won = (verdict == Verdict::Win).then(|| after(position, cell));
        let is_obvious = connections.across().is_some_and(|across| across.carrier().len() <= OBVIOUS_CARRIER);
        self.decision = Some(Decision { is_obvious, ..Decision::proven(Move::Place(cell), verdict) });
    }
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = *position;
    next.play(position.to_move(), Move::Place(cell)).expect("the cell is empty");
    next
}

/// The key that leaves least to do.
fn quickest_win(position: &Position, own: &Connections) -> Option<Cell> {
    let route = route(position, position.to_move());
    let keys = own.threats().filter_map(|threat| Some((threat.carrier().len(), threat.key()?)));
    keys.min_by_key(|&(cells, key)| (cells, !route.contains(key))).map(|(_, key)| key)
}

/// The intrusion that leaves the winner most to do, and if possible a threat of its own.
fn longest_defence(position: &Position, carrier: CellSet) -> Option<Cell> {
    const MAX_TRIED: usize = 8;
    let loser = position.to_move();
    let winner = loser.opponent();
    let own = route(position, loser);
    let theirs = route(position, winner);
    let mut cells: Vec<_> = (carrier | theirs).iter().collect();
    cells.sort_by_key(|&cell| (!theirs.contains(cell), !carrier.contains(cell), !own.contains(cell)));
    cells.into_iter().take(MAX_TRIED).rev().max_by_key(|&cell| {
        let smallest = Connections::of(&after(position, cell), winner).threats().next();
        smallest.map_or(usize::MAX, |threat| threat.carrier().len())
    })
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use hex_core::Size;

    use super::*;
    use crate::Question;
    use crate::distance::Distance;
    use crate::search::SearchWorker;

    #[test]
    fn the_solver_takes_over_only_on_a_small_board_with_a_choice_of_moves() {
        let takes_over = |side, open| {
            let position = Position::new(Size::square(side).unwrap());
            let mut tree = SearchWorker::new(Box::new(Distance), Timer::default())
                .new_tree(Question::new(position, None));
            tree.prune_root(&position.empty_cells().iter().take(open).collect());
            let mut endgame = EndgameSolver::new(Network::built_in(), NonZeroUsize::MIN, Timer::default());
            endgame.next_turn = 100.0;
            [endgame.takes_over(&tree), endgame.needs_proof, endgame.is_due(&tree)]
        };
        assert_eq!(takes_over(8, 64), [true; 3]);
        assert_eq!(takes_over(8, 1), [false; 3]);
        assert_eq!(takes_over(9, 81), [false; 3]);
    }
}
