//! What the server does in a room by itself, around each request: it calls time, and plays conditional moves.

use hex_online::{LogEntry, OnlineError, RoomAction};
use hex_table::Seat;

use super::notify::Summons;
use crate::store::StoredRoom;

impl StoredRoom {
    /// Lets `work` change the room, at the room's own time. Gives its result, and the seats that have news.
    pub fn advance(
        &mut self,
        server_now: u64,
        work: impl FnOnce(&mut Self, u64) -> Result<(), OnlineError>,
    ) -> (Result<(), OnlineError>, Vec<Seat>) {
        let now = self.clock.now(server_now);
        let before = Seat::BOTH.map(|seat| Summons::of(&self.room, seat));
        let deadline = self.room.deadline();
        self.room.call_time(now);
        let entries = self.room.log().len();
        let result = work(self, now);
        let mut actor = self.room.log()[entries..].last().map(|entry| entry.seat);
        while self.play_conditional_move(now) {
            actor = None;
        }
        if self.room.deadline() != deadline {
            self.clock.end_wait(server_now);
        }
        let has_news = |&seat: &Seat| {
            let summons = Summons::of(&self.room, seat);
            actor != Some(seat) && summons.is_some() && summons != before[seat as usize]
        };
        (result, Seat::BOTH.into_iter().filter(has_news).collect())
    }

    /// Says whether one was due.
    fn play_conditional_move(&mut self, at: u64) -> bool {
        for moves in self.conditional.iter_mut().filter(|moves| moves.revision() > 0) {
            moves.follow(&self.room);
        }
        let Some(seat) = self.room.table().on_turn() else { return false };
        let Some(answer) = self.conditional[seat as usize].answer() else { return false };
        self.room.apply(LogEntry { at, seat, action: RoomAction::Play(answer) }).is_ok()
    }
}
