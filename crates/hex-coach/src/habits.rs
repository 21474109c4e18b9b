//! The five common mistakes. Each test is put only to a move that the engine has found bad.

use hex_core::{Cell, CellSet, Position};
use hex_tactics::{End, winning_cells};

use crate::Reason;
use crate::idea::needs;
use crate::links::Web;
use crate::moment::{Moment, with_stone, without_stone};

pub(crate) struct Slip<'a> {
    pub moment: &'a Moment,
    pub played: Cell,
    pub better: Option<Cell>,
    /// The opponent's best answer.
    pub reply: Option<Cell>,
    /// The mover's connections, before the move and after it.
    pub before: Web,
    pub after: Web,
}

impl Slip<'_> {
    pub fn habit(&self) -> Option<Reason> {
        (self.ignored_intrusion())
            .or_else(|| self.stopped_short())
            .or_else(|| self.false_diagonal())
            .or_else(|| self.only_blocking())
            .or_else(|| self.crawling())
    }

    fn position(&self) -> &Position {
        self.moment.position()
    }

    fn around(&self, cell: Cell) -> CellSet {
        cell.neighbors(self.position().size()).collect()
    }

    /// The cells that the engine says the position turned on.
    fn vital(&self) -> CellSet {
        [self.better, self.reply].into_iter().flatten().collect()
    }

    fn ignored_intrusion(&self) -> Option<Reason> {
        let mut intrusions = self.before.intrusions(self.moment.last()?).into_iter();
        let ignored =
            intrusions.find(|it| self.vital().contains(it.answer) && !self.after.joins(it.link.ends));
        ignored.map(Reason::IgnoredIntrusion)
    }

    /// A chain was one stone from its edge, and had only that way to reach it.
    fn stopped_short(&self) -> Option<Reason> {
        let (position, color) = (self.position(), self.before.color);
        let wins = winning_cells(position, color);
        (0..2).find_map(|edge| {
            let along = position.size().edges(color)[edge];
            let is_needed = |cell: &Cell| {
                let mut stones = (self.around(*cell) & position.stones(color)).iter();
                wins.contains(*cell)
                    || stones.any(|stone| !self.after.joins([End::Cell(stone), End::Edge(edge)]))
            };
            ((self.vital() | wins) & along).iter().find(is_needed).map(Reason::StoppedShort)
        })
    }

    /// Two stones lie on the diagonal that only looks adjacent, with the opponent between them.
    fn false_diagonal(&self) -> Option<Reason> {
        let (position, color) = (&self.after.position, self.after.color);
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
            let is_apart = || !self.after.joins([End::Cell(stone), End::Cell(other)]);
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
        let color = self.before.color;
        let follows = answers.iter().all(|&(stone, answer)| stone.distance(answer) == 1);
        let should_have_left = self.better.is_none_or(|better| better.distance(third) > 1);
        let gained = needs(&earlier, color).saturating_sub(needs(&self.after.position, color));
        (follows && should_have_left && gained <= 1)
            .then(|| Reason::OnlyBlocking(answers.map(|(_, answer)| answer)))
    }

    /// A stone was added to a solid chain in open country, where a bridge would have gone further.
    fn crawling(&self) -> Option<Reason> {
        let (position, color) = (self.position(), self.before.color);
        let neighbor = (self.around(self.played) & position.stones(color)).iter().next()?;
        let chain = CellSet::from(neighbor).flooded(&position.stones(color));
        let is_in_contact = !(self.around(self.played) & position.stones(color.opponent())).is_empty();
        let is_habit = chain.len() >= 2 || self.better.is_some_and(|better| better.distance(neighbor) == 2);
        let should_have_leapt = self.better.is_none_or(|better| (self.around(better) & chain).is_empty());
        let joins = (self.around(self.played) & position.stones(color)) - chain;
        let is_finished = with_stone(position, color, self.played).anchored(color)
            != position.anchored(color)
            && position.anchored(color).iter().all(|anchored| !anchored.contains(neighbor));
        (!is_in_contact && is_habit && should_have_leapt && joins.is_empty() && !is_finished)
            .then_some(Reason::Crawling(neighbor))
    }
}
