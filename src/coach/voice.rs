//! Who the coach speaks of and to: the colours' names, the edges' directions, and the learner's terms.

use hex_coach::{Grade, Link};
use hex_core::{Color, Layout};
use hex_library::Palette;
use hex_progress::{Term, Vocabulary};
use hex_tactics::End;

use crate::base::text::{Argument, message_part, tr};
use crate::base::words::{color_name, direction, way_across};

/// Speaks of one colour's move, on the board as it is turned.
#[derive(Clone, Copy)]
pub struct Voice {
    pub mover: Color,
    pub palette: Palette,
    pub layout: Layout,
    /// The terms that it may use.
    pub known: Vocabulary,
}

/// What a message chooses its words for a grade by.
pub const fn grade_id(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        _ => "blunder",
    }
}

/// The sign that a move list has for it.
pub const fn grade_sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        _ => "??",
    }
}

impl Voice {
    pub fn own(self) -> String {
        color_name(self.mover, self.palette)
    }

    pub fn other(self) -> String {
        self.reversed().own()
    }

    pub(super) const fn reversed(self) -> Self {
        Self { mover: self.mover.opponent(), ..self }
    }

    /// A stage's task, or the part of that name; empty if it has none.
    pub fn lesson(self, id: &str, place: usize, part: Option<&str>) -> String {
        let [own, other] = [self.mover, self.mover.opponent()].map(|color| direction(color, &self.layout));
        let you = self.own();
        let them = self.other();
        let values: [(_, &dyn Argument); 4] =
            [("you", &you), ("them", &them), ("your_way", &own), ("their_way", &other)];
        message_part(&format!("lesson-{id}-{}", place + 1), part, &values).unwrap_or_default()
    }

    pub fn end(self, end: End) -> String {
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

    /// What a message chooses its words by: "term" if that one has been met, and otherwise "plain".
    pub(super) const fn words_for(self, term: Term) -> &'static str {
        if self.known.has(term) { "term" } else { "plain" }
    }

    /// What the learner would call it, and its ends.
    pub(super) fn link(self, link: &Link) -> (&'static str, [String; 2]) {
        let term = match link.ends {
            [_, End::Edge(_)] => Term::Template,
            _ if link.is_bridge() => Term::Bridge,
            _ => Term::Link,
        };
        (if self.known.has(term) { term.id() } else { "plain" }, link.ends.map(|end| self.end(end)))
    }
}
