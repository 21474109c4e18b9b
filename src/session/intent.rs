//! What someone wants, and what came of it.

use std::collections::VecDeque;

use bevy::prelude::*;
use hex_core::{Move, MoveError};

use super::{Seat, Session, Stamp};
use crate::pace::Pace;
use crate::settings::NewGame;

pub enum Intent {
    /// A person chose a move, which may still need confirming.
    Pick {
        mv: Move,
        by_touch: bool,
    },
    /// A person plays a move, with no further confirmation.
    Play(Move),
    /// Drops the move that waits for confirmation.
    Cancel,
    /// The computer's move in the state with this stamp. It is dropped if the game has moved on.
    Answer(Stamp, Move),
    Resign(Seat),
    /// Takes back the computer's resignation.
    PlayItOut,
    Undo,
    Redo,
    /// Goes to the position after this many moves, or the next one in which a person is to move.
    JumpTo(usize),
    AskHint,
    GiveHint(Stamp, Move),
    /// Takes the game on the first screen to this many moves.
    ReplayTo(usize),

    NewGame(NewGame),
    /// The match's next game, or a new match once it is decided.
    PlayAgain,
    /// A new game like the one in progress, on a board with this side.
    Resize(u8),
    Abandon,
    /// Keeps a stored game ready for Continue.
    Restore(Box<Session>),
    /// Shows a game from outside, or an earlier one of the match.
    Open(Box<Session>),
    Continue,
    GoHome,
}

#[derive(Resource, Default)]
pub struct Intents(VecDeque<Intent>);

impl Intents {
    pub fn push(&mut self, intent: Intent) {
        self.0.push_back(intent);
    }
}

/// The intent of this pass.
#[derive(Resource, Default)]
pub(super) enum Current {
    #[default]
    Nothing,
    Asked(Intent),
    /// A move that is legal, confirmed, and from the seat that is on turn.
    Approved(Move),
}

/// What happened to the active session.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    Began,
    Played(Move),
    /// With no cause, it was not a person's turn.
    Refused(Move, Option<MoveError>),
    WentBack,
    WentForward,
    Won(Seat),
    Abandoned,
}

pub(super) fn take_next(mut intents: ResMut<Intents>, mut current: ResMut<Current>) {
    *current = intents.0.pop_front().map_or(Current::Nothing, Current::Asked);
}

/// One more frame follows each intent, for what its reactions ask for.
pub(super) fn stay_awake(intents: Res<Intents>, current: Res<Current>, mut pace: ResMut<Pace>) {
    if !intents.0.is_empty() || !matches!(*current, Current::Nothing) {
        pace.animate();
    }
}
