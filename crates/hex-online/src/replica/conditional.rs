//! This seat's conditional moves. An edit is kept, and sent again on each new connection, until the server
//! has confirmed its revision.

use std::time::Duration;

use hex_core::Move;

use super::Replica;
use crate::{ConditionalMoves, OnlineError};

impl Replica {
    fn latest_lines(&self) -> ConditionalMoves {
        self.edited_lines.as_ref().unwrap_or(&self.lines).clone()
    }

    /// From the position that the player sees, with the edits that are on their way.
    pub fn conditional_lines(&self) -> Vec<Vec<Move>> {
        let mut latest = self.latest_lines();
        if !latest.lines().is_empty()
            && let Some(room) = self.expected()
        {
            latest.follow(&room);
        }
        latest.lines().into()
    }

    pub const fn has_unsent_lines(&self) -> bool {
        self.edited_lines.is_some()
    }

    pub fn add_line(&mut self, line: Vec<Move>) -> Result<(), OnlineError> {
        let (room, seat) = self.expected().zip(self.seat).ok_or(OnlineError::NoToken)?;
        let mut edited = self.latest_lines();
        edited.add_line(&room, seat, line)?;
        self.edited_lines = Some(edited);
        Ok(())
    }

    pub fn remove_line(&mut self, line: &[Move]) {
        let Some(room) = self.expected() else { return };
        let mut edited = self.latest_lines();
        edited.follow(&room);
        edited.remove_line(line);
        self.edited_lines = Some(edited);
    }

    /// The edit to send at `now`, unless it has gone out on this connection.
    pub(super) fn due_lines(&mut self, now: Duration) -> Option<ConditionalMoves> {
        let edited = self.edited_lines.as_ref()?;
        if self.connection.lines_sent.is_some_and(|(revision, _)| revision == edited.revision()) {
            return None;
        }
        self.connection.lines_sent = Some((edited.revision(), now));
        Some(edited.clone())
    }

    /// Drops an edit that the server has, or that it would refuse.
    pub(super) fn settle_lines(&mut self) {
        let Some(edited) = &self.edited_lines else { return };
        let Some((room, seat)) = self.expected().zip(self.seat) else { return };
        let is_known = edited.revision() <= self.lines.revision();
        if is_known || self.lines.clone().replace(&room, seat, edited.clone()).is_err() {
            self.drop_edited_lines();
        }
    }

    pub(super) fn drop_edited_lines(&mut self) {
        self.edited_lines = None;
        self.connection.lines_sent = None;
    }
}
