//! All that the screen of a game draws from.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use hex_coach::Finish;
use hex_table::Seat;

use super::finish::{Cascade, FinishQuery};
use super::program::ProgramTurn;
use super::remarks::Remarks;
use super::takeaway::{LossReview, ThingToLearn};
use crate::base::screens::Active;
use crate::online::{ClubStatus, Remote, RoomSummaries};
use crate::session::{Session, Sessions};

#[derive(Deref)]
pub struct GameView<'a> {
    #[deref]
    pub session: Session<'a>,
    /// How things stand with a friend far away, if it is such a game.
    pub remote: Option<&'a Remote>,
    pub club_status: Option<&'a ClubStatus>,
    /// All such games.
    pub rooms: &'a RoomSummaries,
    pub program: &'a ProgramTurn,
    pub remarks: &'a Remarks,
    /// How the player would finish, once they are connected and may know it.
    pub finish: Option<&'a Finish>,
    /// Whether those stones are falling.
    pub is_finishing: bool,
    /// What a loss teaches, once that has been found.
    pub to_learn: Option<&'a ThingToLearn>,
}

impl GameView<'_> {
    /// Whose turn it is. A move that is shown as unsent has not passed the turn.
    pub fn mover(&self) -> Option<Seat> {
        if self.remote.is_some_and(|remote| remote.waiting.is_some()) {
            self.timed_seat()
        } else {
            self.on_turn()
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.room.is_some_and(hex_online::Room::is_cancelled)
    }

    pub fn is_over(&self) -> bool {
        !self.is_replay() && self.winner().is_some() || self.is_cancelled()
    }
}

type Parts = (
    &'static Remarks,
    &'static FinishQuery,
    &'static LossReview,
    Option<&'static Remote>,
    Option<&'static ClubStatus>,
    Has<Cascade>,
);

/// Reads the game on show.
#[derive(SystemParam)]
pub struct ActiveGame<'w, 's> {
    sessions: Sessions<'w, 's>,
    rooms: Res<'w, RoomSummaries>,
    program: Res<'w, ProgramTurn>,
    parts: Query<'w, 's, Parts, With<Active>>,
}

impl ActiveGame<'_, '_> {
    pub fn view(&self) -> Option<GameView<'_>> {
        let session = self.sessions.active()?;
        let (remarks, finish, loss, remote, club_status, is_finishing) = self.parts.single().ok()?;
        Some(GameView {
            session,
            remote,
            club_status,
            rooms: &self.rooms,
            program: &self.program,
            remarks,
            finish: finish.known_to(&session),
            is_finishing,
            to_learn: loss.found(&session),
        })
    }
}
