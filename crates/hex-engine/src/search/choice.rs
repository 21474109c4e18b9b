//! Turns a searched tree into a move.

use super::node::Edge;
use super::{Tree, route};
use crate::{Decision, Verdict};

pub(crate) fn choose(tree: &Tree) -> Decision {
    let position = tree.question.position();
    let [own, theirs] =
        [position.to_move(), position.to_move().opponent()].map(|color| route(position, color));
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
    let best =
        tree.whim.filter(|_| verdict.is_none()).and_then(|whim| peer_of(best, tree, whim)).unwrap_or(best);
    let estimate = if best.visits > 0 { best.mean } else { tree.value };
    let value = best.proof.map_or(estimate, |proof| proof.value());
    Decision {
        mv: best.mv,
        win_chance: (value + 1.0) / 2.0,
        verdict,
        simulations: tree.simulations(),
        playouts: tree.playouts,
        is_plain: verdict.is_some() && !tree.is_narrowed,
        solver_positions: 0,
    }
}

/// In an opening that is proven lost, the likeliest few moves are as good as each other.
pub(crate) fn varied(proven: Decision, tree: &Tree) -> Decision {
    const LIKELIEST: usize = 4;
    let whim = tree.whim.filter(|_| proven.verdict == Some(Verdict::Loss));
    let moves: Vec<_> = tree
        .root
        .edges
        .iter()
        .map(|edge| edge.mv)
        .chain(tree.root.waiting.iter().rev().map(|it| it.mv))
        .take(LIKELIEST)
        .collect();
    Decision {
        mv: whim
            .and_then(|whim| moves.get((whim * moves.len() as f32) as usize).copied())
            .unwrap_or(proven.mv),
        ..proven
    }
}

/// One of the moves that the search has looked at in earnest and found about as good as `best`.
fn peer_of<'a>(best: &Edge, tree: &'a Tree, whim: f32) -> Option<&'a Edge> {
    const VALUE_TOLERANCE: f32 = 0.06;
    let is_peer = |edge: &&Edge| {
        edge.proof.is_none() && edge.visits > best.visits / 16 && edge.mean >= best.mean - VALUE_TOLERANCE
    };
    let peers: Vec<_> = tree.root.edges.iter().filter(is_peer).collect();
    peers.get((whim * peers.len() as f32) as usize).copied()
}
