//! A local question as a game for the solver. In it Black is the group's owner, and White the cutter.

use hex_core::{ByColor, CellSet, Color};

use super::ring::Rings;
use super::{LocalQuestion, flow};
use crate::bits::Bits;
use crate::graph::{Graph, Numbering, components};
use crate::hsearch::{HSearch, StopAt};
use crate::solver::{Game, State};

/// A move is as likely as this power of its cell's current.
const SHARPNESS: f32 = 3.0;
/// How the prospects rise with the logarithm of the whole current, and with the move.
const STEEPNESS: f32 = 3.0;
const TEMPO: f32 = 0.7;

pub fn graph<const W: usize>(question: &LocalQuestion, numbering: &Numbering<W>) -> Graph<W> {
    let stones = question.position.stones(question.owner);
    let group = CellSet::from(question.from).flooded(&stones);
    let goal = question.goal();
    let at_the_goal = goal.flooded(&stones);
    let liberties = |chain: CellSet| numbering.bits(chain.grown(&question.region));
    let mut chains = vec![liberties(group), liberties(at_the_goal) | numbering.bits(goal)];
    chains.extend(components(stones - group - at_the_goal).map(liberties));
    Graph {
        empty: numbering.bits(question.region),
        chains: ByColor::new(chains, vec![]),
        blocked: Bits::EMPTY,
        winner: at_the_goal.contains(question.from).then_some(Color::Black),
    }
}

pub struct LocalGame<'a> {
    pub rings: &'a Rings,
}

impl<const W: usize> Game<W> for LocalGame<'_> {
    fn evaluate(&mut self, state: &State<W>, numbering: &Numbering<W>, logits: &mut [f32]) -> f32 {
        let whole = flow::currents(&state.graph, numbering, logits);
        for cell in state.graph.empty.iter() {
            logits[cell] = SHARPNESS * libm::logf(logits[cell] + 1e-6);
        }
        let for_black = STEEPNESS * libm::logf(whole);
        libm::tanhf(TEMPO + if state.mover == Color::Black { for_black } else { -for_black })
    }

    fn connect(
        &self,
        graph: &Graph<W>,
        color: Color,
        numbering: &Numbering<W>,
        search: &mut HSearch<W>,
        stop_at: StopAt,
    ) {
        match color {
            Color::Black => search.run(graph.empty, &graph.chains[color], &numbering.neighbors, stop_at),
            Color::White => self.rings.connect(graph, numbering, search, stop_at),
        }
    }
}
