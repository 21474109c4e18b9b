//! Confirming a move. Games, lessons and puzzles all do it this way.

use bevy::prelude::*;
use hex_core::Move;

use super::{FreshMove, Hint, Intent, IntentEvent};

/// The move that waits for confirmation.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct PendingMove(pub Move);

#[derive(Clone, Copy, PartialEq)]
pub enum Confirmation {
    NotNeeded,
    /// Picking the move again confirms it.
    BySecondPick,
    /// A finger is still on its way, so it confirms nothing.
    Later,
}

/// A person has chosen a move that the screen allows.
#[derive(EntityEvent)]
pub struct MoveChosen {
    pub entity: Entity,
    pub mv: Move,
    pub confirmation: Confirmation,
}

/// The screen is to play this move now.
#[derive(EntityEvent)]
pub struct MoveConfirmed {
    pub entity: Entity,
    pub mv: Move,
}

/// The screen shows another position.
#[derive(EntityEvent)]
pub struct PositionChanged {
    pub entity: Entity,
}

impl Confirmation {
    /// The move that an intent chooses. `confirms_picks` is told whether a pick was by touch.
    pub fn of(intent: Intent, confirms_picks: impl FnOnce(bool) -> bool) -> Option<(Move, Self)> {
        match intent {
            Intent::Pick { mv, by_touch } => {
                Some((mv, if confirms_picks(by_touch) { Self::BySecondPick } else { Self::NotNeeded }))
            }
            Intent::Aim(mv) => Some((mv, Self::Later)),
            Intent::Play(mv) => Some((mv, Self::NotNeeded)),
            _ => None,
        }
    }
}

pub(super) fn hold_or_confirm(chosen: On<MoveChosen>, mut commands: Commands, pending: Query<&PendingMove>) {
    let MoveChosen { entity, mv, confirmation } = *chosen;
    let is_confirmed = match confirmation {
        Confirmation::NotNeeded => true,
        Confirmation::BySecondPick => pending.get(entity) == Ok(&PendingMove(mv)),
        Confirmation::Later => false,
    };
    if is_confirmed {
        commands.trigger(MoveConfirmed { entity, mv });
    } else {
        commands.entity(entity).insert(PendingMove(mv));
    }
}

pub(super) fn settle_pending_move(
    event: On<IntentEvent>,
    mut commands: Commands,
    pending: Query<&PendingMove>,
) {
    let IntentEvent { entity, intent } = *event;
    let Ok(&PendingMove(mv)) = pending.get(entity) else { return };
    match intent {
        Intent::Confirm => commands.trigger(IntentEvent { entity, intent: Intent::Play(mv) }),
        Intent::Cancel | Intent::Pause(_) => {
            commands.entity(entity).remove::<PendingMove>();
        }
        _ => {}
    }
}

/// Clears the pending move, the hint and the fresh move when the position changes.
pub(super) fn forget_old_position(changed: On<PositionChanged>, mut commands: Commands) {
    commands.entity(changed.entity).try_remove::<(PendingMove, Hint, FreshMove)>();
}
