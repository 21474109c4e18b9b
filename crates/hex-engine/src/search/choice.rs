//! Turns a searched tree into a move.

use super::node::Edge;
use super::{SearchTree, route};
use crate::{Decision, Verdict};

pub(crate) fn choose(tree: &SearchTree) -> Decision {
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
    let mut best = best.expect("the verdict comes from the edges");
    if verdict.is_none()
        && let Some(tie_break) = tree.tie_break
    {
        best = similar_move(best, tree, tie_break).unwrap_or(best);
    }
    let estimate = if best.visits > 0 { best.mean } else { tree.value };
    let value = best.proof.map_or(estimate, |proof| proof.value());
    Decision {
        mv: best.mv,
        win_chance: (value + 1.0) / 2.0,
        verdict,
        simulations: tree.simulations(),
        playouts: tree.playouts,
        is_obvious: verdict.is_some() && !tree.is_pruned,
    }
}

/// In an opening that is proven lost, the likeliest few moves are as good as each other.
pub(crate) fn vary_lost_opening(proven: Decision, tree: &SearchTree) -> Decision {
    const LIKELIEST: usize = 4;
    if proven.verdict != Some(Verdict::Loss) {
        return proven;
    }
    let Some(tie_break) = tree.tie_break else { return proven };
    let opened = tree.root.edges.iter().map(|edge| edge.mv);
    let unopened = tree.root.unopened.iter().rev().map(|candidate| candidate.mv);
    let moves: Vec<_> = opened.chain(unopened).take(LIKELIEST).collect();
    let mv = moves.get((tie_break * moves.len() as f32) as usize).copied().unwrap_or(proven.mv);
    Decision { mv, ..proven }
}

/// One of the moves that have had enough visits, and are about as good as `best`.
fn similar_move<'a>(best: &Edge, tree: &'a SearchTree, tie_break: f32) -> Option<&'a Edge> {
    const VALUE_TOLERANCE: f32 = 0.06;
    let is_similar = |edge: &&Edge| {
        edge.proof.is_none() && edge.visits > best.visits / 16 && edge.mean >= best.mean - VALUE_TOLERANCE
    };
    let similar: Vec<_> = tree.root.edges.iter().filter(is_similar).collect();
    similar.get((tie_break * similar.len() as f32) as usize).copied()
}
