//! The one way to play on a table.

use std::time::Duration;

use hex_core::{Move, MoveError};

use crate::{Action, Event, Refusal, Seat, Table};

impl Table {
    /// Carries out a seat's action, or changes nothing. Once the mover's time has run out, whatever
    /// is asked becomes [`Action::CallTime`].
    pub fn apply(&mut self, seat: Seat, action: Action, now: Duration) -> Result<Event, Refusal> {
        let now = self.events.last().map_or(now, |last| now.max(last.at));
        let action = if self.is_out_of_time(now) { Action::CallTime } else { action };
        self.check(seat, action, now)?;

        let (ply, was_open) = (self.game.moves().len(), self.game.outcome().is_none());
        self.past.thinking = self.thinking(now);
        match action {
            Action::Play(mv) => {
                self.note_time(seat, mv);
                self.add_move(self.color_of(seat), mv);
            }
            Action::Seek(moves) => self.game.seek(moves),
            Action::PlayItOut => {
                self.past.played_out = true;
                self.game.seek(ply - 1);
            }
            Action::Pause(is_paused) => self.is_paused = is_paused,
            Action::Hold(is_held) => self.is_held = is_held,
            Action::CallTime => self.end_on_time(),
            Action::Abandon => self.past.abandoned = true,
        }
        if action.changes_the_game() {
            (self.past.thinking, self.is_held) = (Duration::ZERO, false);
        }
        self.start_clock(now);
        let result = self.game.outcome().filter(|_| was_open);
        let event = Event { number: self.events.len() + 1, at: now, seat, action, ply, result };
        self.events.push(event);
        Ok(event)
    }

    /// Says why [`Table::apply`] would refuse an action that comes in time.
    pub fn check(&self, seat: Seat, action: Action, now: Duration) -> Result<(), Refusal> {
        let is_live = self.on_turn().is_some();
        let is_allowed = match action {
            _ if self.past.abandoned => return Err(Refusal::Abandoned),
            Action::Play(mv) => return self.check_move(seat, mv),
            Action::CallTime => self.is_out_of_time(now),
            _ if self.is_remote() => return Err(Refusal::NeedsConsent),
            Action::Seek(moves) => moves != self.game.moves().len() && self.stop_from(moves) == Some(moves),
            Action::PlayItOut => self.computer_resigned(),
            Action::Pause(is_paused) => self.may_pause() && is_paused != self.is_paused,
            Action::Hold(is_held) => is_live && is_held != self.is_held,
            Action::Abandon => self.match_winner().is_none(),
        };
        if is_allowed { Ok(()) } else { Err(Refusal::NotNow) }
    }

    pub fn may_pause(&self) -> bool {
        self.on_turn().is_some() && (self.terms.clock.is_some() || self.is_watched()) && !self.is_remote()
    }

    fn check_move(&self, seat: Seat, mv: Move) -> Result<(), Refusal> {
        match self.on_turn() {
            None => Err(MoveError::GameOver.into()),
            _ if mv.concession(self.color_of(seat)).is_some() => Ok(()),
            Some(mover) if mover != seat => Err(Refusal::NotOnTurn),
            _ if self.is_paused => Err(Refusal::Paused),
            _ => Ok(self.game.check(mv)?),
        }
    }
}
