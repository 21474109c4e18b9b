//! What differs when the moves go through a server: the clocks are the server's, a move may be on its way,
//! and one can be chosen ahead.

use std::time::Duration;

use bevy::prelude::*;
use hex_core::{Cell, Color, Move, MoveError};
use hex_library::GameKey;
use hex_online::{ClockReading, Replica, Room};
use hex_table::{Clock, Seat};

use super::{Intent, IntentEvent, Session, SessionCommands};

impl Session<'_> {
    pub fn clock(&self, seat: Seat, now: Duration) -> Option<ClockReading> {
        match self.replica {
            Some(replica) => replica.clock(seat, now),
            None => self.time_left(seat, now).map(ClockReading::Exact),
        }
    }

    /// Whether the clocks count in days.
    pub fn is_slow(&self) -> bool {
        self.terms().clock.is_some_and(Clock::is_slow)
    }

    /// The seat whose clock is due to run. It stays the player's own until the server has their move.
    pub fn timed_seat(&self) -> Option<Seat> {
        self.replica.and_then(Replica::room).map_or(&**self, Room::table).on_turn()
    }

    /// Whether the player has done what ends the game, and the server has yet to say so.
    pub fn is_ending(&self) -> bool {
        self.replica.is_some_and(Replica::is_ending)
    }

    pub fn premove(&self) -> Option<Cell> {
        self.replica?.premove()
    }

    /// The player's colour, if a move that they choose now would be a premove.
    pub fn premove_color(&self) -> Option<Color> {
        let seat = self.replica?.seat()?;
        (self.room?.allows_premove(seat) && !self.is_ending()).then(|| self.color_of(seat))
    }

    /// Says why a person may not choose this move. With no cause, it is not their turn.
    pub(super) fn check_choice(&self, mv: Move) -> Result<(), Option<MoveError>> {
        if self.awaits_person() || mv.cell().is_some() && self.premove_color().is_some() {
            self.game().check(mv).map_err(Some)
        } else {
            Err(None)
        }
    }
}

impl SessionCommands<'_, '_> {
    /// With no cell, takes the premove away.
    pub(super) fn set_premove(&mut self, screen: Entity, cell: Option<Cell>) {
        if let Some(GameKey::Room(id)) = self.session(screen).map(|session| session.key.clone()) {
            // It was checked when it was chosen, and a move that has come since would have cleared it.
            self.library.set_premove(&id, cell).ok();
        }
    }
}

/// A move that waits for confirmation is cancelled first.
pub(super) fn cancel_premove(event: On<IntentEvent>, mut sessions: SessionCommands) {
    let IntentEvent { entity, intent } = *event;
    let Some(session) = sessions.session(entity).filter(|session| session.premove().is_some()) else {
        return;
    };
    if intent == Intent::CancelPremove || intent == Intent::Cancel && session.pending.is_none() {
        sessions.set_premove(entity, None);
    }
}
