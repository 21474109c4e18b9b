//! What a searched tree expects after each move.

use std::cmp::Reverse;
use std::iter::successors;

use super::Tree;
use super::node::{Edge, Proof};
use crate::{Decision, Line, Question, Verdict};

const LONGEST: usize = 8;
/// A move with a smaller share of the favourite's visits has no value worth showing.
const VISITS_FOR_A_FAVOURITE: u32 = 100;

/// The decision's line, then the others that were searched in earnest, the most searched first.
pub(crate) fn lines(tree: Option<&Tree>, question: &Question, decision: &Decision) -> Vec<Line> {
    let edges = tree.filter(|tree| tree.question == *question).map_or(&[][..], |tree| &tree.root.edges);
    let chosen = edges.iter().find(|edge| edge.mv == decision.mv);
    let first = Line {
        moves: chosen.map_or(vec![decision.mv], |edge| line_of(edge).moves),
        win_chance: decision.win_chance,
        verdict: decision.verdict,
    };
    let least = 1 + chosen.map_or(0, |edge| edge.visits) / VISITS_FOR_A_FAVOURITE;
    let is_shown =
        |edge: &&Edge| edge.mv != decision.mv && edge.visits > least && edge.proof != Some(Proof::STRUCK);
    // In a lost position the estimates of the other moves are known to be wrong.
    let mut others: Vec<_> =
        edges.iter().filter(is_shown).filter(|_| decision.verdict != Some(Verdict::Loss)).collect();
    others.sort_by_key(|edge| Reverse(edge.visits));
    [first].into_iter().chain(others.into_iter().map(line_of)).collect()
}

fn line_of(first: &Edge) -> Line {
    let is_win = |edge: &Edge| edge.proof.is_some_and(|proof| proof.verdict == Verdict::Win);
    let edges = successors(Some(first), |edge| {
        let tried = edge.child.as_ref()?.edges.iter().filter(|edge| edge.visits > 0);
        tried.rev().max_by_key(|edge| (is_win(edge), edge.visits))
    });
    Line {
        moves: edges.take(LONGEST).map(|edge| edge.mv).collect(),
        win_chance: (first.proof.map_or(first.mean, Proof::value) + 1.0) / 2.0,
        verdict: first.proof.map(|proof| proof.verdict),
    }
}
