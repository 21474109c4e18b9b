//! The result of a game, and the match that it belongs to.

use std::time::Duration;

use hex_core::{Game, Size};

use crate::{Seat, Table};

impl Table {
    /// The seat that has won on the board as it stands, in practice too.
    pub fn winner(&self) -> Option<Seat> {
        self.winner_of(&self.game)
    }

    /// The seat that has won the game that counts.
    pub fn result(&self) -> Option<Seat> {
        self.winner_of(self.played())
    }

    fn winner_of(&self, game: &Game) -> Option<Seat> {
        Some(self.seating.seat_with(game.outcome()?.winner, game.sides_swapped()))
    }

    /// The game that counts. It differs from the one on the board only in practice.
    pub fn played(&self) -> &Game {
        self.first_ending.as_ref().unwrap_or(&self.game)
    }

    /// Whether the game has ended for good, as one with the computer does. Two people may agree to
    /// take an ending back.
    pub const fn is_final(&self) -> bool {
        self.first_ending.is_some()
    }

    /// Whether the board has left the end of a final game.
    pub fn is_practice(&self) -> bool {
        let played = self.played();
        played.moves() != self.game.moves() || played.outcome() != self.game.outcome()
    }

    pub(crate) fn keep_first_ending(&mut self) {
        let has_computer = Seat::BOTH.into_iter().any(|seat| self.is_computer(seat));
        if has_computer && !self.is_final() && self.game.outcome().is_some() {
            self.first_ending = Some(self.game.clone());
            self.is_paused = false;
        }
    }

    pub fn score(&self, seat: Seat) -> usize {
        self.state.winners.iter().copied().chain(self.result()).filter(|&winner| winner == seat).count()
    }

    pub fn match_winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.score(seat) > usize::from(self.terms.best_of / 2))
    }

    /// Whether the game or its match has been begun, and is worth coming back to.
    pub fn is_unfinished(&self) -> bool {
        let is_begun = !self.is_untouched() || !self.state.winners.is_empty();
        is_begun && self.match_winner().is_none() && !self.state.abandoned
    }

    /// A new match of the same seats and terms.
    pub fn new_match(&self, size: Size, now: Duration) -> Self {
        Self::new(size, self.terms, self.seating, now)
    }

    /// The same game from its start, with the match as it stood before it.
    pub fn restarted(&self, now: Duration) -> Self {
        let mut table = self.new_match(self.game.position().size(), now);
        table.state.winners.clone_from(&self.state.winners);
        table
    }

    /// The match's next game, or a new match once it is decided. The opener alternates, unless there
    /// is a handicap.
    pub fn next_game(&self, now: Duration) -> Option<Self> {
        if self.state.abandoned {
            return None;
        }
        let winner = self.result()?;
        let mut next = self.new_match(self.game.position().size(), now);
        if self.terms.handicap == 0 {
            next.seating.opener = self.seating.opener.other();
        }
        if self.match_winner().is_none() {
            next.state.winners = [&self.state.winners[..], &[winner]].concat();
        }
        Some(next)
    }
}
