//! The solver in play. It takes turns with the tree search, strikes the moves that it refutes from
//! the root, and takes over once it knows the result.

use hex_core::{Cell, CellSet, Move, Position};
use hex_tactics::{Connections, Proof, Standing};

use super::{Tree, route};
use crate::{Decision, Network, Prover, Timer, Verdict};

const MEMORY: usize = 48 << 20;
/// The solver's turn, in positions. It is short, since a search must stop at once.
const TURN: u64 = 8;
/// A loss to a connection of at most this many cells is one that a player can see.
const PLAIN_CARRIER: usize = 10;
/// With this few empty cells a second often brings a proof, however unsure the tree is.
const WITHIN_REACH: usize = 72;

pub(crate) struct Endgame {
    prover: Prover,
    /// Where the last proven win led. One more stone by the loser changes nothing.
    won: Option<Position>,
    /// Whether only a proof will do.
    pub insists: bool,
    /// The number of simulations at which the solver next has a turn.
    next_turn: f32,
    pub positions: u64,
    pub decision: Option<Decision>,
}

impl Endgame {
    pub fn new(network: Network, timer: Timer) -> Self {
        let prover = Prover::within(network, MEMORY).timer(timer);
        Self { prover, won: None, insists: false, next_turn: 0.0, positions: 0, decision: None }
    }

    pub fn begin(&mut self, position: &Position) {
        let (mover, loser) = (position.to_move(), position.to_move().opponent());
        self.insists = self.won.take().is_some_and(|won| {
            (won.size(), won.to_move(), won.stones(mover)) == (position.size(), loser, position.stones(mover))
                && (position.stones(loser) - won.stones(loser)).len() <= 1
        });
        (self.next_turn, self.positions, self.decision) = (0.0, 0, None);
    }

    pub fn is_due(&self, tree: &Tree) -> bool {
        tree.simulations() as f32 >= self.next_turn
    }

    /// Takes the time that a settled tree leaves over, if there is a choice that a proof might change.
    pub fn takes_over(&mut self, tree: &Tree) -> bool {
        let may_pay = tree.question.position().empty_cells().len() <= WITHIN_REACH && tree.lead() < u32::MAX;
        if may_pay {
            (self.insists, self.next_turn) = (true, tree.simulations() as f32);
        }
        may_pay
    }

    /// `value` is the tree's. The surer it is, the likelier a proof, and the sooner the next turn.
    pub fn take_turn(&mut self, position: &Position, value: f32) -> Standing {
        let standing = self.prover.step(position, TURN);
        self.positions += standing.positions;
        self.next_turn += match value.abs() {
            _ if self.insists => 0.25,
            0.8.. => 12.0,
            0.5.. => 40.0,
            _ => 200.0,
        };
        self.decision = standing.proof.map(|proof| self.decide(position, proof));
        standing
    }

    fn decide(&mut self, position: &Position, proof: Proof) -> Decision {
        let mover = position.to_move();
        let connections = Connections::of(position, proof.winner);
        let (cell, verdict) = match proof.winner == mover {
            true => (brisk_move(position, &connections).or(proof.best), Verdict::Win),
            false => (proof.best.or_else(|| stubborn_move(position, proof.carrier)), Verdict::Loss),
        };
        let cell = cell.or_else(|| position.empty_cells().iter().next()).expect("the game is not over");
        self.won = (verdict == Verdict::Win).then(|| after(position, cell));
        let is_plain = connections.across().is_some_and(|across| across.carrier().len() <= PLAIN_CARRIER);
        Decision { is_plain, ..Decision::proven(Move::Place(cell), verdict) }
    }
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = *position;
    next.play(position.to_move(), Move::Place(cell)).expect("the cell is empty");
    next
}

/// The key that leaves least to do.
fn brisk_move(position: &Position, own: &Connections) -> Option<Cell> {
    let route = route(position, position.to_move());
    let keys = own.threats().filter_map(|threat| Some((threat.carrier().len(), threat.key()?)));
    keys.min_by_key(|&(cells, key)| (cells, !route.contains(key))).map(|(_, key)| key)
}

/// The intrusion that leaves the winner most to do, and if possible a threat of its own.
fn stubborn_move(position: &Position, carrier: CellSet) -> Option<Cell> {
    const MOST_TRIED: usize = 8;
    let (loser, winner) = (position.to_move(), position.to_move().opponent());
    let (own, theirs) = (route(position, loser), route(position, winner));
    let mut cells: Vec<_> = (carrier | theirs).iter().collect();
    cells.sort_by_key(|&cell| (!theirs.contains(cell), !carrier.contains(cell), !own.contains(cell)));
    cells.into_iter().take(MOST_TRIED).rev().max_by_key(|&cell| {
        let smallest = Connections::of(&after(position, cell), winner).threats().next();
        smallest.map_or(usize::MAX, |threat| threat.carrier().len())
    })
}

#[cfg(test)]
mod tests {
    use hex_core::Size;

    use super::*;
    use crate::Question;
    use crate::distance::Distance;
    use crate::search::Worker;

    #[test]
    fn the_solver_takes_over_only_on_a_small_board_with_a_choice_of_moves() {
        let takes_over = |side, open| {
            let position = Position::new(Size::square(side).unwrap());
            let mut tree =
                Worker::new(Box::new(Distance), Timer::default()).plant(Question::new(position, None));
            tree.narrow(&position.empty_cells().iter().take(open).collect());
            let mut endgame = Endgame::new(Network::built_in(), Timer::default());
            endgame.next_turn = 100.0;
            [endgame.takes_over(&tree), endgame.insists, endgame.is_due(&tree)]
        };
        assert_eq!(takes_over(8, 64), [true; 3]);
        assert_eq!(takes_over(8, 1), [false; 3]);
        assert_eq!(takes_over(9, 81), [false; 3]);
    }
}
