//! The match that a game belongs to.

use std::time::Duration;

use hex_core::Size;

use crate::{Seat, Seating, Table, Terms};

impl Table {
    pub fn winner(&self) -> Option<Seat> {
        self.game.outcome().map(|outcome| self.seat_of(outcome.winner))
    }

    pub fn score(&self, seat: Seat) -> usize {
        self.past.winners.iter().copied().chain(self.winner()).filter(|&winner| winner == seat).count()
    }

    pub fn match_winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.score(seat) > usize::from(self.terms.best_of / 2))
    }

    /// Whether the game or its match has been begun, and is worth coming back to.
    pub fn is_unfinished(&self) -> bool {
        let begun = !self.is_untouched() || !self.past.winners.is_empty();
        begun && self.match_winner().is_none() && !self.past.abandoned
    }

    /// A new match of the same seats and terms.
    pub fn afresh(&self, size: Size, now: Duration) -> Self {
        Self::new(size, Terms { keeps_every_line: false, ..self.terms }, self.seating, now)
    }

    /// The match's next game, or a new match once it is decided. The opener alternates, unless there
    /// is a handicap.
    pub fn next_game(&self, now: Duration) -> Option<Self> {
        let winner = self.winner().filter(|_| !self.past.abandoned)?;
        let mut next = self.afresh(self.game.position().size(), now);
        if self.terms.handicap == 0 {
            next.seating = Seating { opener: self.seating.opener.other(), ..self.seating };
        }
        if self.match_winner().is_none() {
            next.past.winners = [&self.past.winners[..], &[winner]].concat();
        }
        Some(next)
    }
}
