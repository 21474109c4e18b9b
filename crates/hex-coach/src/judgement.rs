//! How good a move was.

use hex_core::{Move, Node};
use hex_engine::Verdict;
use serde::{Deserialize, Serialize};

use crate::{Appraisal, Reason, Turn};

/// How bad a marked move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// It costs 10 points of win chance.
    Inaccuracy,
    /// It costs 20.
    Mistake,
    /// It costs 30, and leaves a position that is lost or very nearly so.
    Blunder,
}

/// A move beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The best line, and the mover's chance with it.
    pub best: Appraisal,
    /// The move that was played with the best answer to it, and the mover's chance then.
    pub played: Appraisal,
    /// Its mark, if it has earned one.
    pub grade: Option<Grade>,
    /// Why a marked move is bad.
    pub reason: Option<Reason>,
}

impl Judgement {
    /// The SGF property that keeps a judgement on its move's node: a version, then RON.
    pub const PROPERTY: &str = "HXR";
    const VERSION: &str = "1";

    /// `before` is the mover's view, and `after` the opponent's.
    pub(crate) fn new(turn: &Turn, before: &Appraisal, after: &Appraisal) -> Self {
        let played = after.one_move_earlier(turn.mv);
        let mut best = before.clone();
        let is_opening = turn.moment.question.swap_pending() && turn.moment.position().occupied().is_empty();
        if is_opening && best.verdict.is_none() {
            // The opponent takes the better side, so the yardstick is an even game, whatever a search made of it.
            best.chance = 0.5;
        }
        // The look from one move further on is the deeper one, unless the other is a proof.
        let agrees = before.best() == Some(turn.mv);
        let (best, played) = match before.verdict {
            Some(Verdict::Loss) => (best, Appraisal { line: played.line, ..before.clone() }),
            Some(Verdict::Win) if agrees => (best, Appraisal { line: played.line, ..before.clone() }),
            None if agrees || played.chance > best.chance => (played.clone(), played),
            _ => (best, played),
        };
        let loss = best.chance - played.chance;
        let grade = match loss {
            // The value of a first stone is rough, and on a small board every opening loses.
            _ if is_opening => (loss >= 0.4).then_some(Grade::Inaccuracy),
            // A proven win is no reason to mark a move that may well win too.
            _ if best.verdict.is_some() && played.verdict.is_none() && played.chance > 0.6 => None,
            0.3.. if played.chance < 0.08 => Some(Grade::Blunder),
            0.2.. => Some(Grade::Mistake),
            0.1.. => Some(Grade::Inaccuracy),
            _ => None,
        };
        let reason = grade.map(|_| Reason::against(turn, best.best(), after.best()));
        Self { best, played, grade, reason }
    }

    /// The win chance that the move gave away.
    pub fn loss(&self) -> f32 {
        (self.best.chance - self.played.chance).max(0.0)
    }

    /// The engine's choice, if that is another move.
    pub fn better(&self) -> Option<Move> {
        self.best.best().filter(|_| self.best.best() != self.played.best() && self.loss() > 0.0)
    }

    /// Whether it is proven that the move turned a win into a loss.
    pub fn throws_a_proven_win(&self) -> bool {
        (self.best.verdict, self.played.verdict) == (Some(Verdict::Win), Some(Verdict::Loss))
    }

    /// The judgement that a node keeps, if it is whole and of that node's move.
    pub fn stored_in(node: &Node) -> Option<Self> {
        let property = node.properties().iter().find(|property| property.name == Self::PROPERTY)?;
        let [version, text] = &property.values[..] else { return None };
        let judgement: Self = ron::from_str(text).ok().filter(|_| version == Self::VERSION)?;
        let is_sane = [&judgement.best, &judgement.played].iter().all(|it| (0.0..=1.0).contains(&it.chance));
        (is_sane && judgement.played.best() == node.action().as_move().map(|(_, mv)| mv)).then_some(judgement)
    }

    /// Keeps it in a node.
    pub fn store_in(&self, node: &mut Node) {
        node.set_values(
            Self::PROPERTY,
            vec![Self::VERSION.into(), ron::to_string(self).expect("plain data")],
        );
    }
}

/// From 0 to 1, for one player's moves. Moves in a position that was lost anyway count for little.
pub fn accuracy<'a>(judgements: impl IntoIterator<Item = &'a Judgement>) -> Option<f32> {
    let (kept, at_stake) = judgements.into_iter().fold((0.0, 0.0), |(kept, at_stake), judgement| {
        let weight = 0.1 + judgement.best.chance.min(0.5);
        (kept + weight * (1.0 - 2.0 * judgement.loss()).max(0.0), at_stake + weight)
    });
    (at_stake > 0.0).then(|| kept / at_stake)
}

/// The place of the marked move after which its player was never ahead again, or else of the
/// costliest. The players take turns.
pub fn turning_point(judgements: &[Option<Judgement>]) -> Option<usize> {
    let known =
        || judgements.iter().enumerate().filter_map(|(index, judgement)| Some((index, judgement.as_ref()?)));
    let marked = || known().filter(|(_, judgement)| judgement.grade.is_some());
    let is_final = |&(index, judgement): &(usize, &Judgement)| {
        let mut later = known().filter(|(later, _)| *later > index && (later - index) % 2 == 0);
        judgement.played.chance < 0.5 && later.all(|(_, later)| later.best.chance < 0.5)
    };
    let costliest =
        |one: &(usize, &Judgement), other: &(usize, &Judgement)| one.1.loss().total_cmp(&other.1.loss());
    marked().filter(is_final).max_by(costliest).or_else(|| marked().max_by(costliest)).map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use hex_core::{Size, Swap};

    use super::*;

    #[test]
    fn an_openings_mark_does_not_hang_on_the_estimate_of_the_empty_board() {
        let tree = hex_records::read(b"a1", Size::square(5).ok()).unwrap().tree;
        let (_, turn) = Turn::up_to(&tree, tree.end(), Some(Swap::Sides)).pop().unwrap();
        let view = |chance, mv: &str| Appraisal { chance, verdict: None, line: vec![mv.parse().unwrap()] };
        for chance in [0.2, 0.38, 0.5, 0.9] {
            let grade = |reply| Judgement::new(&turn, &view(chance, "b2"), &view(reply, "c3")).grade;
            assert_eq!([grade(0.99), grade(0.7)], [Some(Grade::Inaccuracy), None], "{chance}");
        }
    }
}
