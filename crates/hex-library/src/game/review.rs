//! A game's review: each move's judgement, and what they come to for each player.

use std::collections::BTreeMap;

use hex_coach::{Grade, Idea, Judgement, Reason, Shape, Turn};
use hex_core::{Move, NodeId, Swap, Tree};
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use super::LibraryGame;

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MistakeKind {
    Intrusion,
    ShortOfTheEdge,
    FalseDiagonal,
    OnlyBlocking,
    Crawling,
    EdgeTooSoon,
    Ladder,
    DeadCell,
    ThreatOverlooked,
    WinMissed,
    LooseStones,
    BlockMissed,
    Opening,
    Unexplained,
    Template,
    LadderEnd,
    Fork,
}

impl MistakeKind {
    pub const fn of(reason: Option<Reason>) -> Self {
        let Some(reason) = reason else { return Self::Unexplained };
        match reason {
            Reason::IgnoredIntrusion(_) | Reason::Missed(_, Idea::Keeps(_)) => Self::Intrusion,
            Reason::StoppedShort(_) => Self::ShortOfTheEdge,
            Reason::FalseDiagonal(_) => Self::FalseDiagonal,
            Reason::OnlyBlocking(_) => Self::OnlyBlocking,
            Reason::Crawling(_) => Self::Crawling,
            Reason::RunningForTheEdge => Self::EdgeTooSoon,
            Reason::FollowingTheLadder(_) | Reason::FailingLadder(_) => Self::Ladder,
            Reason::Missed(_, Idea::Shape(shape)) | Reason::Allowed(_, Idea::Shape(shape)) => match shape {
                Shape::Template(_) | Shape::Outpost(_) | Shape::StopsTemplate(_) => Self::Template,
                Shape::Escape(_) | Shape::Push(_) | Shape::StopsLadder(_) | Shape::LeavesLadder(_) => {
                    Self::LadderEnd
                }
                Shape::Fork(_) => Self::Fork,
            },
            Reason::Wasted => Self::DeadCell,
            Reason::OutsideMustPlay(_)
            | Reason::Allowed(_, Idea::Wins | Idea::Secures(_) | Idea::Prepares(_))
            | Reason::Missed(_, Idea::Blocks | Idea::Parries(_)) => Self::ThreatOverlooked,
            Reason::Missed(_, Idea::Wins | Idea::Secures(_) | Idea::Prepares(_)) => Self::WinMissed,
            Reason::Missed(_, Idea::Joins(_) | Idea::Reaches(_) | Idea::Narrows(..) | Idea::Advances(_))
            | Reason::Allowed(_, Idea::Cuts(_) | Idea::Hinders(_) | Idea::Obstructs(_) | Idea::Intrudes(_)) => {
                Self::LooseStones
            }
            Reason::OpeningTooStrong
            | Reason::OpeningTooWeak
            | Reason::NeedlessSwap
            | Reason::Missed(_, Idea::Swaps | Idea::Balances | Idea::TakesTheMiddle) => Self::Opening,
            Reason::Missed(_, Idea::Opinion) | Reason::Opinion => Self::Unexplained,
            _ => Self::BlockMissed,
        }
    }

    /// The id of the lesson that is about it.
    pub const fn lesson(self) -> Option<&'static str> {
        Some(match self {
            Self::Intrusion => "intrusion",
            Self::ShortOfTheEdge => "second-row",
            Self::FalseDiagonal => "neighbours",
            Self::OnlyBlocking => "initiative",
            Self::Crawling => "wide",
            Self::EdgeTooSoon => "middle",
            Self::Ladder => "break",
            Self::DeadCell => "dead",
            Self::ThreatOverlooked => "endgame",
            Self::WinMissed | Self::Fork => "fork",
            Self::Template => "ziggurat",
            Self::LadderEnd => "escape",
            Self::LooseStones => "ahead",
            Self::BlockMissed => "behind",
            Self::Opening => "opening",
            Self::Unexplained => return None,
        })
    }
}

/// How one player did, by a review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReviewSummary {
    pub accuracy: Option<f32>,
    /// The same in each third of the game.
    pub phases: [Option<f32>; 3],
    /// Each marked move's number, and its kind.
    pub mistakes: Vec<(u16, MistakeKind)>,
}

/// A move that can be judged.
#[derive(Clone)]
pub struct JudgedMove {
    pub node: NodeId,
    pub seat: Seat,
    pub turn: Turn,
    pub judgement: Option<Judgement>,
}

impl JudgedMove {
    pub fn grade(&self) -> Option<Grade> {
        self.judgement.as_ref()?.grade
    }
}

/// Orders the judgements of one move: today's engine before an earlier one, and then by what is proven.
pub(super) fn quality(judgement: &Judgement) -> (bool, usize) {
    let proofs = judgement.best.verdict.iter().chain(&judgement.played.verdict).count();
    (!judgement.is_outdated(), proofs)
}

impl LibraryGame {
    /// The moves that were played, with what the review has said of them.
    pub fn judged_moves(&self) -> Vec<JudgedMove> {
        let mut is_swapped = false;
        let mut moves = vec![];
        for (node, turn) in Turn::up_to(&self.record, self.record.end(), self.table.terms().rules.swap) {
            let seat = self.table.seating().seat_with(turn.moment.position().to_move(), is_swapped);
            is_swapped ^= turn.mv == Move::Swap(Swap::Sides);
            moves.push(JudgedMove { node, seat, turn, judgement: Judgement::stored_in(&self.record[node]) });
        }
        moves
    }

    pub fn has_review(&self) -> bool {
        self.record.line_from(Tree::ROOT).any(|id| self.record[id].property(Judgement::PROPERTY).is_some())
    }

    /// Keeps judgements of `turns`, by their places. The game may have gone on since the review began,
    /// and a look that was short of time must not replace what was proven.
    pub(crate) fn store_review(&mut self, turns: &[Turn], judgements: &BTreeMap<usize, Judgement>) {
        let moves = self.judged_moves();
        let unchanged = moves.iter().zip(turns).take_while(|(judged, turn)| judged.turn == **turn).count();
        let is_first = moves.iter().any(|judged| judged.judgement.is_none());
        for (&place, judgement) in judgements.range(..unchanged) {
            let mut judgement = judgement.clone();
            // A review by another judge replaces all of the last one, so that a game never has a mixture.
            if let Some(earlier) = moves[place].judgement.as_ref().filter(|it| it.judge == judgement.judge) {
                if quality(earlier) > quality(&judgement) {
                    continue;
                }
                // A first review looks no deeper than the coach did in play, so only a proof changes the reason.
                if is_first && quality(earlier) == quality(&judgement) {
                    judgement.keep_explanation(earlier);
                }
            }
            judgement.store_in(&mut self.record[moves[place].node]);
        }
    }

    /// Keeps what the coach has said of the latest move, if that is `turn`.
    pub(crate) fn store_coachs_judgement(&mut self, turn: &Turn, judgement: &Judgement) {
        if let Some(latest) = self.judged_moves().pop()
            && latest.turn == *turn
        {
            judgement.store_in(&mut self.record[latest.node]);
        }
    }

    /// For each seat, if every move has been judged.
    pub(crate) fn review_summaries(&self) -> Option<[ReviewSummary; 2]> {
        if !self.has_review() {
            return None;
        }
        let moves = self.judged_moves();
        let judgements: Vec<_> =
            moves.iter().map(|judged| judged.judgement.as_ref()).collect::<Option<_>>()?;
        Some(Seat::BOTH.map(|seat| {
            let own =
                || judgements.iter().copied().enumerate().filter(|&(place, _)| moves[place].seat == seat);
            let in_phase = |phase| {
                let within = own().filter(|(place, _)| 3 * place / moves.len() == phase);
                hex_coach::accuracy(within.map(|(_, it)| it))
            };
            let marked = own().filter(|(_, judgement)| judgement.grade.is_some());
            ReviewSummary {
                accuracy: hex_coach::accuracy(own().map(|(_, judgement)| judgement)),
                phases: [0, 1, 2].map(in_phase),
                mistakes: marked.map(|(place, it)| (place as u16 + 1, MistakeKind::of(it.reason))).collect(),
            }
        }))
    }
}
