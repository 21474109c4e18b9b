//! Stretches in which both players seem to miss the same thing, move after move.

use std::ops::RangeInclusive;

use hex_core::Cell;

use crate::{Judgement, MissedChance};

/// A mistake and a failure to punish it are two mistakes.
const FEWEST_MARKS: usize = 3;
/// A forcing move and its answer may come between two misses by one player.
const WIDEST_GAP: usize = 4;

/// What a move is said to have missed. A proven mark is no matter of seeming, and stands by itself.
fn missed_cell(judgement: Option<&Judgement>) -> Option<Cell> {
    judgement.filter(|it| it.grade.is_some() && !it.throws_a_proven_win())?.better()?.cell()
}

/// The places of the marks in each such stretch.
pub(super) fn stretches(judgements: &[Option<Judgement>]) -> Vec<Vec<usize>> {
    let missed: Vec<_> = judgements.iter().map(|it| missed_cell(it.as_ref())).collect();
    let mut spans: Vec<RangeInclusive<usize>> = vec![];
    for (index, cell) in missed.iter().enumerate() {
        let Some(cell) = cell else { continue };
        let is_same = |&other: &usize| missed[other].is_some_and(|other| other.distance(*cell) <= 1);
        let Some(earlier) = (index.saturating_sub(WIDEST_GAP)..index).find(is_same) else { continue };
        let mut first = earlier;
        while let Some(overlapping) = spans.pop_if(|span| *span.end() >= first) {
            first = first.min(*overlapping.start());
        }
        // The next move misses the same chance, whichever way the engine would have taken it.
        let last = (index + 1).min(missed.len() - 1);
        spans.push(first..=last);
    }
    let is_shared = |marks: &Vec<usize>| marks.iter().any(|index| index % 2 != marks[0] % 2);
    spans
        .into_iter()
        .map(|span| span.filter(|&index| missed[index].is_some()).collect::<Vec<_>>())
        .filter(|marks| marks.len() >= FEWEST_MARKS && is_shared(marks))
        .collect()
}

/// The mark that stands for a stretch: the last of the worst, by the player who came out of it worse.
pub(super) fn counted_mark(judgements: &[Option<Judgement>], marks: &[usize]) -> Option<usize> {
    let first = *marks.first()?;
    let last = *marks.last()?;
    let before = judgements[first].as_ref()?.best.chance;
    let played = judgements[last].as_ref()?.played.chance;
    let after = if last % 2 == first % 2 { played } else { 1.0 - played };
    let loser = if after < before { first % 2 } else { 1 - first % 2 };
    let own = marks.iter().copied().filter(|index| index % 2 == loser);
    own.max_by_key(|&index| judgements[index].as_ref().map(|it| it.grade))
}

/// Leaves one mark in each stretch.
pub(super) fn count_once(judgements: &mut [Option<Judgement>]) {
    for marks in stretches(judgements) {
        let Some(counted) = counted_mark(judgements, &marks) else { continue };
        let chance =
            MissedChance { first: marks[0] + 1, last: marks[marks.len() - 1] + 1, counted_at: counted + 1 };
        for index in marks {
            let Some(judgement) = &mut judgements[index] else { continue };
            judgement.missed_chance = Some(chance);
            if index != counted {
                judgement.remove_mark();
            }
        }
    }
}
