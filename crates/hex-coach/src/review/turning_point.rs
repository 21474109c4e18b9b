//! Where a game was decided. The players take turns, so a move's place tells whose it is.

use hex_engine::Verdict;

use super::analysis::SAME_FIGHT;
use crate::Judgement;

/// A game is open while a player's chance lies between these.
const OPEN: (f32, f32) = (0.25, 0.75);
/// An estimate below this may be an even game.
const CLEARLY_AHEAD: f32 = 0.6;

/// The place of the marked move that did most to decide an open game, and after which its player was never
/// ahead again. Failing that, it is enough that they were never clearly ahead.
pub fn turning_point(judgements: &[Option<Judgement>]) -> Option<usize> {
    [0.5, CLEARLY_AHEAD].into_iter().find_map(|ahead| {
        let candidates = (0..judgements.len()).filter_map(|index| {
            let cost = decisive_cost(&judgements[index..], ahead)?;
            Some((index, cost))
        });
        candidates.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    })
}

/// How much of an open game the first of these moves gave away, if it can be the turning point.
fn decisive_cost(judgements: &[Option<Judgement>], ahead: f32) -> Option<f32> {
    let judgement = judgements[0].as_ref().filter(|it| it.grade.is_some())?;
    let own = || judgements.iter().step_by(2).flatten();
    let recovers = judgement.played.chance >= ahead || own().skip(1).any(|it| it.best.chance >= ahead);
    // Whoever is behind shortly before a proven loss has most likely lost already.
    let is_soon_lost = own().take(1 + SAME_FIGHT / 2).any(|it| it.played.verdict == Some(Verdict::Loss));
    let least = if is_soon_lost { 0.5 } else { OPEN.0 };
    if recovers || judgement.best.chance <= least {
        return None;
    }
    Some(judgement.best.chance.min(OPEN.1) - judgement.played.chance.max(OPEN.0))
}

/// The place of the move by which the game was lost at the latest: every position from there on is proven
/// lost for its player. There is none if a proven mark says exactly where.
pub fn lost_by(judgements: &[Option<Judgement>]) -> Option<usize> {
    let is_settled = |it: &Judgement| it.played.verdict.is_some() && it.best.verdict == it.played.verdict;
    let index = judgements.iter().rposition(|judgement| !judgement.as_ref().is_some_and(is_settled))?;
    judgements[index].as_ref()?.is_lost_by_here().then_some(index)
}
