//! What a move does, in words.

use hex_coach::{Advice, Idea, Intrusion, Link};
use hex_core::Move;
use hex_progress::Term;
use hex_tactics::End;

use super::Voice;
use crate::base::text::tr;
use crate::base::words::move_name;
use crate::session::HINT_STEPS;

impl Voice {
    /// A headline and a sentence.
    pub fn attack(self, Intrusion { link, stone, answer, .. }: &Intrusion) -> (String, String) {
        let (kind, [from, to]) = self.link(link);
        let other = self.other();
        let detail = tr!(
            "coach-attack",
            other = other,
            stone = stone,
            kind = kind,
            from = from,
            to = to,
            answer = answer
        );
        (tr!("coach-attacked", kind = kind), detail)
    }

    /// One sentence.
    pub fn idea(self, mv: Move, idea: Idea) -> String {
        let cell = move_name(mv);
        let own = self.own();
        let other = self.other();
        let route = self.words_for(Term::Route);
        let theirs = self.reversed();
        match idea {
            Idea::Wins => tr!("idea-wins", cell = cell, own = own),
            Idea::Blocks => tr!("idea-blocks", cell = cell, other = other),
            Idea::Keeps(intrusion) => {
                let (kind, [from, to]) = self.link(&intrusion.link);
                tr!("idea-keeps", cell = cell, kind = kind, from = from, to = to)
            }
            Idea::Secures(_) => tr!("idea-secures", cell = cell, own = own),
            Idea::Parries(region) => tr!("idea-parries", cell = cell, other = other, count = region.len()),
            Idea::Joins([from, to]) => {
                tr!("idea-joins", cell = cell, from = self.end(from), to = self.end(to))
            }
            Idea::Cuts([from, to]) => {
                tr!("idea-cuts", cell = cell, other = other, from = theirs.end(from), to = theirs.end(to))
            }
            Idea::Gains(needs) => {
                tr!("idea-gains", cell = cell, own = own, other = other, needs = needs, words = route)
            }
            Idea::Hinders(needs) => {
                tr!("idea-hinders", cell = cell, other = other, needs = needs, words = route)
            }
            Idea::Advances(needs) => {
                tr!("idea-advances", cell = cell, own = own, needs = needs, words = route)
            }
            Idea::Prepares(next) => tr!("idea-prepares", cell = cell, next = next, own = own),
            Idea::Reaches(link) => {
                let (kind, ends) = self.link(&link);
                let to = ends.into_iter().find(|end| *end != cell).unwrap_or_default();
                tr!("idea-reaches", cell = cell, kind = kind, to = to, other = other)
            }
            Idea::Narrows([from, to], left) => {
                tr!("idea-narrows", cell = cell, from = self.end(from), to = self.end(to), left = left)
            }
            Idea::Obstructs([from, to]) => {
                tr!(
                    "idea-obstructs",
                    cell = cell,
                    other = other,
                    from = theirs.end(from),
                    to = theirs.end(to)
                )
            }
            Idea::Intrudes(link) => {
                let (kind, [from, to]) = theirs.link(&link);
                tr!("idea-intrudes", cell = cell, other = other, from = from, to = to, kind = kind)
            }
            Idea::TakesTheMiddle => tr!("idea-middle", cell = cell),
            Idea::Shape(shape) => self.shape(cell, &shape),
            Idea::Swaps => tr!("idea-swaps"),
            Idea::Balances => tr!("idea-balances", cell = cell),
            _ => tr!("idea-opinion", cell = cell, own = own),
        }
    }

    /// What kind of move to look for.
    fn clue(self, idea: Idea) -> String {
        let other = self.other();
        match idea {
            Idea::Wins => tr!("hint-wins"),
            Idea::Blocks => tr!("hint-blocks", other = other),
            Idea::Keeps(intrusion) => tr!("hint-keeps", kind = self.link(&intrusion.link).0),
            Idea::Secures(_) => tr!("hint-secures"),
            Idea::Parries(_) => tr!("hint-parries", other = other),
            Idea::Joins(_) => tr!("hint-joins"),
            Idea::Cuts(ends) | Idea::Intrudes(Link { ends, .. }) => match ends {
                [End::Cell(_), End::Cell(_)] => tr!("hint-cuts", other = other),
                _ => tr!("hint-cuts-edge", other = other),
            },
            Idea::Gains(_) => tr!("hint-gains", other = other),
            Idea::Hinders(_) => tr!("hint-hinders", other = other),
            Idea::Advances(_) | Idea::Reaches(_) => tr!("hint-advances"),
            Idea::Prepares(_) => tr!("hint-prepares"),
            Idea::Narrows([from, to], _) => tr!("hint-narrows", from = self.end(from), to = self.end(to)),
            Idea::Obstructs([from, to]) => {
                let theirs = self.reversed();
                tr!("hint-obstructs", other = other, from = theirs.end(from), to = theirs.end(to))
            }
            Idea::TakesTheMiddle => tr!("hint-middle"),
            Idea::Shape(shape) => self.shape_clue(&shape),
            Idea::Balances => tr!("hint-balances"),
            _ => tr!("hint-opinion"),
        }
    }

    /// The hint after that many steps, or that it is on its way. A task may have a clue of its own.
    pub fn hint(self, advice: Option<&Advice>, steps: u8, clue: Option<String>) -> String {
        let Some(advice) = advice else { return tr!("prompt-hint-wanted") };
        if steps >= HINT_STEPS || advice.idea == Idea::Swaps {
            return self.idea(advice.mv, advice.idea);
        }
        let idea = clue.unwrap_or_else(|| self.clue(advice.idea));
        if steps > 1 { tr!("hint-area", idea = idea) } else { tr!("hint-more", idea = idea) }
    }
}
