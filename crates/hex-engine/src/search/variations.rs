//! What a searched tree expects after each move.

use std::cmp::Reverse;
use std::iter::successors;

use super::SearchTree;
use super::node::{Edge, ProvenResult};
use crate::{Decision, PrincipalVariation, Question, Verdict};

const MAX_PLIES: usize = 8;
/// A move is left out if the chosen one has this many times its visits, since its value is unreliable.
const MAX_VISIT_RATIO: u32 = 100;

/// The decision's line, then the others that have had enough visits, the most searched first.
pub(crate) fn principal_variations(
    tree: Option<&SearchTree>,
    question: &Question,
    decision: &Decision,
) -> Vec<PrincipalVariation> {
    let edges = tree.filter(|tree| tree.question == *question).map_or(&[][..], |tree| &tree.root.edges);
    let chosen = edges.iter().find(|edge| edge.mv == decision.mv);
    let first = PrincipalVariation {
        moves: chosen.map_or(vec![decision.mv], |edge| variation_of(edge).moves),
        win_chance: decision.win_chance,
        verdict: decision.verdict,
        visits: chosen.map_or(0, |edge| edge.visits),
    };
    // In a lost position the estimates of the other moves are known to be wrong.
    if decision.verdict == Some(Verdict::Loss) {
        return vec![first];
    }
    let least = 1 + first.visits / MAX_VISIT_RATIO;
    let is_shown = |edge: &&Edge| {
        edge.mv != decision.mv && edge.visits > least && edge.proof != Some(ProvenResult::PRUNED)
    };
    let mut others: Vec<_> = edges.iter().filter(is_shown).collect();
    others.sort_by_key(|edge| Reverse(edge.visits));
    [first].into_iter().chain(others.into_iter().map(variation_of)).collect()
}

fn variation_of(first: &Edge) -> PrincipalVariation {
    let is_win = |edge: &Edge| edge.proof.is_some_and(|proof| proof.verdict == Verdict::Win);
    let edges = successors(Some(first), |edge| {
        let tried = edge.child.as_ref()?.edges.iter().filter(|edge| edge.visits > 0);
        tried.rev().max_by_key(|edge| (is_win(edge), edge.visits))
    });
    PrincipalVariation {
        moves: edges.take(MAX_PLIES).map(|edge| edge.mv).collect(),
        win_chance: (first.proof.map_or(first.mean, ProvenResult::value) + 1.0) / 2.0,
        verdict: first.proof.map(|proof| proof.verdict),
        visits: first.visits,
    }
}
