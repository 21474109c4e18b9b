//! The common mistakes. Each test is put only to a move that the engine has found bad.

use hex_core::{Cell, CellSet, Move, Position};
use hex_tactics::{End, winning_cells};
use serde::{Deserialize, Serialize};

use crate::idea::stones_needed;
use crate::links::ColorLinks;
use crate::moment::{Moment, with_stone, without_stone};
use crate::{Reason, Turn};

/// A player who has put this many stones in the open has left a beginner's habits behind.
const PRACTISED: u8 = 3;

/// A common mistake that one of the computer's rivals keeps making.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// See [`Reason::RunningForTheEdge`].
    RunsForAnEdge,
    /// See [`Reason::IgnoredIntrusion`].
    ForgetsBridges,
    /// See [`Reason::Crawling`].
    Crawls,
    /// See [`Reason::OnlyBlocking`].
    OnlyBlocks,
    /// See [`Reason::FollowingTheLadder`].
    FollowsLadders,
}

impl Habit {
    /// Whether a move shows it, given a better one and the opponent's answer.
    pub fn is_shown_by(self, turn: &Turn, better: Move, reply: Option<Move>) -> bool {
        let Some(played) = turn.mv.cell() else { return false };
        if turn.mv == better {
            return false;
        }
        let suspect = SuspectMove {
            moment: &turn.moment,
            played,
            better: better.cell(),
            reply: reply.and_then(Move::cell),
        };
        suspect.shows(self).is_some()
    }
}

/// A move to test for the common mistakes.
pub(crate) struct SuspectMove<'a> {
    pub moment: &'a Moment,
    pub played: Cell,
    pub better: Option<Cell>,
    /// The opponent's best answer.
    pub reply: Option<Cell>,
}

impl SuspectMove<'_> {
    /// `before` are the mover's links.
    pub fn mistake(&self, before: &ColorLinks) -> Option<Reason> {
        let after = before.with_stone(self.played);
        if self.moment.open_moves() >= PRACTISED {
            return self.slip(before, &after);
        }
        (self.ignored_intrusion(before, &after))
            .or_else(|| self.stopped_short(&after))
            .or_else(|| self.false_diagonal(&after))
            .or_else(|| self.only_blocking())
            .or_else(|| self.following_the_ladder())
            .or_else(|| self.crawling())
            .or_else(|| self.running_for_the_edge())
    }

    /// A practised player leaves a cut open on purpose, so it is the fault only if the better move mends it.
    fn slip(&self, before: &ColorLinks, after: &ColorLinks) -> Option<Reason> {
        let reply = if self.better.is_some() { None } else { self.reply };
        let strict = Self { reply, ..*self };
        strict.ignored_intrusion(before, after).or_else(|| strict.stopped_short(after))
    }

    pub fn shows(&self, habit: Habit) -> Option<Reason> {
        match habit {
            Habit::RunsForAnEdge => self.running_for_the_edge(),
            Habit::ForgetsBridges => {
                let before = ColorLinks::of(self.position(), self.position().to_move());
                self.ignored_intrusion(&before, &before.with_stone(self.played))
            }
            Habit::Crawls => self.crawling(),
            Habit::OnlyBlocks => self.only_blocking(),
            Habit::FollowsLadders => self.following_the_ladder(),
        }
    }

    fn position(&self) -> &Position {
        self.moment.position()
    }

    fn after(&self) -> Position {
        with_stone(self.position(), self.position().to_move(), self.played)
    }

    fn around(&self, cell: Cell) -> CellSet {
        cell.neighbors(self.position().size()).collect()
    }

    fn is_in_contact(&self) -> bool {
        !(self.around(self.played) & self.position().stones(self.position().to_move().opponent())).is_empty()
    }

    /// The cells that the engine says the position turned on.
    fn vital(&self) -> CellSet {
        [self.better, self.reply].into_iter().flatten().collect()
    }

    fn ignored_intrusion(&self, before: &ColorLinks, after: &ColorLinks) -> Option<Reason> {
        let mut intrusions = before.intrusions(self.moment.last()?).into_iter();
        let ignored = intrusions.find(|it| self.vital().contains(it.answer) && !after.joins(it.link.ends));
        ignored.map(Reason::IgnoredIntrusion)
    }

    /// A chain was one stone from its edge, and had only that way to reach it.
    fn stopped_short(&self, after: &ColorLinks) -> Option<Reason> {
        let position = self.position();
        let color = self.position().to_move();
        let wins = winning_cells(position, color);
        (0..2).find_map(|edge| {
            let along = position.size().edges(color)[edge];
            let is_needed = |cell: &Cell| {
                let mut stones = (self.around(*cell) & position.stones(color)).iter();
                wins.contains(*cell) || stones.any(|stone| !after.joins([End::Cell(stone), End::Edge(edge)]))
            };
            ((self.vital() | wins) & along).iter().find(is_needed).map(Reason::StoppedShort)
        })
    }

    /// Two stones lie on the diagonal that only looks adjacent, with the opponent between them.
    fn false_diagonal(&self, after: &ColorLinks) -> Option<Reason> {
        let position = &after.position;
        let color = after.color;
        let own = position.stones(color);
        own.iter().find_map(|stone| {
            let other = stone.offset(1, 1).filter(|&other| own.contains(other))?;
            let between = self.around(stone) & self.around(other);
            let gap = between & position.empty_cells();
            let is_cut = !(between & position.stones(color.opponent())).is_empty();
            let was_trusted = match gap.iter().next() {
                Some(gap) => self.vital().contains(gap),
                None => [stone, other].contains(&self.played),
            };
            let is_apart = || !after.joins([End::Cell(stone), End::Cell(other)]);
            (is_cut && was_trusted && is_apart()).then_some(Reason::FalseDiagonal([stone, other]))
        })
    }

    /// Three moves in a row touched the opponent's latest stone, and the mover got no nearer.
    fn only_blocking(&self) -> Option<Reason> {
        let &[third, second_answer, second, first_answer, first, ..] = &self.moment.recent[..] else {
            return None;
        };
        let answers = [(first, first_answer), (second, second_answer), (third, self.played)];
        let earlier = self.moment.recent.iter().fold(*self.position(), |it, &cell| without_stone(&it, cell));
        let color = self.position().to_move();
        let follows = answers.iter().all(|&(stone, answer)| stone.distance(answer) == 1);
        let should_have_left = self.better.is_none_or(|better| better.distance(third) > 1);
        let gained = stones_needed(&earlier, color).saturating_sub(stones_needed(&self.after(), color));
        (follows && should_have_left && gained <= 1)
            .then(|| Reason::OnlyBlocking(answers.map(|(_, answer)| answer)))
    }

    /// A stone was added to a solid chain in open country, where a bridge would have gone further.
    fn crawling(&self) -> Option<Reason> {
        let position = self.position();
        let color = self.position().to_move();
        let neighbor = (self.around(self.played) & position.stones(color)).iter().next()?;
        let chain = CellSet::from(neighbor).flooded(&position.stones(color));
        let is_habit = chain.len() >= 2 || self.better.is_some_and(|better| better.distance(neighbor) == 2);
        let should_have_leapt = self.better.is_none_or(|better| (self.around(better) & chain).is_empty());
        let joins = (self.around(self.played) & position.stones(color)) - chain;
        let is_finished = self.after().anchored(color) != position.anchored(color)
            && position.anchored(color).iter().all(|anchored| !anchored.contains(neighbor));
        (!self.is_in_contact() && is_habit && should_have_leapt && joins.is_empty() && !is_finished)
            .then_some(Reason::Crawling(neighbor))
    }

    /// A stone went to the mover's edge, alone and unpressed, while most of the way was still open.
    fn running_for_the_edge(&self) -> Option<Reason> {
        let position = self.position();
        let color = self.position().to_move();
        let edge = position.size().edges(color).into_iter().find(|edge| edge.contains(self.played))?;
        let is_alone = (self.around(self.played) & position.occupied()).is_empty();
        let should_have_waited = self.better.is_none_or(|better| !edge.contains(better));
        (is_alone && should_have_waited && stones_needed(&self.after(), color) >= 3)
            .then_some(Reason::RunningForTheEdge)
    }

    /// The stone is the next rung of a ladder, and the better move leaves the ladder.
    fn following_the_ladder(&self) -> Option<Reason> {
        let should_have_left = self.better != Some(self.played);
        let is_next = next_rung(self.moment) == Some(self.played);
        let previous = *self.moment.recent.get(1)?;
        (is_next && should_have_left).then_some(Reason::FollowingTheLadder(previous))
    }
}

/// Where the mover would go on, if the latest stones are two lines that run side by side along an edge.
pub(crate) fn next_rung(moment: &Moment) -> Option<Cell> {
    const ALONG_AN_EDGE: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    let &[theirs, own, their_earlier, ..] = &moment.recent[..] else { return None };
    let (cols, rows) =
        ALONG_AN_EDGE.into_iter().find(|&(cols, rows)| their_earlier.offset(cols, rows) == Some(theirs))?;
    let next = own.offset(cols, rows).filter(|&next| moment.position().empty_cells().contains(next))?;
    (next.distance(theirs) == 1).then_some(next)
}
