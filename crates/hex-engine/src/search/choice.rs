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
        None => most_promising(&tree.root.edges, tree.parameters.caution),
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

/// Whether the move to play is also the most visited. If not, it is still catching up, or about to fail.
pub(super) fn is_settled(tree: &SearchTree) -> bool {
    let chosen = |caution| most_promising(&tree.root.edges, caution).map(|edge| edge.mv);
    chosen(tree.parameters.caution) == chosen(None)
}

/// The best of the unproven moves. One that was found late lags in visits long after its value has passed the
/// favourite's, so with `caution` it is enough that it has had a fair number.
fn most_promising(edges: &[Edge], caution: Option<f32>) -> Option<&Edge> {
    const LEAST_VISITS: u32 = 16;
    const MAX_VISIT_RATIO: u32 = 8;
    let open = || edges.iter().rev().filter(|edge| edge.proof.is_none());
    let favourite = open().max_by(|a, b| a.visits.cmp(&b.visits).then(a.mean.total_cmp(&b.mean)))?;
    let Some(caution) = caution else { return Some(favourite) };
    let least = LEAST_VISITS.max(favourite.visits.div_ceil(MAX_VISIT_RATIO));
    // The variance is that of a win or a loss with this mean.
    let bound = |edge: &Edge| {
        let variance = (1.0 - edge.mean * edge.mean).max(0.0);
        edge.mean - caution * (variance / edge.visits as f32).sqrt()
    };
    open()
        .filter(|edge| edge.visits >= least)
        .max_by(|a, b| bound(a).total_cmp(&bound(b)))
        .or(Some(favourite))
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

#[cfg(test)]
mod tests {
    use hex_core::{Cell, Move};

    use super::*;
    use crate::search::node::{Candidate, ProvenResult};

    /// Which of the moves with these visits and means is played. A fourth, the best by far, is refuted.
    fn chosen(moves: [(u32, f32); 3], caution: Option<f32>) -> usize {
        let edge = |(col, (visits, mean))| {
            let mut edge = Edge::new(Candidate { mv: Move::Place(Cell::new(col, 0).unwrap()), prior: 0.1 });
            edge.visits = visits;
            edge.mean = mean;
            edge.proof = (col == 3).then_some(ProvenResult::PRUNED);
            edge
        };
        let edges: Vec<_> = moves.into_iter().chain([(9000, 0.99)]).enumerate().map(edge).collect();
        most_promising(&edges, caution).unwrap().mv.cell().unwrap().col()
    }

    #[test]
    fn a_late_move_is_played_if_it_is_clearly_better_and_has_had_enough_visits() {
        assert_eq!(chosen([(400, 0.1), (100, 0.2), (40, 0.9)], Some(0.5)), 1);
        assert_eq!(chosen([(400, 0.1), (100, 0.11), (40, 0.9)], Some(0.5)), 0);
        assert_eq!(chosen([(400, 0.1), (100, 0.2), (40, 0.9)], None), 0);
    }

    #[test]
    fn a_short_search_plays_its_most_visited_move() {
        assert_eq!(chosen([(2, 0.9), (5, 0.1), (1, 0.9)], Some(0.5)), 1);
    }
}
