//! What someone wants, and what came of it.

use std::collections::VecDeque;

use bevy::prelude::*;
use hex_core::{Move, MoveError};

use super::{GameId, Seat, Session, Stamp};
use crate::pace::Pace;
use crate::screens::Screen;
use crate::settings::NewGame;
use crate::{exercise, study};

pub enum Intent {
    /// A person chose a move, which may still need confirming.
    Pick {
        mv: Move,
        by_touch: bool,
    },
    /// A finger has been dragged to a move, which waits for confirmation.
    Aim(Move),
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
    /// Gives the next step of a hint.
    AskHint,
    Coach(bool),
    /// Stands by a move that the coach has questioned.
    KeepMove,
    Pause(bool),
    /// The mover's time ran out in the state with this stamp.
    TimeOut(Stamp),
    /// Takes the game on the first screen to this many moves.
    ReplayTo(usize),

    NewGame(NewGame),
    GuidedGame,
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
    /// Drops the game in progress, if it is this one, which has been deleted.
    Forget(GameId),

    Show(Screen),
    Back,
    Study(study::Step),
    Exercise(exercise::Step),
}

#[derive(Resource, Default)]
pub struct Intents(VecDeque<Intent>);

impl Intents {
    pub fn push(&mut self, intent: Intent) {
        self.0.push_back(intent);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The intent of this pass.
#[derive(Resource, Default)]
pub enum Current {
    #[default]
    Nothing,
    Asked(Intent),
    /// A move that is legal, confirmed, and from the seat that is on turn.
    Approved(Move),
    /// A system has taken the intent for itself.
    Taken,
}

impl Current {
    pub fn take_if(&mut self, is_wanted: impl FnOnce(&Intent) -> bool) -> Option<Intent> {
        match std::mem::replace(self, Self::Taken) {
            Self::Asked(intent) if is_wanted(&intent) => return Some(intent),
            other => *self = other,
        }
        None
    }
}

/// What happened on the active screen.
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
    /// The game's terms or its clock changed, and its position did not.
    Adjusted,
    TimeIsShort,
    /// An exercise ended well, or badly.
    Solved,
    Failed,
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
