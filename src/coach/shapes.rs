//! Templates, ladders, escapes and forks, in words.

use hex_coach::{Ladder, LadderEnd, Shape};
use hex_progress::Term;
use hex_tactics::End;

use super::Voice;
use crate::base::text::tr;

/// Where a ladder runs.
fn row_of(ladder: &Ladder) -> String {
    tr!("ladder-row", row = ladder.row)
}

impl Voice {
    /// One sentence on the stone on `cell`.
    pub(super) fn shape(self, cell: String, shape: &Shape) -> String {
        let other = self.other();
        let owner = Self { mover: shape.color(), ..self };
        let (from, to) = shape.ends();
        let to = owner.end(to);
        let words = self.words_for(term_of(shape));
        match shape {
            Shape::Template(_) => {
                tr!("idea-template", cell = cell, from = from, to = to, other = other, words = words)
            }
            Shape::Outpost(_) => {
                tr!("idea-outpost", cell = cell, from = from, to = to, other = other, words = words)
            }
            Shape::StopsTemplate(_) => {
                tr!("idea-stops-template", cell = cell, from = from, to = to, words = words)
            }
            Shape::Fork(fork) => {
                let [one, two] = fork.threats;
                tr!(
                    "idea-fork",
                    cell = cell,
                    from = from,
                    to = to,
                    one = one,
                    two = two,
                    other = other,
                    words = words
                )
            }
            Shape::Escape(ladder) => {
                tr!("idea-escape", cell = cell, from = from, to = to, row = row_of(ladder), words = words)
            }
            Shape::Push(ladder) => {
                let escape = ladder.escape().unwrap_or(from);
                tr!("idea-push", cell = cell, to = to, row = row_of(ladder), escape = escape, words = words)
            }
            Shape::StopsLadder(ladder) => {
                let escape = ladder.escape().unwrap_or(from);
                tr!(
                    "idea-stops-ladder",
                    cell = cell,
                    from = from,
                    row = row_of(ladder),
                    escape = escape,
                    words = words
                )
            }
            Shape::LeavesLadder(ladder) => {
                tr!(
                    "idea-leaves-ladder",
                    cell = cell,
                    from = from,
                    to = to,
                    row = row_of(ladder),
                    words = words
                )
            }
        }
    }

    /// What kind of move to look for.
    pub(super) fn shape_clue(self, shape: &Shape) -> String {
        let other = self.other();
        let is_known = self.known.has(term_of(shape));
        match shape {
            Shape::Template(_) | Shape::Outpost(_) if is_known => tr!("hint-template"),
            Shape::Template(_) => tr!("hint-joins"),
            Shape::Outpost(_) => tr!("hint-advances"),
            Shape::Fork(_) => tr!("hint-fork", words = self.words_for(Term::Fork)),
            Shape::Escape(_) => tr!("hint-escape", words = self.words_for(Term::Escape)),
            Shape::Push(_) => tr!("hint-push", words = self.words_for(Term::Escape)),
            Shape::StopsLadder(_) if is_known => tr!("hint-stops-ladder", other = other),
            Shape::LeavesLadder(_) if is_known => tr!("hint-leaves-ladder", other = other),
            Shape::StopsTemplate(_) if is_known => tr!("hint-stops-template", other = other),
            Shape::StopsLadder(_) | Shape::LeavesLadder(_) | Shape::StopsTemplate(_) => {
                tr!("hint-cuts-edge", other = other)
            }
        }
    }

    /// Why the push on `cell` is in vain.
    pub(super) fn failing_ladder(self, cell: String, ladder: &Ladder) -> String {
        let row = row_of(ladder);
        let to = self.end(End::Edge(ladder.edge));
        let words = self.words_for(Term::Escape);
        match ladder.end {
            LadderEnd::Blocker(stone) => {
                tr!("reason-blocked-ladder", cell = cell, row = row, stone = stone, words = words)
            }
            _ => tr!("reason-failing-ladder", cell = cell, row = row, to = to, words = words),
        }
    }
}

/// The last of the terms that its sentence uses. The course brings in the escape after the ladder.
const fn term_of(shape: &Shape) -> Term {
    match shape {
        Shape::Template(_) | Shape::Outpost(_) | Shape::StopsTemplate(_) => Term::Template,
        Shape::Fork(_) => Term::Fork,
        Shape::Escape(_) | Shape::Push(_) | Shape::StopsLadder(_) | Shape::LeavesLadder(_) => Term::Escape,
    }
}
