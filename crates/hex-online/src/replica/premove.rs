//! A move that is chosen while the opponent thinks, and played as soon as they have moved. Until then
//! it stays on this device.

use hex_core::{Cell, Move};
use hex_table::Seat;

use super::Replica;
use crate::{OnlineError, Room, RoomAction, RoomCommand};

impl Room {
    /// On the opponent's turn, unless the clock counts in days. There conditional moves take its place.
    pub fn allows_premove(&self, seat: Seat) -> bool {
        self.has_guest() && !self.terms().is_slow() && self.table().on_turn() == Some(seat.other())
    }
}

impl Replica {
    pub fn premove(&self) -> Option<Cell> {
        let RoomAction::Play(mv) = self.premove.as_ref()?.action else { return None };
        mv.cell()
    }

    /// Takes the place of any earlier one. Its cell must be empty.
    pub fn set_premove(&mut self, cell: Cell) -> Result<(), OnlineError> {
        let (room, seat) = self.expected().zip(self.seat).ok_or(OnlineError::NoToken)?;
        if !room.allows_premove(seat) || self.is_ending() {
            return Err(OnlineError::NotNow);
        }
        let mv = Move::Place(cell);
        room.table().game().check(mv).map_err(|error| OnlineError::Illegal(error.to_string()))?;
        let command = room.command(RoomAction::Play(mv));
        self.premove = Some(RoomCommand { ply: command.ply + 1, ..command });
        Ok(())
    }

    pub fn cancel_premove(&mut self) {
        self.premove = None;
    }

    /// Queues the premove once its turn has come, and drops it if the game has gone another way.
    pub(super) fn settle_premove(&mut self) {
        let Some(premove) = self.premove.take() else { return };
        let Some((room, seat)) = self.expected().zip(self.seat) else { return };
        let due = room.command(premove.action.clone());
        let table = room.table();
        // After a swap it would be a move in a position that the player has not seen, or for the other colour.
        let is_swapped = matches!(table.game().moves().last(), Some((_, Move::Swap(_))));
        if due == premove && !is_swapped {
            self.submit(premove.action).ok();
        } else if due.round == premove.round
            && due.ply + 1 == premove.ply
            && table.on_turn() == Some(seat.other())
        {
            self.premove = Some(premove);
        }
    }
}
