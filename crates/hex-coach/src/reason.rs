//! Why a move is bad.

use hex_core::{Cell, CellSet, Move};
use serde::{Deserialize, Serialize};

use crate::habits::SuspectMove;
use crate::links::ColorLinks;
use crate::survey::dead_cells;
use crate::{Idea, Intrusion, Turn};

/// The plainest true thing to say against a move.
///
/// ```
/// use hex_coach::{Reason, Turn};
///
/// let tree = hex_records::read(b"#9,e4a1d6d5h8", None)?.tree;
/// let (_, turn) = Turn::up_to(&tree, tree.end(), None).pop().unwrap();
/// let reason = Reason::against(&turn, Some("e5".parse()?), None);
/// assert!(matches!(reason, Reason::IgnoredIntrusion(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It leaves an intrusion unanswered.
    IgnoredIntrusion(Intrusion),
    /// It leaves a chain one stone short of its edge, on this cell.
    StoppedShort(Cell),
    /// It trusts these two stones, which look adjacent and are not joined.
    FalseDiagonal([Cell; 2]),
    /// It is the last of these three moves that only follow the opponent.
    OnlyBlocking([Cell; 3]),
    /// It creeps on from this stone.
    Crawling(Cell),
    /// It is on a dead cell.
    Wasted,
    /// It lies outside these cells, and so loses by force.
    OutsideMustPlay(CellSet),
    /// A better move, and what that does.
    Missed(Move, Idea),
    /// The opponent's answer, and what that does.
    Allowed(Move, Idea),
    /// It is an opening that the opponent is glad to swap.
    OpeningTooStrong,
    /// It is an opening that the opponent is glad to leave.
    OpeningTooWeak,
    /// It takes over a weak first move.
    NeedlessSwap,
    /// The engine dislikes it, and nothing simpler says why.
    Opinion,
    /// It goes to the edge while the middle is still open.
    RunningForTheEdge,
    /// It follows a ladder on from this stone, when it was time to leave it.
    FollowingTheLadder(Cell),
}

impl Reason {
    /// Explains a move that is known to be bad, given the better one and the opponent's answer. With
    /// no better move, the reason gives none away.
    pub fn against(turn: &Turn, better: Option<Move>, reply: Option<Move>) -> Self {
        Self::against_if_sound(turn, better, reply, |remedies| {
            better.is_none_or(|better| better.cell().is_some_and(|cell| remedies.contains(cell)))
        })
    }

    /// Like [`Reason::against`]. A reason that names better cells is used only if `are_sound` accepts them.
    pub(crate) fn against_if_sound(
        turn: &Turn,
        better: Option<Move>,
        reply: Option<Move>,
        are_sound: impl FnOnce(CellSet) -> bool,
    ) -> Self {
        let Turn { moment, mv } = turn;
        if let Some(reason) = Self::in_the_opening(turn, better, reply) {
            return reason;
        }
        let own = mv.cell().and_then(|played| Self::of_stone(turn, played, better, reply));
        let own = own.filter(|own| own.remedies().is_none_or(are_sound));
        // What the move did just as well is no reason against it.
        let done = Idea::of(moment, *mv);
        let missed =
            better.map(|better| (better, Idea::of(moment, better))).filter(|(_, idea)| *idea != done);
        let allowed = reply.zip(moment.after(*mv)).map(|(reply, next)| (reply, Idea::of(&next, reply)));
        let [missed, allowed] = [missed, allowed].map(|it| it.filter(|(_, idea)| *idea != Idea::Opinion));
        [
            own,
            missed.map(|(mv, idea)| Self::Missed(mv, idea)),
            allowed.map(|(mv, idea)| Self::Allowed(mv, idea)),
        ]
        .into_iter()
        .flatten()
        .min_by_key(Self::rank)
        .unwrap_or(Self::Opinion)
    }

    /// The reasons that take no work to find.
    pub(crate) fn in_the_opening(
        Turn { moment, mv }: &Turn,
        better: Option<Move>,
        reply: Option<Move>,
    ) -> Option<Self> {
        match (mv, better, reply) {
            (Move::Swap(_), ..) => Some(Self::NeedlessSwap),
            (_, Some(swap @ Move::Swap(_)), _) => Some(Self::Missed(swap, Idea::Swaps)),
            (.., Some(Move::Swap(_))) => Some(Self::OpeningTooStrong),
            _ => (moment.question.swap_pending() && moment.position().occupied().is_empty())
                .then_some(Self::OpeningTooWeak),
        }
    }

    /// The cells of which it says that one should have been played.
    fn remedies(&self) -> Option<CellSet> {
        match *self {
            Self::IgnoredIntrusion(Intrusion { answer: cell, .. }) | Self::StoppedShort(cell) => {
                Some(cell.into())
            }
            Self::OutsideMustPlay(region) => Some(region),
            _ => None,
        }
    }

    fn of_stone(turn: &Turn, played: Cell, better: Option<Move>, reply: Option<Move>) -> Option<Self> {
        let moment = &turn.moment;
        let position = turn.moment.position();
        let better = better.and_then(Move::cell);
        let reply = reply.and_then(Move::cell);
        let suspect = SuspectMove { moment, played, better, reply };
        if let Some(reason) = suspect.mistake() {
            return Some(reason);
        }
        if dead_cells(position).contains(played) {
            return Some(Self::Wasted);
        }
        let opponent = position.to_move().opponent();
        // An opponent with no stones has no threat that the player could have seen.
        if position.stones(opponent).is_empty() {
            return None;
        }
        let region = ColorLinks::of(position, opponent).connections.must_play()?;
        (!region.is_empty() && !region.contains(played)).then_some(Self::OutsideMustPlay(region))
    }

    /// The lower, the more it teaches.
    fn rank(&self) -> u8 {
        match self {
            Self::IgnoredIntrusion(_) | Self::StoppedShort(_) | Self::FalseDiagonal(_) => 0,
            Self::Missed(_, Idea::Wins) | Self::Allowed(_, Idea::Wins) => 1,
            Self::OnlyBlocking(_) | Self::Crawling(_) | Self::Wasted => 2,
            Self::RunningForTheEdge | Self::FollowingTheLadder(_) => 2,
            Self::OutsideMustPlay(region) if region.len() <= Idea::SMALL_REGION => 3,
            Self::Missed(_, Idea::Secures(_)) | Self::Allowed(_, Idea::Secures(_)) => 4,
            Self::OutsideMustPlay(_) => 5,
            Self::Missed(_, Idea::Keeps(_) | Idea::Joins(_) | Idea::Cuts(_))
            | Self::Allowed(_, Idea::Joins(_) | Idea::Cuts(_)) => 6,
            Self::Missed(_, Idea::Gains(_) | Idea::Hinders(_) | Idea::Advances(_))
            | Self::Allowed(_, Idea::Gains(_) | Idea::Hinders(_)) => 7,
            Self::Missed(..) => 8,
            _ => 9,
        }
    }

    /// The cells to draw with it.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::IgnoredIntrusion(intrusion) => intrusion.link.carrier,
            Self::StoppedShort(cell) | Self::Crawling(cell) | Self::FollowingTheLadder(cell) => {
                (*cell).into()
            }
            Self::FalseDiagonal(cells) => cells.iter().copied().collect(),
            Self::OnlyBlocking(cells) => cells.iter().copied().collect(),
            Self::OutsideMustPlay(region) => *region,
            Self::Missed(_, idea) | Self::Allowed(_, idea) => idea.cells(),
            _ => CellSet::EMPTY,
        }
    }
}
