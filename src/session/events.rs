//! What came of a command, for the board, the sounds and screen readers.

use bevy::prelude::*;
use hex_core::{Move, MoveError};
use hex_table::{Action, Seat};

use super::{PositionChanged, Sessions};
use crate::library::TableEvent;

/// What happened on the screen on show.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    Began,
    Played(Move),
    /// With no cause, it was not a person's turn.
    Refused(Move, Option<MoveError>),
    WentBack,
    WentForward,
    Won(Seat),
    TimeIsShort,
    /// A friend far away has begun to wait for the player, in any game.
    Awaited,
    /// An exercise ended well, or badly.
    Solved,
    Failed,
}

pub(super) fn happening(event: &hex_table::Event) -> Option<Happened> {
    match event.action {
        Action::Play(mv) => Some(Happened::Played(mv)),
        Action::Seek(moves) if moves > event.ply => Some(Happened::WentForward),
        Action::Seek(_) | Action::PlayItOut => Some(Happened::WentBack),
        _ => None,
    }
}

pub(super) fn report(
    played: On<TableEvent>,
    mut commands: Commands,
    sessions: Sessions,
    mut happened: MessageWriter<Happened>,
) {
    let TableEvent { game, event } = &*played;
    for session in sessions.all().filter(|session| session.key == game && !session.is_replay()) {
        if event.action.changes_the_game() || event.action == Action::Abandon {
            commands.trigger(PositionChanged { entity: session.screen });
        }
        if session.is_active {
            happened.write_batch(happening(event));
            happened.write_batch(event.result.map(|result| Happened::Won(session.seat_of(result.winner))));
        }
    }
}
