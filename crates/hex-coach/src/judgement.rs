//! How good a move was.

use hex_core::{CellSet, Move, Node};
use hex_engine::Verdict;
use serde::{Deserialize, Serialize};

use crate::{Appraisal, Goal, Reason};

/// How bad a marked move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// It costs 10 points of win chance.
    Inaccuracy,
    /// It costs 20.
    Mistake,
    /// It costs 30, and leaves a position that is lost or very nearly so.
    Blunder,
}

/// A stretch in which both players kept missing the same thing. It has one mark. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedChance {
    /// The first move that missed it.
    pub first: usize,
    /// The last.
    pub last: usize,
    /// The one that has the mark.
    pub counted_at: usize,
}

/// A move beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The best line, and the mover's chance with it.
    pub best: Appraisal,
    /// The move that was played with the best answer to it, and the mover's chance then.
    pub played: Appraisal,
    /// Its mark, if it has earned one.
    pub grade: Option<Grade>,
    /// Why a marked move is bad.
    pub reason: Option<Reason>,
    /// Whether the engine cannot judge this part of the game. Such a move gets no mark.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unsure: bool,
    /// Whether it is part of an agreed handicap, and so is not judged.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_handicap: bool,
    /// The stretch that it belongs to, if it is one of several moves that miss the same thing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed_chance: Option<MissedChance>,
    /// For a marked move: the cells that were found good, and the best one's chance as the search saw it.
    #[serde(rename = "standard", default, skip_serializing_if = "Option::is_none")]
    pub(crate) retry_target: Option<(CellSet, f32)>,
    /// The generation of the engine that judged.
    #[serde(default)]
    pub(crate) engine: u8,
    /// The other program whose estimates it rests on, if they are not the built-in engine's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judge: Option<String>,
}

impl Judgement {
    /// The SGF property that keeps a judgement on its move's node: a version, then RON.
    pub const PROPERTY: &str = "HXR";
    const VERSION: &str = "1";

    /// Rises when reviews have become so much better that old ones are worth doing again.
    pub(crate) const ENGINE: u8 = 3;

    /// Whether today's engine would judge better.
    pub const fn is_outdated(&self) -> bool {
        self.engine < Self::ENGINE
    }

    /// Whether what it says rests on proof. For a mark that takes a proven win before the move.
    pub fn is_proven(&self) -> bool {
        if self.grade.is_some() { self.throws_a_proven_win() } else { self.played.verdict.is_some() }
    }

    /// Whether the game is proven lost after the move, and may have been lost before it.
    pub fn is_lost_by_here(&self) -> bool {
        (self.best.verdict, self.played.verdict) == (None, Some(Verdict::Loss))
    }

    pub(crate) const fn remove_mark(&mut self) {
        self.grade = None;
        self.retry_target = None;
    }

    /// Whether its loss says anything about its player.
    const fn counts(&self) -> bool {
        let is_repeat = self.missed_chance.is_some() && self.grade.is_none();
        !self.is_unsure && !self.is_handicap && !is_repeat
    }

    /// What a second try at a marked move has to do.
    pub fn second_try(&self) -> Option<Goal> {
        self.grade?;
        let (good, estimate) = self.retry_target.unwrap_or((CellSet::EMPTY, self.best.chance));
        Some(Goal::Improve {
            played: self.played.best()?,
            best: self.better()?,
            good,
            chance: self.best.chance,
            estimate,
        })
    }

    /// The win chance that the move gave away.
    pub fn loss(&self) -> f32 {
        (self.best.chance - self.played.chance).max(0.0)
    }

    /// The engine's choice, if that is another move and a better one.
    pub fn better(&self) -> Option<Move> {
        let best = self.best.best()?;
        (Some(best) != self.played.best() && self.loss() > 0.0).then_some(best)
    }

    /// Whether it is proven that the move turned a win into a loss.
    pub fn throws_a_proven_win(&self) -> bool {
        (self.best.verdict, self.played.verdict) == (Some(Verdict::Win), Some(Verdict::Loss))
    }

    /// Takes over the reason of an earlier look at the same move, with the lines that it speaks of. Two searches
    /// seldom agree on which of several good moves is best, and a player should hear one story.
    pub fn keep_explanation(&mut self, earlier: &Self) {
        if self.grade.is_some() && earlier.grade.is_some() && earlier.reason.is_some() {
            self.reason = earlier.reason;
            self.best.line.clone_from(&earlier.best.line);
            self.played.line.clone_from(&earlier.played.line);
        }
    }

    /// The judgement that a node keeps, if it is whole and of that node's move.
    pub fn stored_in(node: &Node) -> Option<Self> {
        let property = node.properties().iter().find(|property| property.name == Self::PROPERTY)?;
        let [version, text] = &property.values[..] else { return None };
        if version != Self::VERSION {
            return None;
        }
        let judgement: Self = ron::from_str(text).ok()?;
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
///
/// It leaves out the moves that the engine is unsure of, a handicap, and the repeats of a missed chance.
/// With no move left there is none.
pub fn accuracy<'a>(judgements: impl IntoIterator<Item = &'a Judgement>) -> Option<f32> {
    let mut kept = 0.0;
    let mut at_stake = 0.0;
    for judgement in judgements.into_iter().filter(|it| it.counts()) {
        let weight = 0.1 + judgement.best.chance.min(0.5);
        kept += weight * (1.0 - 2.0 * judgement.loss()).max(0.0);
        at_stake += weight;
    }
    (at_stake > 0.0).then(|| kept / at_stake)
}
