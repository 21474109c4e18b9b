//! The coach's typed reasons, in words.

use hex_coach::{Advice, Grade, Idea, Intrusion, Judgement, Link, Motif, Reason};
use hex_core::{CellSet, Color, Layout, Move};
use hex_tactics::End;

use crate::base::settings::Palette;
use crate::base::text::{Argument, message_part, tr};
use crate::base::words::{color_name, direction, move_name, percent, way_across};
use crate::session::HINT_STEPS;

/// Speaks of one colour's move, on the board as it is turned.
#[derive(Clone, Copy)]
pub struct Voice {
    pub mover: Color,
    pub palette: Palette,
    pub layout: Layout,
}

/// What a message chooses its words for a grade by.
pub const fn grade_id(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        _ => "blunder",
    }
}

pub fn motif_name(motif: Motif) -> String {
    match motif {
        Motif::Intrusion => tr!("motif-intrusion"),
        Motif::Connection => tr!("motif-connection"),
        Motif::Defence => tr!("motif-defence"),
        Motif::Link => tr!("motif-link"),
        Motif::Cut => tr!("motif-cut"),
        _ => tr!("motif-quiet"),
    }
}

/// None for more cells than a sentence can name.
fn one_of(cells: CellSet) -> Option<String> {
    let names: Vec<_> = cells.iter().map(String::from).collect();
    match &names[..] {
        [only] => Some(only.clone()),
        [first @ .., last] if names.len() <= 5 => {
            Some(tr!("cells-or", first = first.join(&tr!("separator-list")), last = last))
        }
        _ => None,
    }
}

impl Voice {
    pub fn own(self) -> String {
        color_name(self.mover, self.palette)
    }

    pub fn other(self) -> String {
        self.reversed().own()
    }

    const fn reversed(self) -> Self {
        Self { mover: self.mover.opponent(), ..self }
    }

    /// A stage's task, or the part of that name; empty if it has none.
    pub fn lesson(self, id: &str, place: usize, part: Option<&str>) -> String {
        let [own, other] = [self.mover, self.mover.opponent()].map(|color| direction(color, &self.layout));
        let (you, them) = (self.own(), self.other());
        let values: [(_, &dyn Argument); 4] =
            [("you", &you), ("them", &them), ("your_way", &own), ("their_way", &other)];
        message_part(&format!("lesson-{id}-{}", place + 1), part, &values).unwrap_or_default()
    }

    fn end(self, end: End) -> String {
        let outwards = match end {
            End::Cell(cell) => return cell.to_string(),
            End::Edge(0) => -way_across(self.mover, &self.layout),
            End::Edge(_) => way_across(self.mover, &self.layout),
        };
        match (outwards.x < 0.0, outwards.y < 0.0) {
            (_, true) if outwards.y.abs() > 0.9 => tr!("edge-top"),
            (_, false) if outwards.y.abs() > 0.9 => tr!("edge-bottom"),
            (true, _) if outwards.x.abs() > 0.9 => tr!("edge-left"),
            (false, _) if outwards.x.abs() > 0.9 => tr!("edge-right"),
            (true, true) => tr!("edge-upper-left"),
            (false, true) => tr!("edge-upper-right"),
            (true, false) => tr!("edge-lower-left"),
            (false, false) => tr!("edge-lower-right"),
        }
    }

    /// Its kind and its ends.
    fn link(self, link: &Link) -> (&'static str, [String; 2]) {
        (if link.is_bridge() { "bridge" } else { "link" }, link.ends.map(|end| self.end(end)))
    }

    pub fn attack(self, intrusion: &Intrusion) -> (String, String) {
        let headline = if intrusion.link.is_bridge() {
            tr!("coach-bridge-attacked")
        } else {
            tr!("coach-link-attacked")
        };
        let (kind, [from, to]) = self.link(&intrusion.link);
        (
            headline,
            tr!(
                "coach-attack",
                other = self.other(),
                stone = intrusion.stone,
                kind = kind,
                from = from,
                to = to,
                answer = intrusion.answer
            ),
        )
    }

    /// One sentence on what a move does.
    pub fn idea(self, mv: Move, idea: Idea) -> String {
        let (cell, own, other) = (move_name(mv), self.own(), self.other());
        match idea {
            Idea::Wins => tr!("idea-wins", cell = cell, own = own),
            Idea::Blocks => tr!("idea-blocks", cell = cell, other = other),
            Idea::Keeps(intrusion) => {
                let (kind, [from, to]) = self.link(&intrusion.link);
                tr!("idea-keeps", cell = cell, kind = kind, from = from, to = to)
            }
            Idea::Secures(_) => tr!("idea-secures", cell = cell, own = own),
            Idea::Parries(region) if region.len() == 1 => tr!("idea-only-move", cell = cell, other = other),
            Idea::Parries(region) => match one_of(region) {
                Some(cells) => tr!("idea-parries", cell = cell, other = other, cells = cells),
                None => tr!("idea-parries-many", cell = cell, other = other, count = region.len()),
            },
            Idea::Joins([from, to]) => {
                tr!("idea-joins", cell = cell, from = self.end(from), to = self.end(to))
            }
            Idea::Cuts(ends) => {
                let [from, to] = ends.map(|end| self.reversed().end(end));
                tr!("idea-cuts", cell = cell, other = other, from = from, to = to)
            }
            Idea::Gains(needs) => tr!("idea-gains", cell = cell, own = own, other = other, needs = needs),
            Idea::Hinders(needs) => tr!("idea-hinders", cell = cell, other = other, needs = needs),
            Idea::Advances(needs) => tr!("idea-advances", cell = cell, own = own, needs = needs),
            Idea::Swaps => tr!("idea-swaps"),
            Idea::Balances => tr!("idea-balances", cell = cell),
            _ => tr!("idea-opinion", cell = cell),
        }
    }

    /// The hint after that many steps, or that it is on its way.
    pub fn hint(self, advice: Option<&Advice>, steps: u8) -> String {
        let Some(advice) = advice else { return tr!("prompt-hint-wanted") };
        let other = self.other();
        let idea = match advice.idea {
            idea if steps >= HINT_STEPS || idea == Idea::Swaps => return self.idea(advice.mv, idea),
            Idea::Wins => tr!("hint-wins"),
            Idea::Blocks => tr!("hint-blocks", other = other),
            Idea::Keeps(_) => tr!("hint-keeps"),
            Idea::Secures(_) => tr!("hint-secures"),
            Idea::Parries(_) => tr!("hint-parries", other = other),
            Idea::Joins(_) => tr!("hint-joins"),
            Idea::Cuts(_) => tr!("hint-cuts", other = other),
            Idea::Gains(_) => tr!("hint-gains", other = other),
            Idea::Hinders(_) => tr!("hint-hinders", other = other),
            Idea::Advances(_) => tr!("hint-advances"),
            Idea::Balances => tr!("hint-balances"),
            _ => tr!("hint-opinion"),
        };
        if steps > 1 { tr!("hint-area", idea = idea) } else { tr!("hint-more", idea = idea) }
    }

    /// Why `mv` is bad. A common mistake is called by its name.
    pub fn reason(self, mv: Move, reason: Reason) -> String {
        let (cell, own, other) = (move_name(mv), self.own(), self.other());
        match reason {
            Reason::IgnoredIntrusion(it) => {
                let (kind, [from, to]) = self.link(&it.link);
                tr!(
                    "reason-intrusion",
                    other = other,
                    stone = it.stone,
                    kind = kind,
                    from = from,
                    to = to,
                    answer = it.answer
                )
            }
            Reason::StoppedShort(needed) => tr!("reason-short", own = own, needed = needed),
            Reason::FalseDiagonal([one, two]) => tr!("reason-diagonal", one = one, two = two, other = other),
            Reason::OnlyBlocking([one, two, three]) => {
                tr!("reason-blocking", one = one, two = two, three = three, other = other)
            }
            Reason::Crawling(from) => tr!("reason-crawling", cell = cell, from = from),
            Reason::Wasted => tr!("reason-dead", cell = cell),
            Reason::OutsideMustPlay(region) => match one_of(region) {
                Some(cells) => tr!("reason-must-play", other = other, cells = cells),
                None => tr!("reason-must-play-many", other = other, count = region.len()),
            },
            Reason::Missed(Move::Swap(_), _) => tr!("reason-missed-swap"),
            Reason::Missed(better, idea) => tr!("reason-missed", idea = self.idea(better, idea)),
            Reason::Allowed(reply, idea) => {
                tr!("reason-allowed", other = other, idea = self.reversed().idea(reply, idea))
            }
            Reason::OpeningTooStrong => tr!("reason-too-strong"),
            Reason::OpeningTooWeak => tr!("reason-too-weak"),
            Reason::NeedlessSwap => tr!("reason-needless-swap"),
            _ => tr!("reason-opinion"),
        }
    }

    /// What a move cost, with proofs told from estimates.
    pub fn cost(self, judgement: &Judgement) -> String {
        let (before, after) = (percent(judgement.best.chance), percent(judgement.played.chance));
        match (judgement.best.verdict.is_some(), judgement.played.verdict.is_some()) {
            (true, true) => tr!("cost-proven", own = self.own()),
            (true, false) => tr!("cost-from-proven", own = self.own(), after = after),
            (false, true) => tr!("cost-to-proven", own = self.own(), before = before),
            (false, false) => tr!("cost-estimate", own = self.own(), before = before, after = after),
        }
    }
}
