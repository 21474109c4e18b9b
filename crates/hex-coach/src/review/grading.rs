//! Judging a move by the positions on either side of it.
//!
//! Where a later position has shown an estimate to be wrong, the estimates before it were most likely
//! wrong in the same way. They are corrected, and the move at which the truth came to light is not
//! blamed for it.

use hex_core::{CellSet, Color, Move, Position, Swap};
use hex_engine::{Verdict, first_move_chance};

use super::analysis::PositionAnalysis;
use crate::{Appraisal, Grade, Judgement, Turn};

/// When a move turns out better or worse than estimated, its alternatives are corrected by this share.
pub(super) const CORRECTION_SHARE: f32 = 0.85;
/// With more empty cells than this, a chance that is this close to even says little about the result.
const UNSURE_ABOVE: usize = 150;
const UNSURE_WITHIN: f32 = 0.2;

/// A position's value for the player who is to move.
#[derive(Clone)]
pub(super) struct Valuation {
    /// With all that is known.
    pub known: Appraisal,
    /// As the search saw it at the time, if it looked.
    pub seen: Option<f32>,
}

impl Valuation {
    /// Whoever may swap takes the better side.
    pub fn with_swap(self, swap: Option<Swap>) -> Self {
        let Some(kind) = swap else { return self };
        let known = if self.known.chance < 0.5 {
            Appraisal { line: vec![Move::Swap(kind)], ..self.known.one_move_earlier(Move::Swap(kind)) }
        } else {
            self.known
        };
        Self { known, seen: self.seen.map(|seen| seen.max(1.0 - seen)) }
    }

    /// What this says about `mv`, which led here, to the player who made it.
    fn one_move_earlier(&self, mv: Move) -> Self {
        Self { known: self.known.one_move_earlier(mv), seen: self.seen.map(|seen| 1.0 - seen) }
    }

    /// The position after a swap is the one before it, for the other player.
    fn before_swap(&self, kind: Swap) -> Self {
        let mirrored = |mv: &Move| match mv.cell() {
            Some(cell) if kind == Swap::Pieces => Move::Place(cell.transposed()),
            _ => *mv,
        };
        Self {
            known: Appraisal { line: self.known.line.iter().map(mirrored).collect(), ..self.known },
            seen: self.seen,
        }
    }

    /// This valuation, given what became of the move that was played. `played` is from the same side.
    fn corrected(self, played: &Self) -> Self {
        if self.known.verdict.is_some() {
            return self;
        }
        if played.known.verdict == Some(Verdict::Win) {
            return Self { known: played.known.clone(), ..self };
        }
        let agrees = self.known.best() == played.known.best();
        let played_seen = played.seen.unwrap_or(self.known.chance);
        // The look from one move further on is the deeper one.
        let first_sight = if agrees { played_seen } else { self.known.chance };
        let chance =
            (first_sight + CORRECTION_SHARE * (played.known.chance - played_seen)).max(played.known.chance);
        let line = if agrees { played.known.line.clone() } else { self.known.line };
        Self { known: Appraisal::new(chance, None, line), ..self }
    }
}

fn is_beyond_the_engine(position: &Position, valuations: [&Valuation; 2]) -> bool {
    let is_vague = |valuation: &Valuation| {
        valuation.known.verdict.is_none()
            && valuation.seen.is_none_or(|seen| (seen - 0.5).abs() < UNSURE_WITHIN)
    };
    position.empty_cells().len() > UNSURE_ABOVE && valuations.into_iter().all(is_vague)
}

/// Whether it lies where the map's winning and losing first moves meet.
fn is_fair_opening(Turn { moment, mv }: &Turn) -> bool {
    let position = moment.position();
    let size = moment.position().size();
    let wins = |cell| first_move_chance(size, cell).map(|chance| chance > 0.5);
    let Some(cell) = mv.cell() else { return false };
    if !moment.question.swap_pending() || !position.occupied().is_empty() {
        return false;
    }
    let as_blacks = if position.to_move() == Color::Black { cell } else { cell.transposed() };
    as_blacks.neighbors(size).any(|other| wins(other) != wins(as_blacks))
}

/// Returns the mover's valuation before the move, and a judgement with no reason yet. `after` is the
/// opponent's valuation.
pub(super) fn judge_move(
    turn: &Turn,
    before: &PositionAnalysis,
    after: &Valuation,
) -> (Valuation, Judgement) {
    let position = turn.moment.position();
    let is_opening = before.question.swap_pending();
    let mut played = after.one_move_earlier(turn.mv);
    if turn.moment.is_handicap {
        let judgement = Judgement { is_handicap: true, ..unmarked(&played, &played) };
        return (played, judgement);
    }
    let stand_in = || Valuation {
        known: Appraisal::new(played.known.chance, None, played.known.line.clone()),
        seen: None,
    };
    let staying = match (turn.mv, before.valuation().unwrap_or_else(stand_in)) {
        (Move::Swap(kind), _) => after.before_swap(kind),
        // The opponent takes the better side, so an opening is measured against an even game.
        (_, own) if is_opening && own.known.verdict.is_none() => Valuation {
            known: Appraisal::new(played.known.chance.max(0.5), None, own.known.line),
            seen: Some(0.5),
        },
        (_, own) => own.corrected(&played),
    };
    let best = staying.with_swap(before.swap);
    let agrees = best.known.best() == Some(turn.mv);
    if best.known.verdict == Some(Verdict::Loss) || agrees && best.known.verdict.is_some() {
        played.known = Appraisal { line: played.known.line, ..best.known };
    }

    let is_unsure = before.valuation().is_none()
        || !before.has_outside_estimate && is_beyond_the_engine(position, [&best, &played]);
    let is_excused = is_unsure || agrees || is_fair_opening(turn);
    let grade = if is_excused { None } else { grade(&best, &played, is_opening) };
    let good = if best.known.verdict == before.estimate.as_ref().and_then(|it| it.verdict) {
        before.good
    } else {
        CellSet::EMPTY
    };
    let retry_target = grade.is_some().then(|| {
        let good = turn.mv.cell().map_or(good, |cell| good - cell.into());
        let good = if matches!(best.known.best(), Some(Move::Swap(_))) { CellSet::EMPTY } else { good };
        let chance = match best.seen {
            Some(seen) if best.known.verdict.is_none() => seen,
            _ => best.known.chance,
        };
        (good, chance)
    });
    let judgement = Judgement { grade, is_unsure, retry_target, ..unmarked(&best, &played) };
    (best, judgement)
}

/// The same where a proof contradicts the estimate before the move. Little of that is left, and no move is
/// known to be better.
pub(super) fn judge_in_doubt(
    turn: &Turn,
    before: &PositionAnalysis,
    after: &Valuation,
) -> (Valuation, Judgement) {
    let played = after.one_move_earlier(turn.mv);
    let seen = before.estimate.as_ref().map(|it| it.chance);
    let surplus = (seen.unwrap_or(0.0) - played.known.chance).max(0.0);
    let chance = played.known.chance + (1.0 - CORRECTION_SHARE) * surplus;
    let best = Valuation { known: Appraisal::new(chance, None, played.known.line.clone()), seen };
    let mut judgement = unmarked(&best, &played);
    judgement.best.line.clear();
    judgement.is_unsure = true;
    (best, judgement)
}

fn unmarked(best: &Valuation, played: &Valuation) -> Judgement {
    Judgement {
        best: best.known.clone(),
        played: played.known.clone(),
        grade: None,
        reason: None,
        is_unsure: false,
        is_handicap: false,
        missed_chance: None,
        retry_target: None,
        engine: Judgement::ENGINE,
        judge: None,
    }
}

fn grade(best: &Valuation, played: &Valuation, is_opening: bool) -> Option<Grade> {
    let mut loss = best.known.chance - played.known.chance;
    // A proof on one side alone shows only how far the solver came. The search must have seen the loss too.
    if !is_opening && (best.known.verdict.is_none() || played.known.verdict.is_none()) {
        loss = loss.min(best.seen.unwrap_or(best.known.chance) - played.seen?);
    }
    match loss {
        // The value of a first stone is rough.
        _ if is_opening => (loss >= 0.4).then_some(Grade::Inaccuracy),
        // It was most likely lost already.
        _ if best.known.verdict.is_none() && played.known.verdict.is_some() && best.known.chance < 0.25 => {
            None
        }
        // A proven win is no reason to mark a move that may well win too.
        _ if best.known.verdict.is_some() && played.known.chance > 0.6 => None,
        0.3.. if played.known.chance < 0.08 => Some(Grade::Blunder),
        0.2.. => Some(Grade::Mistake),
        0.1.. => Some(Grade::Inaccuracy),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::analysis::GameAnalysis;
    use super::*;

    /// Each position has the search's chance for its mover, and perhaps a proof. The search always prefers a1.
    fn judged(link: &str, swap: Option<Swap>, positions: &[(f32, Option<bool>)]) -> Vec<Judgement> {
        let tree = hex_records::read(link.as_bytes(), None).unwrap().tree;
        let mut analysis = GameAnalysis::new(
            Turn::up_to(&tree, tree.end(), swap).into_iter().map(|(_, turn)| turn).collect(),
        );
        let line = || vec!["a1".parse().unwrap()];
        for (place, &(chance, wins)) in positions.iter().enumerate().rev() {
            analysis.positions[place].estimate = Some(Appraisal::new(chance, None, line()));
            if let Some(wins) = wins {
                analysis.note_proof(place, Appraisal::proven(wins, line()));
            }
        }
        analysis.judgements(true).into_iter().flatten().collect()
    }

    #[test]
    fn the_move_at_which_the_proofs_end_is_not_blamed_and_the_estimates_before_it_give_way() {
        let moves = judged(
            "#11,b2c3d4e5",
            None,
            &[(0.5, None), (0.5, None), (0.5, None), (0.5, None), (0.5, Some(false))],
        );
        assert!(moves.iter().all(|it| it.grade.is_none()));
        assert_eq!(
            moves.iter().map(Judgement::is_lost_by_here).collect::<Vec<_>>(),
            [false, false, true, false]
        );
        assert!(moves[0].played.chance < 0.1 && moves[0].best.chance > moves[2].best.chance);
    }

    #[test]
    fn a_move_in_a_position_that_looked_lost_is_not_blamed_for_the_proof_after_it() {
        let judgement = judged("#11,b2", None, &[(0.2, None), (0.95, Some(true))]).remove(0);
        assert_eq!((judgement.grade, judgement.is_lost_by_here()), (None, true));
    }

    #[test]
    fn a_mark_is_withdrawn_where_the_search_saw_hope_in_a_position_that_is_proven_lost() {
        let last_but_two = |next, later| {
            let positions = [(0.8, None), (next, Some(true)), (later, Some(false)), (0.99, Some(true))];
            judged("#11,b2c3d4", None, &positions).remove(0)
        };
        let understood = last_but_two(0.97, 0.02);
        assert!(understood.grade == Some(Grade::Blunder) && understood.second_try().is_some());
        for misjudged in [last_but_two(0.8, 0.02), last_but_two(0.97, 0.5)] {
            assert!(misjudged.is_lost_by_here() && misjudged.best.chance < 0.2);
            assert_eq!((misjudged.grade, misjudged.better(), misjudged.second_try()), (None, None, None));
        }
    }

    #[test]
    fn the_coach_in_play_still_warns_of_a_move_that_loses_more_surely_than_the_search_saw() {
        let judgement = judged("#11,b2", None, &[(0.8, None), (0.8, Some(true))]).remove(0);
        assert_eq!(judgement.grade, Some(Grade::Blunder));
    }

    #[test]
    fn a_mark_is_proven_only_after_a_proven_win() {
        for (before, is_proven) in [(None, false), (Some(true), true)] {
            let [judgement] = &judged("#11,b2", None, &[(0.7, before), (0.95, Some(true))])[..] else {
                panic!()
            };
            assert_eq!(
                (judgement.grade, judgement.is_proven(), judgement.is_lost_by_here()),
                (Some(Grade::Blunder), is_proven, !is_proven)
            );
        }
    }

    #[test]
    fn the_first_two_moves_have_the_figure_of_the_position_after_the_swap() {
        for link in ["#11,c2:s", "#11,c2:S"] {
            let moves = judged(link, Some(Swap::Sides), &[(0.9, None), (0.1, None), (0.375, None)]);
            assert_eq!(
                [moves[0].played.chance, moves[1].played.chance, moves[1].best.chance],
                [0.375, 0.625, 0.625]
            );
        }
    }

    #[test]
    fn a_fine_move_keeps_the_engines_choice_and_early_on_a_large_board_nobody_is_blamed() {
        let fine = &judged("#11,b2", None, &[(0.5, None), (0.4, None)])[0];
        assert_eq!((fine.best.best(), fine.better()), ("a1".parse().ok(), None));
        let grades =
            ["#11,b2", "#19,b2"].map(|link| judged(link, None, &[(0.6, None), (0.65, None)]).remove(0));
        assert_eq!(grades.map(|it| (it.grade, it.is_unsure)), [(Some(Grade::Mistake), false), (None, true)]);
    }
}
