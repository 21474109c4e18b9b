//! Turns a searched tree into a move.

use hex_core::{CellSet, Color};
use hex_tactics::Routes;

use super::Tree;
use super::node::Edge;
use crate::{Decision, Verdict};

pub(crate) fn choose(tree: &Tree) -> Decision {
    let position = tree.question.position();
    let route = |color: Color| Routes::of(position, color).map_or(CellSet::EMPTY, |routes| routes.cells);
    let (own, theirs) = (route(position.to_move()), route(position.to_move().opponent()));
    let plies = |edge: &Edge| edge.proof.map_or(0, |proof| proof.plies);

    let verdict = tree.verdict();
    // Reversed, because the last of equals is the maximum and the first has the higher prior.
    let edges = tree.root.edges.iter().rev().filter(|edge| edge.proof.map(|proof| proof.verdict) == verdict);
    let best = match verdict {
        Some(Verdict::Win) => edges.max_by_key(|edge| (edge.is_in(&own), u16::MAX - plies(edge))),
        Some(Verdict::Loss) => {
            edges.max_by_key(|edge| (u8::from(edge.is_in(&own)) + u8::from(edge.is_in(&theirs)), plies(edge)))
        }
        None => edges.max_by(|a, b| a.visits.cmp(&b.visits).then(a.mean.total_cmp(&b.mean))),
    };
    let best = best.expect("the verdict comes from the edges");
    let estimate = if best.visits > 0 { best.mean } else { tree.value };
    let value = best.proof.map_or(estimate, |proof| proof.value());
    Decision {
        mv: best.mv,
        win_chance: (value + 1.0) / 2.0,
        verdict,
        simulations: tree.simulations(),
        playouts: tree.playouts,
    }
}
