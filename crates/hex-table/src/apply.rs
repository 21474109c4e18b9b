//! The one way to play on a table.

use std::time::Duration;

use hex_core::{Color, Ending, Game, Move, MoveError, Outcome, Tree};

use crate::{Action, Event, Refusal, Seat, Table};

impl Table {
    /// Carries out a seat's action, or changes nothing. Once the mover's time has run out, whatever
    /// is asked becomes [`Action::CallTime`].
    pub fn apply(&mut self, seat: Seat, action: Action, now: Duration) -> Result<Event, Refusal> {
        let now = self.events.last().map_or(now, |last| now.max(last.at));
        let action = if self.is_out_of_time(now) { Action::CallTime } else { action };
        self.check(seat, action, now)?;

        let ply = self.game.moves().len();
        let was_open = self.game.outcome().is_none();
        self.update_clocks(seat, action, now);
        match action {
            Action::Play(mv) => self.add_move(self.color_of(seat), mv),
            Action::Seek(moves) => self.game.seek(moves),
            Action::PlayItOut => {
                self.state.played_out = true;
                self.game.seek(ply - 1);
            }
            Action::EndPractice => self.game = self.played().clone(),
            Action::Pause(is_paused) => self.is_paused = is_paused,
            Action::Hold(is_held) => self.is_held = is_held,
            Action::CallTime => self.end_on_time(),
            Action::Abandon => self.state.abandoned = true,
        }
        if action.changes_the_game() {
            self.is_held = false;
        }
        self.keep_first_ending();
        self.start_clock(now);
        let result = if was_open { self.game.outcome() } else { None };
        let event = Event { number: self.events.len() + 1, at: now, seat, action, ply, result };
        self.events.push(event);
        Ok(event)
    }

    /// Says why [`Table::apply`] would refuse an action that comes in time.
    pub fn check(&self, seat: Seat, action: Action, now: Duration) -> Result<(), Refusal> {
        let is_live = self.on_turn().is_some();
        let is_allowed = match action {
            _ if self.state.abandoned => return Err(Refusal::Abandoned),
            Action::Play(mv) => return self.check_move(seat, mv),
            Action::CallTime => self.is_out_of_time(now),
            _ if self.is_remote() => return Err(Refusal::NeedsConsent),
            Action::Seek(moves) => moves != self.game.moves().len() && self.stop_from(moves) == Some(moves),
            Action::PlayItOut => self.computer_resigned(),
            Action::EndPractice => self.is_practice(),
            Action::Pause(is_paused) => self.may_pause() && is_paused != self.is_paused,
            Action::Hold(is_held) => is_live && is_held != self.is_held,
            Action::Abandon => self.match_winner().is_none(),
        };
        if is_allowed { Ok(()) } else { Err(Refusal::NotNow) }
    }

    pub fn may_pause(&self) -> bool {
        self.on_turn().is_some() && (self.is_timed() || self.is_watched()) && !self.is_remote()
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

    /// Whether this is the first of the moves that Redo would bring back.
    pub(crate) fn is_redo(&self, color: Color, mv: Move) -> bool {
        self.game.undone().next() == Some((color, mv))
    }

    fn add_move(&mut self, color: Color, mv: Move) {
        let moves = self.game.moves().len() + 1;
        let mut tree = self.game.tree().clone();
        if !self.is_redo(color, mv) {
            tree.cut_after(self.game.cursor());
            tree.add(self.game.cursor(), hex_core::Action::Move(color, mv));
            tree.state_result(None);
        } else if self.terms.clock.is_some() && ends_on_time(&tree) {
            // The clock that ran out further on has been wound back, so its result is void.
            tree.state_result(None);
        }
        self.set_line(tree);
        self.game.seek(moves);
    }

    fn end_on_time(&mut self) {
        let winner = self.game.position().to_move().opponent();
        let mut tree = self.game.record();
        tree.state_result(Some(Outcome::new(winner, Ending::Time)));
        self.set_line(tree);
    }

    fn set_line(&mut self, tree: Tree) {
        self.game = Game::resume(tree, self.terms.rules).expect("the move was checked");
    }
}

fn ends_on_time(tree: &Tree) -> bool {
    tree.outcome_at(tree.end()).is_some_and(|outcome| outcome.ending == Ending::Time)
}
