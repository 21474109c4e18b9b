//! The words of Hex that have to be learned, and who has met them.

use hex_coach::course;
use hex_core::{CellSet, Position};

use crate::diagram::{cells_drawn_as, position_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    FalseDiagonal,
    Bridge,
    Intrusion,
    Crawling,
    Template,
    Link,
    Ziggurat,
    Route,
    Swap,
    Ladder,
    Escape,
    Fork,
    DeadCell,
    MustPlay,
    Bottleneck,
}

/// A small board that shows a term. Black is the one that it is about.
pub struct TermDiagram {
    pub position: Position,
    pub marked: CellSet,
}

/// Each term's id, the lesson that brings it in, and its diagram's rows, as the course draws them.
const TERMS: [(Term, &str, &str, &str); 15] = [
    (Term::FalseDiagonal, "false-diagonal", "neighbours", "..../.xo./.*x./...."),
    (Term::Bridge, "bridge", "bridge", "...../..x../.**../.x.../....."),
    (Term::Intrusion, "intrusion", "intrusion", "...../..x../.o*../.x.../....."),
    (Term::Crawling, "crawling", "wide", "...../.x.x./.x**./.xx../....."),
    (Term::Template, "template", "second-row", "..**./..x../...../....."),
    (Term::Link, "link", "second-row", "..**./..x../.**../.x.../....."),
    (Term::Ziggurat, "ziggurat", "ziggurat", ".****/.***./.x*../....."),
    (Term::Route, "route", "behind", "..*../.ox../..*o./..x../..*.."),
    (Term::Swap, "swap", "swap", "...../...../..x../...../....."),
    (Term::Ladder, "ladder", "ladder", "....../.x..../.xxx*./.ooo.."),
    (Term::Escape, "escape", "escape", "......./.x...../.xx**x./.oo...."),
    (Term::Fork, "fork", "fork", ".xxxx./.xoo*./.xx*x./.oo..."),
    (Term::DeadCell, "dead-cell", "dead", "...../..oo./.o*o./..xx./....."),
    (Term::MustPlay, "must-play", "endgame", "..x../..x../oo*oo/...../....."),
    (Term::Bottleneck, "bottleneck", "bottleneck", "...x../..oxo./..**../..o..."),
];

impl Term {
    pub fn all() -> impl Iterator<Item = Self> {
        TERMS.iter().map(|(term, ..)| *term)
    }

    /// Names its words.
    pub const fn id(self) -> &'static str {
        TERMS[self as usize].1
    }

    /// The id of the lesson that brings it in.
    pub const fn lesson(self) -> &'static str {
        TERMS[self as usize].2
    }

    pub fn diagram(self) -> TermDiagram {
        let rows = TERMS[self as usize].3;
        TermDiagram { position: position_of(rows), marked: cells_drawn_as(rows, b'*') }
    }
}

/// The terms that someone has met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary(u32);

impl Vocabulary {
    pub const WHOLE: Self = Self(u32::MAX);

    pub const fn has(self, term: Term) -> bool {
        self.0 >> term as u32 & 1 == 1
    }

    #[must_use]
    pub fn with(self, terms: impl IntoIterator<Item = Term>) -> Self {
        Self(terms.into_iter().fold(self.0, |all, term| all | 1 << term as u32))
    }

    /// With what the course has taught by the end of that lesson.
    #[must_use]
    pub fn up_to(self, lesson: &str) -> Self {
        let place = |id: &str| course().iter().position(|lesson| lesson.id == id);
        self.with(Term::all().filter(|term| place(term.lesson()) <= place(lesson)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_term_has_its_row_and_is_met_with_its_lesson() {
        for (place, term) in Term::all().enumerate() {
            let lesson = course().iter().position(|lesson| lesson.id == term.lesson()).unwrap();
            let met =
                [lesson - 1, lesson].map(|place| Vocabulary::default().up_to(&course()[place].id).has(term));
            assert_eq!((term as usize, met), (place, [false, true]));
            assert!(!term.diagram().position.occupied().is_empty());
        }
    }
}
