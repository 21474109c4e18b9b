//! From the board's input to intents, and from a refusal back to the board.

use bevy::prelude::*;
use hex_core::{Move, MoveError, Swap};

use super::{Happened, Intent, Purpose, Session};
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::board::{BoardInput, BoardView, Shake};

pub(super) fn take_board_input(
    mut inputs: MessageReader<BoardInput>,
    session: Option<Single<&Session, With<Active>>>,
    view: Res<BoardView>,
    (mut intents, mut go): (MessageWriter<Intent>, MessageWriter<Go>),
    mut notices: ResMut<Notices>,
) {
    for input in inputs.read() {
        intents.write(match input {
            &BoardInput::Picked { cell, by_touch } => Intent::Pick { mv: Move::Place(cell), by_touch },
            &BoardInput::Dragged(cell) => Intent::Aim(Move::Place(cell)),
            BoardInput::Typed(text) => match text.trim().parse() {
                Ok(mv @ Move::Place(_)) => Intent::Play(mv),
                Ok(Move::Swap(_)) => {
                    Intent::Play(Move::Swap(view.swap.map_or(Swap::Sides, |(kind, _)| kind)))
                }
                Ok(Move::Pass) => Intent::Pick { mv: Move::Pass, by_touch: false },
                _ => {
                    notices.remark(tr!("refused-not-a-cell", text = text));
                    continue;
                }
            },
            BoardInput::Confirm => {
                match session.as_ref().map_or(view.pending.map(Move::Place), |session| session.pending) {
                    Some(mv) => Intent::Play(mv),
                    None => continue,
                }
            }
            // Escape leaves any screen but the game in progress, where it has other work.
            BoardInput::Cancel if session.as_ref().is_none_or(|session| session.purpose == Purpose::Look) => {
                go.write(Go::Back);
                continue;
            }
            BoardInput::Cancel => Intent::Cancel,
            BoardInput::Undo => Intent::Undo,
            BoardInput::Redo => Intent::Redo,
            BoardInput::Hint => Intent::AskHint,
            BoardInput::Browse(_) => continue,
        });
    }
}

pub(super) fn explain_refusals(
    mut happened: MessageReader<Happened>,
    mut shakes: MessageWriter<Shake>,
    mut notices: ResMut<Notices>,
) {
    for event in happened.read() {
        let Happened::Refused(mv, cause) = *event else { continue };
        shakes.write_batch(mv.cell().map(Shake));
        notices.remark(match cause {
            Some(MoveError::OffBoard(cell, _)) => tr!("refused-off-board", cell = cell),
            Some(MoveError::NoSwap) => tr!("refused-swap"),
            Some(MoveError::NoPass) => tr!("refused-pass"),
            Some(MoveError::ThirdPass) => tr!("refused-third-pass"),
            // The shake says the rest.
            _ => continue,
        });
    }
}
