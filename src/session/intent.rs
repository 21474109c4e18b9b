//! What someone wants to do on the board.

use bevy::prelude::*;
use hex_core::Move;
use hex_table::Seat;

use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::kit::shell::Effect;

#[derive(Clone, Copy, PartialEq)]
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
    /// Plays the move that waits for confirmation, or drops it.
    Confirm,
    Cancel,
    CancelPremove,
    Resign(Seat),
    /// Takes back the computer's resignation.
    PlayItOut,
    /// Goes back from practice to the end of the game that counted.
    EndPractice,
    Undo,
    Redo,
    /// Goes to the position after this many moves, or the next one in which a person is to move.
    JumpTo(usize),
    /// Gives the next step of a hint.
    AskHint,
    Coach(bool),
    /// Plays out what would follow a move that the coach has questioned, or takes that off the board.
    ShowLine(bool),
    /// Stands by a move that the coach has questioned.
    KeepMove,
    Pause(bool),
    Abandon,
}

/// An intent for one screen: a game, a study or an exercise. Each kind has its own observers.
#[derive(EntityEvent)]
pub struct IntentEvent {
    pub entity: Entity,
    pub intent: Intent,
}

impl Intent {
    /// Hands it to the screen on show.
    pub fn send(self, world: &mut World) {
        if let Ok(entity) = world.query_filtered::<Entity, With<Active>>().single(world) {
            world.trigger(IntentEvent { entity, intent: self });
            world.resource_mut::<Pace>().animate();
        }
    }
}

impl From<Intent> for Effect {
    fn from(intent: Intent) -> Self {
        Self::new(move |world| intent.send(world))
    }
}
