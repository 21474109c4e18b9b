//! Why a move is bad.

use hex_core::{Cell, CellSet, Move};
use serde::{Deserialize, Serialize};

use crate::habits::SuspectMove;
use crate::links::BothLinks;
use crate::shape::failing_ladder;
use crate::survey::dead_cells;
use crate::{Idea, Intrusion, Ladder, Shape, Turn};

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
    /// It pushes this ladder, which has no escape.
    FailingLadder(Ladder),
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
        if let Some(reason) = Self::in_the_opening(turn, better, reply) {
            return reason;
        }
        let links = BothLinks::around(turn.moment.position(), &[Some(turn.mv), better]);
        let own = turn.mv.cell().and_then(|played| Self::of_stone(&links, turn, played, better, reply));
        let own = own.filter(|own| own.remedies().is_none_or(are_sound));
        if let Some(own) = own
            && own.rank() == 0
        {
            return own;
        }
        let missed = better.and_then(|better| Self::missed(&links, turn, better));
        let allowed = reply.and_then(|reply| Self::allowed(turn, better, reply));
        [own, missed, allowed].into_iter().flatten().min_by_key(Self::rank).unwrap_or(Self::Opinion)
    }

    /// What the better move does, and the move that was played does not.
    fn missed(links: &BothLinks, turn: &Turn, better: Move) -> Option<Self> {
        let plain = Idea::plain_with(links, &turn.moment, better);
        if let Some(shape) = plain.shape_behind(links, better)
            && shape.is_missing_from(turn.moment.question.after(turn.mv).ok()?.position())
        {
            return Some(Self::Missed(better, Idea::Shape(shape)));
        }
        let is_telling = match (plain, Idea::plain_with(links, &turn.moment, turn.mv)) {
            (Idea::Opinion, _) => false,
            (Idea::Keeps(better), Idea::Keeps(played)) => better.link != played.link,
            (_, done) => plain != done,
        };
        is_telling.then_some(Self::Missed(better, plain))
    }

    /// What the opponent's answer does.
    fn allowed(turn: &Turn, better: Option<Move>, reply: Move) -> Option<Self> {
        let next = turn.moment.after(turn.mv)?;
        let links = BothLinks::around(next.position(), &[Some(reply)]);
        let plain = Idea::plain_with(&links, &next, reply);
        // A shape is the move's fault if the move was played in that fight, or if the better one prevents it.
        let is_the_point = |shape: &Shape| {
            let otherwise =
                better.and_then(|better| turn.moment.question.after(better).ok()?.after(reply).ok());
            turn.mv.cell().is_some_and(|played| shape.is_near(played))
                || otherwise.is_none_or(|otherwise| shape.is_missing_from(otherwise.position()))
        };
        let idea = plain.shape_behind(&links, reply).filter(is_the_point).map_or(plain, Idea::Shape);
        (idea != Idea::Opinion).then_some(Self::Allowed(reply, idea))
    }

    /// The reasons that take no work to find.
    fn in_the_opening(Turn { moment, mv }: &Turn, better: Option<Move>, reply: Option<Move>) -> Option<Self> {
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

    fn of_stone(
        links: &BothLinks,
        turn: &Turn,
        played: Cell,
        better: Option<Move>,
        reply: Option<Move>,
    ) -> Option<Self> {
        let moment = &turn.moment;
        let position = turn.moment.position();
        let better = better.and_then(Move::cell);
        let reply = reply.and_then(Move::cell);
        let suspect = SuspectMove { moment, played, better, reply };
        let habit = suspect.mistake(links.own());
        // A ladder that is proven to fail says more than the look of the last few stones.
        if habit.is_none_or(|habit| habit.rank() > 0)
            && let Some(ladder) = failing_ladder(links.own(), played)
        {
            return Some(Self::FailingLadder(ladder));
        }
        if habit.is_some() {
            return habit;
        }
        if dead_cells(position).contains(played) {
            return Some(Self::Wasted);
        }
        let opponent = position.to_move().opponent();
        // An opponent with no stones has no threat that the player could have seen.
        if position.stones(opponent).is_empty() {
            return None;
        }
        let region = links.theirs().connections.must_play()?;
        (!region.is_empty() && !region.contains(played)).then_some(Self::OutsideMustPlay(region))
    }

    /// The lower, the more it teaches.
    fn rank(&self) -> u8 {
        match self {
            Self::IgnoredIntrusion(_) | Self::StoppedShort(_) | Self::FalseDiagonal(_) => 0,
            Self::Missed(_, Idea::Wins) | Self::Allowed(_, Idea::Wins) => 1,
            Self::OnlyBlocking(_) | Self::Crawling(_) | Self::Wasted => 2,
            Self::RunningForTheEdge | Self::FollowingTheLadder(_) | Self::FailingLadder(_) => 2,
            Self::Missed(_, Idea::Shape(shape)) | Self::Allowed(_, Idea::Shape(shape)) => match shape {
                Shape::Fork(_) | Shape::Escape(_) | Shape::Push(_) | Shape::StopsLadder(_) => 3,
                Shape::Template(_) | Shape::LeavesLadder(_) => 6,
                Shape::StopsTemplate(_) => 7,
                Shape::Outpost(_) => 10,
            },
            Self::OutsideMustPlay(region) if region.len() <= Idea::SMALL_REGION => 4,
            Self::Missed(_, Idea::Secures(_)) | Self::Allowed(_, Idea::Secures(_)) => 5,
            Self::OutsideMustPlay(_) => 8,
            Self::Missed(_, Idea::Keeps(_) | Idea::Joins(_) | Idea::Cuts(_))
            | Self::Allowed(_, Idea::Joins(_) | Idea::Cuts(_)) => 9,
            Self::Missed(_, Idea::Gains(_) | Idea::Hinders(_) | Idea::Advances(_))
            | Self::Allowed(_, Idea::Gains(_) | Idea::Hinders(_)) => 10,
            Self::Missed(..) => 11,
            _ => 12,
        }
    }

    /// If it speaks of a ladder, an escape, a template or a fork: the id of the lesson that teaches that.
    pub fn shape_lesson(&self) -> Option<&'static str> {
        match self {
            Self::FailingLadder(ladder) => Some(ladder.lesson()),
            Self::IgnoredIntrusion(intrusion) => intrusion.link.template_lesson(),
            Self::Missed(_, idea) | Self::Allowed(_, idea) => match idea {
                Idea::Shape(shape) => Some(shape.lesson()),
                Idea::Keeps(Intrusion { link, .. }) | Idea::Reaches(link) | Idea::Intrudes(link) => {
                    link.template_lesson()
                }
                _ => None,
            },
            _ => None,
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
            Self::FailingLadder(ladder) => ladder.cells(),
            Self::Missed(_, idea) | Self::Allowed(_, idea) => idea.cells(),
            _ => CellSet::EMPTY,
        }
    }
}
