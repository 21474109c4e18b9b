//! The reasons for a review's marks. Each takes a time that cannot be cut short, so they are found early,
//! side by side, and again only for a mark that has changed.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::thread;

use hex_core::Move;

use crate::{Judgement, Reason, Turn};

/// All that a reason depends on: the move's place, the better move and the opponent's answer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mark {
    index: usize,
    better: Option<Move>,
    reply: Option<Move>,
}

impl Mark {
    pub fn new(index: usize, judgement: &Judgement) -> Self {
        Self { index, better: judgement.best.best(), reply: judgement.played.line.get(1).copied() }
    }

    fn reason(self, turns: &[Turn]) -> Reason {
        Reason::against(&turns[self.index], self.better, self.reply)
    }
}

pub(super) struct Reasons {
    threads: NonZeroUsize,
    known: HashMap<Mark, Reason>,
}

impl Reasons {
    pub fn new(threads: NonZeroUsize) -> Self {
        Self { threads, known: HashMap::new() }
    }

    /// Finds one more of these marks' reasons on each thread, and says whether any was missing.
    pub fn find_next(&mut self, turns: &[Turn], marks: &[Mark]) -> bool {
        let missing = marks.iter().copied().filter(|mark| !self.known.contains_key(mark));
        let batch: Vec<_> = missing.take(self.threads.get()).collect();
        let Some((&first, others)) = batch.split_first() else { return false };
        thread::scope(|scope| {
            let helpers: Vec<_> =
                others.iter().map(|&mark| (mark, scope.spawn(move || mark.reason(turns)))).collect();
            self.known.insert(first, first.reason(turns));
            for (mark, helper) in helpers {
                self.known.insert(mark, helper.join().expect("finding a reason does not panic"));
            }
        });
        true
    }

    pub fn of(&self, mark: Mark) -> Option<Reason> {
        self.known.get(&mark).copied()
    }
}
