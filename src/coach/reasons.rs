//! Why a move is bad, in words.

use hex_coach::{Idea, Intrusion, Judgement, Reason};
use hex_core::Move;
use hex_progress::Term;

use super::Voice;
use crate::base::text::tr;
use crate::base::words::{move_name, percent, sentences};

impl Voice {
    /// A common mistake is called by its name, once that has been taught.
    pub fn reason(self, mv: Move, reason: Reason) -> String {
        let name = match reason {
            Reason::IgnoredIntrusion(_) if self.known.has(Term::Intrusion) => tr!("mistake-intrusion"),
            Reason::FalseDiagonal(_) if self.known.has(Term::FalseDiagonal) => tr!("mistake-diagonal"),
            Reason::Crawling(_) if self.known.has(Term::Crawling) => tr!("mistake-crawling"),
            _ => String::new(),
        };
        sentences([name, self.fault(mv, reason)])
    }

    /// [`Reason::Allowed`], where the answer is proven to win.
    pub fn refutation(self, reply: Move, idea: Idea) -> String {
        tr!("reason-refuted", other = self.other(), idea = self.reversed().idea(reply, idea))
    }

    fn fault(self, mv: Move, reason: Reason) -> String {
        let cell = move_name(mv);
        let own = self.own();
        let other = self.other();
        match reason {
            Reason::IgnoredIntrusion(Intrusion { link, stone, answer, .. }) => {
                let (kind, [from, to]) = self.link(&link);
                tr!(
                    "reason-intrusion",
                    other = other,
                    stone = stone,
                    kind = kind,
                    from = from,
                    to = to,
                    answer = answer
                )
            }
            Reason::StoppedShort(needed) => tr!("reason-short", own = own, needed = needed),
            Reason::FalseDiagonal([one, two]) => tr!("reason-diagonal", one = one, two = two, other = other),
            Reason::OnlyBlocking([one, two, three]) => {
                tr!("reason-blocking", one = one, two = two, three = three, other = other)
            }
            Reason::Crawling(from) => {
                tr!("reason-crawling", cell = cell, from = from, words = self.words_for(Term::Bridge))
            }
            Reason::RunningForTheEdge => tr!("reason-edge", cell = cell),
            Reason::FollowingTheLadder(from) => {
                tr!(
                    "reason-ladder",
                    cell = cell,
                    from = from,
                    other = other,
                    words = self.words_for(Term::Ladder)
                )
            }
            Reason::FailingLadder(ladder) => self.failing_ladder(cell, &ladder),
            Reason::Wasted => tr!("reason-dead", cell = cell, words = self.words_for(Term::DeadCell)),
            // The region holds every move that may save the game, and not all of them do.
            Reason::OutsideMustPlay(_) => {
                tr!("reason-must-play", cell = cell, other = other, words = self.words_for(Term::MustPlay))
            }
            Reason::Missed(Move::Swap(_), _) => tr!("reason-missed-swap"),
            // Only stored reviews have it.
            Reason::Missed(better, Idea::Opinion) => tr!("reason-unexplained", better = move_name(better)),
            Reason::Missed(better, idea) => tr!("reason-missed", idea = self.idea(better, idea)),
            Reason::Allowed(reply, idea) => {
                tr!("reason-allowed", other = other, idea = self.reversed().idea(reply, idea))
            }
            Reason::OpeningTooStrong => tr!("reason-too-strong"),
            Reason::OpeningTooWeak => tr!("reason-too-weak"),
            Reason::NeedlessSwap => tr!("reason-needless-swap"),
            _ => tr!("reason-opinion", cell = cell, other = other),
        }
    }

    /// What a move cost, with proofs told from estimates.
    pub fn cost(self, judgement: &Judgement) -> String {
        let before = percent(judgement.best.chance);
        let after = percent(judgement.played.chance);
        match (judgement.best.verdict.is_some(), judgement.played.verdict.is_some()) {
            (true, true) => tr!("cost-proven", own = self.own()),
            (true, false) => tr!("cost-from-proven", own = self.own(), after = after),
            (false, true) => tr!("cost-to-proven", own = self.own(), before = before),
            (false, false) => tr!("cost-estimate", own = self.own(), before = before, after = after),
        }
    }
}
