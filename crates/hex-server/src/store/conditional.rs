//! The seats' conditional moves, which are kept apart from the log that everyone can read.

use hex_online::ConditionalMoves;
use hex_table::Seat;
use rusqlite::{OptionalExtension, Result, params};

use super::{RoomStore, from_json, to_json};

impl RoomStore {
    pub(super) fn conditional_moves(&self, room: i64) -> Result<[ConditionalMoves; 2]> {
        let read = |seat: Seat| {
            let query = "SELECT lines FROM conditional_moves WHERE room = ? AND seat = ?";
            self.one(query, [room, seat as i64]).optional()?.map_or_else(|| Ok(Default::default()), from_json)
        };
        Ok([read(Seat::One)?, read(Seat::Two)?])
    }

    pub(super) fn set_conditional_moves(
        &self,
        room: i64,
        seat: Seat,
        moves: &ConditionalMoves,
    ) -> Result<()> {
        let statement = "INSERT OR REPLACE INTO conditional_moves VALUES (?, ?, ?)";
        self.run(statement, params![room, seat as i64, to_json(moves)]).map(drop)
    }
}
